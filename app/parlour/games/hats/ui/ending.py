"""The hat game's results: the pixies that each player won."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.text import Text
from parlour.ui.canvas.piece import Piece
from parlour.ui.characters.pixie import HAPPY, PixieFigure, area_of
from parlour.ui.play.ending import Ending, cells


class HatEnding(Ending):
    backdrop = "village/meadow"

    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        whole, figures = area_of(1), list[Piece]()
        room = cells(area, len(winnings), 110, whole.height() / whole.width())
        for name, cell in zip(winnings, room, strict=True):
            size = cell.width() / whole.width()
            figure = PixieFigure(owner, PIXIE_NAMES.index(name), size)
            figure.setPos(cell.center().x(), cell.bottom() - whole.bottom() * size)
            figure.rest_as(HAPPY)
            figures.append(figure)
        return figures
