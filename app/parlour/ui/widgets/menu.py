"""A small sheet of buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, listed, phrase
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button

KEEP = phrase("buttons", "No, keep it")

_ROW = 92


class Choice(NamedTuple):
    label: Text
    icon: str
    on_click: Callable[[], object]
    fill: str = theme.SAND


class Menu(Overlay):
    """Rows of buttons, in two columns when there are many, and perhaps a note beneath."""

    def __init__(self, title: Text, count: int, note: Text = "", note_height: float = 76) -> None:
        self._columns = 1 if count <= 5 else 2
        self._count = count
        rows = -(-count // self._columns)
        self._note, self._note_height = note, note_height if note else 0
        super().__init__(title, 240 + 420 * self._columns, 136 + rows * _ROW + self._note_height)
        self.label = listed(title, note) if note else title
        self.buttons: list[Button] = []
        close_button(self)

    def next_area(self) -> QRectF:
        row, column = divmod(len(self.buttons), self._columns)
        width = (self.sheet.width() - 120) / self._columns
        left = self.sheet.left() + 70 + column * width
        if len(self.buttons) == self._count - 1 and column < self._columns - 1:
            left += width / 2  # alone in the last row
        return QRectF(left, self.sheet.top() + 108 + row * _ROW, width - 20, 72)

    def offer(self, choices: Sequence[Choice]) -> None:
        for choice in choices:
            self.buttons.append(Button(self, self.next_area(), *choice, size=30))
        self.suggested = self.suggested or self.buttons[0]

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """For a choice that ends the menu."""
        return partial(self.close_then, then)

    def draw_content(self, painter: QPainter) -> None:
        room = self.sheet.adjusted(50, self.sheet.height() - self._note_height - 30, -50, -26)
        if self._note:
            draw_text(painter, room, self._note, 21, theme.SOFT_INK, bold=False)


def are_you_sure(title: Text, note: Text, label: Text, remove: Callable[[], object]) -> Menu:
    menu = Menu(title, 2, note)
    menu.offer(
        [
            Choice(KEEP, "undo", menu.close, theme.GO),
            Choice(label, "bin", menu.closing(remove), theme.MISS),
        ]
    )
    return menu
