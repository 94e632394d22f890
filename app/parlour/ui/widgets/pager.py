"""A grid that is turned a page at a time."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import BACK, NEXT, round_button

_FOOT = 70


class Pager(Piece):
    """`build(owner, index, area)` makes one cell. The buttons take the area's foot."""

    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        grid: tuple[int, int],
        count: int,
        build: Callable[[Piece, int, QRectF], object],
    ) -> None:
        super().__init__(owner)
        self._room, self._count, self._build = area, count, build
        self._columns, self._rows = grid
        self._pages = max(1, -(-count // (self._columns * self._rows)))
        self.number = 0
        self.cells = Piece(self)
        x, y = area.center().x(), area.bottom() - 33
        self._counter = Drawing(self, QRectF(x - 80, y - 20, 160, 40), self._draw_counter)
        if self._pages > 1:
            round_button(self, x - 116, y, BACK, "back", lambda: self.turn(-1), theme.SAND)
            round_button(self, x + 116, y, NEXT, "next", lambda: self.turn(1), theme.SAND)
        self.turn(0)

    def turn(self, by: int) -> None:
        self.number = (self.number + by) % self._pages
        self.cells.clear()
        room, size = self._room, self._columns * self._rows
        width, height = room.width() / self._columns, (room.height() - _FOOT) / self._rows
        for index in range(self.number * size, min(self._count, (self.number + 1) * size)):
            row, column = divmod(index % size, self._columns)
            area = QRectF(room.left() + column * width, room.top() + row * height, width, height)
            self._build(self.cells, index, area.adjusted(4, 2, -4, -8))
        self._counter.update()

    def _draw_counter(self, painter: QPainter) -> None:
        if self._pages > 1:
            words = f"{self.number + 1} / {self._pages}"
            draw_text(painter, self._counter.area, words, 24, theme.SOFT_INK)
