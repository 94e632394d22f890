"""How often the referee finds the word that was meant: suggestions.py [FOLDER]

FOLDER has a file CODE.txt for each language, with a misspelling, a tab and the word on each line.
Ours, in tests/bench/misspellings, are model-written.
"""

import sys
import time
from pathlib import Path

from parlour.words.referee import referee


def measure(code, pairs):
    """The shares that are caught, and of all: with the word first, and among the four."""
    verdicts = [(referee(code).advise(wrong), meant.casefold()) for wrong, meant in pairs]
    lists = [([one.casefold() for one in v.suggestions], meant) for v, meant in verdicts]
    counts = (
        sum(verdict.kind != "right" for verdict, _ in verdicts),
        sum(found[:1] == [meant] for found, meant in lists),
        sum(meant in found for found, meant in lists),
    )
    return [count / len(pairs) for count in counts]


def pairs_in(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("misspellings")
    for path in sorted(folder.glob("*.txt")):
        began, pairs = time.perf_counter(), pairs_in(path)
        caught, first, among = measure(path.stem, pairs)
        each = 1000 * (time.perf_counter() - began) / len(pairs)
        shares = f"{caught:.0%} caught, {first:.0%} first, {among:.0%} among four"
        print(f"{path.stem}: {len(pairs)} words, {shares}, {each:.0f} ms each")
