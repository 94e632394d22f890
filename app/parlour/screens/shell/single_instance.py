"""One window for each data folder: a second copy knocks, and the first comes to the front."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile


class SingleInstance:
    """It knocks with a file, so that the app opens no socket of its own."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "running"
        self._knock = self._folder / "knock"
        self._lock = QLockFile(str(self._folder / "lock"))
        self._lock.setStaleLockTime(0)  # only a lock whose process has gone is stale
        self._watcher: QFileSystemWatcher | None = None

    def claim(self) -> bool:
        """False if another copy has the folder. Where nothing can be written, all may play."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        if self._lock.getLockInfo()[0] <= 0 and self._lock.removeStaleLockFile():
            return self._lock.tryLock(0)  # it was killed before it could sign its lock
        try:
            self._knock.write_text(str(os.getpid()))
        except OSError:
            return True
        return False

    def answer_with(self, come_forward: Callable[[], None]) -> None:
        def answer() -> None:
            with contextlib.suppress(OSError):
                self._knock.unlink()
                come_forward()

        if self._lock.isLocked():
            self._watcher = QFileSystemWatcher([str(self._folder)])
            self._watcher.directoryChanged.connect(answer)
            answer()

    def release(self) -> None:
        self._lock.unlock()
