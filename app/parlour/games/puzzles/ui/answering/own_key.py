"""A player's own key, paw or button: telling a tap from a hold."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QTimer

from parlour.ui.input.gamepads import now_ms

HOLD_MS = 550
_FIRST_REPEAT_MS = 100
_BOUNCE_MS = 40  # X11 repeats a held key as a release and a press


class Meaning(NamedTuple):
    """What the rest of a press will do."""

    tapped: Callable[[], object] = lambda: None  # it is let go soon
    held: Callable[[], object] = lambda: None  # it is still down
    let_go: Callable[[], object] = lambda: None  # after that


class OwnKey:
    def __init__(self) -> None:
        self._meaning: Meaning | None = None
        self._since = 0.0
        self.hold = QTimer(singleShot=True, interval=HOLD_MS)
        self.hold.timeout.connect(self._held)
        self._bounce = QTimer(singleShot=True, interval=_BOUNCE_MS)
        self._bounce.timeout.connect(self._let_go)

    def press(self, meaning: Meaning) -> None:
        self.forget()
        self._meaning, self._since = meaning, monotonic()
        self.hold.start()

    def repeat(self) -> None:
        self._bounce.stop()

    def release(self, may_bounce: bool = False) -> None:
        if may_bounce and 1000 * (monotonic() - self._since) >= _FIRST_REPEAT_MS:
            self._bounce.start()
        else:
            self._let_go()

    def forget(self) -> None:
        self._meaning = None
        self.hold.stop()
        self._bounce.stop()

    def _held(self) -> None:
        self.hold.stop()
        if self._meaning:
            self._meaning.held()

    def _let_go(self) -> None:
        meaning, is_tap = self._meaning, self.hold.isActive()
        self.forget()
        if meaning:
            (meaning.tapped if is_tap else meaning.let_go)()


class KeyClock:
    """Turns the times of keys and fingers into the clock of the gamepads."""

    _LONGEST_DELAY_MS = 1000  # beyond it, one of the clocks has jumped

    def __init__(self) -> None:
        self._offset: int | None = None
        self._race: int | None = None

    def convert(self, stamp_ms: int, race: int) -> int:
        """The quickest event yet shows how the clocks differ. Within a race, that stays fixed."""
        offset = now_ms() - stamp_ms
        if self._offset is None or abs(offset - self._offset) > self._LONGEST_DELAY_MS:
            self._offset = offset
        elif race != self._race:
            self._offset = min(self._offset, offset)
        self._race = race
        return stamp_ms + self._offset
