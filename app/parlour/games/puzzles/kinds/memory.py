"""Four things to remember, or up to six. From hard on, the card and the pad are of one sort."""

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import LONG_ANSWER_MS, PAD, CardType, finish, scatter
from parlour.games.puzzles.logic.library import draw_unlike, pool, pool_of_one_sort

USUAL_COUNT = 4
_ROWS = {4: (2, 2), 5: (2, 1, 2), 6: (2, 2, 2)}


def make(dice: Dice, level: Level) -> Card:
    among = pool_of_one_sort(dice, level) if level in ("hard", "expert") else pool(level)
    pad = draw_unlike(dice, among, PAD)
    things = pad[: dice.between(5, 6) if level == "expert" else USUAL_COUNT]
    face = Pictures(scatter(dice, things, _ROWS[len(things)], 0 if level == "easy" else 10))
    return finish(dice, "memory", face, things, pad)


def solve(face: Pictures) -> list[str]:
    return [placed.picture for placed in face.pictures]


TYPE = CardType(
    name=phrase("card types", "Memory"),
    task=phrase("card types", "Remember all four!"),
    explanation=phrase(
        "puzzle rules", "Look at the four things. Slap, then pick all four from memory."
    ),
    colour="#8460B8",
    thinking_ms=3200,
    make=make,
    solve=solve,
    answer_ms=LONG_ANSWER_MS,
    question=phrase("puzzles", "{name}, which four?"),
    on_paper=phrase("print", "Cover the card, and name everything on it."),
    points_at_answer=False,
)
