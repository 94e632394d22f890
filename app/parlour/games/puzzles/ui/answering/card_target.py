"""Answering on the card itself, for a person who plays alone."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.puzzles.card_art.faces import CARD
from parlour.games.puzzles.cards import Logic, Placed, Pose
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.geometry import Spot, centre
from parlour.games.puzzles.ui.model import CardRow
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.drawing import paint, theme

_LEAST_REACH = 50


class CardTarget(Piece):
    """`on_answer` gets a picture, or nothing for a plain slap. The keyboard has its slap key."""

    is_spoken = False

    def __init__(self, card: Piece) -> None:
        super().__init__(card, CARD, 0)
        self.on_answer: Callable[[str], None] = lambda choice: None
        self.on_miss: Callable[[], None] = lambda: None
        self._row: CardRow | None = None
        self._ring = Drawing(self, paint.centred(200, 200), self._draw_ring, 4)
        self._ringed: Placed | None = None
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)

    def show_row(self, row: CardRow) -> None:
        self._row, self.label = row, row.label
        self._point_at(None)

    def takes_input(self) -> bool:
        return bool(self._row and self._row.can_press)

    def takes_focus(self) -> bool:
        return False

    def hover(self, pointer: Pointer | None) -> None:
        self._point_at(pointer and self._picture_at(pointer.at))

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def move(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        """A finger that follows a string, and ends on a catch, has chosen that."""
        if not (self._row and self.takes_input() and self.covers(pointer.at)):
            return
        if not TYPES[self._row.kind].points_at_answer:
            self.on_answer("")
        elif placed := self._picture_at(pointer.at):
            self.on_answer(placed.picture)
        else:
            self.on_miss()

    def activate(self) -> None:
        self.on_answer("")

    def choices(self) -> list[QRectF]:
        """Where on the stage there are pictures to press."""
        row = self._row
        if not (row and row.face and TYPES[row.kind].points_at_answer) or isinstance(
            row.face, Pose
        ):
            return []
        left = (one for one in row.face.pictures if one.picture not in row.ruled_out)
        return [self.mapRectToScene(paint.square(one.x, one.y, 1.4 * one.size)) for one in left]

    def _picture_at(self, point: QPointF) -> Placed | None:
        row, at = self._row, self.mapFromScene(point)
        if not row or not row.face or isinstance(row.face, Pose):
            return None
        places: list[tuple[Placed, Spot]] = [(one, (one.x, one.y)) for one in row.face.pictures]
        if isinstance(row.face, Logic):
            places += zip(row.face.pictures, map(centre, row.face.pieces), strict=True)
        gap, placed = min(
            ((math.dist(spot, (at.x(), at.y())), one) for one, spot in places), key=lambda p: p[0]
        )
        is_meant = gap <= max(_LEAST_REACH, 0.72 * placed.size) and TYPES[row.kind].points_at_answer
        return placed if is_meant and placed.picture not in row.ruled_out else None

    def _point_at(self, placed: Placed | None) -> None:
        self._ring.setVisible(placed is not None)
        if placed and placed != self._ringed:
            self._ringed = placed
            self._ring.setPos(placed.x, placed.y)
            self._ring.update()

    def _draw_ring(self, painter: QPainter) -> None:
        if self._ringed:
            radius = max(36, 0.62 * self._ringed.size)
            paint.disc(painter, QPointF(), radius, None, paint.pen(theme.SUN, 7))
