"""Three of a kind and one that does not belong.

The pad is four trios, paired so that each picture is a fair odd one for its partner trio. So every
picture on the pad is as likely to be the answer, even to someone who spots the trios.
"""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

from parlour.engine.dice import Dice
from parlour.games.puzzles.cards import Card, Level, Pictures
from parlour.games.puzzles.kinds.common import finish, scatter
from parlour.games.puzzles.library import all_unlike, library

# Being the only one that has these stands out as much as being the only one that lacks them.
_STRIKING = ("alive", "animal", "food", "plant", "vehicle", "flies", "wheels", "face-only")


class _Trio(NamedTuple):
    group: str
    members: list[str]


def make(dice: Dice, level: Level) -> Card:
    while True:
        trios = [*_partners(dice, level), *_partners(dice, level)]
        pad = [key for trio in trios for key in trio.members]
        if all_unlike(pad):
            break
    place = dice.below(len(pad))
    partner = trios[(place // 3) ^ 1]
    face = Pictures(scatter(dice, [*partner.members, pad[place]], (2, 2), 6))
    return finish(dice, "odd", face, [pad[place]], pad, partner.group)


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


@functools.cache
def _groups(level: Level) -> list[tuple[str, tuple[str, ...]]]:
    groups = []
    for name, group in library().groups.items():
        known = tuple(key for key in group.members if library().pictures[key].easy)
        if level != "easy":
            groups.append((name, group.members))
        elif group.easy:
            enough = any(map(all_unlike, itertools.combinations(known, 3)))
            groups.append((name, known if enough else group.members))
    return groups


def _trio(dice: Dice, level: Level) -> _Trio:
    name, members = dice.pick(_groups(level))
    while not all_unlike(three := dice.sample(members, 3)):
        pass
    return _Trio(name, three)


def _partners(dice: Dice, level: Level) -> tuple[_Trio, _Trio]:
    while True:
        one = _trio(dice, level)
        for _ in range(12):
            other = _trio(dice, level)
            if _suit(one, other, level) and _fair(one, other) and _fair(other, one):
                return one, other


def _suit(one: _Trio, other: _Trio, level: Level) -> bool:
    """Easy sets a fruit among animals; hard, a fruit among vegetables."""
    ours, theirs = ({library().pictures[key].realm for key in t.members} for t in (one, other))
    if level == "hard":
        return len(ours | theirs) == 1
    return level == "medium" or ours.isdisjoint(theirs)


def _fair(trio: _Trio, outsiders: _Trio) -> bool:
    group = library().groups[trio.group]
    return all(
        key not in group.members
        and key not in group.near
        and arguable([*trio.members, key]) == [key]
        for key in outsiders.members
    )
