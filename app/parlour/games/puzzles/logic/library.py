"""The card pictures, and what is known of them (resources/pictures/pictures.json)."""

import functools
from collections.abc import Iterable, Sequence

import msgspec

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import Level
from parlour.paths import RESOURCES


class Picture(msgspec.Struct, frozen=True):
    name: str
    realm: str
    colours: tuple[str, ...]
    traits: tuple[str, ...]
    like: frozenset[str]  # could be mistaken for it, so never on the same card or pad
    easy: bool


class Group(msgspec.Struct, frozen=True):
    name: str
    members: tuple[str, ...]
    near: frozenset[str]  # could be argued to belong, so never the odd one
    easy: bool
    subtle: bool = False  # only for the hard levels


class Library(msgspec.Struct, frozen=True):
    pictures: dict[str, Picture]
    groups: dict[str, Group]
    figures: tuple[str, ...]


@functools.cache
def library() -> Library:
    return msgspec.json.decode((RESOURCES / "pictures/pictures.json").read_bytes(), type=Library)


@functools.cache
def pool(level: Level, realm: str | None = None) -> tuple[str, ...]:
    return tuple(
        key
        for key, picture in library().pictures.items()
        if (picture.easy or level != "easy") and realm in (None, picture.realm)
    )


def pool_of_one_sort(dice: Dice, level: Level) -> tuple[str, ...]:
    return pool(level, dice.pick(("animal", "food", "thing")))


def all_unlike(keys: Sequence[str]) -> bool:
    pictures = library().pictures
    return len(set(keys)) == len(keys) and all(pictures[key].like.isdisjoint(keys) for key in keys)


def draw_unlike(
    dice: Dice, among: Sequence[str], count: int, avoid: Iterable[str] = ()
) -> list[str]:
    """Pictures of which no two look alike, nor like any to avoid. `among` must have plenty."""
    pictures = library().pictures
    barred = {other for key in avoid for other in (key, *pictures[key].like)}
    drawn: list[str] = []
    while len(drawn) < count:
        key = dice.pick(among)
        if key not in barred:
            drawn.append(key)
            barred |= {key, *pictures[key].like}
    # Pictures with many look-alikes tend to be drawn early.
    return dice.shuffled(drawn)
