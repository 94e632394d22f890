"""Writing on another thread, in order, so that the window does not wait for a disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._waiting: list[Future[None]] = []

    def add(self, work: Callable[[], None]) -> None:
        while self._waiting and self._waiting[0].done():
            self._waiting.pop(0).result()
        self._waiting.append(self._thread.submit(work))

    def flush(self) -> None:
        while self._waiting:
            self._waiting.pop(0).result()
