"""Drawing a card, round (0, 0): on the table, in the rules and on paper."""

import importlib
from collections.abc import Iterator, Sequence
from typing import Any, Protocol, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import Face, Kind, Mark, Placed
from parlour.games.puzzles.kinds import TYPES, back_of, make_card
from parlour.games.puzzles.kinds.coordination import SPOTS
from parlour.ui.drawing import art, mirroring, paint, theme
from parlour.ui.drawing.text import draw_text

CARD = paint.centred(430, 480)
_HAND_COLOURS = {"left": "#2F6FC4", "right": "#C2500F"}
_DISC, _EXAMPLE_GROUND, _EXAMPLE_ARROW = "#FBEFD3", "#EFD8A8", "#B99A5C"


class CardPainter(Protocol):
    """The module, in this folder, that has a type's name."""

    def drawing_face(self, painter: QPainter, face: Any) -> Iterator[None]:
        """In small steps, since the whole of it would not fit in a frame."""

    def draw_solution(
        self,
        painter: QPainter,
        face: Any,
        answer: Sequence[str],
        picks: Sequence[str],
        share: float,
    ) -> None: ...


def painter_of(kind: Kind) -> CardPainter:
    return cast(CardPainter, importlib.import_module(f"{__package__}.{kind}"))


def draw_back(painter: QPainter, kind: Kind, at: QPointF, scale: float, tilt: float = 0) -> None:
    art.draw(painter, back_of(kind), at.x(), at.y(), scale, tilt)


def draw_blank(painter: QPainter, kind: Kind, fill: str = theme.CREAM) -> None:
    paint.panel(painter, CARD, 34, lip=6)
    paint.box(painter, paint.grown(CARD, -9), 26, fill, paint.pen(TYPES[kind].colour, 6))


def draw_front(painter: QPainter, kind: Kind, face: Face) -> None:
    draw_blank(painter, kind)
    draw_face(painter, kind, face)


def draw_face(painter: QPainter, kind: Kind, face: Face) -> None:
    with mirroring.unreversed(painter):
        for _ in painter_of(kind).drawing_face(painter, face):
            pass


def drawing_front(painter: QPainter, kind: Kind, face: Face) -> Iterator[None]:
    draw_blank(painter, kind)
    yield
    with mirroring.unreversed(painter):
        yield from painter_of(kind).drawing_face(painter, face)


def drawing_pictures(
    painter: QPainter, pictures: Sequence[Placed], on_discs: bool = False
) -> Iterator[None]:
    for placed in pictures:
        if on_discs:
            ring = paint.pen(theme.PAPER_EDGE, 2.5)
            paint.disc(painter, QPointF(placed.x, placed.y), placed.size * 0.69, _DISC, ring)
        draw_picture(painter, placed)
        yield


def draw_picture(painter: QPainter, placed: Placed) -> None:
    name = f"pictures/{placed.picture}"
    art.draw(painter, name, placed.x, placed.y, placed.size / art.bounds(name).width(), placed.tilt)


def draw_mark(painter: QPainter, hand: str, finger: int, at: QPointF, size: float) -> None:
    """Draw a finger's number. The hands differ by shape as well as colour."""
    rect = paint.square(at.x(), at.y(), size)
    radius, colour = size if hand == "left" else size / 7, _HAND_COLOURS[hand]
    paint.box(painter, rect, radius, colour, paint.pen(theme.WHITE, size / 11))
    draw_text(painter, rect, str(finger), round(size * 0.76), theme.WHITE)


def spot_of(mark: Mark) -> QPointF:
    return QPointF(*SPOTS[mark.spot])


def draw_example(painter: QPainter, name: str) -> None:
    """Draw a back and a face, for the rules."""
    kind = cast(Kind, name)
    face = make_card(kind, Dice(7), "medium").face
    assert face
    paint.box(painter, QRectF(0, 0, 520, 400), 28, _EXAMPLE_GROUND)
    draw_back(painter, kind, QPointF(102, 118), 0.39, -4)
    art.fit(painter, "next", QPointF(110, 290), 70, _EXAMPLE_ARROW)
    painter.translate(352, 204)
    painter.scale(0.72, 0.72)
    draw_front(painter, kind, face)
