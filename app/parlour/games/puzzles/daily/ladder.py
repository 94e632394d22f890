"""How hard one type of card is for one person.

A right answer is one step up and a wrong one four down, so it settles at four right in five.
"""

from typing import NamedTuple

from parlour.engine.setup import Age
from parlour.games.puzzles.cards import Level


class Rung(NamedTuple):
    level: Level
    is_helped: bool = False  # all but one of the wrong answers are ruled out
    look_ms: int | None = None  # for which the card lies open


RUNGS = (
    Rung("easy", is_helped=True),
    Rung("easy"),
    Rung("medium"),
    Rung("hard"),
    Rung("expert"),
    Rung("expert", look_ms=10_000),
    Rung("expert", look_ms=6000),
)
_STEPS = 5  # on each rung
_DOWN = 4
_FIRST_STRIDES, _STRIDE = 5, 3  # so that a strong player is not bored for weeks
_FIRST_RUNG: dict[Age | None, int] = {"little": 0, "reader": 1, "big": 3, None: 1}


def first_step(age: Age | None) -> int:
    return _FIRST_RUNG[age] * _STEPS + _STEPS // 2


def rung_at(step: int) -> int:
    return min(max(0, step // _STEPS), len(RUNGS) - 1)


def after(step: int, is_right: bool, solved: int, is_little: bool) -> int:
    """`solved` is how many of the type they had got right before. A little one has no clock."""
    rungs = sum(not (is_little and rung.look_ms) for rung in RUNGS)
    up = _STRIDE if solved < _FIRST_STRIDES else 1
    return min(max(0, step + (up if is_right else -_DOWN)), rungs * _STEPS - 1)
