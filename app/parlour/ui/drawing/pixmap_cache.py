"""Pictures that are drawn once, at the screen's own resolution, and then only copied."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

Painting = Callable[[QPainter], object]


def scale_of(painter: QPainter) -> float:
    """Pixels to a unit."""
    return math.sqrt(abs(painter.deviceTransform().determinant()))


def render(area: QRectF, scale: float, painting: Painting) -> QPixmap:
    picture = QPixmap(math.ceil(area.width() * scale), math.ceil(area.height() * scale))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        painting(painter)
    return picture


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
    painter.save()
    painter.setWorldTransform(to_device.inverted()[0], combine=True)
    painter.drawPixmap(to_device.map(corner).toPoint(), picture)
    painter.restore()


def stamp(painter: QPainter, name: str, area: QRectF, painting: Painting) -> None:
    copy(painter, area.topLeft(), kept(name, area, scale_of(painter), painting))
