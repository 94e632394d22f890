"""Pixies, hats, and what magnifies or points at them."""

import math
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.engine.text import Text
from parlour.games.hats.state import Lining, Surface
from parlour.games.hats.ui import surfaces
from parlour.games.hats.ui.model import HatRow, PixieRow
from parlour.games.hats.ui.positions import PIXIE_AREA, SCALE
from parlour.games.hats.ui.surfaces import unturned
from parlour.ui.animation import motion
from parlour.ui.audio import screen_reader
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.characters.pixie import (
    CALM,
    CHEERING,
    CHILLY,
    HAPPY,
    SHRUGGING,
    SURPRISED,
    PixieFigure,
    Pose,
    art_of,
    shivers,
)
from parlour.ui.drawing import art, paint, pixmap_cache, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.input.drag import Movable
from parlour.ui.play.feel_pad import FeelPad

BUBBLE_RADIUS = surfaces.BUBBLE_DISC / 2 + 7
TURNED_RADIUS = 80
_SHADE, _RIM, _RING = "#23502F", "#94672F", "#E39A1F"
_HAT_AREA = QRectF(-34, -62, 68, 70)
_GLOW_AREA = QRectF(-110, -150, 220, 220)


class Pixie(PixieFigure):
    """It goes by its row alone, which holds nothing of a hidden hat."""

    def __init__(self, owner: Piece, row: PixieRow) -> None:
        super().__init__(owner, row.character, SCALE, wears_hat=False)  # until it has its own
        self.row = row
        self.shows_surface = True
        self.rest_as(_pose_for(row))

    def show_row(self, row: PixieRow) -> None:
        before, self.row = self.row, row
        if row.surface != before.surface:
            self.update()
        if (row.mood, row.surface, row.owner) == (before.mood, before.surface, before.owner):
            return
        self.rest_as(_pose_for(row))
        if row.mood == "surprised" and motion.is_enabled():
            self.perform([(SURPRISED, 450), *shivers()])
        elif row.mood in ("glad", "puzzled") and row.owner is None:
            motion.hop(self, 3 if row.mood == "glad" else 1)

    def takes_input(self) -> bool:
        return True

    def takes_focus(self) -> bool:
        return self.row.owner is None

    def set_size(self, share: float) -> None:
        """Keep it large enough to touch, when it is shown this small."""
        self.set_area(PIXIE_AREA | paint.square(0, PIXIE_AREA.center().y(), 60 / share))

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.row.surface and self.shows_surface and not self.wears_hat:
            painter.translate(self.look.shift * SCALE, 0)
            art.draw(painter, f"{art_of(self.character)}#rim", scale=SCALE)
            painter.translate(0, -175 * SCALE)
            painter.scale(SCALE, SCALE * 20 / 39)
            _draw_surface(painter, self, unturned(self.row.surface), paint.centred(78, 78))


def _draw_surface(painter: QPainter, piece: Piece, lining: Lining, area: QRectF) -> None:
    if picture := surfaces.seen_if_lit(lining, piece):
        paint.image(painter, area, area.width(), picture)


def _pose_for(row: PixieRow) -> Pose:
    if row.owner is not None:
        return HAPPY
    bare = CHILLY._replace(mouth="calm") if row.surface else CALM
    return {"glad": CHEERING, "puzzled": SHRUGGING, "surprised": CHILLY}.get(row.mood, bare)


class NameTag(Piece):
    """A pixie's name, on its stone or on its magnified surface."""

    def __init__(self, owner: Piece, name: Text, at: QPointF) -> None:
        super().__init__(owner, paint.centred(92, 26), 4)
        self._name = name
        self.setPos(at + QPointF(0, 17))
        self.setZValue(at.y() + 1)

    def draw(self, painter: QPainter) -> None:
        pill = paint.centred(min(92, text_width(self._name, 17) + 22), 26)
        paint.box(painter, pill, 13, theme.CREAM)
        draw_text(painter, pill, self._name, 17)


