"""A game night in progress."""

from msgspec import Struct

from parlour.engine.setup import Setup


class Night(Struct, frozen=True):
    setup: Setup
    games: tuple[str, ...]  # those still to be finished
    points: tuple[int, ...]  # by seat
    asleep: tuple[int, ...] = ()  # the seats of those who have gone to bed
    played: int = 0  # games, skipped ones too
    stars: dict[str, tuple[int, ...]] = {}  # by game, and then by seat
