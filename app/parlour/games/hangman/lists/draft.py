"""A list on its way in. It is read in the background, and kept as a draft until it is saved."""

import copy
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from parlour.engine.text import Phrase, phrase
from parlour.games.hangman.logic import editing
from parlour.storage.word_lists import LISTS, LONGEST_LIST_NAME, StoredDraft, WordList
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page
from parlour.ui.drawing import theme
from parlour.ui.play.extension import SetupContext
from parlour.ui.system import background
from parlour.ui.system.language import say
from parlour.ui.widgets.prompts import Hint
from parlour.words.importing import files
from parlour.words.importing.picking import FAULTS, NO_WORDS, Picking, pick, take
from parlour.words.importing.sheet import ListError, Sheet
from parlour.words.languages import languages
from parlour.words.referee_process import RemoteReferee

Source = Callable[[str], list[Sheet]]  # for a language

READING = phrase("lists", "Reading the list…")
READ_SO_FAR = phrase("lists", "Reading the list: {percent} of 100")
NOT_ON_DISK = phrase(
    "lists", "The list could not be saved yet. Keep the app open: it will try again."
)
MOST_TO_SHOW = 100_000  # characters: a longer paste would freeze the box, and goes straight on


class Draft:
    def __init__(self, desk: SetupContext, code: str, preview: Callable[["Draft"], None]) -> None:
        self.desk, self.code, self.preview = desk, code, preview
        self.name = ""
        self.number: int | None = None  # of the list that it replaces
        self.picking = Picking()
        self._source: Source = lambda _: []
        self._text: str | None = None  # what stands in the box, once it differs from the picking
        self._is_typed = False  # from the first, and so in any shape
        self._read_text: str | None = None  # the text that the picking is from
        self._kept_as: int | None = None
        self._asked = 0
        self.is_split = True  # into a list for each week, if it has weeks
        self.has_chosen_side = False

    @property
    def is_typed(self) -> bool:
        return self._is_typed

    def take_up(self, number: int, stored: StoredDraft) -> None:
        """Go on with one that was left."""
        self.name, self.number, self._kept_as = stored.name, stored.replaces, number
        self._text, self._is_typed = stored.text, stored.is_typed
        self.has_chosen_side = not stored.is_typed

    def read_file(self, asker: Page, path: Path) -> None:
        self.name = path.stem.encode(errors="replace").decode()[:LONGEST_LIST_NAME]
        self._read(asker, lambda code: files.read_file(path, code), lambda: self.preview(self))

    def read_list(self, asker: Page, number: int, found: WordList) -> None:
        self.name, self.number, self.has_chosen_side = found.name, number, True
        sheet = Sheet([list(pair) for pair in editing.pairs_of(found)], True, word_column=0)
        self._read(asker, lambda _: [sheet], lambda: self.preview(self))

    def read_text(self, asker: Page, text: str, done: Callable[[], None]) -> None:
        self.write(text)
        if self._text is None or self._text == self._read_text:
            done()  # nothing has changed, not even the column that was chosen
            return
        is_typed = self._is_typed

        def source(code: str) -> list[Sheet]:
            if is_typed:
                return files.read_bytes(text.encode(errors="replace"), code)
            return [editing.from_lines(text, code)]

        def note() -> None:
            self._read_text = text
            done()

        self._read(asker, source, note)

    def read_again(
        self, asker: Page, code: str, column: int | None, done: Callable[[], None]
    ) -> None:
        self.has_chosen_side = True
        self._read(asker, self._source, done, code, column)

    def correct(self, asker: Page, change: Callable[[], None], done: Callable[[], None]) -> None:
        """`change` marks pieces. From then on, what is edited is the words and not the source."""

        def knows(word: str) -> bool:
            if word not in known:
                known[word] = RemoteReferee(code).knows(word, accepted)
            return known[word]

        def work() -> Picking:
            change()
            take(changed, code, knows)
            return changed

        def finish(found: Picking) -> None:
            if found.rows is not self.picking.rows:
                return  # it has been read again since, perhaps in another language
            self.picking, self._read_text = found, None
            if found.taken:
                self._text, self._is_typed = None, False
            self.keep()
            done()

        code, changed = self.code, copy.copy(self.picking)
        accepted = set(self.desk.store.words.accepted(code))
        known = {one.text: one.known for one in changed.taken}
        background.run(asker, work, finish, is_quick=True)

    def as_text(self) -> str:
        """The words to edit. What was skipped is there too, since that is what needs mending."""
        if self._text is not None:
            return self._text
        skipped = [one for one in self.picking.skipped if one.reason in FAULTS]
        return editing.taken_as_lines(self.picking) + editing.as_lines(
            (one.text, "") for one in skipped
        )

    def write(self, text: str) -> None:
        """Keep what stands in the box, even if the app is closed next."""
        if text != self.as_text():
            self._is_typed |= not self.as_text() and not self.picking.taken
            self._text = text
            self.keep()

    def keep(self) -> None:
        """Store it as a draft, unless nothing would be lost with it."""
        lists, text = self.desk.store.words, self.as_text()
        before = lists.all().get(self.number or 0)
        if text.strip() and not (before and self._is_just_like(before)):
            stored = StoredDraft(self.name, self.code, text, self._is_typed, self.number)
            self._kept_as = lists.drafts.keep(stored, self._kept_as)
        else:
            self._forget()

    def save(self) -> int:
        lists = self.desk.store.words
        unnamed = phrase("lists", "List {number}").fill(number=len(lists.all()) + 1)
        is_split = self.is_split and self.number is None
        name = self.name or ("" if is_split and self.picking.groups else say(unnamed))
        for one in editing.lists_from(self.picking, name, self.code, is_split):
            number = lists.keep(replace(one, name=one.name or say(unnamed)), self.number)
        self._forget()
        if self.desk.store.backlog.unsaved and LISTS in self.desk.store.backlog.unsaved.things:
            self.desk.tell(NOT_ON_DISK)
        return number

    def _is_just_like(self, other: WordList) -> bool:
        lines = editing.as_lines(editing.pairs_of(other))
        return (self.name, self.code, self.as_text()) == (other.name, other.language, lines)

    def _forget(self) -> None:
        if self._kept_as is not None:
            self.desk.store.words.drafts.delete(self._kept_as)
            self._kept_as = None

    def _read(
        self,
        asker: Page,
        source: Source,
        done: Callable[[], None],
        other_code: str | None = None,
        column: int | None = None,
    ) -> None:
        code = other_code or self.code
        accepted = {one: set(self.desk.store.words.accepted(one)) for one in languages()}
        shares = [0.0]
        self._asked = asked = self._asked + 1

        def read(code: str) -> Picking:
            knows = partial(RemoteReferee(code).knows, accepted=accepted[code])
            return pick(source(code), code, knows, column, shares.append)

        def work() -> Picking:
            nonlocal code
            found = read(code)
            if len(found.sides) == 1 and code not in found.sides and not self.has_chosen_side:
                (code,) = found.sides
                found = read(code)
            # If anything was skipped, the preview says why, and offers another language.
            if not (found.taken or found.skipped or other_code):
                raise ListError(NO_WORDS)
            return found

        def finish(found: Picking) -> None:
            waiting.remove()
            if asked == self._asked:
                self._source, self.picking, self.code = source, found, code
                self.keep()
                asker.when_on_top(done)

        def refuse(reason: Phrase) -> None:
            waiting.remove()
            self.desk.tell(reason)

        waiting = Hint(asker, 600)
        foot = layout.column(theme.STAGE, 60, align="end")[0]
        waiting.setPos(asker.mapFromScene(foot.center()))
        waiting.tell(READING, 600_000)
        ticker = QTimer(interval=motion.FLIGHT_MS)
        ticker.timeout.connect(
            lambda: waiting.change(READ_SO_FAR.fill(percent=int(100 * shares[-1])))
        )
        waiting.on_removed.append(ticker.stop)
        ticker.start()
        background.run(asker, work, finish, refuse)
