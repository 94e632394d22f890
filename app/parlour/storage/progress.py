"""How each child is getting on with each list: progress/list-N-player-N.json.

It goes by the word, so that a list can be edited. A file is read only when it is wanted.
"""

import functools
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.engine.text import phrase
from parlour.storage.backlog import Backlog, Notify
from parlour.storage.document import Document, names_in

Step: TypeAlias = Literal["hangman", "cover", "hear"]

PROGRESS = phrase("storage", "spelling practice", "in a list of what is not saved")


class WordProgress(Struct, frozen=True, omit_defaults=True):
    step: Step  # the next one
    day: int  # on which it was last met, counted as `date.toordinal` does
    is_known: bool = False
    missed_on: int = 0
    misspellings: tuple[str, ...] = ()  # the latest first
    is_mended: bool = False  # it has been right at a first try since it was missed

    @property
    def is_missed(self) -> bool:
        """And so comes back, until it is known."""
        return bool(self.missed_on) and not self.is_known

    @property
    def is_still_wrong(self) -> bool:
        return self.is_missed and not self.is_mended


class ListProgress(Struct, frozen=True):
    words: dict[str, WordProgress] = {}


class Progress:
    def __init__(self, folder: Path, notify: Notify, backlog: Backlog) -> None:
        self._folder, self._notify, self._backlog = folder, notify, backlog
        self._open: dict[tuple[int, int], tuple[Document[ListProgress], ListProgress]] = {}

    def of(self, list_number: int, member: int) -> dict[str, WordProgress]:
        return self._read(list_number, member)[1].words

    def keep(self, list_number: int, member: int, word: str, progress: WordProgress) -> None:
        document, before = self._read(list_number, member)
        after = ListProgress(before.words | {word: progress})
        self._open[list_number, member] = (document, after)
        self._members.setdefault(list_number, set()).add(member)
        document.write(after)

    def members_of(self, list_number: int) -> set[int]:
        """Those who have practised it."""
        return set(self._members.get(list_number, ()))

    def lists_of(self, member: int) -> set[int]:
        """Those that they have practised."""
        return {number for number, members in self._members.items() if member in members}

    def members_by_list(self) -> dict[int, set[int]]:
        """The same for every list."""
        return {number: set(members) for number, members in self._members.items()}

    @functools.cached_property
    def _members(self) -> dict[int, set[int]]:
        """From one look at the folder, which only this store writes to."""
        found: dict[int, set[int]] = {}
        for name in names_in(self._folder, "list-", self._backlog):
            number, _, member = name.partition("-player-")
            if number.isdecimal() and member.isdecimal():
                found.setdefault(int(number), set()).add(int(member))
        return found

    def forget(self, list_number: int) -> None:
        for member in self._members.pop(list_number, ()):
            self._read(list_number, member)[0].delete()
            del self._open[list_number, member]

    def _read(self, list_number: int, member: int) -> tuple[Document[ListProgress], ListProgress]:
        if (list_number, member) not in self._open:
            path = self._folder / f"list-{list_number}-player-{member}.json"
            document = Document(
                path, ListProgress, self._notify, backlog=self._backlog, thing=PROGRESS
            )
            self._open[list_number, member] = (document, document.read() or ListProgress())
        return self._open[list_number, member]