class Hat(Movable):
    """A hat. Its origin is the middle of its brim, or of its lining once it is turned over."""

    def __init__(self, owner: Piece, row: HatRow, loose: bool) -> None:
        super().__init__(owner, _HAT_AREA, 6)
        self._loose = loose  # it lies on a spot, with no pixie to take the focus for it
        self.row = row
        self.home = QPointF()
        self.depth = 0.0
        self.armed = False  # clicked, and waiting for a click on its target
        self.is_offered = False  # it is just over a head, and not over the grass
        self._showing = row
        self._shadow = Drawing(self, QRectF(-36, 34, 72, 20), _draw_shadow, 2)
        self._shadow.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self._shadow.hide()

    def takes_focus(self) -> bool:
        return self.row.where == "hand" or (self.row.where == "place" and self._loose)

    def go_home(self) -> None:
        in_hand = self.row.where == "hand"
        self._shadow.setVisible(in_hand and not self.is_offered)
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
                surfaces.light(self.row.lining)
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
        before, self._showing = self._showing, self.row
        areas = {"turned": QRectF(-94, -116, 188, 200), "grass": paint.centred(112, 100)}
        area = areas.get(self.row.where, _HAT_AREA)
        if (area, self.row.lining) != (self.area, before.lining):
            self.set_area(area)
            self.update_at_once()

    def draw(self, painter: QPainter) -> None:
        if lining := self._showing.lining:
            side = surfaces.BUBBLE_DISC
            art.draw(painter, "hats/hat-turned", scale=side / 124)
            _draw_surface(painter, self, lining, paint.centred(side - 4, side - 4))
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
        self._crown = crown
        self.setPos(at)
        self.aim_from(at)
        self.setZValue(layers.MAGNIFIED)
        disc = surfaces.BUBBLE_DISC
        self.pad = FeelPad(self, paint.centred(disc, disc), disc / 2, invites=False)

    def aim_from(self, place: QPointF) -> None:
        self.place, self._to_crown = place, self._crown - place
        self.setRect(paint.grown(self.area, 8) | paint.centred(8, 8).translated(self._to_crown))
        self.update()

    def draw(self, painter: QPainter) -> None:
        length = math.hypot(self._to_crown.x(), self._to_crown.y())
        way = self._to_crown / length
        reach = length - 92 if way.y() < -0.8 else length  # from below, it stops short of the face
        side, base = QPointF(-way.y(), way.x()) * 17, way * (BUBBLE_RADIUS - 10)
        tail = QPainterPath()
        tail.addPolygon(QPolygonF([base + side, way * min(length - 26, reach), base - side]))
        paint.disc(painter, QPointF(0, 5), BUBBLE_RADIUS, theme.see_through(theme.SHADOW, 0.16))
        painter.setBrush(paint.pen(theme.CREAM, 1).color())
        painter.setPen(paint.pen(theme.CREAM, 4))
        painter.drawPath(tail)
        paint.disc(painter, QPointF(), BUBBLE_RADIUS, theme.CREAM)
        _draw_surface(painter, self, unturned(self.surface), self.pad.area)


class Medallion(Piece):
    """A surface as the easy version shows it, for the eye and the ear. It grows when pointed at."""

    def __init__(self, owner: Piece, surface: Surface) -> None:
        super().__init__(owner, QRectF(-36, -70, 72, 72), 6)
        self.surface = surface

    def takes_focus(self) -> bool:
        return screen_reader.is_running()  # anyone else can see it

    def hover(self, pointer: Pointer | None) -> None:
        if self.hovered != (pointer is not None):
            self.magnify(pointer is not None)
        super().hover(pointer)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self.magnify(True)  # for a finger, which cannot hover

    def release(self, pointer: Pointer) -> None:
        self.magnify(self.hovered)
        self.cancel()
        if not pointer.has_travelled:  # that is rubbing, and asks for nothing
            self.activate()

    def magnify(self, large: bool) -> None:
        self.setZValue(layers.MAGNIFIED_MORE if large else layers.MAGNIFIED)
        motion.glide(self, self.pos(), 1.75 if large else 1, ms=motion.QUICK_MS)

    def draw(self, painter: QPainter) -> None:
        paint.disc(painter, self.area.center(), 36, theme.CREAM, paint.pen(_RIM, 1.5))
        _draw_surface(painter, self, unturned(self.surface), paint.grown(self.area, -3.5))


class Halo(Piece):
    """Marks a place where a hat can go: a ring, and a glow while the hat is over it."""

    def __init__(self, owner: Piece, at: QPointF, radius: float) -> None:
        self._ring = paint.centred(2 * radius, radius)
        super().__init__(owner, paint.grown(self._ring, 6), 0)
        self._ringed = self._glowing = False
        stamp = partial(pixmap_cache.stamp, name="glow", area=_GLOW_AREA, painting=_draw_glow)
        self._glow = Drawing(self, _GLOW_AREA, stamp, 1)
        self._glow.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self._glow.setOpacity(0)  # to hide it would throw its picture away
        self.setPos(at)
        self.setZValue(layers.ON_THE_GROUND)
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
        self._glow.setOpacity(glowing)

    def draw(self, painter: QPainter) -> None:
        name, painting = f"ring {self._ring.width()}", partial(_draw_ring, self._ring)
        pixmap_cache.stamp(painter, name, self.area, painting)


def _draw_glow(painter: QPainter) -> None:
    paint.glow(painter, QPointF(0, -40), 108)
    for x, y, scale in ((58, -112, 0.7), (68, -52, 1), (-60, -30, 0.65)):
        art.draw(painter, "common/sparkle", x, y, scale)


def _draw_ring(ring: QRectF, painter: QPainter) -> None:
    for colour, width in ((_RING, 8), (theme.GLOW, 4)):
        painter.setPen(paint.pen(colour, width))
        painter.drawEllipse(ring)
