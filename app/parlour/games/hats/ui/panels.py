"""The feel mat with its buttons, the players' trays, and the moon."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase
from parlour.games.hats.ui.model import MoonRow, TrayRow
from parlour.games.hats.ui.surfaces import MAT_DISC
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.play.feel_pad import FeelPad

TRAY_SCALE = 0.5  # of a pixie on its stone
NO_PEEKING = phrase("hats", "Others: no peeking!")
_MAT_WIDTH, _SKY_WIDTH = 304, 250
_RESTING_DISC = 216  # the mat grows from this while it is in use
_CLOTH, _EMPTY, _DUSK = "#E9D3A6", "#DFC594", "#46468A"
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
        self._heading = Drawing(self, self._title, self._draw_heading, 0)
        self._notes = Drawing(self, self._words, self._draw_caption, 0)
        self._brim = Drawing(self, paint.centred(MAT_DISC + 36, MAT_DISC + 36), _draw_brim, 8)
        self._brim.setPos(self._middle + QPointF(-16, -32))
        self._brim.share_picture("brim")  # Qt drops its own whenever it is hidden
        self._brim.hide()
        self.pad = FeelPad(self._brim, paint.centred(MAT_DISC, MAT_DISC), MAT_DISC / 2)
        self._notice = Drawing(self, paint.grown(self._cloth, 30), self._draw_sign)
        self.pad.label = phrase("hats", "Feel mat")

    def show_sign(self, words: Phrase, has_others: bool = True) -> None:
        self._notice.setVisible(has_others)
        if words != self._sign:
            self._sign = words
            self._notice.update()

    def show_state(self, caption: Text, has_hat: bool) -> None:
        if has_hat != self._has_hat:
            self._brim.show_in_turn(has_hat)
            self._brim.setScale(_RESTING_DISC / MAT_DISC)
            motion.glide(self._brim, self._brim.pos(), 1)
            self._has_hat = has_hat
            self._heading.setVisible(not has_hat)
        if caption != self._caption:
            self._caption = caption
            self._notes.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 30)
        cloth = self._cloth
        paint.box(painter, cloth, 24, _CLOTH)
        paint.box(painter, paint.grown(cloth, -8), 18, None, paint.pen(theme.STITCH, 2, True))
        radius = _RESTING_DISC / 2
        paint.disc(painter, self._middle, radius, _EMPTY, paint.pen(theme.STITCH, 3, True))
        art.fit(painter, "hat", self._middle, 110, theme.HOLLOW)

    def _draw_heading(self, painter: QPainter) -> None:
        draw_text(painter, layout.inset(self._title, 6, bottom=6), self.pad.label, 32)

    def _draw_caption(self, painter: QPainter) -> None:
        draw_text(painter, layout.inset(self._words, 6, top=30, bottom=8), self._caption, 26)

    def _draw_sign(self, painter: QPainter) -> None:
        height = max(42, 6 + 21 * len(self._sign.languages))
        sign = layout.below(layout.inset(self._cloth, 18), height, -height / 2 + 1)
        paint.box(painter, sign, 21, theme.NIGHT)
        art.fit(
            painter, "eye-shut", layout.row(sign, 56, align="start")[0].center(), 30, theme.CREAM
        )
        edge = 1 if self._sign.languages else 7  # one language keeps to one line
        words = layout.inset(sign, 0, edge, start=48, end=12)
        draw_text(painter, words, self._sign, 20, theme.CREAM)


def _draw_brim(painter: QPainter) -> None:
    middle, radius = QPointF(), MAT_DISC / 2
    paint.disc(painter, QPointF(0, 6), radius + 18, theme.see_through(theme.SHADOW, 0.2))
    paint.disc(painter, middle, radius + 17, _BRIM, paint.pen(theme.HAT_EDGE, 3))
    paint.disc(painter, middle, radius + 9, None, paint.pen(_BRIM_STITCH, 2, True))
    paint.disc(painter, middle, radius + 1, theme.NIGHT, paint.pen(theme.HAT_EDGE, 3))


def _foot() -> QRectF:
    return layout.column(_halves()[0], 78, align="end")[0]


class MoonSky(Piece):
    """A strip of evening sky, up which the moon climbs from star to star."""

    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, layout.row(_foot(), _SKY_WIDTH, align="end")[0])
        self.row = MoonRow("moon", "", 0, 1)
        self.moon = Drawing(self, paint.centred(60, 60), self._draw_moon, 4)
        self.setZValue(layers.TRAY)

    def show_row(self, row: MoonRow) -> None:
        self.row, self.label = row, row.label
        self.update()
        self.moon.update()
        motion.glide(self.moon, self._step(row.risen), ms=motion.WALK_MS, hop=26)

    def _step(self, number: int) -> QPointF:
        share, way = number / self.row.steps, layout.inset(self.area, 38, 26)
        return way.bottomLeft() + QPointF(way.width() * share, -way.height() * share**0.7)

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 24, _DUSK)
        for number in range(self.row.risen + 1, self.row.steps):
            paint.disc(painter, self._step(number), 5 if self.row.steps < 9 else 3.5, theme.GLOW)
        paint.disc(painter, self._step(self.row.steps), 20, None, paint.pen(theme.GLOW, 2, True))

    def _draw_moon(self, painter: QPainter) -> None:
        mood = "smiling" if self.row.risen == self.row.steps else "sleepy"
        art.draw(painter, f"pixies/moon#{mood}", scale=0.62)


class Tray(Piece):
    """A player's tray. If there is no room for the name, that goes on a tab."""

    def __init__(
        self, owner: Piece, player: Player, row: TrayRow, seats: int, beside_moon: bool = False
    ) -> None:
        foot = layout.inset(_foot(), end=(_SKY_WIDTH + 16) * beside_moon)
        super().__init__(owner, layout.row(foot, *[layout.REST] * seats, gap=16)[row.seat], 30)
        self._player = player
        self._tabbed = self.area.width() < 280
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
            width = min(170, area.width() - 10, text_width(words, 21) + 26)
            tab = layout.row(layout.above(layout.inset(area, 8), 31, -3), width, align="start")[0]
            paint.box(painter, tab, 16, theme.SUN if row.has_turn else theme.PAPER)
            draw_text(painter, layout.inset(tab, 10), words, 21, shorten=self._tabbed)
