"""Where things stand in the glade."""

import functools
import itertools
import math
import operator
from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF

from parlour.ui.drawing import paint

SCALE = 0.5  # of pixies and hats
GRASS = QPointF(474, 404)  # where hat 2 lies
GRASS_AREA = QRectF(250, 290, 448, 200)
PIXIE_AREA = QRectF(-44, -138, 88, 150)  # from its feet, hat and all
HEAD = QPointF(0, -149 * SCALE)  # where a worn hat's origin goes

_FEET = (
    (474, 222), (630, 242), (770, 307), (840, 434), (770, 556), (630, 621),
    (474, 641), (318, 621), (178, 556), (108, 434), (178, 307), (318, 242),
)  # fmt: skip
_TUCKED = 12  # a disc may come this far into the room round its own pixie
_LEAST_LEAD = 4
_BELOW_PROMPT = 238  # for a pixie whose surface is held up over its head
_OPEN_AIR = QRectF(8, 88, 904, 590)  # short of the mat, when that is large
COTTAGE, PARENT = QPointF(892, 668), QPointF(838, 690)

_Edges = tuple[float, float, float, float]  # left, top, right, bottom


class _Spot(Struct):
    """A place for a disc beside a pixie."""

    at: tuple[float, float]
    cost: float  # how far off it is, how near other pixies, and how much it covers
    too_near: set[int]  # other pixies, whose it might seem to be


class Positions:
    def __init__(self, pixies: int, easy: bool) -> None:
        self.count = pixies
        self.easy = easy
        self._spots_by = functools.cache(self._find_spots)

    def feet(self, pixie: int) -> QPointF:
        x, y = _FEET[pixie * len(_FEET) // self.count]
        return QPointF(x, max(y, _BELOW_PROMPT) if self.easy else y)

    def crown(self, pixie: int) -> QPointF:
        """The middle of its surface."""
        return self.feet(pixie) + QPointF(0, -175 * SCALE)

    def pixie_area(self, pixie: int) -> QRectF:
        return PIXIE_AREA.translated(self.feet(pixie))

    def hat_place(self, place: int) -> QPointF:
        if not self.easy:
            return self.feet(place) + HEAD
        columns = self.count // 2
        row, column = divmod(place, columns)
        return QPointF(GRASS.x() + (column - (columns - 1) / 2) * 76, 350 + 92 * row)

    def beside(self, pixies: Sequence[int], radius: float) -> tuple[QPointF, ...]:
        """Room for a disc by each of one or two pixies, nearer to its own than to the other."""
        spots = [
            [one for one in self._spots_by(pixie, radius) if one.too_near.isdisjoint(pixies)]
            for pixie in pixies
        ]
        if len(spots) < 2:
            return tuple(QPointF(*own[0].at) for own in spots)
        ways = []
        for one in spots[0]:
            apart = (other for other in spots[1] if math.dist(one.at, other.at) >= 2 * radius)
            if other := next(apart, None):
                ways.append((one.cost + other.cost, one.at, other.at))
        return tuple(QPointF(*at) for at in min(ways, key=operator.itemgetter(0))[1:])

    def _find_spots(self, pixie: int, radius: float) -> list[_Spot]:
        """The best first."""
        others = {one: _edges(self.pixie_area(one)) for one in range(self.count)}
        middles = {n: ((a[0] + a[2]) / 2, (a[1] + a[3]) / 2) for n, a in others.items()}
        own, (own_x, own_y), found = others.pop(pixie), middles.pop(pixie), []
        inward, room = math.atan2(GRASS.y() - own_y, GRASS.x() - own_x), _room_for(radius)
        for step, reach in itertools.product(range(-6, 7), (112, 142, 172, 202, 232)):
            angle = inward + step * math.tau / 36
            x, y = own_x + math.cos(angle) * reach, own_y + math.sin(angle) * reach
            if not room.contains(x, y) or _is_near(x, y, own, radius - _TUCKED):
                continue
            leads = {one: math.dist((x, y), middle) - reach for one, middle in middles.items()}
            near = (area for area in others.values() if _is_near(x, y, area, radius))
            covered = sum(radius - _gap(x, y, area) for area in near)
            cost = reach + covered**1.6 - 2 * min(*leads.values(), 20)
            too_near = {one for one, lead in leads.items() if lead <= _LEAST_LEAD}
            found.append(_Spot((x, y), cost, too_near))
        return sorted(found, key=lambda one: one.cost)

    def clearing(self, near: QPointF, radius: float, taken: Sequence[QRectF]) -> QPointF:
        """The nearest room for a disc, preferring the middle of the glade."""
        return QPointF(*_find_clearing(near.x(), near.y(), radius, tuple(map(_edges, taken))))


@functools.lru_cache(maxsize=8)  # a move asks for the same one several times
def _find_clearing(
    near_x: float, near_y: float, radius: float, areas: Sequence[_Edges]
) -> tuple[float, float]:
    room, is_grass = _room_for(radius), QPointF(near_x, near_y) == GRASS
    inward = math.atan2(GRASS.y() - near_y, GRASS.x() - near_x)
    swerves = sorted((step * math.tau / 32 for step in range(-15, 17)), key=abs)
    # Each way, and how far along it there is sure to be no room.
    ways = {(math.cos(inward + one), math.sin(inward + one)): 0.0 for one in swerves}
    for distance in range(0 if is_grass else int(radius) + 30, 600, 8):
        for (across, down), blocked in ways.items():
            if distance < blocked:
                continue
            x, y = near_x + across * distance, near_y + down * distance
            if not room.contains(x, y):
                continue
            gaps = (_gap(x, y, area) for area in areas if _is_near(x, y, area, radius))
            if (gap := next(gaps, None)) is None:
                return x, y
            ways[across, down] = distance + radius - gap - 1
    return GRASS.x(), GRASS.y()


def _room_for(radius: float) -> QRectF:
    """Where the middle of such a disc may be."""
    return paint.grown(_OPEN_AIR, -radius)


def _edges(area: QRectF) -> _Edges:
    """As plain numbers, which are many times quicker to search among."""
    return area.left(), area.top(), area.right(), area.bottom()


def _is_near(x: float, y: float, area: _Edges, radius: float) -> bool:
    left, top, right, bottom = area
    is_about = left - radius < x < right + radius and top - radius < y < bottom + radius
    return is_about and _gap(x, y, area) < radius


def _gap(x: float, y: float, area: _Edges) -> float:
    left, top, right, bottom = area
    return math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
