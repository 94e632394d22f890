"""Words that stand by themselves."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text


class Label(Piece):
    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        words: Text,
        size: int,
        colour: str = theme.INK,
        bold: bool = True,
        align: Literal["centre", "start"] = "centre",
    ) -> None:
        super().__init__(owner, area, 6)
        self.label = words
        self._style = (size, colour, bold, align)

    def change(self, words: Text) -> None:
        if words != self.label:
            self.label = words
            self.update()

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.area, self.label, *self._style, shorten=isinstance(self.label, str))
