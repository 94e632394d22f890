"""The keys that work everywhere, as this system has them."""

from parlour.engine.text import Phrase, phrase
from parlour.screens.dialogs.menus import LANGUAGES, RULES, SETTINGS
from parlour.screens.models import FULL_SCREEN
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import theme
from parlour.ui.input.commands import Command, shown_shortcut
from parlour.ui.widgets.buttons import close_button
from parlour.ui.widgets.label import Label

SHORTCUTS = phrase("window", "Keyboard shortcuts")
COMMAND_NAMES: dict[Command, Phrase] = {
    Command.RULES: RULES,
    Command.SAY_AGAIN: phrase("window", "Say it again"),
    Command.LANGUAGES: LANGUAGES,
    Command.MUTE: phrase("window", "Sound on or off"),
    Command.SETTINGS: SETTINGS,
    Command.FULL_SCREEN: FULL_SCREEN,
    Command.MINIMISE: phrase("window", "Minimise"),
    Command.QUIT: phrase("settings", "Quit"),
}


class Shortcuts(Overlay):
    def __init__(self) -> None:
        keys = {name: shown_shortcut(command) for command, name in COMMAND_NAMES.items()}
        keys = {name: shown for name, shown in keys.items() if shown}
        super().__init__(SHORTCUTS, 900, 160 + 60 * len(keys))
        self.suggested = close_button(self)
        for name, line in zip(keys, layout.column(self.body, *[60] * len(keys)), strict=True):
            words, key = layout.row(layout.inset(line, 20), layout.REST, 260)
            Label(self, words, name, 28, align="start")
            Label(self, key, keys[name], 28, theme.FOREST, align="start")
