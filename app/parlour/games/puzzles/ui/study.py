"""The half minute with the ten touch cards (B2)."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.puzzles.cards import TOUCH_CARDS, Touch
from parlour.games.puzzles.logic.names import TOUCH_NAMES
from parlour.games.puzzles.ui.centre_card import touch_texture
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.feel_pad import FeelPad
from parlour.ui.system import background

_SPREAD = QRectF(99, 207, 910, 444)  # of the cloth, on the backdrop
_RELIEF = QRectF(-78, -100, 156, 156)
_NAME = QRectF(-22, 58, 105, 46)


def lay_out(owner: Piece, can_be_rubbed: bool) -> None:
    cards = {name: StudyCard(owner, name, is_lit=False) for name in TOUCH_CARDS}
    for card in cards.values():
        card.pad.setVisible(can_be_rubbed)
    motion.spread(owner, "light", _lighting(cards))


def _lighting(cards: dict[Touch, "StudyCard"]) -> Iterator[None]:
    """On another thread, which would slow the table's first picture if it began before that."""
    yield
    for name, card in cards.items():
        background.run(card, partial(touch_texture, name, 1), card.light, is_quick=True)


class StudyCard(Piece):
    def __init__(self, owner: Piece, card: Touch, is_lit: bool = True) -> None:
        super().__init__(owner, paint.centred(170, 212))
        self._card = card
        self.label = TOUCH_NAMES[card]
        Drawing(self, _NAME, self._draw_name, 4)  # so that a new language need not draw the rest
        self.pad = FeelPad(self, _RELIEF, 14, invites=False)
        self.pad.label = self.label
        places = layout.grid(_SPREAD, len(TOUCH_CARDS), 5)
        self.setPos(places[TOUCH_CARDS.index(card)].center())
        if is_lit:
            self.light()

    def light(self, _lit: object = None) -> None:
        self.pad.lay(touch_texture(self._card, _RELIEF.width())._replace(fingertip=56))
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 20, lip=4)
        if texture := self.pad.texture:
            paint.image(painter, _RELIEF, 14, texture.picture)
        # A little dark, so that the fingertip's patch stands out on it.
        paint.box(painter, _RELIEF, 14, theme.see_through(theme.NIGHT, 0.3))
        paint.disc(painter, QPointF(-52, 62), 33, theme.CREAM)
        art.draw(painter, f"touch/{self._card}", -52, 63, 0.28)

    def _draw_name(self, painter: QPainter) -> None:
        draw_text(painter, _NAME, self.label, 21)
