"""Computer players. They solve what is drawn, take a person's time over it, and make mistakes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from parlour.engine.dice import Dice
from parlour.engine.rules import AnyWord, Due
from parlour.games.puzzles.cards import Pose
from parlour.games.puzzles.kinds import TYPES, solve
from parlour.games.puzzles.state import (
    Action,
    EndStudy,
    NameTouch,
    Pick,
    Slap,
    TurnCard,
    View,
)

__all__ = ["BOTS", "PICK_MS", "RUB_MS", "STEP_MS", "PuzzleBot"]

STEP_MS = 1500  # for anything that is not a race, so that it can be followed
PICK_MS = 900
RUB_MS = 5000

_LEVEL_FACTOR = {"easy": 0.8, "medium": 1.0, "hard": 1.5, "expert": 2.1}
_WHILE_WATCHED = 0.3  # of its time, when the only person sits out and has nobody to race
_SPREAD = 0.3  # of the time's logarithm: people are now and then much slower, never much quicker


@dataclass(frozen=True)
class PuzzleBot:
    slowness: float
    mistakes_in_100: int
    touch_mistakes_in_100: int

    def __call__(
        self, view: View, choices: Sequence[Action | AnyWord[Action]], dice: Dice
    ) -> Due[Action] | None:
        actions = [choice for choice in choices if not isinstance(choice, AnyWord)]
        first = actions[0]
        people = [seat for seat, other in enumerate(view.seats) if other.person]
        match first:
            case Slap():
                return self._slap(view, first, dice)
            case Pick():
                return Due(*self._pick(view, first.seat, dice))
            case NameTouch():
                names = [action for action in actions if isinstance(action, NameTouch)]
                right = dice.below(100) >= self.touch_mistakes_in_100
                return Due(RUB_MS, dice.pick([n for n in names if (n.card == view.felt) == right]))
            case EndStudy() | TurnCard():
                # People set the pace, unless the rules give the first card to this seat.
                mine = isinstance(first, TurnCard) and view.kind is None
                return Due(STEP_MS, first) if mine or not people else None
        if view.phase == "look" or (view.phase == "choose" and set(people) - {view.challenger}):
            return None
        return Due(STEP_MS, dice.pick(actions))

    def _slap(self, view: View, earliest: Slap, dice: Dice) -> Due[Action]:
        assert view.kind
        bell = (sum(dice.below(1001) for _ in range(12)) - 6000) / 1000
        level = (view.seats[earliest.seat].level if view.own_faces else None) or view.level
        usual = TYPES[view.kind].thinking_ms * _LEVEL_FACTOR[level] * self.slowness
        if [seat for seat, one in enumerate(view.seats) if one.person] == [view.sitting_out]:
            usual *= _WHILE_WATCHED
        # Even with the answer ready, it takes a moment to see that the key is free.
        reaction = earliest.after_ms + dice.between(150, 400)
        thinking = round(usual * math.exp(_SPREAD * bell))
        if view.own_faces and view.race:  # its card lies face down for as long as it waits
            thinking += earliest.after_ms - view.race.looked_ms
        after_ms = max(thinking, reaction)
        return Due(after_ms, Slap(earliest.seat, earliest.round, after_ms))

    def _pick(self, view: View, seat: int, dice: Dice) -> tuple[int, Action]:
        assert view.kind
        assert view.face
        assert view.race
        picks = view.race.picks
        answer = solve(view.kind, view.face)
        wanted = [choice for choice in answer if choice not in picks]
        # Picks are asides, so the dice fall the same way for each pick of one answer.
        if dice.below(100) < self.mistakes_in_100 and len(picks) + 1 == view.picks_needed:
            seen = () if isinstance(view.face, Pose) else view.face.pictures
            wrong = [choice for choice in view.pad if choice not in (*answer, *picks)]
            on_card = [placed.picture for placed in seen if placed.picture in wrong]
            wanted = [dice.pick(on_card or wrong)]
        return STEP_MS + PICK_MS * len(picks), Pick(seat, wanted[0])


BOTS = {
    "easy": PuzzleBot(slowness=2.6, mistakes_in_100=25, touch_mistakes_in_100=55),
    "medium": PuzzleBot(slowness=1.6, mistakes_in_100=14, touch_mistakes_in_100=35),
    "hard": PuzzleBot(slowness=1.0, mistakes_in_100=6, touch_mistakes_in_100=15),
}
