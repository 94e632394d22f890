"""One module for each type of puzzle, named after it, whose `TYPE` is its record.

Every generator chooses the pad first, and then the answer evenly from the pad. So whoever sees
only the pad can do no better than chance. A solver has only the face to go by.
"""

import importlib

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import CHALLENGE, PUZZLE_KINDS, Card, Face, Kind, Level
from parlour.games.puzzles.kinds.common import CardType

__all__ = ["TYPES", "CardType", "back_of", "make_card", "solve"]

TYPES: dict[Kind, CardType] = {
    kind: importlib.import_module(f"{__name__}.{kind}").TYPE for kind in PUZZLE_KINDS
}
TYPES[CHALLENGE.kind] = CardType(
    name=phrase("card types", "Touch challenge"),
    task=phrase("card types", "Rub it. What is it?"),
    explanation=phrase(
        "puzzle rules",
        "A challenge card goes to whoever won the last puzzle. The others choose a touch "
        "card. Rub it for 10 seconds and name it, to win a brain piece.",
    ),
    colour="#3A3344",
    thinking_ms=0,
    make=lambda dice, level: CHALLENGE,
    solve=lambda face: [],
)


def back_of(kind: Kind) -> str:
    """The name of the drawing on this type's back."""
    return f"puzzles/back-{kind}"


def make_card(kind: Kind, dice: Dice, level: Level) -> Card:
    return TYPES[kind].make(dice, level)


def solve(kind: Kind, face: Face) -> list[str]:
    """Everything that answers this face: more than the card asks for, if it is ambiguous."""
    return TYPES[kind].solve(face)
