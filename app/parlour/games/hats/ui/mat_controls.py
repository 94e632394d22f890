"""The caption and the two buttons on the feel mat, as each step of a turn has them."""

from collections.abc import Callable

from parlour.engine.text import Text, phrase
from parlour.games.hats.ui.model import TurnRow
from parlour.games.hats.ui.panels import FeelMat
from parlour.ui.drawing import theme
from parlour.ui.input.surprises import ignore_for_a_moment
from parlour.ui.widgets.buttons import NEXT, Button

IT_FITS = phrase("hats", "It fits!")
PUT_BACK = phrase("hats", "No, put them back")
TAKE_BACK = phrase("hats", "Oops, take it back")


class MatControls:
    def __init__(
        self, mat: FeelMat, is_easy: bool, say_yes: Callable[[], None], say_no: Callable[[], None]
    ) -> None:
        self._is_easy = is_easy
        self.yes = Button(mat, mat.yes_area, IT_FITS, "tick", say_yes, theme.GO, 42)
        self.no = Button(mat, mat.no_area, PUT_BACK, "undo", say_no, size=26)
        self.no.stacked = True

    def show_buttons(self, turn: TurnRow, is_bots: bool, is_offered: bool) -> None:
        holding = turn.phase in ("first", "second") and not is_bots
        if turn.phase in ("claimed", "over"):
            self.yes.change(NEXT, "next")
            ignore_for_a_moment(self.yes)  # or a second tap would skip what the first has started
        elif turn.phase == "look_away":
            self.yes.change(phrase("hats", "Nobody is looking"), "eye-shut")
        else:
            self.yes.change(IT_FITS, "tick", dimmed=not holding)
        if is_offered:
            self.no.change(TAKE_BACK, "undo")
        elif turn.phase == "second":
            self.no.change(PUT_BACK, "undo", dimmed=not holding)
        else:
            another = phrase("hats", "No, try another pixie")
            self.no.change(another, "swap", dimmed=not (holding and turn.can_go_on))
        self.yes.setVisible(not self._is_easy or turn.phase in ("claimed", "look_away", "over"))
        self.no.setVisible(is_offered or not (self._is_easy or turn.phase == "over"))

    def caption(self, turn: TurnRow, is_bots: bool) -> Text:
        if turn.phase in ("claimed", "over"):
            return ""
        if is_bots and self._is_easy:
            return phrase("hats", "Watch which hat is tried")
        if is_bots:
            return phrase("hats", "Watch which pixies are uncovered")
        if turn.phase == "pick":
            return phrase("hats", "Lift a hat to feel inside it")
        if turn.phase == "look_away":
            return phrase("hats", "Wait until the others look away")
        return phrase("hats", "Rub to feel inside the hat")
