"""Painting Frequency: the commonest picture is counted."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Pictures
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text


def drawing_face(painter: QPainter, face: Pictures) -> Iterator[None]:
    yield from faces.drawing_pictures(painter, face.pictures)


def draw_solution(
    painter: QPainter, face: Pictures, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    for count, placed in enumerate(
        solutions.ring_in_turn(painter, face.pictures, answer, share), 1
    ):
        corner = solutions.corner_of(placed)
        paint.disc(painter, corner, 17, theme.GO, paint.pen(theme.WHITE, 2))
        draw_text(painter, paint.centred(30, 30).translated(corner), str(count), 24, theme.WHITE)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)
