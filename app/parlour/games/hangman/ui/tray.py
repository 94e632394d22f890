"""The tray of letters in front of the unit."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.hangman.ui.model import LetterRow
from parlour.games.hangman.ui.unit import (
    BRASS,
    BRASS_LINE,
    PAINTWORK,
    PALE_INK,
    Paintwork,
    draw_tile,
)
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.drag import Movable, Target

AREA = QRectF(20, 590, 1240, 186)
INSIDE = layout.inset(AREA, 18, top=14, bottom=12)
_SMALLEST_STEP = 60
_HIT, _HIT_INK = "#BFE598", "#1F4A2A"


class Key(Movable):
    repeats = True
    corner = 13

    def __init__(self, owner: "Tray", row: LetterRow, width: float, home: QPointF) -> None:
        super().__init__(owner.letters, paint.centred(width, 76), 12)
        self._tray = owner
        self.row = row
        self.home = home
        self.label = row.label
        self.setPos(home)

    def go_home(self) -> None:
        motion.glide(self, self.home, done=lambda: self.setZValue(layers.GROUND))

    def draw(self, painter: QPainter) -> None:
        face, called = layout.inset(self.area, 4, top=7, bottom=5), self.row.called
        written = self.row.face or self.row.letter
        if called is None:
            fill = theme.WHITE if self.hovered else theme.CREAM
            draw_tile(painter, face.translated(0, 2 * self.pressed), written, fill)
            return
        is_hit = called == "hit"
        paint.box(painter, face, 13, _HIT if is_hit else self._tray.colours.deep)
        letter = face.translated(-2, 3)
        draw_text(painter, letter, written, 38, _HIT_INK if is_hit else PALE_INK)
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
        self.letters = Piece(self)

    def keep_letters_running(self, is_right_to_left: bool) -> None:
        """Call it after `fill`."""
        self.letters.keep_direction(is_right_to_left, self.well.center().x())

    def fill(
        self, rows: Sequence[LetterRow], colours: Paintwork, leave_room: bool, are_few: bool = False
    ) -> None:
        """`leave_room` is for the guesser, who has a button beside them unless they `are_few`."""
        before, old_keys = (self.colours, self.well), self.keys
        columns = max(1, -(-len(rows) // 2))
        narrow = max(960, columns * _SMALLEST_STEP + 12)
        width = narrow if leave_room and not are_few else layout.REST
        self.well = layout.row(INSIDE, width, align="start")[0]
        self.colours, self.keys = colours, {}
        if before != (colours, self.well):
            self.update()
        room = layout.inset(self.well, 6, top=2.5)
        for row, cell in zip(
            rows, layout.grid(room, len(rows), columns, 77, last="start"), strict=True
        ):
            key = old_keys.get(row.letter)
            look = (row, cell.center(), cell.width(), (colours, self.well))
            if key and (key.row, key.home, key.area.width(), before) == look:
                del old_keys[row.letter]
            else:
                key = Key(self, row, cell.width(), cell.center())
                key.appear_in_turn()
            self.keys[row.letter] = key
            key.is_spoken = leave_room  # for a setter, the guessers would hear it
            key.on_click = partial(self._click, row.letter)
            key.pick_up = partial(self._pick_up, key)
        for key in old_keys.values():
            key.remove()
        self.letters.parts[:] = self.keys.values()  # the order of the focus

    def uncalled(self) -> list[QRectF]:
        return [key.stage_area() for key in self.keys.values() if key.row.called is None]

    def mark(self, row: LetterRow) -> None:
        if key := self.keys.get(row.letter):
            key.row, key.label = row, row.label
            key.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, AREA, 40, self.colours.light, 12, self.colours.deep)
        paint.box(painter, self.well, 26, self.colours.dark)
        for left in (200, 970):
            paint.box(painter, QRectF(left, 580, 110, 20), 10, BRASS, paint.pen(BRASS_LINE, 2))
            for x in (left + 37, left + 73):
                painter.drawLine(x, 581, x, 599)
