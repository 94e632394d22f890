"""Each side's players and pegs: a card for the two in play, and a badge for any who wait."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hangman import options
from parlour.games.hangman.ui import unit
from parlour.games.hangman.ui.model import SideRow
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text

_HOLE, _HOLE_FLOOR = "#5A3820", "#8A5A32"


class SideCard(Piece):
    """One side's player or team, and its pegs."""

    def __init__(self, owner: Piece, players: tuple[Player, ...], row: SideRow) -> None:
        super().__init__(owner, QRectF(166 if row.role == "guessing" else 910, 254, 204, 300))
        self._players = players
        self.row = row
        self._board = layout.inset(self.area, 12, top=190, bottom=14)
        self.pegs: list[Piece] = []
        self._is_over = False  # the round

    def show_row(self, row: SideRow) -> None:
        if row != self.row:
            self.update()
        self.row, self.label = row, row.label
        for number in range(len(self.pegs), row.pegs):
            peg = Drawing(self, QRectF(-16, -52, 32, 58), self._draw_peg, 2)
            peg.setPos(self._hole(number) - QPointF(0, 120))
            peg.setScale(1 if row.target <= 5 else 0.66)
            motion.glide(peg, self._hole(number), ms=motion.FLIGHT_MS)
            self.pegs.append(peg)

    def show_phase(self, is_over: bool) -> None:
        if is_over != self._is_over:
            self._is_over = is_over
            self.update()

    def _hole(self, number: int) -> QPointF:
        target = self.row.target
        columns = target if target <= 5 else -(-target // 2)
        line, column = divmod(number, columns)
        y = 68 if target <= 5 else 40 + 43 * line
        across = min(48, 168 / columns) * (column - (columns - 1) / 2)
        return QPointF(self._board.center().x() + across, self._board.top() + y)

    def _draw_peg(self, painter: QPainter) -> None:
        colour = theme.PLAYER_COLOURS[self._players[min(self.row.seats)].animal]
        paint.box(painter, QRectF(-6, -26, 12, 29), 4, theme.darker(colour, 115))
        paint.disc(painter, QPointF(0, -34), 14, colour, paint.pen(theme.darker(colour, 140), 2))
        paint.disc(painter, QPointF(-5, -39), 3.5, theme.see_through(theme.WHITE, 0.6))

    def draw(self, painter: QPainter) -> None:
        area, row = self.area, self.row
        if row.role == "guessing":
            paint.turn_frame(painter, area, 26)
        paint.panel(painter, area, 26, shadow=False)
        mates = [seat for seat in row.seats if seat != row.acting]
        for index, seat in enumerate(mates):
            column, line = divmod(index, 2)
            at = area.topLeft() + QPointF(30 + 144 * (1 - line), 86 - 50 * column)
            paint.avatar(painter, self._players[seat], at, 22)
        if 0 < len(mates) < 4:
            team = options.TEAM.settings[row.side]
            art.fit(painter, team.icon, area.topLeft() + QPointF(28, 28), 30, theme.SOFT_INK)
        player = self._players[row.acting]
        paint.avatar(painter, player, QPointF(area.center().x(), area.top() + 60), 46)
        name = layout.column(layout.inset(area, 10, top=112), 38)[0]
        draw_text(painter, name, player.title, 30, shorten=True)
        role = (
            phrase("hangman", "is guessing", "under a player's name")
            if row.role == "guessing"
            else phrase("hangman", "hid the word", "under a player's name")
        )
        if not (self._is_over and row.role == "guessing"):
            draw_text(painter, name.translated(0, 34), role, 22, theme.SOFT_INK, bold=False)
        paint.box(painter, self._board, 18, unit.BRASS)
        for number in range(row.target):
            hole = paint.centred(22, 15).translated(self._hole(number))
            paint.box(painter, hole, 8, _HOLE)
            paint.box(painter, hole.adjusted(3, 6, -3, 0), 6, _HOLE_FLOOR)


class WaitingBadge(Piece):
    def __init__(self, owner: Piece, player: Player, row: SideRow, place: int) -> None:
        super().__init__(owner, QRectF(12, 250 + 82 * place, 100, 70))
        self._player, self.row, self.label = player, row, row.label

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 35, lip=3)
        paint.avatar(painter, self._player, self.area.topLeft() + QPointF(35, 35), 29)
        art.fit(painter, "peg", self.area.topLeft() + QPointF(78, 20), 20, theme.SOFT_INK)
        draw_text(painter, self.area.adjusted(62, 30, -8, -6), str(self.row.pegs), 26)
