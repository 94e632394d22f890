"""Listening to gamepads: slowly while there is none, and quickly while one is in use."""

import contextlib
import functools
import importlib
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from parlour import systems
from parlour.ui.input.commands import DIRECTIONS, Command, Request

if TYPE_CHECKING:
    from parlour.ui.input.sdl_pads import SdlPads

LOOKING_MS, RESTING_MS, PLAYING_MS = 1500, 50, 8  # between polls
_IN_USE_MS = 120_000  # after its last press
_FIRST_REPEAT_MS, _REPEAT_MS = 320, 110
_DRIVER = "parlour.ui.input.sdl_pads"
_LINUX_DEVICES = Path("/dev/input")


def now_ms() -> int:
    """The clock by which a pad's presses are stamped."""
    return round(monotonic() * 1000)


@functools.cache
def driver() -> "SdlPads | None":
    """None if SDL is missing, or cannot start."""
    try:
        pads: SdlPads = importlib.import_module(_DRIVER).SdlPads()
    except (ImportError, OSError):
        return None
    return pads


def is_plugged_in(pad: int) -> bool:
    return pad in (driver() or ())


def rumble(pad: int, strength: float, ms: int = 160) -> None:
    if (pads := driver()) is not None:
        pads.rumble(pad, strength, ms)


def _may_have_one() -> bool:
    """Linux can tell without SDL, which saves its memory."""
    if systems.current is not systems.LINUX or "sdl2" in sys.modules:
        return True
    return any(any(_LINUX_DEVICES.glob(names)) for names in ("js*", "by-path/*joystick"))


def _import_driver() -> None:
    with contextlib.suppress(ImportError):
        importlib.import_module(_DRIVER)


class Gamepads:
    """Hands a window each press as a `Request`. `lost` hears of a pad that has been in use."""

    def __init__(
        self, window: QWidget, give: Callable[[Request], None], lost: Callable[[], None]
    ) -> None:
        self._window, self._give, self._lost = window, give, lost
        self._importer: threading.Thread | None = None
        self._used_at: dict[int, int] = {}
        self._repeats_at: dict[tuple[int, Command], int] = {}
        self._polled_at = now_ms()
        self.timer = QTimer(window, interval=LOOKING_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.poll)
        self.timer.start()

    def poll(self) -> None:
        if (pads := self._driver_if_loaded()) is None:
            return
        changes, now = list(pads.changes()), now_ms()
        # All that is known of a press is that it came since the last poll.
        blur = min(now - self._polled_at, RESTING_MS) // 2 + 1
        self._polled_at = now
        is_heard = self._window.isActiveWindow()
        for pad, command, is_down in changes:
            if command is None:
                self._unplugged(pad)
            elif is_heard:
                self._note(pad, command, is_down, now)
                self._give(Request(command, False, now - blur, None, pad, blur, not is_down))
        if not is_heard:
            self._repeats_at.clear()
        for (pad, command), due in list(self._repeats_at.items()):
            if now >= due:
                self._repeats_at[pad, command] = now + _REPEAT_MS
                self._give(Request(command, True, now, pad=pad))
        is_in_use = is_heard and any(now - at < _IN_USE_MS for at in self._used_at.values())
        interval = PLAYING_MS if is_in_use else RESTING_MS if len(pads) else LOOKING_MS
        if interval != self.timer.interval():
            self.timer.setInterval(interval)

    def _driver_if_loaded(self) -> "SdlPads | None":
        """SDL is imported on another thread, since that takes several frames."""
        if _DRIVER not in sys.modules and self._importer is None:
            if _may_have_one():
                self._importer = threading.Thread(target=_import_driver, daemon=True)
                self._importer.start()
            return None
        if self._importer and self._importer.is_alive():
            return None
        if (pads := driver()) is None:
            self.timer.stop()
        return pads

    def _note(self, pad: int, command: Command, is_down: bool, now: int) -> None:
        self._used_at[pad] = now
        self._repeats_at.pop((pad, command), None)
        if is_down and command in DIRECTIONS:
            self._repeats_at[pad, command] = now + _FIRST_REPEAT_MS

    def _unplugged(self, pad: int) -> None:
        self._repeats_at = {key: at for key, at in self._repeats_at.items() if key[0] != pad}
        if self._used_at.pop(pad, None) is not None:
            self._lost()
