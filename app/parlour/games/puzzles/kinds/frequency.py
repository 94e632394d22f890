"""Many pictures of a few kinds. The commonest always leads by two or more."""

from collections import Counter

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import PAD, CardType, finish, scatter
from parlour.games.puzzles.logic.library import draw_unlike, pool

_LAYOUTS = {"easy": ((2, 3, 2), 0), "medium": ((3, 3, 3, 3), 10), "hard": ((4,) * 5, 12)}
_COUNTS: dict[Level, tuple[tuple[int, ...], ...]] = {
    "easy": ((5, 2), (4, 2, 1), (5, 1, 1)),
    "medium": ((6, 4, 2), (6, 3, 3), (5, 3, 2, 2), (5, 3, 3, 1)),
    "hard": ((7, 5, 4, 4), (7, 5, 5, 3), (6, 4, 4, 3, 3), (6, 4, 4, 4, 2)),
}


def make(dice: Dice, level: Level) -> Card:
    pad = draw_unlike(dice, pool(level), PAD)
    counts = dice.pick(_COUNTS[level])
    pictures = [pad[index] for index, count in enumerate(counts) for _ in range(count)]
    face = Pictures(scatter(dice, pictures, *_LAYOUTS[level]))
    return finish(dice, "frequency", face, pad[:1], pad)


def solve(face: Pictures) -> list[str]:
    counts = Counter(placed.picture for placed in face.pictures)
    # A lead of one is too close to call at a glance.
    return [picture for picture, count in counts.items() if count >= max(counts.values()) - 1]


TYPE = CardType(
    name=phrase("card types", "Frequency"),
    task=phrase("card types", "Which do you see most often?"),
    explanation=phrase("puzzle rules", "Which picture is there more often than any other?"),
    colour="#4E9A48",
    thinking_ms=3000,
    make=make,
    solve=solve,
)
