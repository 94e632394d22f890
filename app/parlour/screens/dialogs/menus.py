"""Small menus: the languages, going on with a game, and the offer of a guided turn."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity, Game
from parlour.engine.setup import Setup
from parlour.engine.text import listed, phrase, word_in
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import corner_of
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.system import language
from parlour.ui.widgets.buttons import PRESS_GREEN, Button
from parlour.ui.widgets.menu import Choice, Menu
from parlour.words.languages import first_known, languages

LANGUAGES = phrase("menus", "Available languages")
SETTINGS = phrase("menus", "Settings")
CONTINUE = phrase("menus", "Continue")
SHOW_ME = phrase("guide", "Show me a turn")
RULES = phrase("menus", "How to play")
_MOST_SAVES, _MOST_FACES_BESIDE_WORDS = 4, 4


class SoundButton(Button):
    def __init__(self, owner: Piece, area: QRectF, parlour: Navigator) -> None:
        fill = theme.CREAM if area.width() < 2 * area.height() else theme.SAND
        super().__init__(owner, area, "", "sound", self._toggle, fill, 30)
        self._navigator = parlour
        parlour.models.switches.watch(self, self.refresh)

    def refresh(self) -> None:
        if self._navigator.models.switches.find("sound").is_on:
            self.change(phrase("menus", "Sound is on"), "sound")
        else:
            self.change(phrase("menus", "Sound is off"), "mute")

    def _toggle(self) -> None:
        self._navigator.change_settings(sound=not self._navigator.store.settings.sound)


class LanguageMenu(Menu):
    """Each is named, and spoken, in itself. Those of the family and of its computer come first."""

    def __init__(self, parlour: Navigator) -> None:
        super().__init__(LANGUAGES, len(languages()))
        self._navigator = parlour
        self.globe_at = None
        own = [one.language or "" for one in parlour.store.family.members]
        tags = [parlour.first_language, *own, *QLocale.system().uiLanguages()]
        near = dict.fromkeys(code for tag in tags if (code := first_known([tag])))
        for code in near | dict.fromkeys(languages()):
            current = code == language.current()
            fill = theme.GO if current else theme.SUN if code in near else theme.SAND
            name = word_in(code, languages()[code].name)
            self.offer([Choice(name, "tick" * current, partial(self._choose, code), fill)])
            self.buttons[-1].is_checked, self.buttons[-1].is_one_of_several = current, True
            if current:
                self.suggest(self.buttons[-1])

    def draw_content(self, painter: QPainter) -> None:
        art.fit(painter, "globe", corner_of(self.sheet, "start", 29, 27), 56, theme.TEAL)

    def _choose(self, code: str) -> None:
        self._navigator.set_language(code)
        self.close()


def language_choice(parlour: Navigator) -> Choice:
    return Choice(LANGUAGES, "globe", lambda: parlour.lay_over(LanguageMenu(parlour)))


class _SavedGame(Button):
    """It shows whose game it is."""

    def __init__(self, menu: Menu, setup: Setup, resume: Callable[[], object]) -> None:
        label = listed(CONTINUE, *(one.title for one in setup.players))
        fill = theme.SAND if menu.buttons else theme.GO
        super().__init__(menu, menu.next_area(), label, "play", resume, fill)
        self._players = setup.players

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        arrow, words, *faces = layout.row(room, 56, layout.REST, *[60] * len(self._players))
        art.fit(painter, "play", arrow.center(), 40, ink)
        if len(self._players) <= _MOST_FACES_BESIDE_WORDS:
            draw_text(painter, layout.inset(words, 4, 8), CONTINUE, 30, ink, align="start")
        for player, cell in zip(self._players, faces, strict=True):
            paint.avatar(painter, player, cell.center(), 28)


def continue_menu(parlour: Navigator, game: Activity) -> Menu:
    note = phrase(
        "menus", "A game is still on the table. A new one with the same players takes its place."
    )
    setups = parlour.store.saves.setups(game, _MOST_SAVES) if isinstance(game, Game) else []
    menu = Menu(game.title, 1 + max(1, len(setups)), note, 64)
    menu.label = listed(menu.label, PRESS_GREEN)
    for setup in setups:
        menu.buttons.append(_SavedGame(menu, setup, partial(parlour.resume, game, setup)))
    if not setups:
        menu.offer([Choice(CONTINUE, "play", partial(parlour.resume, game), theme.GO)])
    menu.offer([Choice(phrase("menus", "New game"), "plus", partial(parlour.set_up, game, True))])
    return menu


def guide_offer(game: Activity, show: Callable[[], None]) -> Menu:
    menu = Menu(game.title, 2, phrase("guide", "First time? A hand can show you what to do."), 56)
    menu.offer(
        [
            Choice(SHOW_ME, "hand", menu.closing(show), theme.GO),
            Choice(phrase("guide", "We know how"), "play", menu.close),
        ]
    )
    return menu
