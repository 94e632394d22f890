"""Painting Memory: each of the four is ringed, and marked as picked or missed."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Pictures
from parlour.ui.drawing import paint


def drawing_face(painter: QPainter, face: Pictures) -> Iterator[None]:
    yield from faces.drawing_pictures(painter, face.pictures)


def draw_solution(
    painter: QPainter, face: Pictures, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    for placed in solutions.ring_in_turn(painter, face.pictures, answer, share):
        if picks:
            paint.verdict(painter, solutions.corner_of(placed), 19, placed.picture in picks)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)
