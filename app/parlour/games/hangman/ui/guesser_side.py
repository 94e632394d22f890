"""The unit as the guesser sees it: turning tiles, the picture, the slider and the pegs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hangman.ui import unit
from parlour.games.hangman.ui.model import RoundRow, SideRow, TileRow
from parlour.games.hangman.ui.side_cards import SideCard, WaitingBadge
from parlour.games.hangman.ui.unit import UPPER_Y, Paintwork, Tile, slot
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.words.alphabet import LONG_RACK, LONGEST, SIGNS
from parlour.words.languages import languages

PICTURE = QRectF(420, 256, 440, 256)
_TRACK = QRectF(392, 532, 496, 50)
_JOINED = layout.place(PICTURE, 400, 88, down="end")
PARTS = 11
_FRAME_STEPS = 5  # of the swing; the rest are its rider


def draw_frame(painter: QPainter, picture: str) -> None:
    frame = layout.inset(PICTURE, -12, -8)
    paint.panel(painter, frame, 28, unit.BRASS, 6, unit.GOLD_EDGE, shadow=False)
    art.draw(painter, f"hangman/{picture}#ground", PICTURE.left(), PICTURE.top())


def draw_step(painter: QPainter, picture: str, animal: str, step: int) -> None:
    rider, corner = f"hangman/rider-{animal}", (PICTURE.left(), PICTURE.top())
    is_rider = picture == "swing" and step > _FRAME_STEPS
    art.draw(painter, f"{rider if is_rider else f'hangman/{picture}'}#step-{step}", *corner)
    if picture == "swing" and step == _FRAME_STEPS:
        art.draw(painter, f"{rider}#ghost", *corner)


class GuesserSide(Piece):
    def __init__(
        self, owner: Piece, players: tuple[Player, ...], picture: str, colours: Paintwork
    ) -> None:
        super().__init__(owner, layout.inset(PICTURE, -12, -8))
        self._players, self._picture, self._colours = players, picture, colours
        self._round: RoundRow | None = None
        self._steps_drawn, self._slots = 0, LONGEST
        self.tiles: dict[int, Tile] = {}
        self._cards: dict[str, SideCard] = {}
        self.word = Drawing(self, unit.rack_area(UPPER_Y, LONG_RACK), self._draw_rack, 90)
        self._track = Drawing(self, _TRACK, self._draw_track, 4)
        self._waiting = Piece(self)
        self._badges: dict[int, WaitingBadge] = {}  # by place
        self.knob = Drawing(self, QRectF(-25, -42, 50, 74), self._draw_knob)
        self._wrong_words = Drawing(self, PICTURE, self._draw_wrong_words)
        self._wrong_words.setZValue(layers.ON_A_PICTURE)
        self.joined = Drawing(self, _JOINED, self._draw_joined)
        self.joined.setZValue(layers.ON_A_PICTURE)

    def show_round(self, row: RoundRow) -> None:
        before, self._round = self._round, row
        self.joined.setVisible(bool(row.word) and languages()[row.language].joins_letters)
        slider = phrase("hangman", "Mistakes: {step} of {steps}")
        self.knob.label = slider.fill(step=row.slider, steps=row.steps)
        motion.glide(self.knob, self._notch(row.slider), ms=motion.FLIGHT_MS)
        self._wrong_words.setVisible(bool(row.wrong_words))
        if before is None or (before.slider, before.steps) != (row.slider, row.steps):
            self.knob.update()
            self._track.update()
        if before is None or before.clue != row.clue:
            self.word.update()
        self._wrong_words.update()
        self._tell_cards()
        # A shorter slider uncovers the same picture in larger steps.
        parts = PARTS * row.slider // row.steps
        for step in range(self._steps_drawn + 1, parts + 1):
            part = Drawing(self, PICTURE, partial(self._draw_step, step), 0)
            part.setZValue(layers.ON_THE_GROUND)
            motion.fade_in(part, motion.FLIGHT_MS)
        self._steps_drawn = parts

    def show_tile(self, row: TileRow) -> None:
        if row.place not in self.tiles:
            self._slots = max(LONGEST, row.of)
            sign = row.letter if row.letter and row.letter in SIGNS else None
            self.tiles[row.place] = tile = Tile(
                self.word, sign, slot(row.place, UPPER_Y, self._slots)
            )
            tile.set_area(unit.tile_area(self._slots))
            motion.pop_in(tile, motion.STAGGER_MS * row.place // 2)
            self.word.update()
        tile = self.tiles[row.place]
        tile.label = row.label
        if row.letter != tile.letter:
            turn = partial(tile.show_letter, row.letter, row.missed)
            motion.flip(tile, turn, delay=motion.STAGGER_MS * row.place // 3)

    def show_sides(self, rows: Sequence[SideRow]) -> None:
        self._show_waiting([row for row in rows if row.role == "waiting"])
        for row in (row for row in rows if row.role != "waiting"):
            card = before = self._cards.get(row.role)
            if card is None or card.row.side != row.side:
                self._cards[row.role] = card = SideCard(self, self._players, row)
                with motion.still():
                    card.show_row(row)
                if before:
                    before.replace_with(card)
            card.show_row(row)
        self._tell_cards()

    def _show_waiting(self, rows: Sequence[SideRow]) -> None:
        for place, row in enumerate(rows):
            before = self._badges.get(place)
            if before is None or before.row != row:
                badge = WaitingBadge(self._waiting, self._players[row.acting], row, place)
                self._badges[place] = badge
                if before:
                    before.replace_with(badge)
        for place in range(len(rows), len(self._badges)):
            self._badges.pop(place).remove()
        self._waiting.parts[:] = self._badges.values()  # the order in which they are read

    def _tell_cards(self) -> None:
        for card in self._cards.values():
            card.show_phase(self._round is not None and self._round.phase != "guessing")

    def _notch(self, step: int) -> QPointF:
        assert self._round
        across = (_TRACK.width() - 52) * step / self._round.steps
        return QPointF(_TRACK.left() + 26 + across, _TRACK.center().y())

    def _draw_step(self, step: int, painter: QPainter) -> None:
        assert self._round
        draw_step(painter, self._picture, self._players[self._round.setter].animal, step)

    def _draw_knob(self, painter: QPainter) -> None:
        assert self._round
        shape = QPainterPath()
        corners = ((0, -38), (21, -18), (21, 28), (-21, 28), (-21, -18), (0, -38))
        shape.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.setPen(paint.pen(theme.HAT_EDGE, 4))
        painter.setBrush(theme.see_through(theme.MISS, 1))
        painter.drawPath(shape)
        if self._round.slider:
            draw_text(painter, QRectF(-20, -18, 40, 44), str(self._round.slider), 30, theme.WHITE)

    def _draw_joined(self, painter: QPainter) -> None:
        assert self._round
        paint.panel(painter, _JOINED, 24)
        draw_text(painter, layout.inset(_JOINED, 14), self._round.word, 56, shorten=True)

    def _draw_wrong_words(self, painter: QPainter) -> None:
        assert self._round
        lines = layout.column(layout.inset(PICTURE, 6, 6), *[28] * 4, gap=4)
        for line, word in zip(lines, self._round.wrong_words[-4:], strict=False):
            tag = layout.row(line, min(124, text_width(word, 17) + 40), align="start")[0]
            paint.box(painter, tag, 14, theme.CREAM)
            paint.verdict(painter, layout.row(tag, 28, align="start")[0].center(), 10, False)
            draw_text(painter, layout.inset(tag, start=28, end=6), word, 17, shorten=True)

    def _draw_rack(self, painter: QPainter) -> None:
        assert self._round
        unit.draw_rack(painter, UPPER_Y, self._slots)
        if article := self._round.clue.article:
            unit.draw_article(painter, article, UPPER_Y, self._slots)
        # An empty slot would pass for one more letter.
        for place in range(len(self.tiles) or LONGEST, LONGEST):
            lid = unit.SLOT.translated(slot(place, UPPER_Y))
            paint.box(painter, lid, 14, unit.BRASS)

    def draw(self, painter: QPainter) -> None:
        draw_frame(painter, self._picture)

    def _draw_track(self, painter: QPainter) -> None:
        assert self._round
        paint.box(painter, _TRACK, 25, self._colours.deep)
        for step in range(1, self._round.steps + 1):
            notch = self._notch(step)
            colour = theme.SUN if step <= self._round.slider else unit.PALE_INK
            paint.box(painter, QRectF(notch.x() - 2.5, _TRACK.top(), 5, 9), 2, colour)
            if step != self._round.slider:
                number = paint.square(notch.x(), notch.y() + 5, 36)
                draw_text(painter, number, str(step), 23, colour)
