"""Tangled strings from a figure to several catches.

Strings wander over a diagonal lattice and never share an edge. Two that meet at a site either go
straight on, and so cross at about a right angle, or both turn away. Rounding the corners does
the rest.
"""

import functools
import itertools
import math
from collections import Counter
from typing import NamedTuple, TypeAlias

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Labyrinth, Level, Line, Placed
from parlour.games.puzzles.kinds.common import PAD, CardType, finish
from parlour.games.puzzles.logic.geometry import Spot, trace
from parlour.games.puzzles.logic.library import draw_unlike, library, pool

Site: TypeAlias = tuple[int, int]  # column and row; their sum is odd
Edge: TypeAlias = tuple[int, int]  # the sum of its two sites

HOLDER_Y, CATCH_Y = -176, 176
STRING_WIDTH = 10
_TOP, _BOTTOM = -128, 128
_ROUNDING = 0.16  # how far a corner is drawn in, which also parts strings that turn at one site


class _Plan(NamedTuple):
    strings: int
    rows: int
    step: int  # between columns
    crossings: range  # on the figure's string
    picture: int


_PLANS = {
    "easy": _Plan(3, 6, 58, range(2, 4), 74),
    "medium": _Plan(4, 6, 48, range(4, 8), 60),
    "hard": _Plan(5, 8, 39, range(8, 16), 50),
    "expert": _Plan(6, 8, 33, range(11, 22), 44),
}


def make(dice: Dice, level: Level) -> Card:
    plan = _PLANS[level]
    figure = dice.pick(library().figures)
    pad = draw_unlike(dice, pool(level), PAD, avoid=[figure])
    # Both ends are chosen before the tangle, so neither says anything about the other.
    start, end = dice.below(plan.strings), dice.below(plan.strings)
    while not (paths := _tangle(dice, plan, start, end)):
        pass
    slots = [(2 * slot + 1 - plan.strings) * plan.step for slot in range(plan.strings)]
    face = Labyrinth(
        Placed(figure, slots[start], HOLDER_Y, min(88, 2 * plan.step - 4)),
        tuple(Placed(key, x, CATCH_Y, plan.picture) for key, x in zip(pad, slots, strict=False)),
        tuple(sorted(_control_points(dice, plan, path) for path in paths)),
    )
    return finish(dice, "labyrinth", face, [pad[end]], pad)


def solve(face: Labyrinth) -> list[str]:
    """Follow the ink from the figure as an eye does, not knowing which string a stroke is from.

    From each stroke it goes on along the nearby one that best keeps its direction.
    """
    strokes = [pair for string in face.strings for pair in itertools.pairwise(trace(string, 4))]
    near: dict[tuple[int, int], list[tuple[Spot, Spot]]] = {}
    for start, end in strokes + [(end, start) for start, end in strokes]:
        near.setdefault(_cell(start), []).append((start, end))
    last, here = min(strokes, key=lambda s: math.dist(s[0], (face.figure.x, face.figure.y)))
    for _ in strokes:
        column, row = _cell(here)
        onward = [
            (bend, start, end)
            for cell in itertools.product(range(column - 1, column + 2), range(row - 1, row + 2))
            for start, end in near.get(cell, ())
            if math.dist(here, start) <= STRING_WIDTH / 2
            and (bend := _bend(last, here, start, end)) < math.pi / 4
        ]
        if not onward:
            break
        _, last, here = min(onward)
    return [
        catch.picture for catch in face.pictures if math.dist(here, (catch.x, catch.y)) < catch.size
    ]


