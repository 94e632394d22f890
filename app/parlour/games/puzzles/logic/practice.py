"""Practice for one: ten cards of the chosen types, for points."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import Outcome, Result
from parlour.engine.setup import Setup
from parlour.games.puzzles.cards import Card, Level
from parlour.games.puzzles.logic.fresh_cards import FreshCards
from parlour.games.puzzles.logic.hands import change_seat
from parlour.games.puzzles.logic.house_rules import kinds_of
from parlour.games.puzzles.rules import PuzzleRules
from parlour.games.puzzles.state import State

CARDS = 10
POINTS_FOR_RIGHT = 10
POINTS_FOR_SPEED = 10  # less one for each whole second before the slap


class PracticeRules(PuzzleRules):
    allows_overruling = False

    def start(self, setup: Setup, seed: int) -> State:
        return replace(super().start(setup, seed), phase="ready")

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result.ranking([seat.points for seat in state.seats], state.round)

    def _deal(self, setup: Setup, dice: Dice, level: Level) -> tuple[Card, ...]:
        kinds, fresh = (dice.shuffled(kinds_of(setup)) * CARDS)[:CARDS], FreshCards(dice)
        return tuple(fresh.make(kind, level) for kind in dice.shuffled(kinds))

    def _score(self, state: State) -> Outcome[State]:
        assert state.race
        assert state.last
        if state.last.ending == "won":
            earned = POINTS_FOR_RIGHT + max(0, POINTS_FOR_SPEED - state.race.slap_ms // 1000)
            state = change_seat(state, 0, points=state.seats[0].points + earned)
        return Outcome(state if state.deck else replace(state, phase="over"))
