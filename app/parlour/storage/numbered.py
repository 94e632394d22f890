"""A folder of numbered documents of one kind, which another process may add to."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

from parlour import disk
from parlour.engine.text import Phrase
from parlour.storage.backlog import Backlog, Notify
from parlour.storage.document import Document, numbers_in

T = TypeVar("T")


class NumberedDocuments(Generic[T]):
    """`stem-1.json`, `stem-2.json` and so on. Each is read once, when it is first wanted."""

    def __init__(
        self,
        folder: Path,
        stem: str,
        kind: type[T],
        thing: Phrase,
        notify: Notify,
        backlog: Backlog,
    ) -> None:
        self._folder, self._stem, self._kind, self._thing = folder, stem, kind, thing
        self._notify, self._backlog = notify, backlog
        self._found: dict[int, T | None] = {}

    def all(self) -> dict[int, T]:
        """By number, the newest first."""
        return dict(self.one_by_one())

    def one_by_one(self, among: Iterable[int] | None = None) -> Iterator[tuple[int, T]]:
        """The same, reading no more than is asked for."""
        wanted, numbers = None if among is None else set(among), set(self._found)
        if wanted is None or wanted - numbers:
            numbers |= numbers_in(self._folder, self._stem)
        for number in sorted(numbers if wanted is None else numbers & wanted, reverse=True):
            if number not in self._found:
                self._found[number] = self._document(number).read()
            if found := self._found[number]:
                yield number, found

    def keep(self, value: T, number: int | None = None) -> int:
        """In place of the document of that number, or else as a new one."""
        if number is None:
            number = self._claim_a_number()
        self._found[number] = value
        self._document(number).write(value)
        return number

    def delete(self, number: int) -> None:
        self._found[number] = None
        self._document(number).delete()

    def _claim_a_number(self) -> int:
        """Only one process can create a number's temporary file, which becomes its document."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        first = max({*numbers_in(self._folder, self._stem), *self._found}, default=0) + 1
        for number in itertools.count(first):
            claim = disk.temporary_of(self._document(number).path)
            try:
                claim.touch(exist_ok=False)
            except FileExistsError:
                continue
            except OSError:
                break  # the write will fail too, and say so
            if number not in numbers_in(self._folder, self._stem):
                break
            with contextlib.suppress(OSError):
                claim.unlink()
        return number

    def _document(self, number: int) -> Document[T]:
        path = self._folder / f"{self._stem}-{number}.json"
        return Document(path, self._kind, self._notify, backlog=self._backlog, thing=self._thing)
