"""The words that the family has accepted against the dictionary's advice."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.hangman.lists.model import AcceptedRow, ListModels
from parlour.storage.word_lists import WordLists
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import PagedView
from parlour.ui.widgets.buttons import Button, close_button

ACCEPTED = phrase("lists", "Family words")
_NOTE = phrase(
    "lists",
    "When you say that a word is spelled right, such as a pet's name, it is remembered here. "
    "Tap one to forget it.",
)


class AcceptedWords(Overlay):
    def __init__(self, lists: WordLists) -> None:
        super().__init__(ACCEPTED, 1100, 680)
        self._lists = lists
        self._models = ListModels(lists)
        self._models.publish_accepted()
        self.suggested = close_button(self)
        self._note, words = layout.column(
            layout.inset(self.body, -10, top=-8, bottom=-12), 80, layout.REST, gap=14
        )
        PagedView(self, self._models.accepted, words, (4, 5), self._build)

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, layout.inset(self._note, 20), _NOTE, 25, theme.SOFT_INK, False)

    def _build(self, owner: Piece, row: AcceptedRow, area: QRectF) -> Piece:
        button = Button(owner, area, row.label, "bin", partial(self._forget, row))
        button.words = row.word
        return button

    def _forget(self, row: AcceptedRow) -> None:
        self._lists.set_accepted(row.code, set(self._lists.accepted(row.code)) - {row.word})
        self._models.publish_accepted()
