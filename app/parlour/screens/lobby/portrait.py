"""A player, shown as their avatar and name."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player, Setting
from parlour.engine.text import Text, listed
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text

_NARROWEST_CAPTION = 70


class Portrait(Piece):
    """An avatar over its name, or with no player, a plus. Its origin is the avatar's middle."""

    def __init__(
        self, owner: Piece, player: Player | None, width: float, caption: Text = ""
    ) -> None:
        self._radius = min(42, width / 2 - 3) if width < 140 else 52
        area = QRectF(-width / 2, -self._radius - 3, width, 2 * self._radius + 40)
        super().__init__(owner, area, 8)
        self._player = player
        self.label = self._name = player.title if player else caption
        self.chosen = False
        self.is_faint = False
        self.icon = "plus"

    def stand_in(self, area: QRectF) -> Self:
        """Hang it from the top of the area."""
        return self.at(area.center().x(), area.top() - self.area.top())

    def tick(self, is_chosen: bool) -> None:
        """Make it one of some to choose from."""
        self.chosen = self.is_checked = is_chosen

    def show_team(self, team: Setting) -> None:
        self.label = listed(self._name, team.label)
        at = QPointF(-self._radius, -self._radius) * 0.76
        area = paint.square(at.x(), at.y(), 44)
        sign = Drawing(self, area, lambda p: paint.badge(p, at, 20, team.icon, theme.NIGHT), 2)
        sign.appear_in_turn()

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def draw(self, painter: QPainter) -> None:
        radius = self._radius + 3 * self.hovered
        if self.chosen:
            paint.disc(painter, QPointF(), self._radius + 9, theme.SUN)
        if self._player:
            paint.avatar(
                painter,
                self._player,
                QPointF(),
                radius * (0.84 if self.is_faint else 1),
                self.is_faint,
            )
        else:
            paint.disc(
                painter, QPointF(), radius - 2, theme.PAPER, paint.pen(theme.STITCH, 3, True)
            )
            art.fit(painter, self.icon, QPointF(), radius, theme.SOFT_INK)
        if self.chosen:
            paint.verdict(painter, QPointF(radius, -radius) * 0.72, 15, True)
        name = layout.column(layout.inset(self.area, 2, bottom=-2), 34, align="end")[0]
        if self._player or name.width() >= _NARROWEST_CAPTION:
            draw_text(painter, name, self._name, 24, shorten=bool(self._player))
