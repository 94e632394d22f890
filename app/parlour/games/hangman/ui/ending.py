"""Hangman's results: the words of the match, each with the side that won it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.ending import Ending, cells


class WordEnding(Ending):
    backdrop = "hangman/room"
    counts_up = False

    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        racks: list[Piece] = []
        for word, cell in zip(winnings, cells(area, len(winnings), 250, 0.25), strict=True):
            room = layout.inset(paint.centred(cell.width(), cell.height()), 2, 3)
            rack = Drawing(owner, room, partial(_draw_word, room, word), 6)
            rack.label = word
            racks.append(rack.at(cell.center().x(), cell.center().y()))
        return racks


def _draw_word(room: QRectF, word: Text, painter: QPainter) -> None:
    paint.panel(painter, room, 12, theme.FOREST, 3, shadow=False)
    size = round(0.6 * room.height())
    draw_text(painter, layout.inset(room, 6), word, size, theme.CREAM, shorten=True)
