"""Pictures that are drawn once, at the screen's own resolution, and then only copied."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from parlour.ui.drawing import mirroring

Painting = Callable[[QPainter], object]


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


def snap(painter: QPainter, across: float = 0) -> None:
    """Move the origin so far, and onto a whole pixel, so that the same stamps serve anywhere."""
    to_device = painter.deviceTransform()
    pixel = to_device.map(QPointF(across, 0)).toPoint()
    painter.translate(to_device.inverted()[0].map(pixel.toPointF()))


def stretch(painter: QPainter, area: QRectF, picture: QPixmap) -> None:
    """Over the area that it was made of, however that now lies."""
    with mirroring.unreversed(painter, area.center().x()):
        painter.drawPixmap(area, picture, picture.rect().toRectF())


def stamp(painter: QPainter, name: str, area: QRectF, painting: Painting) -> None:
    copy(painter, area.topLeft(), kept(name, area, scale_of(painter), painting))


def stamp_exactly(painter: QPainter, name: str, area: QRectF, painting: Painting) -> None:
    """On the very pixels that painting would touch, so that going over to it moves nothing."""
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(area).toAlignedRect().toRectF()
    whole = to_device.inverted()[0].mapRect(pixels)
    stamp(painter, f"{name} from {whole.x():.2f} {whole.y():.2f}", whole, painting)
