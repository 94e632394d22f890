"""Four things to remember. At hard, the card and the pad are all of one sort."""

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import LONG_ANSWER_MS, PAD, CardType, finish, scatter
from parlour.games.puzzles.logic.library import draw_unlike, pool


def make(dice: Dice, level: Level) -> Card:
    realm = dice.pick(("animal", "food", "thing")) if level == "hard" else None
    pad = draw_unlike(dice, pool(level, realm), PAD)
    things = pad[:4]
    face = Pictures(scatter(dice, things, (2, 2), 0 if level == "easy" else 10))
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
)
