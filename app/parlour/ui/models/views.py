"""Pieces that show a model: a cell for each row, kept in step with it."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from PySide6.QtCore import QRectF

from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.models.records import RecordModel, Row
from parlour.ui.widgets.pager import PagedGrid


class _Cell(NamedTuple):
    row: object
    area: QRectF
    piece: Piece


class ListView(Piece, Generic[Row]):
    """All of a model's rows, wherever `arrange` puts them.

    `build(owner, row, area)` makes a row's piece. When the row changes, a piece that has a
    `show_row` is told, and any other is made again. The other rows' pieces stay as they are.
    """

    def __init__(
        self,
        owner: Piece,
        model: RecordModel[Row],
        arrange: Callable[[list[Row]], Sequence[QRectF]],
        build: Callable[[Piece, Row, QRectF], Piece],
    ) -> None:
        super().__init__(owner)
        self.model, self._arrange, self._build = model, arrange, build
        self._cells: dict[int | str, _Cell] = {}
        model.watch(self, self.refresh)

    def piece_of(self, key: int | str) -> Piece:
        return self._cells[key].piece

    def positions(self) -> range:
        """Those of the model that are in view."""
        return range(self.model.rowCount())

    def refresh(self) -> None:
        rows = [self.model.record(position) for position in self.positions()]
        had_cells, before, self._cells = bool(self._cells), self._cells, {}
        for row, area in zip(rows, self._arrange(rows), strict=False):
            self._cells[row.key] = _Cell(
                row, area, self._kept(before.pop(row.key, None), row, area)
            )
        for cell in before.values():
            cell.piece.remove()
        self.parts[:] = [cell.piece for cell in self._cells.values()]  # the order of the focus
        if not had_cells:  # so that a page opens as soon with many rows as with one
            if not self.scene():
                motion.expect_drawing(motion.FRAME_MS)  # the page itself fills its first frame
            for cell in list(self._cells.values())[1:]:
                cell.piece.appear_in_turn()

    def _kept(self, cell: _Cell | None, row: Row, area: QRectF) -> Piece:
        if cell and cell.area == area:
            if cell.row == row:
                return cell.piece
            if show_row := getattr(cell.piece, "show_row", None):
                show_row(row)
                return cell.piece
        piece = self._build(self, row, area)
        if cell:
            cell.piece.replace_with(piece)
        return piece


class PagedView(ListView[Row]):
    """A model's rows in a grid, a page at a time."""

    def __init__(
        self,
        owner: Piece,
        model: RecordModel[Row],
        area: QRectF,
        grid: tuple[int, int],
        build: Callable[[Piece, Row, QRectF], Piece],
    ) -> None:
        self.pages = PagedGrid(owner, area, grid, self.refresh)
        super().__init__(self.pages, model, lambda _: self.pages.areas, build)
        self.pages.parts.insert(0, self.pages.parts.pop())  # the rows come before the buttons

    def positions(self) -> range:
        return self.pages.show_count(self.model.rowCount())

    def refresh(self) -> None:
        if self._cells or self.scene():
            super().refresh()
        else:  # its sheet opens first, however many rows there are
            motion.expect_drawing(motion.FRAME_MS)
            motion.in_turn(self, "appear", lambda: 1, super().refresh)
