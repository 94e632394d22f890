"""Whether a screen reader is speaking.

Qt's own answer is not enough: touch keyboards and whole desktops turn accessibility on too.
"""

import contextlib
import functools
from pathlib import Path
from time import monotonic

from PySide6.QtGui import QAccessible

from parlour import systems

_ASK_EVERY_SECONDS = 10
_SPI_GETSCREENREADER = 0x46
_ORCA_WITH_ANNOUNCEMENTS = 45


def is_running() -> bool:
    return QAccessible.isActive() and _ask_the_system(monotonic() // _ASK_EVERY_SECONDS)


@functools.lru_cache(maxsize=1)
def _ask_the_system(period: float) -> bool:
    system = systems.current
    if system is systems.WINDOWS:
        import ctypes

        flag, user32 = ctypes.c_int(), systems.windows_library("user32")
        user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        return bool(flag.value)
    if system is systems.MAC:
        import subprocess

        return subprocess.call(["pgrep", "-qx", system.screen_reader]) == 0
    for name in Path("/proc").glob("[0-9]*/comm"):
        with contextlib.suppress(OSError):
            if name.read_bytes().strip() == system.screen_reader.encode():
                return True
    return False


def hears_announcements() -> bool:
    """An older Orca ignores them."""
    return systems.current is not systems.LINUX or _orcas_version() >= _ORCA_WITH_ANNOUNCEMENTS


@functools.cache
def _orcas_version() -> int:
    import subprocess

    try:
        said = subprocess.run(["orca", "--version"], capture_output=True, timeout=3).stdout
        return int(said.split(b".")[0])
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return 0
