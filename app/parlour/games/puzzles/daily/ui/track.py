"""Across the top of the table: which card this is, and the race against a ghost."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, listed, phrase
from parlour.games.puzzles.logic.practice import CARDS, POINTS_FOR_RIGHT, POINTS_FOR_SPEED
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.records import Record

_MOST_POINTS = CARDS * (POINTS_FOR_RIGHT + POINTS_FOR_SPEED)
_GHOST = "#E8F1FA"


class TrackRow(Record, frozen=True):
    count: Text
    number: int  # of the card
    verdicts: tuple[bool, ...]
    points: int
    ghost_points: int


def track_row(number: int, verdicts: Sequence[bool], points: int, ghost: int | None) -> TrackRow:
    count = phrase("daily", "{number} of {total}").fill(number=max(1, number), total=CARDS)
    rival = "" if ghost is None else phrase("daily", "The ghost has %n point(s).", "", ghost)
    return TrackRow(
        "track", listed(count, rival), count, number, tuple(verdicts), points, ghost or 0
    )


def draw_ghost(painter: QPainter, player: Player, at: QPointF, radius: float) -> None:
    """Their face, looking out of a sheet."""
    art.draw(painter, "puzzles/ghost", at.x(), at.y(), radius / 50)
    paint.avatar(painter, player, at - QPointF(0, radius * 0.14), radius * 0.66)
    paint.disc(
        painter, at - QPointF(0, radius * 0.14), radius * 0.66, theme.see_through(_GHOST, 0.25)
    )


class Track(Piece):
    def __init__(self, owner: Piece, player: Player, ghost: Player | None) -> None:
        area = layout.column(layout.inset(theme.STAGE, 24, top=14), 112)[0]
        super().__init__(owner, area)
        self._row: TrackRow | None = None
        cards, self._lane = layout.row(layout.inset(area, 24, 8), 380, layout.REST, gap=30)
        self._count, self._pips = layout.column(cards, 52, layout.REST)
        self._ghost = ghost and Drawing(
            self,
            paint.centred(64, 68),
            partial(draw_ghost, player=ghost, at=QPointF(), radius=30),
            2,
        )
        self._runner = Drawing(
            self,
            paint.centred(56, 56),
            partial(paint.avatar, player=player, at=QPointF(), radius=26),
            4,
        )

    def show_row(self, row: TrackRow) -> None:
        self._row, self.label = row, row.label
        self.update()
        apart = 20 if self._ghost else 0
        motion.glide(self._runner, self._place(row.points, apart), ms=motion.WALK_MS, hop=8, hops=3)
        if self._ghost:
            motion.glide(self._ghost, self._place(row.ghost_points, -apart), ms=motion.WALK_MS)

    def _place(self, points: int, down: float) -> QPointF:
        way, share = layout.inset(self._lane, 34), min(1, max(0, points / _MOST_POINTS))
        return QPointF(way.left() + way.width() * share, way.center().y() + down)

    def draw(self, painter: QPainter) -> None:
        if (row := self._row) is None:
            return
        paint.panel(painter, self.area, 28)
        draw_text(painter, self._count, row.count, 38)
        for index, cell in enumerate(layout.row(self._pips, *[layout.REST] * CARDS)):
            if index < len(row.verdicts):
                paint.verdict(painter, cell.center(), 16, row.verdicts[index])
            else:
                fill = theme.SUN if index + 1 == row.number else theme.PAPER
                paint.disc(painter, cell.center(), 14, fill, paint.pen(theme.STITCH, 2))
        paint.box(painter, layout.inset(self._lane, 0, 6), 40, theme.GRASS)
        painter.setPen(paint.pen(theme.CREAM, 3, True))
        painter.drawLine(self._place(0, 0), self._place(_MOST_POINTS, 0))
        art.fit(painter, "flag", self._place(_MOST_POINTS, 0), 50, theme.FOREST)
