"""One window for each data folder: a second copy knocks, and the first comes to the front."""

import contextlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QFileSystemWatcher, QLockFile

PATIENCE_SECONDS = 5.0  # for the first copy to answer, which may itself still be starting


class SingleInstance:
    """The claim on a data folder. It knocks with a file, so that the app opens no socket."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "running"
        self._knock, self._lock_file = self._folder / "knock", self._folder / "lock"
        self._lock = QLockFile(str(self._lock_file))
        self._lock.setStaleLockTime(0)  # its age says nothing
        self._watcher: QFileSystemWatcher | None = None

    def claim(self) -> bool:
        """Take the folder, unless a live copy has it and answers."""
        with contextlib.suppress(OSError):
            self._clear_away_strange_things()
            self._folder.mkdir(parents=True, exist_ok=True)
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                return True
            # Whatever a lock says, Qt removes it only if no running program holds it.
            if self._lock.removeStaleLockFile() and self._lock.tryLock(0):
                return True
            if self._is_answered():
                return False
            self._knock.unlink(missing_ok=True)
            self._lock_file.unlink()
            self._lock.tryLock(0)
        return True

    def answer_with(
        self, come_forward: Callable[[], None], give_way: Callable[[], None] = lambda: None
    ) -> None:
        """`give_way` is for a copy that hung for so long that another has taken its place."""

        def answer() -> None:
            holder = self._lock.getLockInfo()[0] if self._lock_file.is_file() else 0
            if holder > 0 and holder != os.getpid():
                give_way()
                return
            with contextlib.suppress(OSError):
                self._knock.unlink()
                come_forward()

        if self._lock.isLocked():
            self._watcher = QFileSystemWatcher([str(self._folder)])
            self._watcher.directoryChanged.connect(answer)
            answer()

    def release(self) -> None:
        self._lock.unlock()

    def _is_answered(self) -> bool:
        self._knock.write_text(str(os.getpid()))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._knock.exists() and self._lock_file.exists() and time.monotonic() < deadline:
            QCoreApplication.processEvents()
            time.sleep(0.02)
        return not self._knock.exists()

    def _clear_away_strange_things(self) -> None:
        """Only plain files belong here. Reading a pipe, for one, would never end."""
        if not self._folder.is_dir():
            self._folder.unlink(missing_ok=True)
        for path in (self._knock, self._lock_file, self._folder / "lock.rmlock"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.is_symlink() or not path.is_file():
                path.unlink(missing_ok=True)
