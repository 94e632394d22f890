"""Telling a key that is held down from one that is pressed again.

X11 repeats a key as a release and a press with one time. Qt marks them as a repeat only if it finds
both in its queue at once, which it does not on a busy machine.
"""

from msgspec import Struct
from PySide6.QtGui import QKeyEvent

_SAME_MOMENT_MS = 2
_FIRST_REPEAT_MS = 100  # no keyboard repeats sooner, so a program that types quickly is believed
_LONGEST_GAP_MS = 1200  # between repeats: after that, the release must have gone elsewhere


class _Hold(Struct):
    since: int
    latest: int
    released: int | None = None


class HeldKeys:
    def __init__(self) -> None:
        self._holds: dict[int, _Hold] = {}

    def pressed(self, event: QKeyEvent) -> QKeyEvent:
        """The event, marked as a repeat if it is one."""
        key, now = _identity(event), event.timestamp()
        hold = self._holds.get(key)
        if not (now and hold and _goes_on(hold, now)):
            self._holds[key] = _Hold(now, now)
            return event
        self._holds[key] = _Hold(hold.since, now)
        natives = (event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers())
        repeat = QKeyEvent(
            event.type(), event.key(), event.modifiers(), *natives, event.text(), True
        )
        repeat.setTimestamp(now)
        return repeat

    def released(self, event: QKeyEvent) -> None:
        if hold := self._holds.get(_identity(event)):
            hold.released = event.timestamp()

    def forget(self) -> None:
        """The keyboard has gone to something else, which will get the releases."""
        self._holds.clear()


def _goes_on(hold: _Hold, now: int) -> bool:
    if hold.released is None:
        return 0 <= now - hold.latest <= _LONGEST_GAP_MS
    return 0 <= now - hold.released <= _SAME_MOMENT_MS and now - hold.since >= _FIRST_REPEAT_MS


def _identity(event: QKeyEvent) -> int:
    return event.nativeScanCode() or -event.key()
