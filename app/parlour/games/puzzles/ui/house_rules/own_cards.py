"""A card for each player, side by side. It lies face down while its player gives a head start."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.ui.model import OwnCardRow
from parlour.games.puzzles.ui.seat import place_areas
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.models.records import RecordModel
from parlour.ui.models.views import ListView

_ROOM = QRectF(92, 140, 798, 512)
_CELL = paint.centred(462, 512)  # round a card


class OwnCard(Piece):
    def __init__(self, owner: Piece, row: OwnCardRow, area: QRectF, player: Player) -> None:
        super().__init__(owner, area, 4)
        self.row, self._player = row, player
        self.is_veiled = True
        self.veil(row.free_at_ms > 0)

    def show_row(self, row: OwnCardRow) -> None:
        self.row = row
        self.update()

    def veil(self, is_veiled: bool) -> None:
        self.label = self._player.title if is_veiled else self.row.label
        if is_veiled != self.is_veiled:
            self.is_veiled = is_veiled
            self.update()

    def draw(self, painter: QPainter) -> None:
        scale = min(self.area.width() / _CELL.width(), self.area.height() / _CELL.height())
        painter.translate(self.area.center())
        painter.scale(scale, scale)
        paint.box(
            painter, paint.grown(faces.CARD, 12), 44, theme.PLAYER_COLOURS[self._player.animal]
        )
        if self.is_veiled:
            faces.draw_back(painter, self.row.kind, QPointF(), 1)
            paint.badge(painter, QPointF(0, 0), 104, "lock", theme.NIGHT)
        else:
            faces.draw_front(painter, self.row.kind, self.row.face)
        radius = 27 / scale**0.4
        paint.avatar(painter, self._player, _CELL.topLeft() + QPointF(radius, radius), radius)


class OwnCards(ListView[OwnCardRow]):
    def __init__(
        self, owner: Piece, model: RecordModel[OwnCardRow], players: Sequence[Player]
    ) -> None:
        # Each near its player's place, and in the same spot whoever has answered.
        places, count = place_areas(len(players)), len(players)
        columns = count if count < 4 else -(-count // 2)
        order = sorted(range(count), key=lambda s: (count > 3 and places[s].y(), places[s].x()))
        widest = layout.Share(most=_ROOM.height() / (1 + (count > 3)) * 0.95)
        bands = layout.column(_ROOM, *[layout.REST] * (1 + (count > 3)))
        lines = (order[: count - columns], order[count - columns :]) if count > 3 else (order,)
        cells = {
            seat: cell
            for band, line in zip(bands, lines, strict=True)
            for seat, cell in zip(line, layout.row(band, *[widest] * len(line)), strict=True)
        }
        super().__init__(
            owner,
            model,
            lambda rows: [cells[row.seat] for row in rows],
            lambda view, row, area: OwnCard(view, row, area, players[row.seat]),
        )
        self.setZValue(layers.CARD)

    def show_time(self, elapsed_ms: int) -> None:
        for card in self.parts:
            assert isinstance(card, OwnCard)
            card.veil(elapsed_ms < card.row.free_at_ms)
