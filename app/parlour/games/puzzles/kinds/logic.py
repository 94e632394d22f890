"""A figure with a gap, and pieces of which one fits.

The pieces are a family of shapes made of squares, each one square's move from another. All have the
same area, and no two are the same when turned or flipped. The gap is any one of them.
"""

from typing import NamedTuple, TypeAlias

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Level, Line, Logic, Placed, Point
from parlour.games.puzzles.kinds.common import PAD, CardType, finish
from parlour.games.puzzles.logic.geometry import centre, corners, turned, turns_to_fit
from parlour.games.puzzles.logic.library import draw_unlike, pool

Shape: TypeAlias = frozenset[Point]

GAP_Y, PIECE_Y, PICTURE_Y = -112, 66, 172
STYLES = 4
_WIDTH = 392


class _Plan(NamedTuple):
    pieces: int
    squares: int
    columns: int
    rows: int
    side: int
    turned: bool


_PLANS = {
    "easy": _Plan(3, 5, 3, 3, 34, False),
    "medium": _Plan(4, 7, 3, 4, 26, False),
    "hard": _Plan(4, 9, 4, 4, 20, True),
    "expert": _Plan(5, 11, 4, 4, 17, True),
}


def make(dice: Dice, level: Level) -> Card:
    plan = _PLANS[level]
    pad = draw_unlike(dice, pool(level), PAD)
    while not (family := _family(dice, plan)):
        pass
    family = dice.shuffled(family)
    answer = dice.below(plan.pieces)
    gap = _laid(family[answer], plan.side, 0, GAP_Y)
    slots = [round((slot + 0.5) * _WIDTH / plan.pieces - _WIDTH / 2) for slot in range(plan.pieces)]
    pieces = []
    for outline, x in zip(family, slots, strict=True):
        for _ in range(dice.below(4) if plan.turned else 0):
            outline = turned(outline)
        pieces.append(_laid(outline, plan.side, x, PIECE_Y))
    pictures = tuple(Placed(key, x, PICTURE_Y, 54) for key, x in zip(pad, slots, strict=False))
    face = Logic(gap, tuple(pieces), pictures, dice.below(STYLES))
    return finish(dice, "logic", face, [pad[answer]], pad)


def solve(face: Logic) -> list[str]:
    return [
        min(face.pictures, key=lambda placed: abs(placed.x - centre(piece)[0])).picture
        for piece in face.pieces
        if turns_to_fit(piece, face.gap) is not None
    ]


def _family(dice: Dice, plan: _Plan) -> list[Line] | None:
    first = frozenset({(dice.below(plan.columns), dice.below(plan.rows))})
    while len(first) < plan.squares:
        first = _grown(dice, plan, first)
    outline = _outline(first)
    if outline is None:
        return None
    shapes, outlines, taken = [first], [outline], _every_way(outline)
    for _ in range(40):
        parent = dice.pick(shapes)
        shape = _grown(dice, plan, parent - {dice.pick(sorted(parent))})
        outline = _outline(shape)
        if outline and corners(outline) not in taken:
            shapes.append(shape)
            outlines.append(outline)
            taken |= _every_way(outline)
            if len(shapes) == plan.pieces:
                return outlines
    return None


def _grown(dice: Dice, plan: _Plan, shape: Shape) -> Shape:
    beside = {(x + dx, y + dy) for x, y in shape for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    free = [(x, y) for x, y in beside - shape if 0 <= x < plan.columns and 0 <= y < plan.rows]
    return shape | {dice.pick(sorted(free))}


def _outline(shape: Shape) -> Line | None:
    """Its corners in order; None if it is in parts, has a hole, or touches itself at a corner."""
    edges: set[tuple[Point, Point]] = set()
    for x, y in shape:
        square = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
        edges |= set(zip(square, square[1:] + square[:1], strict=True))
    border = [(start, end) for start, end in edges if (end, start) not in edges]
    onward = dict(border)
    if len(onward) < len(border):
        return None
    ring = [min(onward)]
    while onward[ring[-1]] != ring[0]:
        ring.append(onward[ring[-1]])
    if len(ring) < len(border):
        return None
    return tuple(
        point
        for before, point in zip(ring[-1:] + ring[:-1], ring, strict=True)
        if before[0] != onward[point][0] and before[1] != onward[point][1]
    )


def _every_way(outline: Line) -> set[frozenset[Point]]:
    ways = set()
    for _ in range(4):
        outline = turned(outline)
        ways |= {corners(outline), corners(tuple((-x, y) for x, y in outline))}
    return ways


def _laid(outline: Line, side: int, x: int, y: int) -> Line:
    middle_x, middle_y = centre(outline)
    return tuple(
        (x + round((corner_x - middle_x) * side), y + round((corner_y - middle_y) * side))
        for corner_x, corner_y in outline
    )


TYPE = CardType(
    name=phrase("card types", "Logic"),
    task=phrase("card types", "Which piece fills the hole?"),
    explanation=phrase(
        "puzzle rules",
        "Just one piece fills the hole exactly. Pick the picture that is under that piece.",
    ),
    colour="#3674C4",
    thinking_ms=3600,
    make=make,
    solve=solve,
    essence=lambda card: isinstance(card.face, Logic) and sorted(corners(card.face.gap)),
    reason=lambda card: phrase("print", "The piece above it fills the hole."),
)
