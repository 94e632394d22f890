"""The unit as the guesser sees it: turning tiles, the picture, the slider and the pegs."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hangman import options, unit
from parlour.games.hangman.model import RoundRow, SideRow, TileRow
from parlour.games.hangman.unit import UPPER_Y, Paintwork, Tile, slot
from parlour.ui import art, lettering, motion, paint, theme
from parlour.ui.piece import Drawing, Piece

_PICTURE = QRectF(420, 256, 440, 256)
_TRACK = QRectF(392, 532, 496, 50)
_FRAME_STEPS = 5  # of the swing; the rest are its rider


class GuesserSide(Piece):
    def __init__(
        self, owner: Piece, players: tuple[Player, ...], picture: str, colours: Paintwork
    ) -> None:
        super().__init__(owner, unit.BODY)
        self._players, self._picture, self._colours = players, picture, colours
        self._round: RoundRow | None = None
        self._steps_drawn = 0
        self.tiles: dict[int, Tile] = {}
        self._cards: dict[int, SideCard] = {}
        self.knob = Drawing(self, QRectF(-25, -42, 50, 74), self._draw_knob)
        self._wrong_words = Drawing(self, _PICTURE, self._draw_wrong_words)
        self._wrong_words.setZValue(2)

    def show_round(self, row: RoundRow) -> None:
        self._round = row
        motion.glide(self.knob, self._notch(row.slider), ms=motion.FLIGHT_MS)
        for piece in (self, self.knob, self._wrong_words):
            piece.update()
        for step in range(self._steps_drawn + 1, row.slider + 1):
            part = Drawing(self, _PICTURE, partial(self._draw_step, step), 0)
            part.setZValue(1)
            motion.fade_in(part, motion.FLIGHT_MS)
        self._steps_drawn = row.slider

    def show_tile(self, row: TileRow) -> None:
        if row.place not in self.tiles:
            self.tiles[row.place] = Tile(self, None, slot(row.place, UPPER_Y))
        tile = self.tiles[row.place]
        tile.label = row.label
        if row.letter != tile.letter:
            turn = partial(tile.show_letter, row.letter, row.missed)
            motion.flip(tile, turn, delay=motion.STAGGER_MS * row.place // 3)

    def show_side(self, row: SideRow) -> None:
        if row.side not in self._cards:
            self._cards[row.side] = SideCard(self, self._players, row)
        self._cards[row.side].show_row(row)

    def _notch(self, step: int) -> QPointF:
        assert self._round
        across = (_TRACK.width() - 52) * step / self._round.steps
        return QPointF(_TRACK.left() + 26 + across, _TRACK.center().y())

    def _draw_step(self, step: int, painter: QPainter) -> None:
        assert self._round
        painter.translate(_PICTURE.topLeft())
        rider = f"hangman/rider-{self._players[self._round.setter].animal}"
        is_rider = self._picture == "swing" and step > _FRAME_STEPS
        art.draw(painter, f"{rider if is_rider else f'hangman/{self._picture}'}#step-{step}")
        if self._picture == "swing" and step == _FRAME_STEPS:
            art.draw(painter, f"{rider}#ghost")

    def _draw_knob(self, painter: QPainter) -> None:
        assert self._round
        shape = QPainterPath()
        corners = ((0, -38), (21, -18), (21, 28), (-21, 28), (-21, -18), (0, -38))
        shape.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.setPen(paint.pen("#8F2428", 4))
        painter.setBrush(theme.see_through(theme.HAT_RED, 1))
        painter.drawPath(shape)
        if self._round.slider:
            lettering.write(
                painter, QRectF(-20, -18, 40, 44), str(self._round.slider), 30, theme.WHITE
            )

    def _draw_wrong_words(self, painter: QPainter) -> None:
        assert self._round
        for line, word in enumerate(self._round.wrong_words[-4:]):
            tag = QRectF(426, 262 + 32 * line, min(124, lettering.width(word, 17) + 40), 28)
            paint.box(painter, tag, 14, theme.CREAM)
            paint.verdict(painter, tag.topLeft() + QPointF(14, 14), 10, False)
            lettering.write(painter, tag.adjusted(28, 0, -6, 0), word, 17, shorten=True)

    def draw(self, painter: QPainter) -> None:
        assert self._round
        frame = _PICTURE.adjusted(-12, -8, 12, 8)
        paint.panel(painter, frame, 28, unit.BRASS, 6, "#B9801C", shadow=False)
        art.draw(painter, f"hangman/{self._picture}#ground", _PICTURE.left(), _PICTURE.top())
        paint.box(painter, _TRACK, 25, self._colours.deep)
        for step in range(1, self._round.steps + 1):
            notch = self._notch(step)
            colour = theme.SUN if step <= self._round.slider else "#CFDDE0"
            paint.box(painter, QRectF(notch.x() - 2.5, _TRACK.top(), 5, 9), 2, colour)
            lettering.write(
                painter, paint.square(notch.x(), notch.y() + 5, 36), str(step), 23, colour
            )


class SideCard(Piece):
    """One side's player or team, and its pegs."""

    def __init__(self, owner: Piece, players: tuple[Player, ...], row: SideRow) -> None:
        super().__init__(owner, QRectF(166 if row.is_guessing else 910, 254, 204, 300))
        self._players = players
        self._row = row
        self._board = self.area.adjusted(12, 190, -12, -14)
        self.pegs: list[Piece] = []

    def show_row(self, row: SideRow) -> None:
        self._row, self.label = row, row.label
        self.update()
        for number in range(len(self.pegs), row.pegs):
            peg = Drawing(self, QRectF(-16, -52, 32, 58), self._draw_peg, 2)
            peg.setPos(self._hole(number) - QPointF(0, 120))
            peg.setScale(1 if row.target <= 5 else 0.66)
            motion.glide(peg, self._hole(number), ms=motion.FLIGHT_MS)
            self.pegs.append(peg)

    def _hole(self, number: int) -> QPointF:
        target = self._row.target
        columns = target if target <= 5 else -(-target // 2)
        line, column = divmod(number, columns)
        y = 68 if target <= 5 else 40 + 43 * line
        across = min(48, 168 / columns) * (column - (columns - 1) / 2)
        return QPointF(self._board.center().x() + across, self._board.top() + y)

    def _draw_peg(self, painter: QPainter) -> None:
        colour = theme.PLAYER_COLOURS[self._players[min(self._row.seats)].animal]
        paint.box(painter, QRectF(-6, -26, 12, 29), 4, theme.darker(colour, 115))
        paint.disc(painter, QPointF(0, -34), 14, colour, paint.pen(theme.darker(colour, 140), 2))
        paint.disc(painter, QPointF(-5, -39), 3.5, theme.see_through(theme.WHITE, 0.6))

    def draw(self, painter: QPainter) -> None:
        area, row = self.area, self._row
        if row.is_guessing:
            paint.turn_frame(painter, area, 26)
        paint.panel(painter, area, 26, shadow=False)
        mates = [seat for seat in row.seats if seat != row.acting]
        for index, seat in enumerate(mates):
            column, line = divmod(index, 2)
            at = area.topLeft() + QPointF(30 + 144 * (1 - line), 86 - 50 * column)
            paint.avatar(painter, self._players[seat], at, 22)
        if len(self._players) > 2 and len(mates) < 4:
            team = options.TEAM.settings[row.side]
            art.fit(painter, team.icon, area.topLeft() + QPointF(28, 28), 30, theme.SOFT_INK)
        player = self._players[row.acting]
        paint.avatar(painter, player, QPointF(area.center().x(), area.top() + 60), 46)
        name = QRectF(area.left() + 10, area.top() + 112, area.width() - 20, 38)
        lettering.write(painter, name, player.title, 30, shorten=True)
        role = (
            phrase("hangman", "is guessing")
            if row.is_guessing
            else phrase("hangman", "hid the word")
        )
        lettering.write(painter, name.translated(0, 34), role, 22, theme.SOFT_INK, bold=False)
        paint.box(painter, self._board, 18, unit.BRASS)
        for number in range(row.target):
            hole = paint.centred(22, 15).translated(self._hole(number))
            paint.box(painter, hole, 8, "#5A3820")
            paint.box(painter, hole.adjusted(3, 6, -3, 0), 6, "#8A5A32")
