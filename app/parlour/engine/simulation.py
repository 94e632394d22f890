"""Whole games between computer players, with no clock and no screen."""

from msgspec import Struct, structs

from parlour.engine.dice import Dice
from parlour.engine.game import Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup

__all__ = ["Tally", "play_out", "simulate"]


class Tally(Struct, frozen=True):
    games: int
    wins: list[int]  # outright, by seat
    ties: int
    mean_turns: float


def play_out(match: Match) -> Result:
    while (result := match.result()) is None:
        due = match.next_due()
        if due is None:
            raise ValueError("the game is waiting for a person")
        match.play(due.action)
    return result


def simulate(game: Game, setup: Setup, games: int, seed: int) -> Tally:
    """The first turn moves on by one seat with each game."""
    dice = Dice(seed)
    wins = [0] * len(setup.players)
    turns = 0
    for number in range(games):
        seated = structs.replace(setup, first=number % len(wins))
        result = play_out(Match.start(game, seated, dice.roll()))
        turns += result.turns
        if len(result.winners) == 1:
            wins[result.winners[0]] += 1
    return Tally(games, wins, games - sum(wins), round(turns / games, 3))
