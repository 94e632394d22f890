"""Seeded simulations that both the tests and the benchmark run."""

from dataclasses import replace

from parlour.catalog import GAMES
from parlour.engine.match import Match
from parlour.engine.setup import ANIMALS, Player, Setup
from parlour.engine.simulation import play_out, simulate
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


MOON_TABLES = [
    (version, *table)
    for version in ("easy", "printed")
    for table in ((6, "little"), (6, None), (12, None))
]


def share_home_before_the_moon(version, pixies, age, games):
    player = Player("", ANIMALS[0], "easy", age=age)
    setup = Setup((player,), options={"goal": "together", "version": version, "pixies": pixies})
    results = (play_out(Match.start(GAMES["hats"], setup, seed)) for seed in range(games))
    return sum(sum(result.scores) == pixies for result in results) / games
