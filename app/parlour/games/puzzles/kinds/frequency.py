"""Many pictures of a few kinds. The commonest always leads by two or more."""

from collections import Counter

from parlour.engine.dice import Dice
from parlour.engine.text import Phrase, phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import PAD, CardType, finish, scatter
from parlour.games.puzzles.logic.library import draw_unlike, pool, pool_of_one_sort

_LAYOUTS = {
    "easy": ((2, 3, 2), 0),
    "medium": ((3, 3, 3, 3), 10),
    "hard": ((4,) * 5, 12),
    "expert": ((5,) * 5, 10),
}
_COUNTS: dict[Level, tuple[tuple[int, ...], ...]] = {
    "easy": ((5, 2), (4, 2, 1), (5, 1, 1)),
    "medium": ((6, 4, 2), (6, 3, 3), (5, 3, 2, 2), (5, 3, 3, 1)),
    "hard": ((7, 5, 4, 4), (7, 5, 5, 3), (6, 4, 4, 3, 3), (6, 4, 4, 4, 2)),
    "expert": ((7, 5, 5, 4, 4), (7, 5, 5, 5, 3), (6, 4, 4, 4, 4, 3), (8, 6, 6, 5)),
}


def make(dice: Dice, level: Level) -> Card:
    among = pool_of_one_sort(dice, level) if level == "expert" else pool(level)
    pad = draw_unlike(dice, among, PAD)
    counts = dice.pick(_COUNTS[level])
    pictures = [pad[index] for index, count in enumerate(counts) for _ in range(count)]
    face = Pictures(scatter(dice, pictures, *_LAYOUTS[level]))
    return finish(dice, "frequency", face, pad[:1], pad)


def solve(face: Pictures) -> list[str]:
    counts = Counter(placed.picture for placed in face.pictures)
    # A lead of one is too close to call at a glance.
    return [picture for picture, count in counts.items() if count >= max(counts.values()) - 1]


def _reason(card: Card) -> Phrase:
    assert isinstance(card.face, Pictures)
    count = sum(placed.picture in card.answer for placed in card.face.pictures)
    return phrase("print", "It is there %n time(s).", "", count)


TYPE = CardType(
    name=phrase("card types", "Frequency"),
    task=phrase("card types", "Which do you see most often?"),
    explanation=phrase("puzzle rules", "Which picture is there more often than any other?"),
    colour="#4E9A48",
    thinking_ms=3000,
    make=make,
    solve=solve,
    reason=_reason,
)
