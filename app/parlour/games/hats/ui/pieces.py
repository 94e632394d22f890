"""Pixies, hats, and what magnifies or points at them."""

import math
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.games.hats.state import Surface
from parlour.games.hats.ui import surfaces
from parlour.games.hats.ui.model import HatRow, PixieRow
from parlour.games.hats.ui.positions import HEAD, PIXIE_AREA, SCALE
from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.drawing import art, paint, pixmap_cache, theme
from parlour.ui.input.drag import Movable
from parlour.ui.play.feel_pad import FeelPad

BUBBLE_RADIUS = surfaces.BUBBLE_DISC / 2 + 7
TURNED_RADIUS = 80
_SHADE, _RIM, _RING = "#23502F", "#94672F", "#E39A1F"
_HAT_AREA = QRectF(-34, -62, 68, 70)


class Pixie(Piece):
    def __init__(self, owner: Piece, row: PixieRow) -> None:
        super().__init__(owner, PIXIE_AREA, 6)
        self.row = row
        self.label = row.label
        self.wears_hat = False  # its own, for good

    def takes_input(self) -> bool:
        return self.row.owner is None

    def draw(self, painter: QPainter) -> None:
        row = self.row
        arms = "arms-up" if row.mood == "glad" and not self.wears_hat else "arms-down"
        for part in (arms, "body", f"face-{row.mood}", *(["rim"] if row.surface else [])):
            art.draw(painter, f"hats/pixie-{row.pixie + 1:02}#{part}", scale=SCALE)
        if self.wears_hat:
            art.draw(painter, "hats/hat", HEAD.x(), HEAD.y(), SCALE)
        elif row.surface:
            painter.translate(0, -175 * SCALE)
            painter.scale(SCALE, SCALE * 20 / 39)
            picture = surfaces.seen(surfaces.unturned(row.surface))
            paint.image(painter, paint.centred(78, 78), 39, picture)


class Hat(Movable):
    """A hat. Its origin is the middle of its brim, or of its lining once it is turned over."""

    def __init__(self, owner: Piece, row: HatRow, loose: bool) -> None:
        super().__init__(owner, _HAT_AREA, 6)
        self._loose = loose  # it lies on a spot, with no pixie to take the focus for it
        self.row = row
        self.home = QPointF()
        self.depth = 0.0
        self.armed = False  # clicked, and waiting for a click on its target
        self._showing = row
        self._shadow = Drawing(self, QRectF(-36, 34, 72, 20), _draw_shadow, 2)
        self._shadow.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self._shadow.hide()

    def takes_focus(self) -> bool:
        return self.row.where == "hand" or (self.row.where == "place" and self._loose)

    def go_home(self) -> None:
        in_hand = self.row.where == "hand"
        self._shadow.setVisible(in_hand)
        self.setZValue(layers.IN_THE_AIR if self.pos() != self.home or in_hand else self.depth)
        far = (self.pos() - self.home).manhattanLength() > 160
        motion.glide(
            self,
            self.home - QPointF(0, 8 if self.armed else 0),
            1.45 if self.armed else 1.3 if in_hand else 1,
            12 if in_hand else 0,
            motion.FLIGHT_MS if far else motion.MOVE_MS,
            hop=40 if far else 10,
            done=lambda: self.setZValue(layers.IN_THE_AIR if in_hand else self.depth),
        )
        if self.row.lining != self._showing.lining:
            if self.row.lining:
                surfaces.seen(self.row.lining)  # lit now, and not in the middle of the turn
            motion.flip(self, self._show_row)
        else:
            self._show_row()

    def lifted(self) -> None:
        self.armed = False
        self.setScale(1.3)
        self._shadow.show()

    def turn_upright(self) -> None:
        self.row = replace(self.row, where="place", lining=None)
        motion.flip(self, self._show_row, motion.MOVE_MS)

    def _show_row(self) -> None:
        self._showing = self.row
        areas = {"turned": QRectF(-94, -116, 188, 200), "grass": paint.centred(112, 100)}
        self.set_area(areas.get(self.row.where, _HAT_AREA))
        self.update()

    def draw(self, painter: QPainter) -> None:
        if lining := self._showing.lining:
            side = surfaces.BUBBLE_DISC
            art.draw(painter, "hats/hat-turned", scale=side / 124)
            paint.image(painter, paint.centred(side - 4, side - 4), side, surfaces.seen(lining))
        elif self._showing.where == "grass":
            art.draw(painter, "hats/hat-lying", scale=0.75)
        else:
            art.draw(painter, "hats/hat", scale=SCALE)


