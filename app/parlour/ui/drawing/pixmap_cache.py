"""Pictures that are drawn once, at the screen's own resolution, and then only copied."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform

from parlour.ui.drawing import mirroring

Painting = Callable[[QPainter], object]

_MOST_TO_SMOOTH = 250_000  # pixels: more would take half a frame
_MOST_LASTING = 7  # the titles of Home, and of a player's own page
_latest: dict[str, QPixmap] = {}


def scale_of(painter: QPainter) -> float:
    """Pixels to a unit. Here and below, a negative scale is a mirrored one."""
    area = painter.deviceTransform().determinant()
    return math.copysign(math.sqrt(abs(area)), area)


def render(area: QRectF, scale: float, painting: Painting) -> QPixmap:
    # Less a little, or a whole number of pixels might come out as one more.
    picture = QPixmap(
        *(math.ceil(one * abs(scale) - 1e-6) for one in (area.width(), area.height()))
    )
    picture.fill(Qt.GlobalColor.transparent)
    with painting_on(picture, area, scale) as painter:
        painting(painter)
    return picture


@contextmanager
def painting_on(picture: QPixmap, area: QRectF, scale: float) -> Iterator[QPainter]:
    """For adding to a picture that `render` made."""
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, abs(scale))
        painter.translate(-(area.topLeft() if scale > 0 else area.topRight()))
        yield painter


def kept(name: str, area: QRectF, scale: float, painting: Painting) -> QPixmap:
    """The name stands for the area and the painting."""
    key, picture = f"{name} at {scale:.4f}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = render(area, scale, painting)
        QPixmapCache.insert(key, picture)
    return picture


def copy(painter: QPainter, corner: QPointF, picture: QPixmap) -> None:
    """Pixel for pixel, which is many times quicker than scaling. The painter must be upright."""
    to_device = painter.deviceTransform()
    at = to_device.map(corner).toPoint() - QPoint(picture.width() * (to_device.m11() < 0), 0)
    with in_pixels(painter):
        painter.drawPixmap(at, picture)


@contextmanager
def in_pixels(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setWorldTransform(painter.deviceTransform().inverted()[0], combine=True)
    yield
    painter.restore()


def stamp_layers(
    painter: QPainter, across: float, layers: Iterable[tuple[str, QRectF, Painting]]
) -> None:
    """With their origin moved so far, onto a whole pixel, so that the pictures serve anywhere."""
    scale = scale_of(painter)
    origin = painter.deviceTransform().map(QPointF(across, 0)).toPoint()
    to_pixels = QTransform.fromScale(scale, abs(scale))
    from_pixels = to_pixels.inverted()[0]
    with in_pixels(painter):
        for name, area, painting in layers:
            pixels = to_pixels.mapRect(area).toAlignedRect()
            picture = kept(name, from_pixels.mapRect(pixels.toRectF()), scale, painting)
            painter.drawPixmap(origin + pixels.topLeft(), picture)


def stretch(painter: QPainter, area: QRectF, picture: QPixmap) -> None:
    """Over the area that it was made of, however that now lies. It is for what is moving."""
    with mirroring.unreversed(painter, area.center().x()):
        if picture.width() * picture.height() > _MOST_TO_SMOOTH:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.SmoothPixmapTransform | hints.Antialiasing, False)
        painter.drawPixmap(area, picture, picture.rect().toRectF())


def stamp(
    painter: QPainter, name: str, area: QRectF, painting: Painting, lasts: bool = False
) -> None:
    """Only one that `lasts` outlives its page."""
    picture = (_lasting if lasts else kept)(name, area, scale_of(painter), painting)
    copy(painter, area.topLeft(), picture)


def _lasting(name: str, area: QRectF, scale: float, painting: Painting) -> QPixmap:
    key = f"{name} at {scale:.4f}"
    _latest[key] = _latest.pop(key) if key in _latest else render(area, scale, painting)
    if len(_latest) > _MOST_LASTING:
        del _latest[next(iter(_latest))]
    return _latest[key]


def stamp_exactly(painter: QPainter, name: str, area: QRectF, painting: Painting) -> None:
    """On the very pixels that painting would touch, so that going over to it moves nothing."""
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(area).toAlignedRect().toRectF()
    whole = to_device.inverted()[0].mapRect(pixels)
    stamp(painter, f"{name} from {whole.x():.2f} {whole.y():.2f}", whole, painting)
