"""The computer's hint, beside the unit."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.hangman.state import Clue
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.words.builtin import THEMES

_CARD = QRectF(1150, 10, 122, 122)
_STRIP = QRectF(730, 10, 540, 66)


class ClueCard(Piece):
    """A theme has its name and its emblem, a picture only itself, and a list's hint only words."""

    def __init__(self, owner: Piece, clue: Clue) -> None:
        super().__init__(owner, _CARD if clue.picture else _STRIP)
        self._clue = clue
        self.label = phrase("hangman", "A picture of the word")
        if clue.theme in THEMES:
            self.label = phrase("hangman", "Theme: {theme}").fill(theme=THEMES[clue.theme][0])
        elif not clue.picture:
            self.label = clue.text

    def draw(self, painter: QPainter) -> None:
        clue, area = self._clue, self.area
        paint.panel(painter, area, 26, theme.SUN if not clue.picture else theme.CREAM)
        if clue.picture:
            art.fit(painter, f"pictures/{clue.picture}", area.center(), 104)
            return
        emblem = f"pictures/{THEMES[clue.theme][1]}" if clue.theme in THEMES else "speech"
        art.fit(painter, emblem, QPointF(area.left() + 40, area.center().y()), 48)
        words = area.adjusted(74, 2, -16, -2)
        draw_text(painter, words, self.label, 28, shorten=bool(clue.text))
