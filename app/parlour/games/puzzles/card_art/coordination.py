"""Painting Coordination: numbers on a child, and the hand that reaches for one."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from parlour.engine.text import phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Pose
from parlour.ui.animation import motion
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width


def child_art(number: int) -> str:
    return f"puzzles/child-{number}" if number else "puzzles/child"


def drawing_face(painter: QPainter, face: Pose) -> Iterator[None]:
    art.draw(painter, child_art(face.child))
    yield
    words = phrase("puzzles", "Like a mirror")
    width = min(330, text_width(words, 22) + 2)
    art.fit(painter, "mirror", QPointF(-width / 2 - 4, -205), 30, theme.SOFT_INK)
    draw_text(painter, QRectF(18 - width / 2, -222, width, 34), words, 22, theme.SOFT_INK)
    for mark in face.marks:
        faces.draw_mark(painter, mark.hand, mark.finger, faces.spot_of(mark), 56)


def draw_solution(
    painter: QPainter, face: Pose, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    share = motion.eased(share)
    # With several marks, several hands would be misleading: the hand shows the top one.
    mark = face.marks[-1]
    at = faces.spot_of(mark) + QPointF(-50 if mark.hand == "left" else 50, 60) * (1 - share)
    painter.save()
    beside_the_others = QPainterPath()
    beside_the_others.addRect(paint.grown(faces.CARD, 60))
    for other in face.marks[:-1]:
        spot, radius = faces.spot_of(other), 29 if other.hand == "left" else 9
        beside_the_others.addRoundedRect(paint.square(spot.x(), spot.y(), 58), radius, radius)
    painter.setClipPath(beside_the_others, Qt.ClipOperation.IntersectClip)
    painter.setOpacity(min(1, 3 * share))
    art.draw(painter, f"puzzles/pose-{mark.hand}-{mark.finger}", at.x(), at.y())
    painter.restore()
