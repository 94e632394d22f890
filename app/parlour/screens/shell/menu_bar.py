"""The menu bar at the top of a Mac's screen. It holds that system's shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from parlour.engine.text import Phrase, phrase
from parlour.screens.dialogs.about import ABOUT
from parlour.screens.dialogs.shortcuts import COMMAND_NAMES
from parlour.ui.input.commands import Command, Request, shortcuts_of
from parlour.ui.system.language import say

_Role = QAction.MenuRole
_MENUS = {
    phrase("window", "Game", "a menu"): (
        Command.SAY_AGAIN, Command.LANGUAGES, Command.MUTE, Command.SETTINGS, Command.QUIT,
    ),
    phrase("window", "Window", "a menu"): (Command.MINIMISE, Command.FULL_SCREEN),
    phrase("window", "Help", "a menu"): (Command.RULES,),
}  # fmt: skip
# The Mac moves these to the app's own menu. Left to itself, Qt would guess by their words.
_ROLES = {Command.SETTINGS: _Role.PreferencesRole, Command.QUIT: _Role.QuitRole}


class MenuBar(QMenuBar):
    """With no parent, which makes it the whole app's, and keeps it off the stage."""

    def __init__(
        self, window: QWidget, obey: Callable[[Request], None], show_about: Callable[[], None]
    ) -> None:
        super().__init__()
        self._words: dict[QAction, Phrase] = {}
        for title, commands in _MENUS.items():
            menu = self.addMenu("")
            self._words[menu.menuAction()] = title
            for command in commands:
                act = partial(obey, Request(command))
                action = self._action(
                    COMMAND_NAMES[command], _ROLES.get(command, _Role.NoRole), act
                )
                action.setShortcuts([QKeySequence(keys) for keys in shortcuts_of(command)])
                menu.addAction(action)
                window.addAction(action)
        menu.addAction(self._action(ABOUT, _Role.AboutRole, show_about))
        self.reword()

    def reword(self) -> None:
        for action, words in self._words.items():
            action.setText(say(words).replace("&", "&&"))

    def _action(self, words: Phrase, role: QAction.MenuRole, act: Callable[[], None]) -> QAction:
        action = QAction(self, menuRole=role, autoRepeat=False)
        action.triggered.connect(lambda: act())
        self._words[action] = words
        return action
