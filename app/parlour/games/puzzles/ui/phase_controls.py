"""Builds what each phase needs beside the card, and turns its buttons into actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QPointF

from parlour.engine.dice import Dice, fresh_seed
from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase
from parlour.games.puzzles.cards import TOUCH_CARDS, Kind, Touch
from parlour.games.puzzles.kinds import TYPES, back_of
from parlour.games.puzzles.logic.names import TOUCH_NAMES, mark_of
from parlour.games.puzzles.state import (
    Action,
    EndStudy,
    GiveUp,
    HandOver,
    Judge,
    NameTouch,
    Overrule,
    Pick,
    Skip,
    StudyLonger,
    TurnCard,
    Uncover,
)
from parlour.games.puzzles.ui import study
from parlour.games.puzzles.ui.answering.given_answer import GivenAnswer
from parlour.games.puzzles.ui.answering.pose_picker import PosePicker
from parlour.games.puzzles.ui.key_chooser import KEYS
from parlour.games.puzzles.ui.model import PadRow, PuzzleModels, RoundRow
from parlour.games.puzzles.ui.panel import BUTTON, SHEET, KeyTag, Sheet, Speech, speech_button
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.input.surprises import ignore_for_a_moment
from parlour.ui.widgets.buttons import Button, round_button
from parlour.ui.widgets.prompts import Prompt

START = phrase("puzzles", "Start!")
MORE_TIME = phrase("puzzles", "More time")
TURN_A_CARD = phrase("puzzles", "Turn a card")
SKIP = phrase("puzzles", "Skip this one")
UNCOVER = phrase("puzzles", "Uncover it")
RIGHT = phrase("puzzles", "Right", "the answer was")
WRONG = phrase("puzzles", "Wrong", "the answer was")
GO_ON = phrase("puzzles", "Go on", "to the other players' cards")
COUNT_IT = phrase("puzzles", "Count it as right", "take the answer as right after all")
DO_NOT_COUNT = phrase("puzzles", "Count it as wrong", "take the answer as wrong after all")
_TAP = phrase("keys", "Tap your key")
_HOLD = phrase("keys", "Hold your key")
_TAP_AND_HOLD = phrase("keys", "Tap your key to move, hold it to choose")


class PhaseControls(Piece):
    """The prompt and buttons of one phase.

    `first` is where the keyboard's focus starts, and `second` is the other thing to do.
    """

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
        self.second: Piece | None = None
        self._hold_tag: KeyTag | None = None
        self._fingers: PosePicker | None = None
        self.setZValue(layers.SIDE_PANEL)
        people = [seat for seat, player in enumerate(players) if not player.bot]
        # Whoever presses a shared button acts for one of the people who may.
        others = [seat for seat in people if seat != row.actor]
        anyone = people[0] if people else 0
        self._is_shared = len(people) > 1
        if row.phase in ("study", "studied"):
            self._study(row, anyone)
        elif row.phase == "choose" and others:
            self._touch_pad(partial(HandOver, others[0]), has_clock=False, shuffled=True)
        elif row.actor is not None and row.actor in people:
            self._ask(row, row.actor, has_clock)
        elif row.actor is not None and row.phase in ("answer", "rub"):
            self._ask(row, None, False)
        if not self.parts:
            Speech(self, row)
            self._speech_buttons(row, anyone, others)
        if row.answer and row.picks and row.actor is not None:
            is_pose = TYPES[models.card.record().kind].is_pose
            GivenAnswer(self, row, players[row.actor], is_pose)
        if self.first and self.sheet and row.answers_aloud and row.phase != "answer":
            KeyTag(self.sheet, QPointF(SHEET.center().x(), SHEET.bottom() + 8), _TAP_AND_HOLD, 360)
        if people and row.phase in ("study", "studied", "ready"):
            round_button(self, 54, 418, KEYS, "keyboard", choose_keys)

    def is_for(self, seat: int) -> bool:
        """Whether this player may use them."""
        phase, is_actor = self.row.phase, seat == self.row.actor
        if phase in ("choose", "judge"):
            return not is_actor
        return is_actor or phase in ("study", "studied", "ready", "look")

    def show_hold(self, ms: int) -> None:
        """Fill the second button's tag for as long as a hold takes. With 0, empty it."""
        if tag := self._hold_tag:
            motion.animate(tag, "hold", max(1, ms), lambda share: tag.fill(share * bool(ms)))

    def way_to(self, choice: str) -> list[QPointF]:
        """Where a computer player's paw goes: from the pad's foot, past another, to its choice."""
        assert self.sheet
        if self._fingers:
            mark = mark_of(choice)
            keys, chosen = (
                [*self._fingers.fingers.values()],
                self._fingers.fingers[mark.hand, mark.finger],
            )
        else:
            keys, chosen = [*self.sheet.keys.values()], self.sheet.keys[choice]
        passed = keys[(keys.index(chosen) + self.row.number % 3 + 2) % len(keys)]
        return [QPointF(SHEET.center().x(), SHEET.bottom()), passed.middle(), chosen.middle()]

    def mark(self, row: PadRow) -> None:
        if self.sheet and (key := self.sheet.keys.get(row.choice)):
            key.picked = row.picked
            key.is_checked = row.picked or None
            key.update()

    def _study(self, row: RoundRow, seat: int) -> None:
        Prompt(self, 900).at(554, 170).tell(row.label, None)
        study.lay_out(self, can_be_rubbed=row.phase == "study")
        self.first = speech_button(self, START, "play", partial(self._play, EndStudy(seat)))
        if row.answers_aloud and row.phase == "study":
            KeyTag(self.first, QPointF(BUTTON.center().x(), BUTTON.top() - 6), _HOLD)
        if row.phase == "studied":
            more = partial(self._play, StudyLonger(seat))
            speech_button(self, MORE_TIME, "clock", more, theme.SAND).setY(-130)

    def _ask(self, row: RoundRow, seat: int | None, has_clock: bool) -> None:
        """If there is something to choose from. With no seat, a computer player is choosing."""
        if row.phase in ("rub", "name"):
            self._touch_pad(None if seat is None else partial(NameTouch, seat), has_clock)
        elif row.phase == "give_up" and seat is not None:
            hand = dict.fromkeys(self._models.seats.record(seat).hand)
            backs = [(kind, TYPES[kind].name, back_of(kind)) for kind in hand]
            self._pad(backs, lambda kind: GiveUp(seat, cast(Kind, kind)), False)
        elif row.phase == "answer":
            self._ask_answer(row, None if seat is None else partial(Pick, seat), has_clock)

    def _ask_answer(
        self, row: RoundRow, pick: Callable[[str], Action] | None, has_clock: bool
    ) -> None:
        if pad := self._models.pad.records():
            self._pad(
                [(key.choice, key.label, f"pictures/{key.choice}") for key in pad], pick, has_clock
            )
            for key in pad:
                self.mark(key)
        else:
            self.sheet = Sheet(self, row, has_clock)
            self._fingers = PosePicker(self.sheet, self._playing(pick), row.is_helped)
            self.first = pick and next(iter(self._fingers.fingers.values()))

    def _playing(self, action: Callable[[str], Action] | None) -> Callable[[str], object] | None:
        return action and (lambda choice: self._play(action(choice)))

    def _pad(
        self,
        keys: Sequence[tuple[str, Text, str]],
        action: Callable[[str], Action] | None,
        has_clock: bool,
    ) -> None:
        self.sheet = Sheet(self, self.row, has_clock)
        self.sheet.add_keys(keys, self._playing(action))
        self.first = action and next(iter(self.sheet.keys.values()))

    def _touch_pad(
        self, action: Callable[[Touch], Action] | None, has_clock: bool, shuffled: bool = False
    ) -> None:
        # Or the pointer would be left lying on the answer when the feeler looks back.
        cards = Dice(fresh_seed()).shuffled(TOUCH_CARDS) if shuffled else TOUCH_CARDS
        keys = [(card, TOUCH_NAMES[card], f"touch/{card}") for card in cards]
        self._pad(keys, cast(Callable[[str], Action] | None, action), has_clock)
        assert self.sheet
        for key in self.sheet.keys.values():
            key.is_spoken = not shuffled  # the feeler would hear it

    def _speech_buttons(self, row: RoundRow, anyone: int, others: list[int]) -> None:
        def offer(label: Text, icon: str, action: Action, fill: str = theme.GO) -> Button:
            return speech_button(self, label, icon, partial(self._play, action), fill)

        if row.phase == "ready":
            self.first = offer(
                GO_ON if row.has_cards_left else TURN_A_CARD, "cards", TurnCard(row.turner)
            )
            if row.can_overrule:
                look = (DO_NOT_COUNT, "cross") if row.right else (COUNT_IT, "tick")
                self.second = offer(*look, Overrule(anyone), theme.SAND)
        elif row.can_skip:
            self.first = offer(SKIP, "skip", Skip(anyone), theme.SAND)
        elif row.phase == "say" and row.actor is not None:
            self.first = offer(UNCOVER, "eye", Uncover(row.actor))
        elif row.phase == "judge":
            self.first = offer(RIGHT, "tick", Judge(others[0], True))
            self.second = offer(WRONG, "cross", Judge(others[0], False), theme.MISS)
        if isinstance(self.first, Button) and isinstance(self.second, Button):
            self._stack(self.first, self.second)

    def _stack(self, first: Button, second: Button) -> None:
        """The green one keeps its place. A slow double click must not undo a verdict."""
        for button, words, lift in ((first, _TAP, -14), (second, _HOLD, 116)):
            button.set_area(layout.inset(BUTTON, top=14))
            button.setY(-lift)
            if self._is_shared:
                self._hold_tag = KeyTag(
                    button, QPointF(BUTTON.center().x(), button.area.top() - 6), words
                )
        if self.row.phase == "ready":
            ignore_for_a_moment(second)
