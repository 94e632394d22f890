"""Builds what each phase needs beside the card, and turns its buttons into actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from parlour.engine.dice import Dice, fresh_seed
from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase
from parlour.games.puzzles.cards import TOUCH_CARDS, Kind, Touch
from parlour.games.puzzles.kinds import TYPES, back_of
from parlour.games.puzzles.logic.names import TOUCH_NAMES
from parlour.games.puzzles.state import (
    Action,
    EndStudy,
    GiveUp,
    HandOver,
    Judge,
    NameTouch,
    Pick,
    Skip,
    StudyLonger,
    TurnCard,
    Uncover,
)
from parlour.games.puzzles.ui.key_chooser import KEYS
from parlour.games.puzzles.ui.model import PadRow, PuzzleModels, RoundRow
from parlour.games.puzzles.ui.panel import PosePicker, Sheet, Speech, speech_button
from parlour.games.puzzles.ui.study import StudyCard
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.widgets.buttons import Button, round_button
from parlour.ui.widgets.prompts import Prompt

START = phrase("puzzles", "Start!")
MORE_TIME = phrase("puzzles", "More time")
TURN_A_CARD = phrase("puzzles", "Turn a card")
SKIP = phrase("puzzles", "Skip this one")
UNCOVER = phrase("puzzles", "Uncover it")
RIGHT = phrase("puzzles", "Right", "the answer was")
WRONG = phrase("puzzles", "Wrong", "the answer was")


class PhaseControls(Piece):
    """The prompt and buttons of one phase. `first` is where the keyboard's focus starts."""

    def __init__(
        self,
        owner: Piece,
        models: PuzzleModels,
        players: tuple[Player, ...],
        play: Callable[[Action], object],
        choose_keys: Callable[[], None],
        has_clock: bool,
    ) -> None:
        super().__init__(owner)
        self._models, self._play = models, play
        self.row = row = models.round.record()
        self.sheet: Sheet | None = None
        self.first: Piece | None = None
        self.setZValue(layers.SIDE_PANEL)
        people = [seat for seat, player in enumerate(players) if not player.bot]
        # Whoever presses a shared button acts for one of the people who may.
        others = [seat for seat in people if seat != row.actor]
        anyone = people[0] if people else 0
        if row.phase in ("study", "studied"):
            self._study(row, anyone)
        elif row.phase == "choose" and others:
            self._touch_pad(partial(HandOver, others[0]), has_clock=False, shuffled=True)
        elif row.actor is not None and row.actor in people:
            self._ask(row, row.actor, has_clock)
        if not self.parts:
            Speech(self, row)
            self._speech_buttons(row, anyone, others)
        if people and row.phase in ("study", "studied", "ready"):
            round_button(self, 54, 418, KEYS, "keyboard", choose_keys)

    def mark(self, row: PadRow) -> None:
        if self.sheet and (key := self.sheet.keys.get(row.choice)):
            key.picked = row.picked
            key.update()

    def _study(self, row: RoundRow, seat: int) -> None:
        Prompt(self, 900).at(554, 170).tell(row.label, None)
        for card in TOUCH_CARDS:
            StudyCard(self, card).pad.setVisible(row.phase == "study")
        self.first = speech_button(self, START, "play", partial(self._play, EndStudy(seat)))
        if row.phase == "studied":
            more = partial(self._play, StudyLonger(seat))
            speech_button(self, MORE_TIME, "clock", more, theme.SAND).setY(-130)

    def _ask(self, row: RoundRow, seat: int, has_clock: bool) -> None:
        """If this person has something to choose from."""
        if row.phase in ("rub", "name"):
            self._touch_pad(partial(NameTouch, seat), has_clock)
        elif row.phase == "give_up":
            hand = dict.fromkeys(self._models.seats.record(seat).hand)
            backs = [(kind, TYPES[kind].name, back_of(kind)) for kind in hand]
            self._pad(backs, lambda kind: GiveUp(seat, cast(Kind, kind)), False)
        elif row.phase == "answer" and self._models.pad.rowCount():
            pad = self._models.pad.records()
            keys = [(key.choice, key.label, f"pictures/{key.choice}") for key in pad]
            self._pad(keys, partial(Pick, seat), has_clock)
            for key in pad:
                self.mark(key)
        elif row.phase == "answer":
            self.sheet = Sheet(self, row, has_clock)
            picker = PosePicker(self.sheet, lambda code: self._play(Pick(seat, code)))
            self.first = picker.parts[0]

    def _pad(
        self,
        keys: Sequence[tuple[str, Text, str]],
        action: Callable[[str], Action],
        has_clock: bool,
    ) -> None:
        self.sheet = Sheet(self, self.row, has_clock)
        self.sheet.add_keys(keys, lambda choice: self._play(action(choice)))
        self.first = next(iter(self.sheet.keys.values()))

    def _touch_pad(
        self, action: Callable[[Touch], Action], has_clock: bool, shuffled: bool = False
    ) -> None:
        # Or the pointer would be left lying on the answer when the feeler looks back.
        cards = Dice(fresh_seed()).shuffled(TOUCH_CARDS) if shuffled else TOUCH_CARDS
        keys = [(card, TOUCH_NAMES[card], f"touch/{card}") for card in cards]
        self._pad(keys, lambda card: action(cast(Touch, card)), has_clock)
        assert self.sheet
        for key in self.sheet.keys.values():
            key.is_spoken = not shuffled  # the feeler would hear it

    def _speech_buttons(self, row: RoundRow, anyone: int, others: list[int]) -> None:
        def offer(label: Text, icon: str, action: Action, fill: str = theme.GO) -> Button:
            return speech_button(self, label, icon, partial(self._play, action), fill)

        if row.phase == "ready":
            self.first = offer(TURN_A_CARD, "cards", TurnCard(row.turner))
        elif row.can_skip:
            self.first = offer(SKIP, "skip", Skip(anyone), theme.SAND)
        elif row.phase == "say" and row.actor is not None:
            self.first = offer(UNCOVER, "eye", Uncover(row.actor))
        elif row.phase == "judge":
            self.first = offer(RIGHT, "tick", Judge(others[0], True))
            self.first.setY(-104)
            offer(WRONG, "cross", Judge(others[0], False), theme.MISS).setY(20)
