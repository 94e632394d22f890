"""The family's own word lists, the words that they accept, and those that the computer has set.

Nothing is read until it is wanted, so that many lists never slow the start.
"""

import functools
import itertools
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.text import phrase
from parlour.storage.backlog import Backlog, Notify
from parlour.storage.document import Document
from parlour.storage.numbered import NumberedDocuments
from parlour.storage.progress import Progress

LONGEST_LIST_NAME = 60
_MOST_RECENT_WORDS = 500
LISTS = phrase("storage", "word lists", "in a list of what is not saved")


class Entry(Struct, frozen=True, omit_defaults=True):
    text: str
    hint: str = ""
    known: bool = True  # to the dictionary
    article: str = ""  # or the "to" of a verb


class WordList(Struct, frozen=True):
    name: str
    language: str
    entries: tuple[Entry, ...]
    removed_at: int = 0  # in seconds since 1970, while it can still be brought back


class StoredDraft(Struct, frozen=True):
    """A list that has been typed, edited or read from a file, and is not saved yet."""

    name: str
    language: str
    text: str  # as it stands in the box
    is_typed: bool = True  # if not, the app wrote it: a line for each word, `cat = it purrs`
    replaces: int | None = None  # the number of the list that is being edited


class WordMemory(Struct, frozen=True):
    """Words are in small letters."""

    accepted: dict[str, tuple[str, ...]] = {}  # by language
    used: dict[str, tuple[str, ...]] = {}  # by language, or by list
    recordings: dict[str, dict[str, str]] = {}  # by language, and then by word


class WordLists:
    def __init__(self, folder: Path, notify: Notify, backlog: Backlog | None = None) -> None:
        shared = (LISTS, notify, backlog := backlog or Backlog(notify))
        self._lists = NumberedDocuments(folder / "lists", "list", WordList, *shared)
        self.drafts = NumberedDocuments(folder / "drafts", "draft", StoredDraft, *shared)
        self.progress = Progress(folder / "progress", notify, backlog)
        self._memory_file = Document(
            folder / "words.json", WordMemory, notify, backlog=backlog, thing=LISTS
        )

    def all(self) -> dict[int, WordList]:
        """By number, the newest first. Another process may have added one."""
        return dict(self.one_by_one())

    def one_by_one(self, among: Iterable[int] | None = None) -> Iterator[tuple[int, WordList]]:
        """The same, reading no more than is asked for."""
        return (pair for pair in self._lists.one_by_one(among) if not pair[1].removed_at)

    def find(self, number: object) -> WordList | None:
        return dict(self.one_by_one([number])).get(number) if isinstance(number, int) else None

    def recent_words(self, language: str) -> list[str]:
        """From the newest lists, as they are written."""
        own = (found for found in self.all().values() if found.language == language)
        words = (entry.text for found in own for entry in found.entries)
        return list(itertools.islice(words, _MOST_RECENT_WORDS))

    def removed(self) -> dict[int, WordList]:
        return {number: one for number, one in self._lists.all().items() if one.removed_at}

    def set_removed(self, number: int, at: int) -> None:
        """Put a list aside at this time, or with 0, bring it back."""
        self._lists.keep(replace(self._lists.all()[number], removed_at=at), number)

    def keep(self, word_list: WordList, number: int | None = None) -> int:
        """In place of the list of that number, or else as a new one."""
        return self._lists.keep(word_list, number)

    def delete(self, number: int) -> None:
        self.progress.forget(number)
        self._lists.delete(number)
        for kept_as, draft in self.drafts.all().items():
            if draft.replaces == number:  # the number may go to another list
                self.drafts.keep(replace(draft, replaces=None), kept_as)

    @functools.cached_property
    def memory(self) -> WordMemory:
        return self._memory_file.read() or WordMemory()

    def accepted(self, language: str) -> tuple[str, ...]:
        return self.memory.accepted.get(language, ())

    def set_accepted(self, language: str, words: Iterable[str]) -> None:
        self._remember(accepted=self.memory.accepted | {language: tuple(sorted(set(words)))})

    def recording_of(self, language: str, word: str) -> str:
        return self.memory.recordings.get(language, {}).get(_small(word), "")

    def set_recording(self, language: str, word: str, name: str) -> None:
        words = self.memory.recordings.get(language, {}) | {_small(word): name}
        kept = {word: name for word, name in words.items() if name}
        self._remember(recordings=self.memory.recordings | {language: kept})

    def mark_used(self, source: str, word: str, pool: Collection[str]) -> None:
        """Once the whole pool has been used, it starts afresh."""
        used = {*self.memory.used.get(source, ()), word}
        if used.issuperset(pool):
            used.difference_update(pool)
        self._remember(used=self.memory.used | {source: tuple(sorted(used))})

    def _remember(self, **changes: object) -> None:
        self.memory = replace(self.memory, **changes)
        self._memory_file.write(self.memory)


def _small(word: str) -> str:
    """The same for a word as it was written and as its tiles spell it, in Turkish too."""
    return word.replace("İ", "i").casefold().replace("ı", "i").replace("œ", "oe").replace("æ", "ae")
