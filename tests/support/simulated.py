"""Seeded simulations that both the tests and the benchmark run."""

import random
import statistics
from dataclasses import replace

from parlour.catalog import GAMES
from parlour.engine.match import Match
from parlour.engine.setup import ANIMALS, Player, Setup
from parlour.engine.simulation import play_out, simulate
from parlour.games.puzzles.bot import PuzzleBot
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.logic.library import library
from parlour.games.puzzles.state import Pick, Slap, TimeUp, TurnCard
from support.tables import play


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


DAILY_PLAYERS = {"weak": ("little", 1.6), "middling": ("reader", 3.5), "strong": ("reader", 5.6)}


def daily_answers(age, ability, days, seed=1):
    """Whether each card was right, and on which rung, as someone plays the daily puzzles.

    They know half of the cards of the rung `ability`, give or take one for each type. One rung
    higher, their odds are a quarter. What they do not know, they guess, right one time in six.
    """
    game, luck, notes, answers = GAMES["puzzles"].daily, random.Random(seed), {}, []
    abilities = {kind: ability + luck.uniform(-1, 1) for kind in PUZZLE_KINDS}
    player = Player("", ANIMALS[0], age=age, options={"little": age == "little"})
    for day in range(days):
        match = Match.start(game, Setup((player,), stock=(notes, {})), seed * 1000 + day)
        for rung in match.state.rungs:
            play(match, TurnCard(0), TimeUp(), Slap(0, match.state.round + 1, 3000))
            card = match.state.card
            knows = 1 / (1 + 4 ** (rung - abilities[card.kind]))
            is_right = luck.random() < knows + (1 - knows) / 6
            wrong = next(one.choice for one in match.choices(0) if one.choice not in card.answer)
            picks = (*card.answer[1:], card.answer[0] if is_right else wrong)
            play(match, *(Pick(0, one) for one in picks))
            answers.append((is_right, rung))
        notes = game.keep_notes(match.state, notes, day)
    return answers


def share_of_one_sort(cards):
    """Of Odd one out cards: how often the odd one is an animal among animals, or the like."""
    sorts = {key: picture.realm for key, picture in library().pictures.items()}
    return statistics.mean(
        sum(sorts[one.picture] == sorts[card.answer[0]] for one in card.face.pictures) > 1
        for card in cards
    )