def _cell(spot: Spot) -> tuple[int, int]:
    return int(spot[0] // STRING_WIDTH), int(spot[1] // STRING_WIDTH)


def _bend(a: Spot, b: Spot, c: Spot, d: Spot) -> float:
    """The angle between the strokes a to b, and c to d."""
    turn = math.atan2(d[1] - c[1], d[0] - c[0]) - math.atan2(b[1] - a[1], b[0] - a[0])
    return abs(math.remainder(turn, math.tau))


def _tangle(dice: Dice, plan: _Plan, start: int, end: int) -> list[list[Site]] | None:
    """The figure's string comes first."""
    others = [slot for slot in range(plan.strings) if slot != start]
    free_ends = set(range(plan.strings)) - {end}
    used: set[Edge] = set()
    paths: list[list[Site]] = []
    for slot in [start, *dice.shuffled(others)]:
        ends = free_ends if paths else {end}
        shortest = plan.rows + (1 if paths else plan.crossings[0] * 3 // 2 - 1)
        walks = (_walk(dice, plan, slot, ends, used) for _ in range(10))
        path = next((path for path in walks if path and len(path) >= shortest), None)
        if path is None:
            return None
        paths.append(path)
        free_ends.discard(path[-1][0] // 2)
        used |= set(map(_edge, path, path[1:]))
    straights = [_straights(path) for path in paths]
    passes = Counter(itertools.chain.from_iterable(straights))
    crossings = [sum(passes[site] == 2 for site in sites) for sites in straights]
    tangled = crossings[0] in plan.crossings and min(crossings) >= min(2, plan.crossings[0] - 1)
    return paths if tangled else None


def _straights(path: list[Site]) -> list[Site]:
    return [
        site
        for before, site, after in zip(path, path[1:], path[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]


@functools.cache
def _ways(plan: _Plan, site: Site, came_from: Site) -> list[tuple[Site, Edge]]:
    """Where a string may go next, each as often as it should be chosen."""
    column, row = site
    ways = []
    for across, down in ((-1, 1), (1, 1), (-1, -1), (1, -1)):
        to = (column + across, row + down)
        if to != came_from and 0 <= to[0] <= 2 * plan.strings and to[1] > 0:
            # Going straight on makes crossings; going down makes sure of arriving.
            is_straight = came_from == (column - across, row - down)
            ways += [(to, _edge(site, to))] * (12 if is_straight else 2 if down > 0 else 1)
    return ways


def _edge(one: Site, other: Site) -> Edge:
    return one[0] + other[0], one[1] + other[1]


def _walk(dice: Dice, plan: _Plan, slot: int, ends: set[int], used: set[Edge]) -> list[Site] | None:
    """None if it runs into a dead end."""
    used = used | {
        (2 * column + side, 2 * plan.rows - 1)
        for column in range(1, 2 * plan.strings, 2)
        for side in (-1, 1)
        if column // 2 not in ends
    }
    site = came_from = (2 * slot + 1, 0)
    path = [site]
    while site[1] < plan.rows:
        ways = [way for way in _ways(plan, site, came_from) if way[1] not in used]
        if not ways:
            return None
        came_from, (site, edge) = site, dice.pick(ways)
        used.add(edge)
        path.append(site)
    return path


def _control_points(dice: Dice, plan: _Plan, path: list[Site]) -> Line:
    sites = [
        ((column - plan.strings) * plan.step, _TOP + (_BOTTOM - _TOP) * row / plan.rows)
        for column, row in path
    ]
    points: list[Spot] = [(sites[0][0], HOLDER_Y + 22), sites[0]]
    for (x1, y1), (x, y), (x2, y2) in zip(sites, sites[1:], sites[2:], strict=False):
        pull = _ROUNDING + dice.below(10) / 100
        points.append((x + ((x1 + x2) / 2 - x) * pull, y + ((y1 + y2) / 2 - y) * pull))
    points += [sites[-1], (sites[-1][0], CATCH_Y - 22)]
    return tuple((round(x), round(y)) for x, y in points)


TYPE = CardType(
    name=phrase("card types", "Labyrinth"),
    task=phrase("card types", "What is on the animal's string?"),
    explanation=phrase(
        "puzzle rules", "Follow the animal's string with your eyes. What is at the other end?"
    ),
    colour="#E5822B",
    thinking_ms=4000,
    make=make,
    solve=solve,
    reason=lambda card: phrase("print", "The animal's string leads to it."),
)
