"""Seeded simulations that both the tests and the benchmark run."""

from dataclasses import replace

from parlour.catalog import GAMES
from parlour.engine.setup import ANIMALS, Player, Setup
from parlour.engine.simulation import simulate
from parlour.games.puzzles.bot import PuzzleBot


def bots(*levels):
    return tuple(Player("", animal, level) for animal, level in zip(ANIMALS, levels, strict=False))


def tally(key, *levels, games, seed=1, **options):
    return simulate(GAMES[key], Setup(bots(*levels), options=options), games, seed)


def share_won_by_slower(waits, games, slowness=2.0):
    """Two players who differ only in speed. `waits` is each one's head-start option."""
    quick = PuzzleBot(slowness=1.0, mistakes_in_100=10, touch_mistakes_in_100=30)
    game = replace(
        GAMES["puzzles"], bots={"quick": quick, "slow": replace(quick, slowness=slowness)}
    )
    players = tuple(
        Player("", animal, level, options={"wait": wait})
        for animal, level, wait in zip(ANIMALS, game.bots, waits, strict=False)
    )
    return simulate(game, Setup(players), games, seed=1).wins[1] / games
