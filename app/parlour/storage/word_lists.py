"""The family's own word lists, the words that they accept, and those that the computer has set.

Nothing is read until it is wanted, so that many lists never slow the start.
"""

import functools
from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from parlour.storage.document import Document, Notify, numbers_in

LONGEST_LIST_NAME = 60


class Entry(Struct, frozen=True, omit_defaults=True):
    text: str
    hint: str = ""
    known: bool = True  # to the dictionary


class WordList(Struct, frozen=True):
    name: str
    language: str
    entries: tuple[Entry, ...]


class WordMemory(Struct, frozen=True):
    """Words are in small letters."""

    accepted: dict[str, tuple[str, ...]] = {}  # by language
    used: dict[str, tuple[str, ...]] = {}  # by language, or by list


class WordLists:
    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder = folder / "lists"
        self._notify = notify
        self._memory_file = Document(folder / "words.json", WordMemory, notify)
        self._lists: dict[int, WordList | None] = {}

    def all(self) -> dict[int, WordList]:
        """By number, the newest first. Another process may have added one."""
        for number in numbers_in(self._folder, "list") - self._lists.keys():
            self._lists[number] = self._document(number).read()
        newest_first = sorted(self._lists, reverse=True)
        return {number: found for number in newest_first if (found := self._lists[number])}

    def keep(self, word_list: WordList, number: int | None = None) -> int:
        """In place of the list of that number, or else as a new one."""
        if number is None:
            number = max({*numbers_in(self._folder, "list"), *self._lists}, default=0) + 1
        self._lists[number] = word_list
        self._document(number).write(word_list)
        return number

    def delete(self, number: int) -> None:
        self._lists[number] = None
        self._document(number).delete()

    @functools.cached_property
    def memory(self) -> WordMemory:
        return self._memory_file.read() or WordMemory()

    def accepted(self, language: str) -> tuple[str, ...]:
        return self.memory.accepted.get(language, ())

    def set_accepted(self, language: str, words: Iterable[str]) -> None:
        self._remember(accepted=self.memory.accepted | {language: tuple(sorted(set(words)))})

    def mark_used(self, source: str, word: str, pool: Collection[str]) -> None:
        """Once the whole pool has been used, it starts afresh."""
        used = {*self.memory.used.get(source, ()), word}
        if used.issuperset(pool):
            used.difference_update(pool)
        self._remember(used=self.memory.used | {source: tuple(sorted(used))})

    def _remember(self, **changes: object) -> None:
        self.memory = replace(self.memory, **changes)
        self._memory_file.write(self.memory)

    def _document(self, number: int) -> Document[WordList]:
        return Document(self._folder / f"list-{number}.json", WordList, self._notify)
