"""Whether a screen reader is speaking.

Qt's own answer is not enough: touch keyboards and whole desktops turn accessibility on too.
"""

import contextlib
import functools
import subprocess
import sys
from pathlib import Path
from time import monotonic

from PySide6.QtGui import QAccessible

_ASK_EVERY_SECONDS = 10
_SPI_GETSCREENREADER = 0x46


def is_running() -> bool:
    return QAccessible.isActive() and _ask_the_system(monotonic() // _ASK_EVERY_SECONDS)


@functools.lru_cache(maxsize=1)
def _ask_the_system(period: float) -> bool:
    if sys.platform == "win32":
        import ctypes

        flag = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    if sys.platform == "darwin":
        return subprocess.call(["pgrep", "-qx", "VoiceOver"]) == 0
    for name in Path("/proc").glob("[0-9]*/comm"):
        with contextlib.suppress(OSError):
            if name.read_bytes() == b"orca\n":
                return True
    return False
