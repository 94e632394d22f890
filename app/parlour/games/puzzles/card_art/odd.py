"""Painting Odd one out: the three of a kind are marked as alike."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Pictures
from parlour.ui.drawing import paint, theme


def drawing_face(painter: QPainter, face: Pictures) -> Iterator[None]:
    yield from faces.drawing_pictures(painter, face.pictures)


def draw_solution(
    painter: QPainter, face: Pictures, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    for placed in face.pictures:
        if placed.picture not in answer:
            paint.badge(
                painter, solutions.corner_of(placed), 18 * min(1, 3 * share), "alike", theme.TEAL
            )
    solutions.ring_in_turn(painter, face.pictures, answer, share)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)
