"""The words that the family has accepted against the dictionary's advice."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.storage.word_lists import WordLists
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.pager import Pager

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
        self._content = Piece(self)
        self.suggested = close_button(self)
        self._fill(0)

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, QRectF(-490, -240, 980, 80), _NOTE, 25, theme.SOFT_INK, False)

    def _fill(self, page: int) -> None:
        self._content.clear()
        accepted = self._lists.memory.accepted
        self._words = [(code, word) for code in sorted(accepted) for word in accepted[code]]
        area = QRectF(-510, -146, 1020, 462)
        self._pages = Pager(self._content, area, (4, 5), len(self._words), self._build)
        self._pages.turn(page)

    def _build(self, owner: Piece, index: int, area: QRectF) -> None:
        code, word = self._words[index]
        label = phrase("lists", "Forget “{word}”").fill(word=word)
        Button(owner, area, label, "bin", partial(self._forget, code, word)).words = word

    def _forget(self, code: str, word: str) -> None:
        self._lists.set_accepted(code, set(self._lists.accepted(code)) - {word})
        self._fill(self._pages.number)
