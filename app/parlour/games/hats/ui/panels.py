"""The feel mat with its buttons, and the players' trays."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase
from parlour.games.hats.ui.model import TrayRow
from parlour.games.hats.ui.surfaces import MAT_DISC
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.play.feel_pad import FeelPad

TRAY_SCALE = 0.5  # of a pixie on its stone
_MIDDLE = QPointF(1114, 228)


class FeelMat(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, QRectF(962, 14, 304, 766))
        self._caption: Text = ""
        self._has_hat = False
        self.setZValue(750)
        disc = paint.square(_MIDDLE.x(), _MIDDLE.y(), MAT_DISC)
        self.pad = FeelPad(self, disc, MAT_DISC / 2)
        self.pad.label = phrase("hats", "Feel mat")

    def show_state(self, caption: Text, has_hat: bool) -> None:
        if (caption, has_hat) != (self._caption, self._has_hat):
            self._caption, self._has_hat = caption, has_hat
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 30)
        draw_text(painter, QRectF(982, 26, 264, 52), self.pad.label, 32)
        cloth = QRectF(976, 84, 276, 300)
        paint.box(painter, cloth, 24, "#E9D3A6")
        paint.box(painter, paint.grown(cloth, -8), 18, None, paint.pen("#B59560", 2, True))
        radius = MAT_DISC / 2
        if self._has_hat:
            paint.disc(painter, _MIDDLE + QPointF(0, 6), radius + 18, "#CDB384")
            paint.disc(painter, _MIDDLE, radius + 17, "#EC5C48", paint.pen("#8F2428", 3))
            paint.disc(painter, _MIDDLE, radius + 9, None, paint.pen("#FFC0A8", 2, True))
            paint.disc(painter, _MIDDLE, radius + 1, theme.NIGHT, paint.pen("#8F2428", 3))
        else:
            paint.disc(painter, _MIDDLE, radius, "#DFC594", paint.pen("#B59560", 3, True))
            art.fit(painter, "hat", _MIDDLE, 110, "#C4A670")
        sign = QRectF(994, 364, 240, 42)
        paint.box(painter, sign, 21, theme.NIGHT)
        art.fit(painter, "eye-shut", QPointF(sign.left() + 28, sign.center().y()), 30, theme.CREAM)
        words = phrase("hats", "Others: no peeking!")
        draw_text(painter, sign.adjusted(48, 1, -12, -1), words, 20, theme.CREAM)
        draw_text(painter, QRectF(982, 414, 264, 86), self._caption, 26)


class Tray(Piece):
    """With four players there is no room for a name inside, so it goes on a tab."""

    def __init__(self, owner: Piece, player: Player, row: TrayRow, seats: int) -> None:
        width = (928 - 16 * (seats - 1)) / seats
        super().__init__(owner, QRectF(16 + row.seat * (width + 16), 702, width, 78), 30)
        self._player = player
        self._tabbed = seats > 3
        self.row = row
        name = 0 if self._tabbed else min(130, width * 0.25) + 6
        self._lawn = self.area.adjusted(80 + name, 44, -12, -9)
        self.setZValue(680)

    def standing_place(self, rank: int, of: int) -> QPointF:
        step = min(38, (self._lawn.width() - 40) / max(1, of - 1))
        return QPointF(self._lawn.left() + 20 + rank * step, self._lawn.bottom() - 6)

    def draw(self, painter: QPainter) -> None:
        area, row = self.area, self.row
        if row.has_turn:
            paint.turn_frame(painter, area, 24)
        paint.panel(painter, area, 24, theme.CREAM if row.has_turn else theme.PAPER, edge="#DFC394")
        paint.avatar(painter, self._player, QPointF(area.left() + 42, area.center().y()), 33)
        paint.box(painter, self._lawn, 13, theme.GRASS)
        if row.pixies:
            corner = area.topLeft() + QPointF(15, 63)
            paint.disc(painter, corner, 15, theme.FOREST, paint.pen(theme.WHITE, 2))
            number = paint.square(corner.x(), corner.y(), 26)
            draw_text(painter, number, str(row.pixies), 19, theme.WHITE)
        if not self._tabbed:
            name = QRectF(area.left() + 82, area.top(), self._lawn.left() - area.left() - 86, 78)
            draw_text(painter, name, self._player.title, 28, align="left", shorten=True)
        if self._tabbed or row.has_turn:
            words = self._player.title if self._tabbed else phrase("hats", "Your turn")
            width = min(170, text_width(words, 21) + 26)
            tab = QRectF(area.left() + 8, area.top() - 28, width, 31)
            paint.box(painter, tab, 16, theme.SUN if row.has_turn else theme.PAPER)
            draw_text(painter, tab.adjusted(10, 0, -10, 0), words, 21, shorten=self._tabbed)
