"""The scenery behind a page, in a window of any shape."""

import math

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from parlour.ui.drawing import art, easel, theme

_OVERLAP = 2
_FLOOR_BORDER = 36  # any more would stand the flowers on their heads


class Backdrop:
    """A picture that fills the window, true to the stage, whose signs and shelves it holds."""

    def __init__(self) -> None:
        self._wanted: tuple[str, QTransform, QSize, float] | None = None
        self._commission: easel.Commission | None = None
        self._picture = QImage()

    def prepare(self, name: str, to_window: QTransform, size: QSize, density: float) -> None:
        """Begin it on another thread, unless it is the one that is there."""
        wanted = (name, to_window * QTransform.fromScale(density, density), size * density, density)
        if wanted != self._wanted:
            self._wanted, self._picture = wanted, QImage()
            self._commission = easel.Commission(*wanted[:3])

    @property
    def is_new(self) -> bool:
        return self._commission is not None

    @property
    def is_ready(self) -> bool:
        return self._wanted is not None and not self.is_new

    def draw(self, painter: QPainter) -> None:
        if self._commission and self._wanted:
            name, placed, _, density = self._wanted
            self._picture, self._commission = self._commission.picture(), None
            with QPainter(self._picture) as edges:
                edges.setTransform(placed)
                _repeat_borders(edges, name, placed.inverted()[0].mapRect(QRectF(edges.window())))
            self._picture.reinterpretAsFormat(QImage.Format.Format_RGB32)  # copied, not blended
            self._picture.setDevicePixelRatio(density)
        painter.setWorldMatrixEnabled(False)
        painter.drawImage(0, 0, self._picture)
        painter.setWorldMatrixEnabled(True)


def _repeat_borders(painter: QPainter, name: str, seen: QRectF) -> None:
    """Where a window reaches past the drawing. Each is mirrored, so that no seam shows."""
    drawn, stage = easel.bounds(name), theme.STAGE
    for is_down, edge, border, reach in (
        (True, drawn.top(), drawn.top() - stage.top(), seen.top()),
        (True, drawn.bottom(), _FLOOR_BORDER, seen.bottom()),
        (False, drawn.left(), drawn.left() - stage.left(), seen.left()),
        (False, drawn.right(), drawn.right() - stage.right(), seen.right()),
    ):
        for step in range(
            math.ceil((reach - edge) / (border - math.copysign(2 * _OVERLAP, border)) + 0.1)
        ):
            _repeat_border(painter, name, is_down, edge, border, step)


def _repeat_border(
    painter: QPainter, name: str, is_down: bool, edge: float, border: float, step: int
) -> None:
    drawn, overlap = art.bounds(name), math.copysign(_OVERLAP, border)
    start = edge + step * (border - 2 * overlap) - overlap
    if is_down:
        band = QRectF(drawn.left(), start, drawn.width(), border - overlap)
    else:
        band = QRectF(start, drawn.top(), border - overlap, drawn.height())
    flip, shift = (1, start - edge + border) if step % 2 else (-1, start + edge - overlap)
    painter.save()
    painter.setClipRect(band.normalized())
    painter.translate(*((0, shift) if is_down else (shift, 0)))
    painter.scale(*((1, flip) if is_down else (flip, 1)))
    art.draw(painter, name, is_scenery=True)
    painter.restore()
