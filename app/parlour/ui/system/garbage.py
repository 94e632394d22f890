"""Collecting garbage on the window's thread only.

Left to itself, Python collects on whichever thread is running, and a Qt object that is destroyed
on the wrong one can crash the app. So it is done here instead, a little after pieces have gone.
"""

import functools
import gc

from PySide6.QtCore import QTimer

from parlour.ui.animation import motion

_AFTER_MS = 1500


def take_over() -> None:
    gc.disable()


def soon() -> None:
    if not _timer().isActive():
        _timer().start()


def postpone() -> None:
    """A collection takes a frame or two, which a moving finger would notice."""
    if _timer().isActive():
        _timer().start()


@functools.cache
def _timer() -> QTimer:
    timer = QTimer(singleShot=True, interval=_AFTER_MS)
    timer.timeout.connect(_collect)
    return timer


def _collect() -> None:
    if motion.is_busy():
        soon()
    else:
        gc.collect()
