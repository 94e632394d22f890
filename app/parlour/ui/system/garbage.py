"""Collecting garbage on the window's thread only.

Left to itself, Python collects on whichever thread is running, and a Qt object that is destroyed
on the wrong one can crash the app. So it is done here instead, a little after pieces have gone.
"""

import functools
import gc
import sys

from PySide6.QtCore import QTimer

from parlour import systems
from parlour.ui.animation import motion

_AFTER_MS = 1500
_YOUNG, _ALL = 1, 2  # Python's generations
_WORTH_SETTING_ASIDE = 5  # new modules
_wanted = _YOUNG
_modules_set_aside = 0


def take_over() -> None:
    gc.disable()


def soon(is_page: bool = False) -> None:
    """To search everything is slow, so that waits until a whole page has gone."""
    global _wanted
    _wanted = _ALL if is_page else _wanted
    if not _timer().isActive():
        _timer().start()


def postpone() -> None:
    """A moving finger would notice a collection."""
    if _timer().isActive():
        _timer().start()


@functools.cache
def _timer() -> QTimer:
    timer = QTimer(singleShot=True, interval=_AFTER_MS)
    timer.timeout.connect(_collect)
    return timer


def _collect() -> None:
    global _wanted
    if motion.is_busy():
        soon()
    else:
        gc.collect(_wanted)
        if _wanted == _ALL:
            _set_new_modules_aside()
            if systems.current.keeps_freed_memory:
                QTimer.singleShot(motion.FRAME_MS, _give_back)
        _wanted = _YOUNG


def _set_new_modules_aside() -> None:
    """They never go, and would make every later search take more than a frame.

    Python can set aside only everything, so the page on view is never collected. That happens
    to a few pages at most, since the modules come to an end.
    """
    global _modules_set_aside
    if len(sys.modules) >= _modules_set_aside + _WORTH_SETTING_ASIDE:
        _modules_set_aside = len(sys.modules)
        gc.freeze()


def _give_back() -> None:
    """Linux's allocator keeps what old pictures took, tens of megabytes, until it is asked."""
    import ctypes

    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # only glibc has it
        trim(0)
