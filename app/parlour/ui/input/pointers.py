"""Sends the mouse and each finger to the piece under it."""

from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QPointF

from parlour.ui.animation import motion
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Piece, Pointer
from parlour.ui.input.surprises import is_surprise

MOUSE = -1  # fingers have numbers of their own
DRAG_THRESHOLD = 4  # in the window's pixels


class _Grip(Struct):
    piece: Piece
    start: QPointF
    moment: int | None
    has_travelled: bool = False


def _front_piece_at(piece: Piece, point: QPointF) -> Piece | None:
    if piece.parts:
        for part in reversed(sorted(piece.parts, key=Piece.zValue)):  # noqa: C413 (ties)
            if found := _front_piece_at(part, point):
                return found
    return piece if piece.is_touchable() and piece.covers(point) else None


class Pointers:
    def __init__(self, page: Callable[[], Page], to_stage: Callable[[QPointF], QPointF]) -> None:
        self._page = page
        self._to_stage = to_stage
        self._grips: dict[int, _Grip] = {}
        self._last_press: tuple[Page, int | None] | None = None
        self.hovered: Piece | None = None

    def is_dragging(self) -> bool:
        return any(grip.piece.is_dragged() for grip in self._grips.values())

    def press(self, which: int, position: QPointF, stamp: int, again: bool = False) -> None:
        """`again` is the second half of a double click, which answers the same move."""
        self._let_go(which)
        if self.is_dragging():
            return
        page = self._page()
        if not again or self._last_press is None:
            self._last_press = (page, page.moment())
        first_page, moment = self._last_press
        if first_page is not page:
            return
        if moment == page.moment():
            motion.finish()
        pointer = Pointer(self._to_stage(position), stamp, which != MOUSE)
        piece = self._piece_at(pointer.at)
        if piece is None:
            self._answering(moment, page.clicked_nothing)
        elif not is_surprise(piece) and all(
            grip.piece is not piece for grip in self._grips.values()
        ):
            self._grips[which] = grip = _Grip(piece, position, None if piece.repeats else moment)
            self._answering(grip.moment, lambda: piece.press(pointer))

    def move(self, which: int, position: QPointF, stamp: int) -> None:
        grip = self._live_grip(which)
        pointer = Pointer(self._to_stage(position), stamp, which != MOUSE)
        if grip is None:
            if which == MOUSE:
                held = self.hovered
                is_held = held and not held.removed and held.holds_pointer(pointer.at)
                self._hover(held if is_held else self._piece_at(pointer.at), pointer)
            return
        self._page().in_use()
        travel = position - grip.start
        grip.has_travelled |= QPointF.dotProduct(travel, travel) >= DRAG_THRESHOLD**2
        moved = pointer._replace(has_travelled=grip.has_travelled)
        self._answering(grip.moment, lambda: grip.piece.move(moved))
        if grip.piece.is_dragged():
            for other in set(self._grips) - {which}:
                self._let_go(other)

    def release(self, which: int, position: QPointF, stamp: int) -> None:
        if grip := self._live_grip(which):
            del self._grips[which]
            pointer = Pointer(self._to_stage(position), stamp, which != MOUSE, grip.has_travelled)
            self._answering(grip.moment, lambda: grip.piece.release(pointer))

    def leave(self) -> None:
        if self.hovered and not self.hovered.removed:
            self.hovered.hover(None)
        self.hovered = None

    def cancel(self) -> None:
        for which in list(self._grips):
            self._let_go(which)
        self.leave()

    def _let_go(self, which: int) -> None:
        if (grip := self._grips.pop(which, None)) and not grip.piece.removed:
            grip.piece.cancel()

    def _live_grip(self, which: int) -> _Grip | None:
        grip = self._grips.get(which)
        if grip and (grip.piece.removed or not grip.piece.isVisible()):
            self._let_go(which)
        return self._grips.get(which)

    def _hover(self, piece: Piece | None, pointer: Pointer) -> None:
        if piece is not self.hovered:
            self.leave()
        self.hovered = piece
        if piece:
            if piece.works_by_hover:
                self._page().in_use()
            piece.hover(pointer)

    def _piece_at(self, point: QPointF) -> Piece | None:
        return _front_piece_at(self._page(), point)

    def _answering(self, moment: int | None, handle: Callable[[], None]) -> None:
        page = self._page()
        page.answering = moment
        try:
            handle()
        finally:
            page.answering = None
