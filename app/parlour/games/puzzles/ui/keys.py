"""Slap keys. They are bound by position, so they survive a change of layout."""

import sys
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from parlour.engine.setup import Value

# Far from each other, and printed alike on QWERTY, QWERTZ and AZERTY keyboards.
# By label: the scan code (X11 and Wayland add 8), and the Mac's virtual key.
_POSITIONS = {
    "S": (31, 1), "L": (38, 37), "1": (2, 18), "9": (10, 25), "B": (48, 11), "5": (6, 23),
    "X": (45, 7), "P": (25, 35), "E": (18, 14), "N": (49, 45), "F": (33, 3), "J": (36, 38),
}  # fmt: skip


class SlapKey(NamedTuple):
    position: int
    label: str


def _usual(label: str) -> SlapKey:
    scan_code, mac_key = _POSITIONS[label]
    return SlapKey({"darwin": mac_key, "win32": scan_code}.get(sys.platform, scan_code + 8), label)


USUAL_KEYS = tuple(map(_usual, _POSITIONS))


def _position(event: QKeyEvent) -> int | None:
    """An on-screen keyboard's keys have none."""
    if not event.nativeScanCode():
        return None
    return event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()


def key_of(event: QKeyEvent) -> SlapKey | None:
    """None for a key that cannot be a slap key: a modifier, or one that works the buttons."""
    text = event.text()
    if len(text) != 1 or not text.isprintable() or event.key() == Qt.Key.Key_Space:
        return None
    label = text.upper() if len(text.upper()) == 1 else text
    position = _position(event)
    return SlapKey(-ord(label) if position is None else position, label)


class SlapKeys:
    def __init__(self, seats: list[int], habits: dict[str, Value]) -> None:
        """`seats` are those of the people, who take the keys in order."""
        self.by_seat: dict[int, SlapKey] = {}
        for number, seat in enumerate(seats):
            position, label = habits.get(self._name(number)), habits.get(f"label-{number}")
            kept = isinstance(position, int) and isinstance(label, str)
            key = SlapKey(int(position or 0), str(label)) if kept else USUAL_KEYS[number]
            self.by_seat[seat] = self.spare() if self.holder(key) is not None else key

    def seat_of(self, event: QKeyEvent) -> int | None:
        position = _position(event)
        for seat, key in self.by_seat.items():
            if key.position == position or (position is None and key.label == event.text().upper()):
                return seat
        return None

    def holder(self, key: SlapKey) -> int | None:
        same = (seat for seat, own in self.by_seat.items() if set(own) & set(key))
        return next(same, None)  # by position, or for an on-screen keyboard, by label

    def spare(self, after: SlapKey | None = None) -> SlapKey:
        """The next usual key that nobody has."""
        start = USUAL_KEYS.index(after) + 1 if after in USUAL_KEYS else 0
        keys = USUAL_KEYS[start:] + USUAL_KEYS[:start]
        return next(key for key in keys if self.holder(key) is None)

    def relabel(self, seat: int, event: QKeyEvent) -> bool:
        """On another layout the same key has another letter. Digits are printed on every one."""
        pressed, own = key_of(event), self.by_seat[seat]
        if not pressed or pressed.label == own.label or own.label.isdigit():
            return False
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return False
        self.by_seat[seat] = own._replace(label=pressed.label)
        return True

    def as_preferences(self) -> dict[str, Value]:
        habits: dict[str, Value] = {}
        for number, key in enumerate(self.by_seat.values()):
            habits |= {self._name(number): key.position, f"label-{number}": key.label}
        return habits

    @staticmethod
    def _name(number: int) -> str:
        return f"key-{sys.platform}-{number}"
