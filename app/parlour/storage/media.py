"""A folder of small files, such as photos or recordings, each named after its content."""

from pathlib import Path

from parlour.engine.text import Phrase
from parlour.storage.backlog import Backlog, Change


class MediaFolder:
    def __init__(self, folder: Path, suffix: str, thing: Phrase, backlog: Backlog) -> None:
        self._folder, self._suffix, self._thing, self._backlog = folder, suffix, thing, backlog

    def keep(self, content: bytes) -> str:
        """Returns its name."""
        import hashlib

        name = hashlib.sha256(content).hexdigest()[:16]
        self._backlog.submit(self._path(name), Change(self._thing, content))
        return name

    def read(self, name: str) -> bytes:
        """Nothing, if it has gone."""
        path = self._path(name)
        if change := self._backlog.waiting().get(path):
            return change.content or b""
        try:
            return path.read_bytes() if path.is_file() else b""
        except (OSError, ValueError):
            return b""

    def delete(self, name: str) -> None:
        if self.read(name):
            self._backlog.submit(self._path(name), Change(self._thing, None))

    def _path(self, name: str) -> Path:
        return self._folder / f"{Path(name).name}{self._suffix}"
