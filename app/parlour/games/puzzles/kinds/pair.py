"""Several pictures, exactly one of them twice."""

from collections import Counter

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import PAD, CardType, finish, scatter
from parlour.games.puzzles.logic.library import draw_unlike, pool

_LAYOUTS = {"easy": ((2, 1, 2), 0), "medium": ((3, 2, 3), 12), "hard": ((3, 3, 3, 3), 24)}


def make(dice: Dice, level: Level) -> Card:
    rows, tilt = _LAYOUTS[level]
    pad = draw_unlike(dice, pool(level), PAD)
    face = Pictures(scatter(dice, [pad[0], *pad[: sum(rows) - 1]], rows, tilt))
    return finish(dice, "pair", face, pad[:1], pad)


def solve(face: Pictures) -> list[str]:
    counts = Counter(placed.picture for placed in face.pictures)
    return [picture for picture, count in counts.items() if count > 1]


TYPE = CardType(
    name=phrase("card types", "Find the pair"),
    task=phrase("card types", "Which one is there twice?"),
    explanation=phrase("puzzle rules", "Just one picture is there twice. Which one?"),
    colour="#D8507E",
    thinking_ms=3000,
    make=make,
    solve=solve,
)
