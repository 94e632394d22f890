"""The scenery behind a page, in a window of any shape."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.ui.drawing import art, theme

_OVERLAP = 2
_FLOOR_BORDER = 36  # any more would stand the flowers on their heads


def draw_backdrop(painter: QPainter, name: str, seen: QRectF) -> None:
    """Draw it true to the stage, whose signs and shelves it holds.

    It has a border round the stage. Where a window reaches past that, the border is repeated,
    mirrored each time so that no seam shows.
    """
    drawn, stage = art.bounds(name), theme.STAGE
    art.draw(painter, name, is_scenery=True)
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
