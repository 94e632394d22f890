"""For a family that reads from the right, the whole stage is seen as in a mirror.

Everything is laid out from the left all the same. What must not be reversed turns itself back:
words and pictures here, and whole pieces with `Piece.keep_direction`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

_is_on = False


def turn(on: bool) -> None:
    global _is_on
    _is_on = on


def is_on() -> bool:
    return _is_on


def on_stage(way: QPointF) -> QPointF:
    """A direction on the screen, such as an arrow key's."""
    return QPointF(-way.x(), way.y()) if _is_on else way


def is_reversed(painter: QPainter) -> bool:
    return painter.worldTransform().determinant() < 0


def turn_back(painter: QPainter, x: float) -> None:
    """If the painter is reversed, reverse it again about this upright line."""
    if is_reversed(painter):
        painter.translate(2 * x, 0)
        painter.scale(-1, 1)


@contextmanager
def unreversed(painter: QPainter, x: float = 0) -> Iterator[None]:
    painter.save()
    turn_back(painter, x)
    try:
        yield
    finally:
        painter.restore()
