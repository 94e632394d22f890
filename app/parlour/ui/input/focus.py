"""The keyboard's focus. Its ring shows only once a key has been used."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from parlour.ui.audio import screen_reader
from parlour.ui.canvas import layers
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import mirroring, paint, theme
from parlour.ui.input.commands import DIRECTIONS, Command, Request
from parlour.ui.input.surprises import is_surprise
from parlour.ui.widgets.buttons import Button


class Focus:
    """The focused piece is the page's `suggested`, so a page can move it, and keeps it."""

    def __init__(self, page: Callable[[], Page]) -> None:
        self._page = page
        self._ring: Piece | None = None
        self._where = QPointF()
        self.visible = False

    def piece(self) -> Piece | None:
        page, pieces = self._page(), self._pieces()
        if page.suggested not in pieces:
            # It has gone, or been built anew: take whatever is nearest to where it was.
            return min(pieces, key=lambda p: _gap(p.middle(), self._where), default=None)
        return page.suggested

    def hide(self) -> None:
        self.visible = False
        self.refresh()

    def refresh(self) -> None:
        piece = self.piece() if self.visible else None
        if self._ring and not self._ring.removed:
            if self._ring.owner is piece and piece and self._ring.area == piece.area:
                return
            self._ring.remove()
        self._ring = None
        if piece:
            self._where = piece.middle()
            self._ring = Drawing(piece, piece.area, lambda painter: _draw_ring(painter, piece))
            self._ring.setZValue(layers.FOCUS_RING)

    def obey(self, request: Request) -> bool:
        """True if it used the command."""
        piece, command = self.piece(), request.command
        if piece is None:
            return False
        if piece.obey(request):
            self.visible = True
        elif command is Command.PRESS:
            obvious = isinstance(piece, Button) and piece is self._page().suggested
            if not (self.visible or obvious or screen_reader.is_running()):
                self.visible = True
            elif not (request.is_repeat or is_surprise(piece)):
                piece.activate()
        elif command in (*DIRECTIONS, Command.NEXT, Command.PREVIOUS):
            self.visible |= screen_reader.is_running()  # which has read it out already
            if self.visible and command in DIRECTIONS:
                piece = self._towards(piece, mirroring.on_stage(DIRECTIONS[command]))
            elif self.visible:
                piece = self._next(piece, command is Command.PREVIOUS)
            self._page().suggested = piece
            self.visible = True
        else:
            return False
        return True

    def _pieces(self) -> list[Piece]:
        return [piece for piece in self._page().touchable() if piece.takes_focus()]

    def _next(self, piece: Piece, back: bool) -> Piece:
        pieces = self._pieces()
        return pieces[(pieces.index(piece) + (-1 if back else 1)) % len(pieces)]

    def _towards(self, piece: Piece, way: QPointF) -> Piece:
        def cost(other: Piece) -> float:
            offset = other.middle() - piece.middle()
            ahead = QPointF.dotProduct(offset, way)
            aside = abs(offset.x() * way.y() - offset.y() * way.x())
            return ahead + 2 * aside if ahead > 12 else 1e9 - (other is piece)

        return min(self._pieces(), key=cost)


def _gap(one: QPointF, other: QPointF) -> float:
    return (one - other).manhattanLength()


def _draw_ring(painter: QPainter, piece: Piece) -> None:
    # Dark round light, so that it shows on any ground.
    for colour, width in ((theme.NIGHT, 9), (theme.SUN, 4)):
        paint.box(
            painter, paint.grown(piece.area, 5), piece.corner + 5, None, paint.pen(colour, width)
        )
