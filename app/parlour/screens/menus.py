"""Small sheets of buttons: languages, settings, and whether to go on with a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour import __version__
from parlour.engine.game import Game
from parlour.engine.text import Text, phrase
from parlour.screens.parlour import Parlour
from parlour.ui import language, lettering, theme
from parlour.ui.controls import Button, close_button
from parlour.ui.page import Overlay
from parlour.ui.piece import Piece
from parlour.words.languages import languages

LANGUAGES = phrase("menus", "Available languages")
SETTINGS = phrase("menus", "Settings")
CONTINUE = phrase("menus", "Continue")
RULES = phrase("menus", "How to play")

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
        rows = -(-count // self._columns)
        self._note, self._note_height = note, note_height if note else 0
        super().__init__(title, 240 + 420 * self._columns, 136 + rows * _ROW + self._note_height)
        self.buttons: list[Button] = []
        close_button(self)

    def next_area(self) -> QRectF:
        row, column = divmod(len(self.buttons), self._columns)
        width = (self.sheet.width() - 120) / self._columns
        left = self.sheet.left() + 70 + column * width
        return QRectF(left, self.sheet.top() + 108 + row * _ROW, width - 20, 72)

    def offer(self, choices: Sequence[Choice]) -> None:
        for choice in choices:
            self.buttons.append(Button(self, self.next_area(), *choice, size=30))
        self.suggested = self.suggested or self.buttons[0]

    def draw_content(self, painter: QPainter) -> None:
        room = self.sheet.adjusted(50, self.sheet.height() - self._note_height - 30, -50, -26)
        if self._note:
            lettering.write(painter, room, self._note, 21, theme.SOFT_INK, bold=False)


class SoundButton(Button):
    def __init__(self, owner: Piece, area: QRectF, parlour: Parlour) -> None:
        fill = theme.CREAM if area.width() == area.height() else theme.SAND
        super().__init__(owner, area, "", "sound", self._toggle, fill, 30)
        self._parlour = parlour
        self.refresh()

    def refresh(self) -> None:
        if self._parlour.store.settings.sound:
            self.change(phrase("menus", "Sound is on"), "sound")
        else:
            self.change(phrase("menus", "Sound is off"), "mute")

    def _toggle(self) -> None:
        self._parlour.toggle_sound()
        self.refresh()


class LanguageMenu(Menu):
    def __init__(self, parlour: Parlour) -> None:
        super().__init__(LANGUAGES, len(languages()))
        self._parlour = parlour
        for code, spoken in languages().items():
            current = code == language.current()
            look = ("tick", theme.GO) if current else ("", theme.SAND)
            self.offer([Choice(spoken.name, look[0], partial(self._choose, code), look[1])])
            if current:
                self.suggested = self.buttons[-1]

    def _choose(self, code: str) -> None:
        self._parlour.speak(code)
        self.close()


class SettingsMenu(Menu):
    def __init__(self, parlour: Parlour) -> None:
        credits = phrase(
            "menus",
            "Pixie Parlour {version} is free software (GPL 3 or later). Card pictures: Fluent "
            "Emoji by Microsoft (MIT). Font: Andika by SIL International (OFL).",
        )
        super().__init__(SETTINGS, 3, credits.fill(version=__version__), 100)
        self._parlour = parlour
        self.buttons.append(SoundButton(self, self.next_area(), parlour))
        self.offer([Choice("", "motion", self._toggle_motion), language_choice(parlour)])
        self._show_motion()

    def _toggle_motion(self) -> None:
        self._parlour.toggle_motion()
        self._show_motion()

    def _show_motion(self) -> None:
        if self._parlour.store.settings.less_motion:
            self.buttons[1].change(phrase("menus", "Less motion"), "pause")
        else:
            self.buttons[1].change(phrase("menus", "Full motion"), "motion")


def language_choice(parlour: Parlour) -> Choice:
    return Choice(LANGUAGES, "globe", lambda: parlour.lay_over(LanguageMenu(parlour)))


def continue_menu(parlour: Parlour, game: Game) -> Menu:
    note = phrase("menus", "A game is still on the table. A new one takes its place.")
    menu = Menu(game.title, 2, note, 56)
    menu.offer(
        [
            Choice(CONTINUE, "play", partial(parlour.resume, game), theme.GO),
            Choice(phrase("menus", "New game"), "plus", partial(parlour.set_up, game, True)),
        ]
    )
    return menu
