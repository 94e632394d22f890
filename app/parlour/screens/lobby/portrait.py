"""A player, shown as their avatar and name."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase
from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text

ADD = phrase("people", "Add")


class Portrait(Piece):
    """An avatar over its name, or with no player, a plus. Its origin is the avatar's middle."""

    def __init__(
        self, owner: Piece, player: Player | None, width: float, caption: Text = ""
    ) -> None:
        self._radius = min(42, width / 2 - 3) if width < 140 else 52
        area = QRectF(-width / 2, -self._radius - 3, width, 2 * self._radius + 40)
        super().__init__(owner, area, 8)
        self._player = player
        self.label = player.title if player else caption
        self.chosen = False
        self.icon = "plus"

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def draw(self, painter: QPainter) -> None:
        radius = self._radius + 3 * self.hovered
        if self.chosen:
            paint.disc(painter, QPointF(), self._radius + 9, theme.SUN)
        if self._player:
            paint.avatar(painter, self._player, QPointF(), radius)
        else:
            paint.disc(painter, QPointF(), radius - 2, theme.PAPER, paint.pen("#B59560", 3, True))
            art.fit(painter, self.icon, QPointF(), radius, theme.SOFT_INK)
        if self.chosen:
            paint.verdict(painter, QPointF(radius, -radius) * 0.72, 15, True)
        name = QRectF(self.area.left() + 2, self._radius + 5, self.area.width() - 4, 34)
        draw_text(painter, name, self.label, 24, shorten=bool(self._player))
