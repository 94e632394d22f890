"""Showing why: each type's solution, drawn over its face as `share` goes from 0 to 1."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPolygonF

from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Face, Kind, Labyrinth, Logic, Placed, Pose
from parlour.games.puzzles.logic.geometry import centre, trace, turns_to_fit
from parlour.ui.animation import motion
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text


def draw_solution(
    painter: QPainter,
    kind: Kind,
    face: Face,
    answer: Sequence[str],
    picks: Sequence[str],
    share: float,
) -> None:
    if isinstance(face, Pose):
        _reach(painter, face, motion.eased(share))
        return
    answers = [placed for placed in face.pictures if placed.picture in answer]
    if isinstance(face, Labyrinth):
        _light_string(painter, face, answers[0], share)
    elif isinstance(face, Logic):
        _slide_piece(painter, face, answers[0], motion.eased(share))
    elif kind == "odd":
        for placed in face.pictures:
            if placed not in answers:
                paint.badge(painter, _corner(placed), 18 * min(1, 3 * share), "alike", theme.TEAL)
    is_late = isinstance(face, Labyrinth | Logic)
    for index, placed in enumerate(answers):
        part = 4 * share - 3 if is_late else share * len(answers) - index
        if part > 0:
            _ring(painter, placed, min(1, part), 0.72 if is_late else 0.6)
        if part >= 1 and kind == "frequency":
            paint.disc(painter, _corner(placed), 17, theme.GO, paint.pen(theme.WHITE, 2))
            number = paint.centred(30, 30).translated(_corner(placed))
            draw_text(painter, number, str(index + 1), 24, theme.WHITE)
        elif part >= 1 and kind == "memory" and picks:
            paint.verdict(painter, _corner(placed), 19, placed.picture in picks)
    for placed in face.pictures:
        if placed.picture in picks and placed not in answers:
            paint.verdict(painter, _corner(placed), 17, False)


def _corner(placed: Placed) -> QPointF:
    return QPointF(placed.x + placed.size * 0.4, placed.y - placed.size * 0.4)


def _ring(painter: QPainter, placed: Placed, share: float, reach: float) -> None:
    painter.setPen(paint.pen(theme.GO, 6))
    ring = paint.square(placed.x, placed.y, 2 * placed.size * reach)
    painter.drawArc(ring, 90 * 16, -round(share * 360 * 16))


def _light_string(painter: QPainter, face: Labyrinth, catch: Placed, share: float) -> None:
    points = trace(next(string for string in face.strings if string[-1][0] == catch.x), 10)
    lit = QPolygonF([QPointF(*point) for point in points[4 : math.ceil(len(points) * share) - 6]])
    for colour, width in (("#8A5A00", 14), (theme.SUN, 9)) if share > 0.2 else ():
        painter.setPen(paint.pen(colour, width))
        painter.drawPolyline(lit)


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
    faces.draw_piece(painter, piece, face.style, theme.SUN)
    painter.restore()


def _reach(painter: QPainter, face: Pose, share: float) -> None:
    """With two marks, two hands would be misleading: the hand shows the upper one."""
    mark = face.marks[-1]
    at = faces.spot_of(mark) + QPointF(-50 if mark.hand == "left" else 50, 60) * (1 - share)
    painter.save()
    painter.setOpacity(min(1, 3 * share))
    art.draw(painter, f"puzzles/pose-{mark.hand}-{mark.finger}", at.x(), at.y())
    painter.restore()
    for other in face.marks[:-1]:
        faces.draw_mark(painter, other.hand, other.finger, faces.spot_of(other), 48)
