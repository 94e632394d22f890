"""What there is to tell of a finished game, beyond its scores."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.engine.text import Phrase, Text, phrase

__all__ = ["PLAYED_ON", "Recap", "one_each"]

PLAYED_ON = phrase("endings", "You played to the very end.")


class Recap(NamedTuple):
    praise: tuple[Phrase, ...]  # by seat: one true thing that they did well
    winnings: tuple[tuple[Text, ...], ...]  # by seat: what the game's ending shows them with
    headline: Phrase | None = None  # in place of who won
    is_triumph: bool = False  # they succeeded together


def one_each(true_things: Sequence[Sequence[Phrase]]) -> tuple[Phrase, ...]:
    """For each seat the first of its true things, if possible one that nobody else is told."""
    told: dict[int, Phrase] = {}
    for seat in sorted(range(len(true_things)), key=lambda seat: len(true_things[seat])):
        things, taken = true_things[seat] or [PLAYED_ON], {one.source for one in told.values()}
        told[seat] = next((one for one in things if one.source not in taken), things[0])
    return tuple(told[seat] for seat in sorted(told))
