"""The shapes that cards are drawn from, shared by the drawing and the solvers."""

import itertools
from typing import TypeAlias

from parlour.games.puzzles.cards import Line

Spot: TypeAlias = tuple[float, float]
Arc: TypeAlias = tuple[Spot, Spot, Spot]  # start, control point, end


def arcs(string: Line) -> list[Arc]:
    """A smooth curve from the first point to the last: one quadratic arc round each other one."""
    middles = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in itertools.pairwise(string)]
    joints = [string[0], *middles[1:-1], string[-1]]
    return list(zip(joints[:-1], string[1:-1], joints[1:], strict=True))


def trace(string: Line, steps: int) -> list[Spot]:
    """Points along the curve, so many to each arc."""
    points: list[Spot] = [string[0]]
    for (x1, y1), (x2, y2), (x3, y3) in arcs(string):
        for step in range(1, steps + 1):
            t = step / steps
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
            points.append((a * x1 + b * x2 + c * x3, a * y1 + b * y2 + c * y3))
    return points


def centre(outline: Line) -> Spot:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def turned(outline: Line) -> Line:
    """A quarter turn clockwise."""
    return tuple((-y, x) for x, y in outline)


def corners(outline: Line) -> frozenset[tuple[int, int]]:
    """Wherever the shape lies. Corners are enough to tell right-angled outlines apart."""
    left, top = min(x for x, _ in outline), min(y for _, y in outline)
    return frozenset((x - left, y - top) for x, y in outline)


def turns_to_fit(piece: Line, gap: Line) -> int | None:
    """How many quarter turns make the piece fill the gap exactly."""
    for turns in range(4):
        if corners(piece) == corners(gap):
            return turns
        piece = turned(piece)
    return None
