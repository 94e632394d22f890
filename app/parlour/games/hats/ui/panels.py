"""The feel mat with its buttons, and the players' trays."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase
from parlour.games.hats.ui.model import TrayRow
from parlour.games.hats.ui.surfaces import MAT_DISC
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.play.feel_pad import FeelPad

TRAY_SCALE = 0.5  # of a pixie on its stone
NO_PEEKING = phrase("hats", "Others: no peeking!")
_MAT_WIDTH = 304
_CLOTH, _CLOTH_SHADE, _EMPTY = "#E9D3A6", "#CDB384", "#DFC594"
_BRIM, _BRIM_STITCH = "#EC5C48", "#FFC0A8"


def _halves() -> list[QRectF]:
    """The glade's part of the stage, and the mat's."""
    stage = layout.inset(theme.STAGE, start=16, end=14, top=14, bottom=20)
    return layout.row(stage, layout.REST, _MAT_WIDTH, gap=18)


class FeelMat(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, _halves()[1])
        parts = layout.column(
            layout.inset(self.area, 14, top=12, bottom=24), 58, 300, 124, 116, layout.REST
        )
        self._title, self._cloth, self._words, yes, no = parts
        self.yes_area, self.no_area = layout.inset(yes, 2), layout.inset(no, 2, top=24)
        self._middle = layout.inset(self._cloth, bottom=12).center()
        self._caption: Text = ""
        self._has_hat = False
        self._sign = NO_PEEKING
        self.setZValue(layers.MAT)
        disc = paint.square(self._middle.x(), self._middle.y(), MAT_DISC)
        self.pad = FeelPad(self, disc, MAT_DISC / 2)
        self.pad.label = phrase("hats", "Feel mat")

    def show_sign(self, words: Phrase) -> None:
        if words != self._sign:
            self._sign = words
            self.update()

    def show_state(self, caption: Text, has_hat: bool) -> None:
        if (caption, has_hat) != (self._caption, self._has_hat):
            self._caption, self._has_hat = caption, has_hat
            self.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 30)
        draw_text(painter, layout.inset(self._title, 6, bottom=6), self.pad.label, 32)
        cloth = self._cloth
        paint.box(painter, cloth, 24, _CLOTH)
        paint.box(painter, paint.grown(cloth, -8), 18, None, paint.pen(theme.STITCH, 2, True))
        radius = MAT_DISC / 2
        if self._has_hat:
            paint.disc(painter, self._middle + QPointF(0, 6), radius + 18, _CLOTH_SHADE)
            paint.disc(painter, self._middle, radius + 17, _BRIM, paint.pen(theme.HAT_EDGE, 3))
            paint.disc(painter, self._middle, radius + 9, None, paint.pen(_BRIM_STITCH, 2, True))
            paint.disc(painter, self._middle, radius + 1, theme.NIGHT, paint.pen(theme.HAT_EDGE, 3))
        else:
            paint.disc(painter, self._middle, radius, _EMPTY, paint.pen(theme.STITCH, 3, True))
            art.fit(painter, "hat", self._middle, 110, theme.HOLLOW)
        height = max(42, 6 + 21 * len(self._sign.languages))
        sign = layout.below(layout.inset(cloth, 18), height, -height / 2 + 1)
        paint.box(painter, sign, 21, theme.NIGHT)
        art.fit(
            painter, "eye-shut", layout.row(sign, 56, align="start")[0].center(), 30, theme.CREAM
        )
        draw_text(painter, layout.inset(sign, 0, 1, start=48, end=12), self._sign, 20, theme.CREAM)
        draw_text(painter, layout.inset(self._words, 6, top=30, bottom=8), self._caption, 26)


class Tray(Piece):
    """A player's tray. With four players there is no room for a name, so it goes on a tab."""

    def __init__(self, owner: Piece, player: Player, row: TrayRow, seats: int) -> None:
        foot = layout.column(_halves()[0], 78, align="end")[0]
        super().__init__(owner, layout.row(foot, *[layout.REST] * seats, gap=16)[row.seat], 30)
        self._player = player
        self._tabbed = seats > 3
        self.row = row
        name = 0 if self._tabbed else min(130, self.area.width() * 0.25) + 6
        self._face, self._name, rest = layout.row(self.area, 80, name, layout.REST)
        self._lawn = layout.inset(rest, top=44, end=12, bottom=9)
        self.setZValue(layers.TRAY)

    def standing_place(self, rank: int, of: int) -> QPointF:
        step = min(38, (self._lawn.width() - 40) / max(1, of - 1))
        return QPointF(self._lawn.left() + 20 + rank * step, self._lawn.bottom() - 6)

    def draw(self, painter: QPainter) -> None:
        area, row = self.area, self.row
        if row.has_turn:
            paint.turn_frame(painter, area, 24)
        paint.panel(
            painter, area, 24, theme.CREAM if row.has_turn else theme.PAPER, edge=theme.PAPER_EDGE
        )
        paint.avatar(painter, self._player, layout.inset(self._face, start=4).center(), 33)
        paint.box(painter, self._lawn, 13, theme.GRASS)
        if row.pixies:
            corner = area.topLeft() + QPointF(15, 63)
            paint.disc(painter, corner, 15, theme.FOREST, paint.pen(theme.WHITE, 2))
            number = paint.square(corner.x(), corner.y(), 26)
            draw_text(painter, number, str(row.pixies), 19, theme.WHITE)
        if not self._tabbed:
            name = layout.inset(self._name, start=2, end=4)
            draw_text(painter, name, self._player.title, 28, align="start", shorten=True)
        if self._tabbed or row.has_turn:
            words = self._player.title if self._tabbed else phrase("hats", "Your turn")
            width = min(170, text_width(words, 21) + 26)
            tab = layout.row(layout.above(layout.inset(area, 8), 31, -3), width, align="start")[0]
            paint.box(painter, tab, 16, theme.SUN if row.has_turn else theme.PAPER)
            draw_text(painter, layout.inset(tab, 10), words, 21, shorten=self._tabbed)
