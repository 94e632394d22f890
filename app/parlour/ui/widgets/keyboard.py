"""An on-screen alphabet, for typing by touch alone."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, phrase
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import RUB_OUT, Button
from parlour.ui.widgets.text_field import TextBox, TextField
from parlour.words.languages import languages

CAPITALS = phrase("keyboard", "Capital letter")
SPACE = phrase("keyboard", "Space")
HYPHEN = phrase("keyboard", "Hyphen")
APOSTROPHE = phrase("keyboard", "Apostrophe")
NEW_LINE = phrase("keyboard", "Next word")

_ROWS, _KEY_HEIGHT, _GAP = 3, 60, 9
_WIDTH = 1090
HEIGHT = _ROWS * (_KEY_HEIGHT + _GAP) - _GAP


class Typable(Protocol):
    def insert(self, text: str) -> None: ...

    def rub_out(self) -> None: ...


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
    """Three rows of letter keys, centred below `top`."""

    def __init__(
        self, owner: Piece, top: float, field: Typable, code: str, signs: str = "-'"
    ) -> None:
        super().__init__(owner)
        self._field = field
        self._alphabet = alphabet = languages()[code].alphabet
        self._is_capital = isinstance(field, TextField)
        self.keep_direction(languages()[code].is_right_to_left)
        letters = alphabet.tray + signs + ", " * isinstance(field, TextBox)
        columns = -(-len(letters) // _ROWS)
        area = QRectF(-_WIDTH / 2, top, _WIDTH, HEIGHT)
        sizes = [*[layout.Share(1, 84)] * columns, layout.Share(1.5, 126)]
        lines = [
            [layout.inset(cell, end=3.5) for cell in layout.row(line, *sizes)]
            for line in layout.column(area, *[_KEY_HEIGHT] * _ROWS, gap=_GAP)
        ]
        cells = (cell for line in lines for cell in line[:-1])
        self._keys = {
            letter: _Key(self, cell, "", "", partial(self._type, letter))
            for letter, cell in zip(letters, cells, strict=False)
        }
        rub_out, shift, gap = (line[-1] for line in lines)
        _Key(self, rub_out, RUB_OUT, "backspace", field.rub_out)
        self._shift = _Key(self, shift, CAPITALS, "shift", self._toggle)
        self._shift.setVisible(alphabet.letters[0].isupper())
        last = (SPACE, "space", " ") if not isinstance(field, TextBox) else (NEW_LINE, "next", "\n")
        _Key(self, gap, last[0], last[1], partial(field.insert, last[2]))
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
            written = letter if self._is_capital else self._alphabet.lower(letter)
            key.change(*((SPACE, "space") if letter == " " else (written, "")))
