"""Writing a file so that a failure at any point leaves the one that was there. Free of Qt."""

import contextlib
import errno
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from parlour import systems
from parlour.engine.text import ExplainedError, Text, phrase

T = TypeVar("T")

CANNOT_WRITE = phrase("import", "The file {file} cannot be written ({cause}).")
_FULL = phrase("storage", "the disk is full", "a cause, in brackets")
_FORBIDDEN = phrase("storage", "the computer does not allow it", "a cause, in brackets")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _FORBIDDEN,
    errno.EPERM: _FORBIDDEN,
    errno.EROFS: _FORBIDDEN,
}
_PAUSES = (0.01, 0.03, 0.1, 0.2)  # seconds


def cause_of(error: OSError) -> Text:
    return _CAUSES.get(error.errno or 0) or error.strerror or type(error).__name__


def patiently(act: Callable[[], T]) -> T:
    """Try again for a moment, since Windows' virus scanner and indexer hold files briefly."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def temporary_of(path: Path) -> Path:
    return path.with_suffix(".tmp")


def write_whole(path: Path, content: bytes, previous: Path | None = None) -> None:
    """Write a file of the app's own. What was there becomes `previous`. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary, is_new = temporary_of(path), not path.exists()
    if not temporary.is_file():
        temporary.unlink(missing_ok=True)  # opening a pipe would wait for ever
    _write_and_sync(temporary, content)
    if previous and not is_new:
        path.replace(previous)
    temporary.replace(path)
    if is_new:
        _sync_folder(path.parent)


def export_file(path: Path, content: bytes) -> None:
    """Write a file where the user chose. Raises ExplainedError."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # such as /dev/stdout
        else:
            _swap_in(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise ExplainedError(CANNOT_WRITE.fill(file=str(path), cause=cause_of(error))) from None


def _swap_in(path: Path, content: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    temporary = path.with_name(f".pixie-parlour-{os.getpid()}.tmp")
    try:
        _write_and_sync(temporary, content)
        with contextlib.suppress(OSError):
            temporary.chmod(path.stat().st_mode)
        patiently(lambda: temporary.replace(path))
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _write_and_sync(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make a new name outlive a power cut. Windows and some network folders offer no way to."""
    if not systems.current.can_sync_folders:
        return
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(handle)
