"""The half minute with the ten touch cards (B2)."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.puzzles.cards import TOUCH_CARDS, Touch
from parlour.games.puzzles.logic.names import TOUCH_NAMES
from parlour.games.puzzles.ui.centre_card import touch_texture
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.feel_pad import FeelPad

_SPREAD = QRectF(99, 207, 910, 444)  # of the cloth, on the backdrop
_RELIEF = QRectF(-78, -100, 156, 156)


class StudyCard(Piece):
    def __init__(self, owner: Piece, card: Touch) -> None:
        super().__init__(owner, paint.centred(170, 212))
        self._card = card
        self.label = TOUCH_NAMES[card]
        self._texture = touch_texture(card, _RELIEF.width())
        self.pad = FeelPad(self, _RELIEF, 14, invites=False)
        self.pad.label = self.label
        self.pad.lay(self._texture._replace(fingertip=56))
        places = layout.grid(_SPREAD, len(TOUCH_CARDS), 5)
        self.setPos(places[TOUCH_CARDS.index(card)].center())

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 20, lip=4)
        paint.image(painter, _RELIEF, 14, self._texture.relief)
        # A little dark, so that the fingertip's patch stands out on it.
        paint.box(painter, _RELIEF, 14, theme.see_through(theme.NIGHT, 0.3))
        paint.disc(painter, QPointF(-52, 62), 33, theme.CREAM)
        art.draw(painter, f"touch/{self._card}", -52, 63, 0.28)
        draw_text(painter, QRectF(-22, 58, 105, 46), self.label, 21)
