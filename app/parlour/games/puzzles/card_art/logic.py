"""Painting Logic: a figure with a gap, into which the right piece slides."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Line, Logic, Placed
from parlour.games.puzzles.kinds.logic import GAP_Y
from parlour.games.puzzles.logic.geometry import centre, turns_to_fit
from parlour.ui.animation import motion
from parlour.ui.drawing import paint, theme

# Fill, outline, and the figure's corner radius.
LOGIC_STYLES = (
    ("#6FA8E8", "#2F5FA4", 110),
    ("#F2B45C", "#A8681C", 34),
    ("#8CCB78", "#3F7F38", 70),
    ("#F0A0BC", "#A83E63", 110),
)


def drawing_face(painter: QPainter, face: Logic) -> Iterator[None]:
    fill, edge, radius = LOGIC_STYLES[face.style]
    figure = paint.square(0, GAP_Y, 204)
    paint.box(painter, figure, radius, fill, paint.pen(edge, 3))
    dots = paint.pen(theme.see_through(theme.WHITE, 0.75), 7)
    dots.setDashPattern([0.01, 4.5])
    paint.box(painter, paint.grown(figure, -13), radius - 13, None, dots)
    painter.setBrush(QColor(theme.CREAM))
    painter.setPen(paint.pen(edge, 3))
    painter.drawPolygon(_polygon(face.gap))
    for piece in face.pieces:
        draw_piece(painter, piece, face.style)
    yield
    yield from faces.drawing_pictures(painter, face.pictures, on_discs=True)


def draw_solution(
    painter: QPainter, face: Logic, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    right = next(placed for placed in face.pictures if placed.picture in answer)
    _slide_piece(painter, face, right, motion.eased(share))
    solutions.ring(painter, right, 4 * share - 3, 0.72)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)


def draw_piece(painter: QPainter, outline: Line, style: int, lit: str | None = None) -> None:
    fill, edge, _ = LOGIC_STYLES[style]
    painter.setBrush(QColor(lit or fill))
    painter.setPen(paint.pen(edge, 3))
    painter.drawPolygon(_polygon(outline))


def _polygon(outline: Line) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in outline])


def _slide_piece(painter: QPainter, face: Logic, name: Placed, share: float) -> None:
    piece = face.pieces[face.pictures.index(name)]
    start, end = QPointF(*centre(piece)), QPointF(*centre(face.gap))
    painter.save()
    paint.box(
        painter,
        paint.centred(392 / len(face.pieces), 120).translated(start),
        8,
        theme.see_through(theme.CREAM, 0.8),
    )
    painter.translate(start + (end - start) * share)
    painter.rotate(90 * (turns_to_fit(piece, face.gap) or 0) * share)
    painter.translate(-start)
    draw_piece(painter, piece, face.style, theme.SUN)
    painter.restore()
