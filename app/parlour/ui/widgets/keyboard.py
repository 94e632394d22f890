"""An on-screen alphabet, for typing by touch alone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, phrase
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button
from parlour.ui.widgets.text_field import TextBox, TextField
from parlour.words.languages import languages

CAPITALS = phrase("keyboard", "Capital letter")
RUB_OUT = phrase("keyboard", "Rub out")
SPACE = phrase("keyboard", "Space")
NEW_LINE = phrase("keyboard", "Next word")

_ROWS, _HEIGHT = 3, 60


class _Key(Button):
    repeats = True

    def __init__(
        self, owner: Piece, area: QRectF, label: Text, icon: str, click: Callable[[], object]
    ) -> None:
        super().__init__(owner, area, label, icon, click, theme.SAND if icon else theme.PAPER, 32)
        self.corner, self.has_tooltip = 14, bool(icon)

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        if self.icon:
            art.fit(painter, self.icon, room.center(), 38, ink)
        else:
            draw_text(painter, self.area.translated(0, 4 * self.pressed), self.label, 32, ink)


class Keyboard(Piece):
    """Three rows, centred below `top`."""

    def __init__(self, owner: Piece, top: float, field: TextField | TextBox, code: str) -> None:
        super().__init__(owner)
        self._field = field
        self._alphabet = alphabet = languages()[code].alphabet
        self._is_capital = isinstance(field, TextField)
        letters = alphabet.letters + alphabet.accented + "-"
        columns = -(-len(letters) // _ROWS)
        step = min(84, 1090 / (columns + 1.5))
        left = -step * (columns + 1.5) / 2

        def cell(row: int, column: int, span: float = 1) -> QRectF:
            return QRectF(left + step * column, top + 69 * row, step * span - 3.5, _HEIGHT)

        self._keys = {
            letter: _Key(self, cell(*divmod(index, columns)), "", "", partial(self._type, letter))
            for index, letter in enumerate(letters)
        }
        _Key(self, cell(0, columns, 1.5), RUB_OUT, "backspace", field.rub_out)
        self._shift = _Key(self, cell(1, columns, 1.5), CAPITALS, "shift", self._toggle)
        last = (SPACE, "space", " ") if isinstance(field, TextField) else (NEW_LINE, "next", "\n")
        _Key(self, cell(2, columns, 1.5), last[0], last[1], partial(field.insert, last[2]))
        self._relabel()

    def _type(self, letter: str) -> None:
        self._field.insert(letter if self._is_capital else self._alphabet.lower(letter))
        if self._is_capital:
            self._toggle()

    def _toggle(self) -> None:
        self._is_capital = not self._is_capital
        self._relabel()

    def _relabel(self) -> None:
        self._shift.change(CAPITALS, "shift", theme.SUN if self._is_capital else theme.SAND)
        for letter, key in self._keys.items():
            key.change(letter if self._is_capital else self._alphabet.lower(letter), "")
