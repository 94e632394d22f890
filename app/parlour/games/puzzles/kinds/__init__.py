"""One module for each type of puzzle, with `make(dice, level)` and `solve(face)`.

Every generator chooses the pad first, and then the answer evenly from the pad. So whoever sees
only the pad can do no better than chance. A solver has only the face to go by.
"""

from collections.abc import Callable
from typing import Any

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import CHALLENGE, Card, Face, Kind, Level
from parlour.games.puzzles.kinds import coordination, frequency, labyrinth, logic, memory, odd, pair

_KINDS: dict[Kind, tuple[Callable[[Dice, Level], Card], Callable[[Any], list[str]]]] = {
    "memory": (memory.make, memory.solve),
    "labyrinth": (labyrinth.make, labyrinth.solve),
    "odd": (odd.make, odd.solve),
    "coordination": (coordination.make, coordination.solve),
    "pair": (pair.make, pair.solve),
    "frequency": (frequency.make, frequency.solve),
    "logic": (logic.make, logic.solve),
}


def make_card(kind: Kind, dice: Dice, level: Level) -> Card:
    return CHALLENGE if kind == "touch" else _KINDS[kind][0](dice, level)


def solve(kind: Kind, face: Face) -> list[str]:
    """Everything that answers this face: more than the card asks for, if it is ambiguous."""
    return _KINDS[kind][1](face)
