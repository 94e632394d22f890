"""What was taken from a list, what was skipped and why, before anything is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Value
from parlour.engine.text import listed, phrase
from parlour.games.hangman import options
from parlour.games.hangman.lists.draft import MOST_TO_SHOW, Draft
from parlour.games.hangman.lists.model import EntryRow, PickingModels
from parlour.games.hangman.lists.writing import CLOSE_FIRST, Writing
from parlour.storage.word_lists import LONGEST_LIST_NAME
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import PagedView
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.name_dialog import NameDialog
from parlour.ui.widgets.option_button import option_menu
from parlour.ui.widgets.recorder import Recorder
from parlour.words.articles import with_article
from parlour.words.importing.picking import EVERY_COLUMN, NO_WORDS
from parlour.words.languages import languages

NAME = phrase("lists", "Name this list")
EDIT = phrase("lists", "Edit the words")
SAVE = phrase("lists", "Save")
SAVE_AND_PLAY = phrase("lists", "Save and play")
ALL_COLUMNS = phrase("lists", "All columns")


class Preview(Overlay):
    def __init__(self, draft: Draft, play: Callable[[int], None]) -> None:
        super().__init__(phrase("lists", "Check the words"), 1220, 760)
        self._draft, self._play = draft, play
        self.models = PickingModels()
        close_button(self)
        room = layout.inset(self.body, -14, top=-10)
        tools, heads, words, foot = layout.column(room, 76, 44, layout.REST, 76)
        name, language, column = layout.row(
            layout.inset(tools, bottom=14), 520, layout.REST, layout.REST, gap=20
        )
        self._name = Button(self, name, NAME, "pencil", self._rename, size=26)
        self._language = Button(self, language, "", "letters", self._choose_language, size=26)
        self._column = Button(self, column, ALL_COLUMNS, "swap", self._next_column, size=26)
        self._taken, self._skipped = (
            Label(self, layout.inset(area, 8, bottom=4), "", 25, align="start")
            for area in _halves(heads)
        )
        taken, skipped = _halves(layout.inset(words, bottom=10))
        PagedView(self, self.models.taken, taken, (3, 5), self._word)
        PagedView(self, self.models.skipped, skipped, (1, 5), _entry)
        edit, _, save, play_now = layout.row(foot, 330, layout.REST, 250, 384, gap=20)
        Button(self, edit, EDIT, "pencil", self._edit)
        Button(self, save, SAVE, "tick", partial(self._save, False))
        self.suggested = Button(
            self, play_now, SAVE_AND_PLAY, "play", partial(self._save, True), theme.GO, 32
        )

    def escape(self) -> None:
        self.close()
        if self._draft.is_typed and len(self._draft.as_text()) <= MOST_TO_SHOW:
            self._draft.desk.lay_over(Writing(self._draft))

    def dropped(self, path: Path) -> bool:
        self._draft.desk.tell(CLOSE_FIRST)
        return True

    def shown(self) -> None:
        draft, picking = self._draft, self._draft.picking
        self.models.publish(picking)
        self._name.change(draft.name or NAME, "pencil")
        self._language.change(languages()[draft.code].name, "letters")
        column = phrase("lists", "Column {number}").fill(number=picking.column)
        self._column.change(ALL_COLUMNS if picking.column == EVERY_COLUMN else column, "swap")
        self._column.setVisible(picking.columns > 1)
        taken = phrase("lists", "%n word(s) taken", "", len(picking.taken))
        if not all(one.known for one in picking.taken):
            taken = listed(taken, phrase("lists", "“?” means: not in the dictionary"))
        self._taken.change(taken if picking.taken else NO_WORDS)
        skipped = phrase("lists", "Skipped: {count}").fill(count=len(picking.skipped))
        self._skipped.change(skipped if picking.skipped else "")

    def _word(self, owner: Piece, row: EntryRow, area: QRectF) -> Piece:
        piece = _entry(owner, row, area)
        piece.on_click = partial(self._record, row.text)
        mark = layout.place(area, 40, 36, "end", "end")
        Drawing(piece, mark, partial(self._draw_microphone, mark, row.text))
        return piece

    def _draw_microphone(self, area: QRectF, word: str, painter: QPainter) -> None:
        if self._draft.desk.store.words.recording_of(self._draft.code, word):
            paint.badge(painter, area.center(), 14, "microphone", theme.GO)
        else:
            art.fit(painter, "microphone", area.center(), 22, theme.SOFT_INK)

    def _record(self, word: str) -> None:
        store, code = self._draft.desk.store, self._draft.code

        def keep(content: bytes) -> None:
            store.record_word(code, word, content)
            for piece in self.walk():
                piece.update()

        content = store.recordings.read(store.words.recording_of(code, word))
        self._draft.desk.lay_over(Recorder(word, content, keep))

    def _edit(self) -> None:
        self._draft.desk.lay_over(Writing(self._draft, self.shown))

    def _rename(self) -> None:
        def keep(name: str) -> None:
            self._draft.name = name
            self._draft.keep()

        self._draft.desk.lay_over(NameDialog(NAME, self._draft.name, LONGEST_LIST_NAME, keep))

    def _choose_language(self) -> None:
        def choose(code: Value) -> None:
            self._draft.read_again(self, str(code), None, self.shown)

        self._draft.desk.lay_over(option_menu(options.LANGUAGE, self._draft.code, choose))

    def _next_column(self) -> None:
        draft = self._draft
        column = (draft.picking.column + 1) % (draft.picking.columns + 1)
        draft.read_again(self, draft.code, column, self.shown)

    def _save(self, and_play: bool) -> None:
        if not self._draft.picking.taken:
            self._draft.desk.tell(NO_WORDS)
            return
        number = self._draft.save()
        self.close()
        if and_play:
            self._play(number)


def _halves(area: QRectF) -> list[QRectF]:
    """For what was taken, and what was skipped."""
    return layout.row(layout.inset(area, -4), layout.REST, 372, gap=16)


def _entry(owner: Piece, row: EntryRow, area: QRectF) -> Piece:
    piece = Drawing(owner, area, partial(_draw_entry, area, row))
    piece.label = row.label
    return piece


def _draw_entry(area: QRectF, row: EntryRow, painter: QPainter) -> None:
    fill = {True: theme.GOOD, False: theme.DOUBTFUL, None: theme.PAPER}[row.is_known]
    is_marked, note = row.is_known is False, row.note
    paint.box(painter, area, 16, fill)
    inside = layout.inset(area, 14, 1)
    top = layout.inset(inside, end=30 * is_marked, bottom=24 * bool(note))
    draw_text(painter, top, with_article(row.article, row.text), 26, align="start", shorten=True)
    below = layout.inset(inside, top=32, end=24 * (row.is_known is not None))
    draw_text(
        painter, below, note, 19, theme.SOFT_INK, False, "start", shorten=isinstance(note, str)
    )
    if is_marked:
        corner = layout.place(area, 40, 38, "end", "start")
        paint.badge(painter, corner.center(), 14, "question", theme.SOFT_INK)
