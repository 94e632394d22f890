"""Where a key is, whatever the layout has printed on it."""

from PySide6.QtGui import QKeyEvent

from parlour import systems

# By what is printed on it on QWERTY: a PC keyboard's scan code, and the Mac's virtual key.
_POSITIONS = {
    "S": (31, 1), "L": (38, 37), "1": (2, 18), "9": (10, 25), "B": (48, 11), "5": (6, 23),
    "X": (45, 7), "P": (25, 35), "E": (18, 14), "N": (49, 45), "F": (33, 3), "J": (36, 38),
    "M": (50, 46), "Q": (16, 12), "W": (17, 13), ",": (51, 43),
}  # fmt: skip


def position_of(label: str) -> int:
    scan_code, mac_key = _POSITIONS[label]
    offset = systems.current.scan_code_offset
    return mac_key if offset is None else scan_code + offset


def position(event: QKeyEvent) -> int | None:
    """An on-screen keyboard's keys have none. On a Mac they have 0, and so has the key A."""
    if systems.current.scan_code_offset is None:
        return event.nativeVirtualKey()
    return event.nativeScanCode() or None


def qwerty_label(event: QKeyEvent) -> str | None:
    """Of the few keys that the app finds by position."""
    return next((label for label in _POSITIONS if position_of(label) == position(event)), None)
