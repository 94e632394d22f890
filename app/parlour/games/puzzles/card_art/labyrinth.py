"""Painting Labyrinth: tangled strings, of which the figure's lights up."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Labyrinth, Placed
from parlour.games.puzzles.kinds.labyrinth import HOLDER_Y, STRING_WIDTH
from parlour.games.puzzles.logic.geometry import Arc, arcs, trace
from parlour.ui.drawing import art, paint, theme

_YARN, _YARN_EDGE, _LIT_EDGE = "#EC5C48", "#9C3028", "#8A5A00"


def drawing_face(painter: QPainter, face: Labyrinth) -> Iterator[None]:
    # Arc by arc, so that strings go over and under in turn, with a gap in the lower one.
    layers = sorted(
        ((index + number) % 3, arc)
        for number, string in enumerate(face.strings)
        for index, arc in enumerate(arcs(string))
    )
    for _, arc in layers:
        for colour, extra, cap in (
            (theme.CREAM, 8, Qt.PenCapStyle.FlatCap),
            (_YARN_EDGE, 0, Qt.PenCapStyle.FlatCap),
            (_YARN, -4, Qt.PenCapStyle.RoundCap),
        ):
            pen = paint.pen(colour, STRING_WIDTH + extra)
            pen.setCapStyle(cap)
            painter.strokePath(curve([arc]), pen)
        yield
    for string in face.strings:
        if string[0][0] != face.figure.x:
            art.draw(
                painter, "puzzles/yarn", string[0][0], HOLDER_Y, face.figure.size / 94, string[3][0]
            )
    faces.draw_picture(painter, face.figure)
    yield from faces.drawing_pictures(painter, face.pictures, on_discs=True)


def draw_solution(
    painter: QPainter, face: Labyrinth, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    right = next(placed for placed in face.pictures if placed.picture in answer)
    _light_string(painter, face, right, share)
    solutions.ring(painter, right, 4 * share - 3, 0.72)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)


def curve(parts: list[Arc]) -> QPainterPath:
    path = QPainterPath(QPointF(*parts[0][0]))
    for _, control, end in parts:
        path.quadTo(QPointF(*control), QPointF(*end))
    return path


def _light_string(painter: QPainter, face: Labyrinth, catch: Placed, share: float) -> None:
    points = trace(next(string for string in face.strings if string[-1][0] == catch.x), 10)
    lit = QPolygonF([QPointF(*point) for point in points[4 : math.ceil(len(points) * share) - 6]])
    for colour, width in ((_LIT_EDGE, 14), (theme.SUN, 9)) if share > 0.2 else ():
        painter.setPen(paint.pen(colour, width))
        painter.drawPolyline(lit)
