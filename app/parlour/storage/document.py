"""One versioned JSON file that survives a crash, a full disk and a careless edit."""

import codecs
import contextlib
import itertools
import os
import re
import stat
import zlib
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from parlour import disk
from parlour.engine.game import Migration
from parlour.engine.text import Phrase, Text, phrase
from parlour.storage.backlog import CANNOT_SAVE as CANNOT_SAVE
from parlour.storage.backlog import Backlog, Change
from parlour.storage.backlog import Notify as Notify

T = TypeVar("T")

LARGEST_FILE = 32 * 2**20

RECOVERED = phrase("storage", "The file {file} was damaged, so its last good copy was opened.")
DAMAGED = phrase("storage", "The file {file} was damaged. It has been set aside in {folder}.")
TOO_NEW = phrase("storage", "The file {file} is from a newer Pixie Parlour, so it is left alone.")
CANNOT_READ = phrase("storage", "The file {file} cannot be read ({cause}), so it is left alone.")
_IS_NEWER = phrase("storage", "the file is from a newer Pixie Parlour", "a cause, in brackets")
_IS_UNREADABLE = phrase("storage", "the file cannot be read", "a cause, in brackets")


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
    `thing` is what the family is told that it is, if it cannot be saved.
    """

    def __init__(
        self,
        path: Path,
        kind: type[T],
        notify: Notify,
        migrations: Sequence[Migration] = (),
        sealed: bool = False,
        backlog: Backlog | None = None,
        thing: Phrase | None = None,
    ) -> None:
        self.path = path
        self._previous = path.with_suffix(".previous.json")
        self._kind = kind
        self._notify = notify
        self._migrations = migrations
        self._sealed = sealed
        self._backlog = backlog or Backlog(notify)
        self._thing = thing or Phrase("", "{file}").fill(file=path.name)
        self._why_left_alone: Text = ""
        self.left_alone = False  # found too new or unreadable: never written over

    def peek(self) -> T | None:
        """The file if it is good. Nothing is changed."""
        try:
            return self._decode(_content(self.path))
        except (OSError, ValueError, RecursionError, _TooNewError):
            return None

    def read(self) -> T | None:
        """The file, or else its last good copy. What is damaged is set aside, never deleted."""
        if change := self._backlog.waiting().get(self.path):
            return None if change.content is None else self._decode(change.content)
        damaged = False
        self.left_alone = False
        for path in (self.path, self._previous):
            try:
                value = self._decode(disk.patiently(partial(_content, path)))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except _TooNewError:
                self.leave_alone(TOO_NEW.fill(file=path.name), _IS_NEWER)
                return None
            except OSError as error:
                self.leave_alone(CANNOT_READ.fill(file=path.name, cause=disk.cause_of(error)))
                return None
            except (ValueError, RecursionError):
                damaged = True
                self._set_aside(path)
                continue
            if damaged:
                self._notify(RECOVERED.fill(file=self.path.name))
            return value
        if damaged:
            self._notify(DAMAGED.fill(file=self.path.name, folder=str(self.path.parent)))
        return None

    def write(self, value: T) -> None:
        if self.left_alone:
            self._backlog.refuse(self._thing, self._why_left_alone)
            return
        data = msgspec.to_builtins(value)
        checksum = _checksum(data) if self._sealed else None
        content = msgspec.json.encode(_Envelope(len(self._migrations) + 1, data, checksum))
        self._backlog.submit(self.path, Change(self._thing, content + b"\n", self._previous))

    def delete(self) -> None:
        if not self.left_alone:
            self._backlog.submit(self.path, Change(self._thing, None, self._previous))

    def leave_alone(self, notice: Phrase | None = None, why: Text = _IS_UNREADABLE) -> None:
        """Never write over the file."""
        self.left_alone, self._why_left_alone = True, why
        if notice:
            self._notify(notice)

    def _decode(self, raw: bytes) -> T:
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

    @staticmethod
    def _set_aside(path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
        with contextlib.suppress(OSError):
            disk.patiently(partial(path.rename, next(name for name in names if not name.exists())))


def _content(path: Path) -> bytes:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode) or found.st_size > LARGEST_FILE:
        raise ValueError("unlike anything that this app writes")
    return path.read_bytes()


def numbers_in(folder: Path, stem: str, backlog: Backlog | None = None) -> set[int]:
    """Of the documents `stem-1.json`, `stem-2.json` …, even if only an older copy is left."""
    return {int(name) for name in names_in(folder, f"{stem}-", backlog) if name.isdecimal()}


def names_in(folder: Path, start: str, backlog: Backlog | None = None) -> set[str]:
    """Of the documents whose names start so: the rest, up to the first dot."""
    pattern = re.compile(rf"/{re.escape(start)}([^./]*)[^/]*\.json(?=/)")

    def names(files: Iterable[str]) -> set[str]:
        # All at once, since five years of progress is a thousand files.
        return set(pattern.findall(f"/{'/'.join(files)}/"))

    waiting = backlog.waiting() if backlog else {}
    here = {path.name: change for path, change in waiting.items() if path.parent == folder}
    doomed = names(name for name, change in here.items() if change.content is None)
    try:
        files = os.listdir(folder)  # noqa: PTH208 (making paths of them takes five times as long)
        return names([*files, *here]) - doomed
    except OSError:
        return names(here) - doomed
