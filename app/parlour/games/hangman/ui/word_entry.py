"""The rack on which the guesser lays out a whole word (G8)."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.hangman.state import Tiles
from parlour.games.hangman.ui import unit
from parlour.games.hangman.ui.setter.side import UNDO
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button

_RACK_Y = 390


class WordEntry(Piece):
    """A rack with one slot for each tile, so a word of the wrong length cannot be entered."""

    def __init__(
        self,
        owner: Piece,
        length: int,
        cancel: Callable[[], None],
        signs: Mapping[int, str] | None = None,
        face: Callable[[str], str] = str,
    ) -> None:
        """`length` counts the letters. `signs` stand among them, by place."""
        super().__init__(owner, QRectF(132, 246, 1016, 339))
        self.length, self._signs, self._face = length, signs or {}, face
        self.tiles: Tiles = ()
        self.setZValue(layers.CARD)
        back = phrase("hangman", "Call a letter instead")
        self._words, _, foot = layout.column(
            layout.inset(self.area, 34, top=12, bottom=32), 56, layout.REST, 64
        )
        give_up, undo = layout.row(foot, 420, 290, gap=30)
        Button(self, give_up, back, "back", cancel, size=26)
        Button(self, undo, UNDO, "undo", self.take_last, size=26)

    def add(self, tiles: Tiles) -> bool:
        if len(self.tiles + tiles) > self.length:
            return False
        self.tiles += tiles
        self.update()
        return True

    def take_last(self) -> None:
        self.tiles = self.tiles[:-1]
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 30)
        words = phrase("hangman", "Spell the whole word. A wrong word counts as one mistake.")
        draw_text(painter, self._words, words, 28)
        count, letters = self.length + len(self._signs), iter(self.tiles)
        unit.draw_rack(painter, _RACK_Y, count)
        for place in range(count):
            if (tile := self._signs.get(place) or next(letters, " ")) != " ":
                area = unit.tile_area(count).translated(unit.slot(place, _RACK_Y, count))
                unit.draw_tile(painter, area, self._face(tile))
