"""Three of a kind and one that does not belong.

The pad is four trios, paired so that each picture is a fair odd one for its partner trio. So every
picture on the pad is as likely to be the answer, even to someone who spots the trios.
"""

import functools
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import CardType, finish, scatter
from parlour.games.puzzles.logic.library import all_unlike, library
from parlour.games.puzzles.logic.names import group_name

# Being the only one that has these stands out as much as being the only one that lacks them.
_STRIKING = (
    "alive",
    "animal",
    "food",
    "plant",
    "nature",
    "vehicle",
    "flies",
    "wheels",
    "face-only",
)


_SUBTLE_LEVELS = ("hard", "expert")
_SUBTLE_WEIGHT = 3  # how much more often a subtle group is tried
_TRIES = 12  # for one group, so that those which are hard to partner have their turn


class _Group(NamedTuple):
    name: str
    members: tuple[str, ...]


def make(dice: Dice, level: Level) -> Card:
    while True:
        trios = [*_partners(dice, level), *_partners(dice, level)]
        pad = [key for trio in trios for key in trio.members]
        if all_unlike(pad):
            break
    place = dice.below(len(pad))
    partner = trios[(place // 3) ^ 1]
    face = Pictures(scatter(dice, [*partner.members, pad[place]], (2, 2), 6))
    return finish(dice, "odd", face, [pad[place]], pad, partner.name)


def solve(face: Pictures) -> list[str]:
    return arguable([placed.picture for placed in face.pictures])


def arguable(keys: Sequence[str]) -> list[str]:
    """Each picture that lacks something which the other three share."""
    features = _features()
    return [
        key
        for key in keys
        if frozenset.intersection(*(features[other] for other in keys if other != key))
        - features[key]
    ]


@functools.cache
def _features() -> dict[str, frozenset[str]]:
    features = {}
    for key, picture in library().pictures.items():
        has = {picture.realm, *picture.colours, *picture.traits}
        if picture.realm in ("animal", "plant"):
            has.add("alive")
        has |= {f"not {feature}" for feature in _STRIKING if feature not in has}
        has |= {f"in {name}" for name, group in library().groups.items() if key in group.members}
        features[key] = frozenset(has)
    return features


def _groups(level: Level) -> list[_Group]:
    groups = []
    for name, group in library().groups.items():
        known = tuple(key for key in group.members if library().pictures[key].easy)
        if group.subtle and level not in _SUBTLE_LEVELS:
            continue
        if level != "easy":
            groups.append(_Group(name, group.members))
        elif group.easy:
            enough = any(map(all_unlike, itertools.combinations(known, 3)))
            groups.append(_Group(name, known if enough else group.members))
    return groups


@functools.cache
def _pairings(level: Level) -> list[tuple[_Group, list[_Group]]]:
    """Each group, with those from which its odd ones may come."""
    groups = _groups(level)
    pairings = [(one, [other for other in groups if _suit(one, other, level)]) for one in groups]
    for one, others in pairings if level in _SUBTLE_LEVELS else ():
        others[:] = [other for other in others if _are_one_sort(one, other)] or others
    return [
        (one, others)
        for one, others in pairings
        for _ in range(_SUBTLE_WEIGHT if library().groups[one.name].subtle else 1)
        if others
    ]


def _are_one_sort(one: _Group, other: _Group) -> bool:
    """Whether a picture from each is more often than not of the same sort."""
    ours, theirs = (
        Counter(library().pictures[key].realm for key in _outsiders(among, to))
        for among, to in ((one, other), (other, one))
    )
    alike = sum(count * theirs[realm] for realm, count in ours.items())
    return 2 * alike > ours.total() * theirs.total()


def _touch(one: _Group, other: _Group) -> bool:
    """Whether some picture is in one, and in or near the other."""
    return len(_outsiders(one, other)) + len(_outsiders(other, one)) < len(
        one.members + other.members
    )


def _suit(one: _Group, other: _Group, level: Level) -> bool:
    """Easy sets a fruit among animals; hard, a fruit among cakes; expert, among vegetables."""
    if min(len(_outsiders(one, other)), len(_outsiders(other, one))) < 3:
        return False
    if level in _SUBTLE_LEVELS:
        ties = _are_one_sort(one, other) + _touch(one, other)
        return ties >= (1 if level == "hard" else 2)
    return level == "medium" or _realms(one).isdisjoint(_realms(other))


@functools.cache
def _realms(group: _Group) -> frozenset[str]:
    return frozenset(library().pictures[key].realm for key in group.members)


@functools.cache
def _outsiders(among: _Group, to: _Group) -> tuple[str, ...]:
    group = library().groups[to.name]
    return tuple(key for key in among.members if key not in group.members and key not in group.near)


def _partners(dice: Dice, level: Level) -> tuple[_Group, _Group]:
    """Two trios, each fair to the other."""
    while True:
        one, others = dice.pick(_pairings(level))
        for _ in range(_TRIES):
            other = dice.pick(others)
            ours, theirs = (
                _Group(group.name, tuple(dice.sample(_outsiders(group, partner), 3)))
                for group, partner in ((one, other), (other, one))
            )
            if (
                all_unlike(ours.members + theirs.members)
                and _fair(ours, theirs)
                and _fair(theirs, ours)
            ):
                return ours, theirs


def _fair(trio: _Group, outsiders: _Group) -> bool:
    return all(arguable([*trio.members, key]) == [key] for key in outsiders.members)


TYPE = CardType(
    name=phrase("card types", "Odd one out"),
    task=phrase("card types", "Which one does not belong?"),
    explanation=phrase("puzzle rules", "Three things belong together. Pick the one that does not."),
    colour="#2F8C95",
    thinking_ms=2600,
    make=make,
    solve=solve,
    essence=lambda card: card.group,
    reason=lambda card: group_name(card.group),
)
