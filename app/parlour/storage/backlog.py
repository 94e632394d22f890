"""The changes to the data folder that are not on the disk yet. Every change passes through here."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parlour import disk
from parlour.engine.text import Phrase, Text, phrase

Notify = Callable[[Phrase], None]

CANNOT_SAVE = phrase("storage", "Nothing can be saved in {folder} ({cause}). You can play on.")


class Unsaved(NamedTuple):
    """What the family would lose by quitting now, and why."""

    things: tuple[Phrase, ...]
    cause: Text


class Change(NamedTuple):
    thing: Phrase  # what the family calls the file
    content: bytes | None  # None deletes it
    previous: Path | None = None  # where its older copy is kept


class Backlog:
    """A change that fails waits here, and is tried again with each later one.

    Nothing is deleted while an earlier write waits, since that may be what takes its place.
    """

    def __init__(self, notify: Notify) -> None:
        self.unsaved: Unsaved | None = None
        self.on_change: Callable[[], None] = lambda: None  # of `unsaved`, on any thread
        self._notify = notify
        self._waiting: dict[Path, Change] = {}
        self._refused: dict[Phrase, Text] = {}
        self._is_failing = False
        self._lock = threading.RLock()

    def waiting(self) -> dict[Path, Change]:
        """Whoever reads the folder takes these as made."""
        return self._waiting.copy()

    def submit(self, path: Path, change: Change) -> None:
        with self._lock:
            if change.content is None:
                self._waiting.pop(path, None)  # to the back, behind every write
            self._waiting[path] = change
            self.retry()

    def refuse(self, thing: Phrase, cause: Text) -> None:
        """Note a change that can never be made."""
        with self._lock:
            self._refused[thing] = cause
            self.retry()

    def retry(self) -> None:
        with self._lock:
            failed = self._make_changes()
            was_failing, self._is_failing = self._is_failing, bool(failed)
            causes = {self._waiting[path].thing: cause for path, cause in failed.items()}
            causes |= self._refused
            unsaved = Unsaved(tuple(causes), next(iter(causes.values()))) if causes else None
            if unsaved != self.unsaved:
                self.unsaved = unsaved
                self.on_change()
            if failed and not was_failing:
                path, cause = next(iter(failed.items()))
                self._notify(CANNOT_SAVE.fill(folder=str(path.parent), cause=cause))

    def _make_changes(self) -> dict[Path, Text]:
        """Returns those that failed, with the cause."""
        failed: dict[Path, Text] = {}
        is_a_write_waiting = False
        for path, change in self.waiting().items():
            if change.content is None and is_a_write_waiting:
                continue
            make = partial(_make, path, change)
            try:
                # Once is enough to wait: play must not crawl in a folder that stays shut.
                make() if self._is_failing or failed else disk.patiently(make)
            except OSError as error:
                failed[path] = disk.cause_of(error)
                is_a_write_waiting |= change.content is not None
            else:
                del self._waiting[path]
        return failed


def _make(path: Path, change: Change) -> None:
    if change.content is not None:
        disk.write_whole(path, change.content, change.previous)
        return
    # The older copy first, or a crash in between would bring back an earlier move.
    for doomed in filter(None, (change.previous, path)):
        if doomed.exists():
            doomed.unlink(missing_ok=True)
