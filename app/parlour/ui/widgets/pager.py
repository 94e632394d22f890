"""A grid that is turned a page at a time."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.ui.canvas import layout
from parlour.ui.canvas.page import CORNER_BUTTON
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import BACK, NEXT, Button

FOOT = 70


class PagedGrid(Piece):
    """The places of a page's cells, and the buttons that turn it, in the area's foot."""

    def __init__(
        self, owner: Piece, area: QRectF, grid: tuple[int, int], turned: Callable[[], object]
    ) -> None:
        super().__init__(owner)
        self.number = 0
        self._pages, self._turned = 1, turned
        cells, foot = layout.column(area, layout.REST, FOOT)
        self.areas = [
            layout.inset(cell, 4, top=2, bottom=8)
            for cell in layout.grid(cells, grid[0] * grid[1], grid[0])
        ]
        foot = layout.inset(foot, top=6, bottom=2)
        back, counter, onward = layout.row(foot, CORNER_BUTTON, 160, CORNER_BUTTON, gap=5)
        self._buttons = Piece(self)
        self._buttons.hide()
        self._counter = Drawing(self._buttons, counter, self._draw_counter)
        Button(self._buttons, back, BACK, "back", lambda: self.turn(-1))
        Button(self._buttons, onward, NEXT, "next", lambda: self.turn(1))

    def show_count(self, count: int) -> range:
        """Returns which of so many cells are on this page."""
        size = len(self.areas)
        self._pages = max(1, -(-count // size))
        self.number = min(self.number, self._pages - 1)
        self._buttons.show_in_turn(self._pages > 1)
        self._counter.update()
        return range(self.number * size, min(count, (self.number + 1) * size))

    def turn(self, by: int) -> None:
        self.number = (self.number + by) % self._pages
        self._turned()

    def _draw_counter(self, painter: QPainter) -> None:
        words = f"{self.number + 1}/{self._pages}"
        draw_text(painter, self._counter.area, words, 24, theme.SOFT_INK)


class Pager(PagedGrid):
    """Pages of things that never change. `build(owner, index, area)` makes one cell."""

    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        grid: tuple[int, int],
        count: int,
        build: Callable[[Piece, int, QRectF], object],
    ) -> None:
        super().__init__(owner, area, grid, self._fill)
        self._count, self._build = count, build
        self.cells = Piece(self)
        self.parts.reverse()  # the cells come before the buttons
        self._fill()

    def _fill(self) -> None:
        self.cells.clear()
        for index, area in zip(self.show_count(self._count), self.areas, strict=False):
            self._build(self.cells, index, area)
        self.cells.appear_in_turn()
