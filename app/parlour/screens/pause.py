"""The pause sheet."""

from parlour.engine.game import Game
from parlour.engine.text import phrase
from parlour.screens.menus import RULES, Choice, Menu, SoundButton, language_choice
from parlour.screens.parlour import Parlour
from parlour.screens.rule_book import RuleBook
from parlour.ui import theme
from parlour.ui.table_scene import PAUSE

RESUME = phrase("pause", "Play on")
LEAVE = phrase("pause", "Leave the table")


class Pause(Menu):
    def __init__(self, parlour: Parlour, game: Game) -> None:
        super().__init__(PAUSE, 5, phrase("pause", "Your game is saved after every move."), 40)
        self.offer(
            [
                Choice(RESUME, "play", self.close, theme.GO),
                Choice(RULES, "book", lambda: parlour.lay_over(RuleBook(game))),
                language_choice(parlour),
            ]
        )
        self.buttons.append(SoundButton(self, self.next_area(), parlour))
        self.offer([Choice(LEAVE, "home", parlour.go_home)])
