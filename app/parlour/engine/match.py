"""One game being played: the only holder of its state."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.game import Game
from parlour.engine.rules import Due, Event, Result
from parlour.engine.setup import Setup

__all__ = ["Match"]


class Match:
    def __init__(self, game: Game, setup: Setup, seed: int, state: object, move: int = 0) -> None:
        self.game = game
        self.setup = setup
        self.seed = seed
        self.state = state
        self.move = move

    @classmethod
    def start(cls, game: Game, setup: Setup, seed: int) -> Self:
        game.check(setup)
        seed = Dice(seed).state  # any whole number, brought into the range that a save can hold
        return cls(game, replace(setup, stock=()), seed, game.rules.start(setup, seed))

    def play(self, action: object, answering: int | None = None) -> tuple[Event, ...] | None:
        """Apply an action, or raise IllegalMoveError.

        One that answers an earlier move (a double click, a late timer) is dropped: None.
        """
        if answering not in (None, self.move):
            return None
        outcome = self.game.rules.apply(self.state, action)
        self.state = outcome.state
        if not outcome.aside:
            self.move += 1
        return outcome.events

    def choices(self, seat: int) -> Sequence[Any]:
        return self.game.rules.choices(self.state, seat)

    def result(self) -> Result | None:
        return self.game.rules.result(self.state)

    def screen_view(self) -> Any:
        """The screen shows a person their own secrets, and never a computer player's."""
        seat = self.game.rules.in_charge(self.state)
        if seat is not None and self.setup.players[seat].bot:
            seat = None
        return self.game.rules.view(self.state, seat)

    def deadline(self, patience: int = 1) -> Due[Any] | None:
        """`patience` multiplies the time that people are given."""
        due = self.game.rules.deadline(self.state)
        return Due(due.after_ms * patience, due.action) if due and due.hurries else due

    def next_due(self, patience: int = 1) -> Due[Any] | None:
        """What comes first if no person acts: a deadline, or a computer player's move."""
        rules = self.game.rules
        waiting = [self.deadline(patience)]
        for seat, player in enumerate(self.setup.players):
            if player.bot and (choices := self.choices(seat)):
                # Made from the move's number, so that a resumed game plays on the same way.
                dice = Dice(Dice(~self.seed).roll() + self.move * len(self.setup.players) + seat)
                bot = self.game.bots[player.bot]
                waiting.append(bot(rules.view(self.state, seat), choices, dice))
        return min(filter(None, waiting), key=lambda due: due.after_ms, default=None)
