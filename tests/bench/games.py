"""The figures that need no window: games.py [PART...], of those listed at the end"""

import itertools
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from parlour.words.common import commonness
from parlour.words.referee import referee

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS
from parlour.games.puzzles.kinds import make_card, solve
from parlour.games.puzzles.logic.deck import new_deck
from parlour.games.puzzles.logic.fresh_cards import fingerprint
from parlour.words.importing.files import read_file
from parlour.words.importing.picking import pick
from support.simulated import (
    DAILY_PLAYERS,
    MOON_TABLES,
    daily_answers,
    share_home_before_the_moon,
    share_of_one_sort,
    share_won_by_slower,
    tally,
)
from support.tables import start

BOTS = ("easy", "medium", "hard")


def seconds(work, *arguments, **options):
    began = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - began


def hats():
    for level in BOTS:
        print(f"{level} against {level}:", tally("hats", level, level, games=4000).mean_turns)
    print(f"hard beats easy: {tally('hats', 'hard', 'easy', games=4000).wins[0] / 4000:.1%}")


def moon():
    for version, pixies, age in MOON_TABLES:
        share = share_home_before_the_moon(version, pixies, age, 4000)
        print(f"{version}, {pixies} pixies, {age or 'no age'}: {share:.1%} are home in time")


def cards():
    for level in LEVELS:
        decks = [seconds(start, "puzzles", seed=seed, level=level) * 1000 for seed in range(100)]
        print(f"{level} deck: median {statistics.median(decks):.0f} ms, most {max(decks):.0f} ms")
    for kind in PUZZLE_KINDS:
        for level in LEVELS:
            dice = Dice(2)
            made = (make_card(kind, dice, level) for _ in range(10_000))
            agreed = sum(sorted(solve(kind, card.face)) == sorted(card.answer) for card in made)
            print(f"{kind}, {level}: the solver agrees on {agreed} of 10000", flush=True)


def variety():
    for level in LEVELS:
        decks = [new_deck(Dice(seed), level) for seed in range(200)]
        repeats = sum(len({fingerprint(one) for one in deck if one.face}) < 74 for deck in decks)
        odd = [card for deck in decks for card in deck if card.kind == "odd"]
        groups = Counter(card.group for card in odd)
        commonest = sum(count for _, count in groups.most_common(4)) / len(odd)
        print(
            f"{level}: {repeats} of 200 decks repeat a puzzle; {len(groups)} groups, the commonest "
            f"four on {commonest:.0%} of cards; {share_of_one_sort(odd):.0%} are of one sort"
        )


def daily():
    for name, (age, ability) in DAILY_PLAYERS.items():
        runs = [daily_answers(age, ability, 60, seed) for seed in range(20)]
        for when, part in (("first week", slice(70)), ("later", slice(70, None))):
            right, rungs = zip(*(answer for run in runs for answer in run[part]), strict=True)
            share, rung = statistics.mean(right), statistics.mean(rungs)
            print(f"{name}, {when}: {share:.0%} right, on rung {rung:.1f}")


def races():
    for players in range(2, 7):
        result = tally("puzzles", *(BOTS * 2)[:players], games=2000)
        print(f"{players} players: {result.games} games ended, after {result.mean_turns} puzzles")


def fairness():
    for name, wait in (("automatic", "automatic"), ("no", 0)):
        print(f"{name} head starts: the slower wins {share_won_by_slower((wait, wait), 1000):.1%}")
    for key in ("puzzles", "hangman"):
        print(
            f"{key}: hard beats easy in {tally(key, 'hard', 'easy', games=500).wins[0] / 500:.1%}"
        )


def importer():
    def take(path):
        return pick(read_file(path, "en"), "en", referee("en").knows)

    letters = str.maketrans("0123456789", "abcdefghij")
    kinds = {
        "real words": itertools.islice(itertools.cycle(commonness("en")), 50_000),
        "unknown words": (f"{n:05}".translate(letters) for n in range(50_000)),
    }
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "list.csv"
        for kind, words in kinds.items():
            path.write_text("".join(f"{word};a hint for it\n" for word in words), "utf-8")
            print(f"50,000 rows of {kind}: {seconds(take, path):.2f} s")


if __name__ == "__main__":
    for part in (hats, moon, cards, variety, daily, races, fairness, importer):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
