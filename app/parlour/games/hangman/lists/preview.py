"""What was taken from a list, what was skipped and why, before anything is kept."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Value
from parlour.engine.text import Text, listed, phrase
from parlour.games.hangman import options
from parlour.games.hangman.lists.draft import Draft
from parlour.games.hangman.lists.writing import CLOSE_FIRST, Writing
from parlour.storage.word_lists import LONGEST_LIST_NAME
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.name_dialog import NameDialog
from parlour.ui.widgets.option_button import option_menu
from parlour.ui.widgets.pager import Pager
from parlour.words.importing.picking import EVERY_COLUMN, NO_WORDS, UNKNOWN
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
        self._content = Piece(self)
        close_button(self)
        area = QRectF(-574, 268, 330, 76)
        Button(self, area, EDIT, "pencil", lambda: draft.desk.lay_over(Writing(draft, self.shown)))
        Button(self, QRectF(-80, 268, 250, 76), SAVE, "tick", partial(self._save, False))
        save = partial(self._save, True)
        self.suggested = Button(
            self, QRectF(190, 268, 384, 76), SAVE_AND_PLAY, "play", save, theme.GO, 32
        )

    def dropped(self, path: Path) -> bool:
        self._draft.desk.tell(CLOSE_FIRST)
        return True

    def shown(self) -> None:
        draft, owner = self._draft, self._content
        picking = draft.picking
        owner.clear()
        Button(
            owner, QRectF(-574, -282, 520, 62), draft.name or NAME, "pencil", self._rename, size=26
        )
        language = languages()[draft.code].name
        Button(
            owner, QRectF(-34, -282, 294, 62), language, "letters", self._choose_language, size=26
        )
        if picking.columns > 1:
            label: Text = phrase("lists", "Column {number}").fill(number=picking.column)
            label = ALL_COLUMNS if picking.column == EVERY_COLUMN else label
            Button(owner, QRectF(280, -282, 294, 62), label, "swap", self._next_column, size=26)
        taken = phrase("lists", "%n word(s) taken", "", len(picking.taken))
        if not all(one.known for one in picking.taken):
            taken = listed(taken, phrase("lists", "“?” means: not in the dictionary"))
        self._head(QRectF(-570, -206, 750, 40), taken if picking.taken else NO_WORDS)
        Pager(owner, QRectF(-578, -162, 768, 420), (3, 5), len(picking.taken), self._build_taken)
        if picking.skipped:
            self._head(
                QRectF(214, -206, 356, 40),
                phrase("lists", "Skipped: {count}").fill(count=len(picking.skipped)),
            )
            Pager(
                owner,
                QRectF(206, -162, 372, 420),
                (1, 5),
                len(picking.skipped),
                self._build_skipped,
            )

    def _head(self, area: QRectF, words: Text) -> None:
        draw = partial(draw_text, rect=area, text=words, size=25, align="left")
        Drawing(self._content, area, draw).label = words

    def _build_taken(self, owner: Piece, index: int, area: QRectF) -> None:
        text, hint, known = self._draft.picking.taken[index]
        draw = partial(_draw_entry, area, text, hint, "#DDEFC0" if known else "#FFE9A8", not known)
        Drawing(owner, area, draw).label = listed(text, hint, "" if known else UNKNOWN)

    def _build_skipped(self, owner: Piece, index: int, area: QRectF) -> None:
        text, reason = self._draft.picking.skipped[index]
        draw = partial(_draw_entry, area, text, reason, theme.PAPER, False)
        Drawing(owner, area, draw).label = listed(text, reason)

    def _rename(self) -> None:
        draft = self._draft
        keep = partial(setattr, draft, "name")
        draft.desk.lay_over(NameDialog(NAME, draft.name, LONGEST_LIST_NAME, keep))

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


def _draw_entry(
    area: QRectF, text: str, note: Text, fill: str, is_marked: bool, painter: QPainter
) -> None:
    paint.box(painter, area, 16, fill)
    inside = area.adjusted(14, 1, -14, -1)
    top = inside.adjusted(0, 0, -30 * is_marked, -24 * bool(note))
    draw_text(painter, top, text, 26, align="left", shorten=True)
    below = inside.adjusted(0, 32, 0, 0)
    draw_text(
        painter, below, note, 19, theme.SOFT_INK, False, "left", shorten=isinstance(note, str)
    )
    if is_marked:
        paint.badge(painter, area.topRight() + QPointF(-20, 19), 14, "question", theme.SOFT_INK)
