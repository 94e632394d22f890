"""The pause sheet."""

from collections.abc import Callable, Sequence

from parlour.engine.text import phrase
from parlour.screens.dialogs.menus import RULES, SETTINGS, SHOW_ME, SoundButton, language_choice
from parlour.screens.shell.navigator import Navigator
from parlour.ui.drawing import theme
from parlour.ui.play.scene import PAUSE
from parlour.ui.widgets.menu import Choice, Menu

RESUME = phrase("pause", "Play on")
LEAVE = phrase("pause", "Leave the table")


class Pause(Menu):
    def __init__(
        self, parlour: Navigator, guide: Callable[[], None], more: Sequence[Choice] = ()
    ) -> None:
        super().__init__(PAUSE, 7 + len(more), parlour.models.saving.record().label, 40)
        self.offer(
            [
                Choice(RESUME, "play", self.close, theme.GO),
                Choice(LEAVE, "home", parlour.go_home),
                Choice(RULES, "book", parlour.show_rules),
                Choice(SHOW_ME, "hand", self.closing(guide)),
                language_choice(parlour),
            ]
        )
        self.buttons.append(SoundButton(self, self.next_area(), parlour))
        self.offer([Choice(SETTINGS, "gear", parlour.show_settings), *more])
        saving = parlour.models.saving
        saving.watch(self, lambda: self.set_note(saving.record().label))
