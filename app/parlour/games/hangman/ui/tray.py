"""The tray of letters in front of the unit."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.hangman.ui.model import LetterRow
from parlour.games.hangman.ui.unit import BRASS, PAINTWORK, Paintwork, draw_tile
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.drag import Movable, Target

AREA = QRectF(20, 590, 1240, 186)
INSIDE = AREA.adjusted(18, 14, -18, -12)
_SMALLEST_STEP = 60


class Key(Movable):
    repeats = True
    is_spoken = False  # the guessers would hear what the setter points at
    corner = 13

    def __init__(self, owner: "Tray", row: LetterRow, width: float, home: QPointF) -> None:
        super().__init__(owner, paint.centred(width, 76), 12)
        self._tray = owner
        self.row = row
        self.home = home
        self.label = row.label
        self.setPos(home)

    def go_home(self) -> None:
        motion.glide(self, self.home, done=lambda: self.setZValue(0))

    def draw(self, painter: QPainter) -> None:
        face, called = self.area.adjusted(4, 7, -4, -5), self.row.called
        if called is None:
            fill = theme.WHITE if self.hovered else theme.CREAM
            draw_tile(painter, face.translated(0, 2 * self.pressed), self.row.letter, fill)
            return
        is_hit = called == "hit"
        paint.box(painter, face, 13, "#BFE598" if is_hit else self._tray.colours.deep)
        letter = face.translated(-2, 3)
        draw_text(painter, letter, self.row.letter, 38, "#1F4A2A" if is_hit else "#CFDDE0")
        paint.verdict(painter, face.topRight() + QPointF(-9, 7), 12, is_hit)


class Tray(Piece):
    def __init__(
        self,
        owner: Piece,
        click: Callable[[str], None],
        pick_up: Callable[[Key], Sequence[Target] | None],
    ) -> None:
        super().__init__(owner, AREA, 24)
        self._click, self._pick_up = click, pick_up
        self.colours: Paintwork = PAINTWORK[0]
        self.keys: dict[str, Key] = {}
        self.well = QRectF()

    def fill(self, rows: Sequence[LetterRow], colours: Paintwork, leave_room: bool) -> None:
        """`leave_room` is for a button at its right."""
        for key in self.keys.values():
            key.remove()
        columns = max(1, -(-len(rows) // 2))
        narrow = max(960, columns * _SMALLEST_STEP + 12)
        self.well = QRectF(INSIDE)
        self.well.setWidth(narrow if leave_room else INSIDE.width())
        self.colours, self.keys = colours, {}
        step = (self.well.width() - 12) / columns
        for index, row in enumerate(rows):
            line, column = divmod(index, columns)
            home = self.well.topLeft() + QPointF(6 + step * (column + 0.5), 41 + 77 * line)
            self.keys[row.letter] = key = Key(self, row, step, home)
            key.on_click = partial(self._click, row.letter)
            key.pick_up = partial(self._pick_up, key)
        self.update()

    def mark(self, row: LetterRow) -> None:
        if key := self.keys.get(row.letter):
            key.row, key.label = row, row.label
            key.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, AREA, 40, self.colours.light, 12, self.colours.deep)
        paint.box(painter, self.well, 26, self.colours.dark)
        for left in (200, 970):
            paint.box(painter, QRectF(left, 580, 110, 20), 10, BRASS, paint.pen("#A67B3C", 2))
            for x in (left + 37, left + 73):
                painter.drawLine(x, 581, x, 599)
