"""Showing why: what the painters share, to draw a solution as `share` goes from 0 to 1."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Face, Kind, Placed
from parlour.ui.drawing import mirroring, paint, theme


def draw_solution(
    painter: QPainter,
    kind: Kind,
    face: Face,
    answer: Sequence[str],
    picks: Sequence[str],
    share: float,
) -> None:
    with mirroring.unreversed(painter):
        faces.painter_of(kind).draw_solution(painter, face, answer, picks, share)


def corner_of(placed: Placed) -> QPointF:
    return QPointF(placed.x + placed.size * 0.4, placed.y - placed.size * 0.4)


def ring(painter: QPainter, placed: Placed, share: float, reach: float = 0.6) -> None:
    if share > 0:
        painter.setPen(paint.pen(theme.GO, 6))
        circle = paint.square(placed.x, placed.y, 2 * placed.size * reach)
        painter.drawArc(circle, 90 * 16, -round(min(1, share) * 360 * 16))


def ring_in_turn(
    painter: QPainter, pictures: Sequence[Placed], answer: Sequence[str], share: float
) -> list[Placed]:
    """Ring the answer's pictures one after another. Returns those whose ring is closed."""
    right = [placed for placed in pictures if placed.picture in answer]
    for index, placed in enumerate(right):
        ring(painter, placed, share * len(right) - index)
    return right[: int(share * len(right))]


def cross_wrong_picks(
    painter: QPainter, pictures: Sequence[Placed], answer: Sequence[str], picks: Sequence[str]
) -> None:
    for placed in pictures:
        if placed.picture in picks and placed.picture not in answer:
            paint.verdict(painter, corner_of(placed), 17, False)
