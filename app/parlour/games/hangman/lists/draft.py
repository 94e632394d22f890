"""A list on its way in. It is read in the background, and nothing is kept until it is saved."""

from collections.abc import Callable
from pathlib import Path

from parlour.engine.text import Phrase, phrase
from parlour.storage.word_lists import LONGEST_LIST_NAME, Entry, WordList
from parlour.ui.canvas.page import Page
from parlour.ui.play.extension import SetupContext
from parlour.ui.system import background
from parlour.ui.system.language import say
from parlour.ui.widgets.prompts import Hint
from parlour.words.importing import files
from parlour.words.importing.picking import NO_WORDS, REPEATED, TITLE, Picking, pick
from parlour.words.importing.sheet import ListError, Sheet
from parlour.words.referee import referee

Source = Callable[[str], list[Sheet]]  # for a language

READING = phrase("lists", "Reading the list…")
MOST_TO_SHOW = 100_000  # characters: a longer paste would freeze the box, and goes straight on


class Draft:
    def __init__(self, desk: SetupContext, code: str, preview: Callable[["Draft"], None]) -> None:
        self.desk, self.code, self.preview = desk, code, preview
        self.name = ""
        self.number: int | None = None  # of the list that it replaces
        self.picking = Picking()
        self._source: Source = lambda _: []
        self._typed = ""
        self._asked = 0

    def read_file(self, asker: Page, path: Path) -> None:
        self.name = path.stem.encode(errors="replace").decode()[:LONGEST_LIST_NAME]
        self._read(asker, lambda code: files.read_file(path, code), lambda: self.preview(self))

    def read_list(self, asker: Page, number: int, found: WordList) -> None:
        self.name, self.number = found.name, number
        sheet = Sheet([[one.text, one.hint] for one in found.entries], True, word_column=0)
        self._read(asker, lambda _: [sheet], lambda: self.preview(self))

    def read_text(self, asker: Page, text: str, done: Callable[[], None]) -> None:
        is_edit = bool(self.picking.taken) and not self._typed

        def keep() -> None:
            self._typed = "" if is_edit or len(text) > MOST_TO_SHOW else text
            done()

        def source(code: str) -> list[Sheet]:
            sheets = files.read_bytes(text.encode(errors="replace"), code)
            if is_edit:
                # What was a word before must not be taken for a title now.
                sheets[0].is_bare, sheets[0].word_column = True, 0
            return sheets

        self._read(asker, source, keep)

    def read_again(
        self, asker: Page, code: str, column: int | None, done: Callable[[], None]
    ) -> None:
        self._read(asker, self._source, done, code, column)

    def as_text(self) -> str:
        """To edit. What was skipped is there too, since that is what needs mending."""
        lines = [f"{one.text} = {one.hint}".removesuffix(" = ") for one in self.picking.taken]
        lines += [one.text for one in self.picking.skipped if one.reason not in (TITLE, REPEATED)]
        return self._typed or "".join(f"{line}\n" for line in lines)

    def save(self) -> int:
        lists = self.desk.store.words
        unnamed = phrase("lists", "List {number}").fill(number=len(lists.all()) + 1)
        entries = tuple(Entry(*taken) for taken in self.picking.taken)
        return lists.keep(WordList(self.name or say(unnamed), self.code, entries), self.number)

    def _read(
        self,
        asker: Page,
        source: Source,
        done: Callable[[], None],
        other_code: str | None = None,
        column: int | None = None,
    ) -> None:
        code = other_code or self.code
        accepted = set(self.desk.store.words.accepted(code))
        self._asked = asked = self._asked + 1

        def work() -> Picking:
            found = pick(source(code), code, lambda w: referee(code).knows(w, accepted), column)
            # If anything was skipped, the preview says why, and offers another language.
            if not (found.taken or found.skipped or other_code):
                raise ListError(NO_WORDS)
            return found

        def finish(found: Picking) -> None:
            waiting.remove()
            if asked == self._asked and asker.isVisible():
                self._source, self.picking, self.code = source, found, code
                done()

        def refuse(reason: Phrase) -> None:
            waiting.remove()
            self.desk.tell(reason)

        waiting = Hint(asker, 600).at(0, asker.mapFromScene(0, 770).y())
        waiting.tell(READING, 600_000)
        background.run(asker, work, finish, refuse)
