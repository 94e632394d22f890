"""Writing on another thread, in order, so that the window does not wait for a disk."""

import functools
import threading
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_A_FRAME = 0.016  # seconds


class Writer:
    def __init__(self) -> None:
        self._waiting: list[Future[None]] = []
        self._is_awaited = threading.Event()

    def add(self, work: Callable[[], None]) -> None:
        """It begins a frame later: the change is being drawn now, which needs Python too."""

        def after_this_frame() -> None:
            self._is_awaited.wait(start - monotonic())
            work()

        start = monotonic() + _A_FRAME
        while self._waiting and self._waiting[0].done():
            self._waiting.pop(0).result()
        self._waiting.append(self._thread.submit(after_this_frame))

    def flush(self) -> None:
        self._is_awaited.set()
        try:
            while self._waiting:
                self._waiting.pop(0).result()
        finally:
            self._is_awaited.clear()

    @functools.cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # slow, and not needed for the start

        return ThreadPoolExecutor(max_workers=1)
