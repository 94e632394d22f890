"""Writing on another thread, in order, so that the window does not wait for a disk."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future


class Writer:
    def __init__(self) -> None:
        self._waiting: list[Future[None]] = []

    def add(self, work: Callable[[], None]) -> None:
        while self._waiting and self._waiting[0].done():
            self._waiting.pop(0).result()
        self._waiting.append(self._thread.submit(work))

    def flush(self) -> None:
        while self._waiting:
            self._waiting.pop(0).result()

    @functools.cached_property
    def _thread(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # slow, and not needed for the start

        return ThreadPoolExecutor(max_workers=1)