def _draw_shadow(painter: QPainter) -> None:
    painter.translate(0, 44)
    painter.scale(1, 0.26)
    paint.disc(painter, QPointF(), 30, theme.see_through(_SHADE, 0.3))


class Bubble(Piece):
    """A bare pixie's surface, magnified. It can be rubbed, to compare like with like."""

    def __init__(self, owner: Piece, surface: Surface, at: QPointF, crown: QPointF) -> None:
        super().__init__(owner, paint.centred(2 * BUBBLE_RADIUS, 2 * BUBBLE_RADIUS))
        self.surface = surface
        self._to_crown = crown - at
        self.setPos(at)
        self.setRect(self.rect() | paint.square(self._to_crown.x(), self._to_crown.y(), 8))
        self.setZValue(layers.MAGNIFIED)
        disc = surfaces.BUBBLE_DISC
        self.pad = FeelPad(self, paint.centred(disc, disc), disc / 2, invites=False)

    def draw(self, painter: QPainter) -> None:
        length = math.hypot(self._to_crown.x(), self._to_crown.y())
        way = self._to_crown / length
        side, base = QPointF(-way.y(), way.x()) * 17, way * (BUBBLE_RADIUS - 10)
        tail = QPainterPath()
        tail.addPolygon(
            QPolygonF([base + side, way * min(length - 26, BUBBLE_RADIUS + 34), base - side])
        )
        paint.disc(painter, QPointF(0, 5), BUBBLE_RADIUS, theme.see_through(theme.SHADOW, 0.16))
        painter.setBrush(paint.pen(theme.CREAM, 1).color())
        painter.setPen(paint.pen(theme.CREAM, 4))
        painter.drawPath(tail)
        paint.disc(painter, QPointF(), BUBBLE_RADIUS, theme.CREAM)
        picture = surfaces.seen(surfaces.unturned(self.surface))
        paint.image(painter, self.pad.area, BUBBLE_RADIUS, picture)


class Medallion(Piece):
    """A surface as the easy version shows it, for the eye only. It grows when pointed at."""

    def __init__(self, owner: Piece, surface: Surface) -> None:
        super().__init__(owner, QRectF(-36, -70, 72, 72), 6)
        self._surface = surface

    def takes_focus(self) -> bool:
        return False

    def hover(self, pointer: Pointer | None) -> None:
        if self.hovered != (pointer is not None):
            self.magnify(pointer is not None)
        super().hover(pointer)

    def magnify(self, large: bool) -> None:
        self.setZValue(layers.MAGNIFIED_MORE if large else layers.MAGNIFIED)
        motion.glide(self, self.pos(), 1.75 if large else 1, ms=motion.QUICK_MS)

    def draw(self, painter: QPainter) -> None:
        paint.disc(painter, self.area.center(), 36, theme.CREAM, paint.pen(_RIM, 1.5))
        picture = surfaces.seen(surfaces.unturned(self._surface))
        paint.image(painter, paint.grown(self.area, -3.5), 36, picture)


class Halo(Piece):
    """Marks a place where a hat can go: a ring, and a glow while the hat is over it."""

    def __init__(self, owner: Piece, at: QPointF, radius: float) -> None:
        super().__init__(owner, QRectF(-110, -150, 220, 220), 0)
        self._radius = radius
        self._ringed = self._glowing = False
        self.setPos(at)
        self.setZValue(layers.ON_THE_GROUND)
        self.setCacheMode(self.CacheMode.NoCache)  # all halos share their stamps
        self.hide()

    @property
    def is_glowing(self) -> bool:
        return self._glowing

    def ring(self, ringed: bool) -> None:
        self._ringed = ringed
        self.glow(self._glowing)

    def glow(self, glowing: bool) -> None:
        self._glowing = glowing
        self.setVisible(self._ringed or glowing)
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self._glowing:
            pixmap_cache.stamp(painter, "glow", self.area, _draw_glow)
        ring = paint.centred(2 * self._radius, self._radius)
        pixmap_cache.stamp(
            painter, f"ring {self._radius}", paint.grown(ring, 6), partial(_draw_ring, ring)
        )


def _draw_glow(painter: QPainter) -> None:
    paint.glow(painter, QPointF(0, -40), 108)
    for x, y, scale in ((58, -112, 0.7), (68, -52, 1), (-60, -30, 0.65)):
        art.draw(painter, "common/sparkle", x, y, scale)


def _draw_ring(ring: QRectF, painter: QPainter) -> None:
    for colour, width in ((_RING, 8), (theme.GLOW, 4)):
        painter.setPen(paint.pen(colour, width))
        painter.drawEllipse(ring)
