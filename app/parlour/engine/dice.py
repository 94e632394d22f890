"""Random numbers that are the same on every platform and Python version (SplitMix64)."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

__all__ = ["Dice", "fresh_seed"]

T = TypeVar("T")
_MASK = 2**64 - 1


class Dice:
    """`Dice(dice.state)` carries on where `dice` stopped, so a game's state keeps that number."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def roll(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.roll() * limit) >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pool = list(items)
        for index in range(count):
            other = self.between(index, len(pool) - 1)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))


def fresh_seed() -> int:
    """Short enough to be typed after --seed."""
    return int.from_bytes(os.urandom(4)) >> 1
