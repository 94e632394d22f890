"""Painting Find the pair: both of the pair are ringed."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import Pictures


def drawing_face(painter: QPainter, face: Pictures) -> Iterator[None]:
    yield from faces.drawing_pictures(painter, face.pictures)


def draw_solution(
    painter: QPainter, face: Pictures, answer: Sequence[str], picks: Sequence[str], share: float
) -> None:
    solutions.ring_in_turn(painter, face.pictures, answer, share)
    solutions.cross_wrong_picks(painter, face.pictures, answer, picks)
