"""Making cards so that no puzzle comes twice."""

import zlib
from collections.abc import Iterable

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import Card, Kind, Level
from parlour.games.puzzles.kinds import TYPES, make_card

# A long game can use up the puzzles of a small type, such as Easy's poses. Then old ones return.
_TRIES_FOR_UNSEEN, _TRIES = 12, 200


def fingerprint(card: Card) -> int:
    """The same for two cards that are one puzzle, however they are laid out."""
    return zlib.crc32(repr((card.kind, TYPES[card.kind].essence(card))).encode())


class FreshCards:
    """Makes cards unlike each other, those `in_play`, and if it can, those that were `seen`."""

    def __init__(self, dice: Dice, in_play: Iterable[Card] = (), seen: Iterable[int] = ()) -> None:
        self._dice, self._seen = dice, set(seen)
        self._in_play = set(map(fingerprint, in_play))

    def make(self, kind: Kind, level: Level) -> Card:
        for tries in range(_TRIES):
            card = make_card(kind, self._dice, level)
            mark = fingerprint(card)
            is_stale = mark in self._seen and tries < _TRIES_FOR_UNSEEN
            if card.is_challenge or not (mark in self._in_play or is_stale):
                break
        self._in_play.add(mark)
        return card
