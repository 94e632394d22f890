"""One versioned JSON file that survives a crash, a full disk and a careless edit."""

import codecs
import itertools
import os
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from parlour.engine.game import Migration
from parlour.engine.text import Phrase, phrase

T = TypeVar("T")
Notify = Callable[[Phrase], None]

LARGEST_FILE = 32 * 2**20

RECOVERED = phrase("storage", "The file {file} was damaged, so its last good copy was opened.")
DAMAGED = phrase("storage", "The file {file} was damaged. It has been set aside in {folder}.")
TOO_NEW = phrase("storage", "The file {file} is from a newer Pixie Parlour, so it is left alone.")
CANNOT_READ = phrase("storage", "The file {file} cannot be read ({cause}), so it is left alone.")
CANNOT_SAVE = phrase("storage", "Nothing can be saved in {folder} ({cause}). You can play on.")


class _Envelope(msgspec.Struct, omit_defaults=True):
    format: int
    data: dict[str, Any] = {}
    checksum: int | None = None


class _TooNewError(Exception):
    pass


def _checksum(data: object) -> int:
    # Over the values and not the bytes, so that new indentation or line ends do no harm.
    return zlib.crc32(msgspec.json.encode(data, order="sorted"))


class Document(Generic[T]):
    """The format's version is one more than the number of migrations that lead to it.

    A sealed document carries a checksum, for data whose parts must agree with each other.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        notify: Notify,
        migrations: Sequence[Migration] = (),
        sealed: bool = False,
    ) -> None:
        self.path = path
        self._previous = path.with_suffix(".previous.json")
        self._kind = kind
        self._notify = notify
        self._migrations = migrations
        self._sealed = sealed
        self.left_alone = False  # found too new or unreadable: never written over

    def peek(self) -> T | None:
        """The file if it is good. Nothing is changed."""
        try:
            return self._decode(self.path)
        except (OSError, ValueError, RecursionError, _TooNewError):
            return None

    def read(self) -> T | None:
        """The file, or else its last good copy. What is damaged is set aside, never deleted."""
        damaged = False
        self.left_alone = False
        for path in (self.path, self._previous):
            try:
                value = self._decode(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _TooNewError:
                return self._leave_alone(TOO_NEW.fill(file=path.name))
            except OSError as error:
                return self._leave_alone(CANNOT_READ.fill(file=path.name, cause=_cause(error)))
            except (ValueError, RecursionError):
                damaged = True
                self._guarded(self._set_aside, path)
                continue
            if damaged:
                self._notify(RECOVERED.fill(file=self.path.name))
            return value
        if damaged:
            self._notify(DAMAGED.fill(file=self.path.name, folder=str(self.path.parent)))
        return None

    def write(self, value: T) -> None:
        self._guarded(self._write, value)

    def delete(self) -> None:
        # The older copy first, or a crash in between would bring back an earlier move.
        for path in (self._previous, self.path):
            self._guarded(lambda path: path.unlink(missing_ok=True), path)

    def _leave_alone(self, notice: Phrase) -> T | None:
        self.left_alone = True
        self._notify(notice)
        return None

    def _guarded(self, change: Callable[[Any], object], argument: object) -> None:
        if self.left_alone:
            return
        try:
            change(argument)
        except OSError as error:
            self._notify(CANNOT_SAVE.fill(folder=str(self.path.parent), cause=_cause(error)))

    def _decode(self, path: Path) -> T:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError("larger than anything this app writes")
        raw = path.read_bytes()
        # Windows editors add a byte order mark, and some save as UTF-16.
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        envelope = msgspec.json.decode(
            raw.decode("utf-16" if wide else "utf-8-sig"), type=_Envelope
        )
        if envelope.format > len(self._migrations) + 1:
            raise _TooNewError
        if envelope.format < 1 or (self._sealed and envelope.checksum != _checksum(envelope.data)):
            raise ValueError("changed since it was written")
        data = envelope.data
        for migrate in self._migrations[envelope.format - 1 :]:
            data = migrate(data)
        return msgspec.convert(data, self._kind)

    def _write(self, value: T) -> None:
        data = msgspec.to_builtins(value)
        checksum = _checksum(data) if self._sealed else None
        content = msgspec.json.encode(_Envelope(len(self._migrations) + 1, data, checksum))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".tmp")
        with draft.open("wb") as file:
            file.write(content + b"\n")
            file.flush()
            os.fsync(file.fileno())
        if self.path.exists():
            self.path.replace(self._previous)
        draft.replace(self.path)

    @staticmethod
    def _set_aside(path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
        path.rename(next(name for name in names if not name.exists()))


def numbers_in(folder: Path, stem: str) -> set[int]:
    """Of the documents `stem-1.json`, `stem-2.json` …, even if only an older copy is left."""
    try:
        names = [path.name for path in folder.glob(f"{stem}-*.json")]
    except OSError:
        return set()
    numbers = {name.removeprefix(f"{stem}-").partition(".")[0] for name in names}
    return {int(number) for number in numbers if number.isdecimal()}


def _cause(error: OSError) -> str:
    return error.strerror or type(error).__name__
