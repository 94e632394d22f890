"""A small sheet of buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, listed, phrase
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.pager import FOOT, PagedGrid

KEEP = phrase("buttons", "No, keep it")

_ROW, _BUTTON = 92, 72
_MOST_IN_ONE_COLUMN, _MOST_ROWS = 5, 7
_ROWS_ON_A_PAGE = 6
_WIDEST = 1140


class Choice(NamedTuple):
    label: Text
    icon: str
    on_click: Callable[[], object]
    fill: str = theme.SAND


class Menu(Overlay):
    """Rows of buttons and perhaps a note: in columns if they are many, and then in pages."""

    def __init__(self, title: Text, count: int, note: Text = "", note_height: float = 76) -> None:
        columns = 1 if count <= _MOST_IN_ONE_COLUMN else 2 if count <= 2 * _MOST_ROWS else 3
        rows, note_height = -(-count // columns), note_height if note else 0
        is_paged = rows > _MOST_ROWS - bool(note)
        rows = _ROWS_ON_A_PAGE - bool(note) if is_paged else rows
        height = rows * _ROW + FOOT * is_paged
        super().__init__(title, min(_WIDEST, 240 + 420 * columns), 136 + height + note_height)
        self._note = note
        self.label = listed(title, note) if note else title
        self.buttons: list[Button] = []
        close_button(self)
        room = layout.column(layout.inset(self.body, 20), height)[0]
        self._note_area = layout.below(layout.inset(room, -20), note_height + 4, -2)
        self._count = count
        self._areas = layout.grid(
            room, min(count, rows * columns), columns, _BUTTON, (20, _ROW - _BUTTON)
        )
        self._pages = PagedGrid(self, room, (columns, rows), self._show_page) if is_paged else None

    def set_note(self, note: Text) -> None:
        self._note, self.label = note, listed(self.title, note)
        self.background.update()

    def next_area(self) -> QRectF:
        return self._areas[len(self.buttons) % len(self._areas)]

    def offer(self, choices: Sequence[Choice]) -> None:
        for choice in choices:
            self.buttons.append(Button(self, self.next_area(), *choice, size=30))
        self.suggested = self.suggested or self.buttons[0]
        self._show_page()

    def suggest(self, button: Button) -> None:
        """Start on this button, and on its page."""
        self.suggested = button
        if self._pages:
            self._pages.turn(self.buttons.index(button) // len(self._areas) - self._pages.number)

    def _show_page(self) -> None:
        if self._pages:
            shown = self._pages.show_count(self._count)
            for index, button in enumerate(self.buttons):
                button.setVisible(index in shown)

    def closing(self, then: Callable[[], object]) -> Callable[[], None]:
        """For a choice that ends the menu."""
        return partial(self.close_then, then)

    def draw_content(self, painter: QPainter) -> None:
        if self._note:
            draw_text(painter, self._note_area, self._note, 21, theme.SOFT_INK, bold=False)


def are_you_sure(title: Text, note: Text, label: Text, remove: Callable[[], object]) -> Menu:
    menu = Menu(title, 2, note)
    menu.offer(
        [
            Choice(KEEP, "undo", menu.close, theme.GO),
            Choice(label, "bin", menu.closing(remove), theme.MISS),
        ]
    )
    return menu


class PictureMenu(Overlay):
    """A few choices side by side, each a big picture, for those who do not read."""

    def __init__(self, title: Text, count: int) -> None:
        super().__init__(title, 1140, 560)
        self.buttons: list[Button] = []
        close_button(self)
        self._areas = iter(layout.row(self.body, *[layout.REST] * count, gap=24))

    def offer(self, choices: Sequence[Choice]) -> None:
        for choice, area in zip(choices, self._areas, strict=False):
            button = Button(self, area, *choice, size=30)
            button.stacked, button.picture_share = True, 0.7
            self.buttons.append(button)
        self.suggested = self.suggested or self.buttons[0]

    def suggest(self, button: Button) -> None:
        self.suggested = button
