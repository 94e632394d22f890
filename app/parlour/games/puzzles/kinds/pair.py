"""Several pictures, exactly one of them twice."""

from collections import Counter

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import PAD, CardType, finish, scatter, strew
from parlour.games.puzzles.logic.library import draw_unlike, pool

_LAYOUTS = {"easy": ((2, 1, 2), 0), "medium": ((3, 2, 3), 12), "hard": ((3, 3, 3, 3), 24)}
_EXPERT_SIZES = (114, 102, 92, 84, 78, 72, 66, 62, 58, 54, 52, 50, 50)


def make(dice: Dice, level: Level) -> Card:
    pad = draw_unlike(dice, pool(level), PAD)
    if level == "expert":
        pictures = strew(dice, [pad[0], *pad], _EXPERT_SIZES)
    else:
        rows, tilt = _LAYOUTS[level]
        pictures = scatter(dice, [pad[0], *pad[: sum(rows) - 1]], rows, tilt)
    return finish(dice, "pair", Pictures(pictures), pad[:1], pad)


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
    reason=lambda card: phrase("print", "It is there twice."),
)
