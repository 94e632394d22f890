"""A game night in progress."""

from msgspec import Struct

from parlour.engine.setup import Setup


class Night(Struct, frozen=True):
    setup: Setup
    games: tuple[str, ...]  # those still to be finished
    points: tuple[int, ...]  # by seat
