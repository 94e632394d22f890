"""Slow work on another thread, so that the window stays alive."""

import contextlib
import functools
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from parlour.engine.text import ExplainedError, Phrase
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.input.surprises import unprompted

T = TypeVar("T")


class _Courier(QObject):
    finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # One thread, since a dictionary must not be used by two at once.
        self.worker = ThreadPoolExecutor(max_workers=1)
        self.waiting = 0
        self.begun: set[Future[Any]] = set()
        # The window needs Python many times in a frame, and each time waits this long for it.
        sys.setswitchinterval(0.0002)
        self.finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, hand_over: Callable[[], None]) -> None:
        self.waiting -= 1
        hand_over()


_courier = functools.cache(_Courier)


def is_busy() -> bool:
    return bool(_courier().waiting)


def begin(work: Callable[[], T]) -> Future[T]:
    """For whoever will ask for the result, and can wait for it then."""
    start = time.monotonic() + motion.FRAME_MS / 1000  # this frame needs both of two cores

    def after_this_frame() -> T:
        time.sleep(max(0, start - time.monotonic()))
        return work()

    courier = _courier()
    courier.begun.add(future := courier.worker.submit(after_this_frame))
    future.add_done_callback(courier.begun.discard)
    return future


def is_working_ahead() -> bool:
    """On something from `begin`."""
    return bool(_courier().begun)


def run(
    asker: Piece,
    work: Callable[[], T],
    done: Callable[[T], object] = lambda _: None,
    refused: Callable[[Phrase], object] | None = None,
    is_quick: bool = False,
) -> None:
    """`done` or `refused` is called on the window's thread, unless the asker has gone.

    If it `is_quick`, what it changes seems the answer to a press, and may be pressed again at once.
    """

    def hand_over(future: Future[Any]) -> None:
        error = future.exception()
        if asker.removed:
            return
        with contextlib.nullcontext() if is_quick else unprompted(asker):
            if refused and isinstance(error, ExplainedError):
                refused(error.reason)
            else:
                done(future.result())

    courier = _courier()
    courier.waiting += 1
    courier.worker.submit(work).add_done_callback(
        lambda future: courier.finished.emit(functools.partial(hand_over, future))
    )
