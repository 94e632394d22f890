"""The shapes that everything is made of: panels with a lip, discs, glows and avatars."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QRegion,
    QTransform,
)

from parlour.engine.setup import Player
from parlour.ui.drawing import art, mirroring, photos, theme

SHADOW_MARGIN = 18  # room for a lip and its shadow
_WORTH_LEAVING_OUT = 40_000


def square(x: float, y: float, side: float) -> QRectF:
    """Centred on (x, y)."""
    return centred(side, side).translated(x, y)


def centred(width: float, height: float) -> QRectF:
    return QRectF(-width / 2, -height / 2, width, height)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def outside(rect: QRectF, radius: float) -> QPainterPath:
    """Everything but this rounded rectangle."""
    path = QPainterPath()
    path.addRect(grown(rect, 2000))
    path.addRoundedRect(rect, radius, radius)
    return path


def pen(colour: str | QColor, width: float, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setDashPattern([3.2, 3.2])
    return result


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | QBrush | None,
    outline: QPen | None = None,
) -> None:
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if isinstance(fill, str) else fill or Qt.BrushStyle.NoBrush)
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    painter.drawRoundedRect(rect, radius, radius)


def disc(
    painter: QPainter,
    at: QPointF,
    radius: float,
    fill: str | QColor | QBrush | None,
    outline: QPen | None = None,
) -> None:
    box(painter, square(at.x(), at.y(), 2 * radius), radius, fill, outline)


def image(painter: QPainter, rect: QRectF, radius: float, picture: QImage) -> None:
    """Filling a rounded rectangle. As a brush, since clipping would leave a jagged edge."""
    pixels = painter.deviceTransform().m22() * rect.height()
    if 1 <= pixels < picture.height() / 1.5:
        picture = picture.scaledToHeight(round(pixels), Qt.TransformationMode.SmoothTransformation)
    brush = QBrush(picture)
    place = QTransform.fromTranslate(rect.left(), rect.top())
    brush.setTransform(
        place.scale(rect.width() / picture.width(), rect.height() / picture.height())
    )
    with mirroring.unreversed(painter, rect.center().x()):
        box(painter, rect, radius, brush)


def panel(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str = theme.CREAM,
    lip: float = 5,
    edge: str | None = None,
    shadow: bool = True,
) -> None:
    painter.save()
    _leave_out(painter, grown(rect, -radius / 3 - 3))
    for spread in (0, 2, 5) if shadow else ():
        shade = theme.see_through(theme.SHADOW, 0.07)
        box(painter, grown(rect, spread).translated(0, lip + 4), radius + spread, shade)
    box(painter, rect.translated(0, lip), radius, edge or theme.darker(fill))
    painter.restore()
    box(painter, rect, radius, fill)


def _leave_out(painter: QPainter, hidden: QRectF) -> None:
    """Spare the filling of a large area that is about to be painted over."""
    is_large = hidden.width() > 0 and hidden.width() * hidden.height() > _WORTH_LEAVING_OUT
    if is_large and not painter.transform().isRotating():
        inside = hidden.toRect()
        ring = QRegion(inside.adjusted(-99, -99, 99, 99)) - QRegion(inside)
        painter.setClipRegion(ring, Qt.ClipOperation.IntersectClip)


def sign(painter: QPainter, rect: QRectF, lip: float, seam: float) -> None:
    """A green board with a stitched edge, for a title."""
    radius = rect.height() / 2
    panel(painter, rect, radius, theme.SIGN, lip)
    box(painter, grown(rect, -seam), radius - seam, None, pen(theme.SIGN_STITCH, 2, True))


def turn_frame(painter: QPainter, rect: QRectF, radius: float) -> None:
    """The sunny frame behind the panel of whoever is to act."""
    panel(painter, grown(rect, 7).adjusted(0, 0, 0, 3), radius + 6, theme.SUN, 3, shadow=False)


def glow(painter: QPainter, at: QPointF, radius: float, colour: str = theme.GLOW) -> None:
    gradient = QRadialGradient(at, radius)
    for stop, opacity in ((0, 0.95), (0.5, 0.7), (1, 0)):
        gradient.setColorAt(stop, theme.see_through(colour, opacity))
    disc(painter, at, radius, QBrush(gradient))


def badge(painter: QPainter, at: QPointF, radius: float, icon: str, fill: str) -> None:
    disc(painter, at, radius, fill, pen(theme.WHITE, max(2, radius / 8)))
    art.fit(painter, icon, at, radius * 1.25, theme.WHITE)


def verdict(painter: QPainter, at: QPointF, radius: float, right: bool) -> None:
    badge(painter, at, radius, "tick" if right else "cross", theme.GO if right else theme.MISS)


def avatar(
    painter: QPainter, player: Player, at: QPointF, radius: float, eyes_shut: bool = False
) -> None:
    name = f"animals/{player.animal}{'-shut' if eyes_shut else ''}"
    if photo := player.photo and photos.picture(player.photo):
        disc(painter, at, radius, theme.PLAYER_COLOURS[player.animal])
        image(painter, square(at.x(), at.y(), radius * 1.78), radius, photo)
        # The animal stays, since the paws and the swing go by it.
        at, radius = at + QPointF(radius, radius) * 0.66, radius * 0.42
    art.draw(painter, name, at.x(), at.y(), radius / 50)
    if player.bot:
        badge(painter, at + QPointF(radius, radius) * 0.66, radius * 0.38, "robot", theme.NIGHT)
