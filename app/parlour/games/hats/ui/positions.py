"""Where things stand in the glade."""

import itertools
import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF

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


class Positions:
    def __init__(self, pixies: int, easy: bool) -> None:
        self.count = pixies
        self.easy = easy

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
        spots = [self._spots_by(pixie, radius, pixies) for pixie in pixies]
        ways = sorted(itertools.product(*spots), key=lambda way: sum(cost for cost, _ in way))
        places = (tuple(spot for _, spot in way) for way in ways)
        return next(way for way in places if len(way) < 2 or QLineF(*way).length() >= 2 * radius)

    def _spots_by(
        self, pixie: int, radius: float, rivals: Sequence[int]
    ) -> list[tuple[float, QPointF]]:
        """Each with how awkward it is: how far off, how near other pixies, how much it covers."""
        own, found = self.pixie_area(pixie), []
        others = {one: self.pixie_area(one) for one in range(self.count) if one != pixie}
        inward = math.atan2(GRASS.y() - own.center().y(), GRASS.x() - own.center().x())
        for step, reach in itertools.product(range(-6, 7), (112, 142, 172, 202, 232)):
            angle = inward + step * math.tau / 36
            spot = own.center() + QPointF(math.cos(angle), math.sin(angle)) * reach
            leads = {n: QLineF(spot, area.center()).length() - reach for n, area in others.items()}
            is_plain = all(leads.get(rival, math.inf) > _LEAST_LEAD for rival in rivals)
            is_inside = _OPEN_AIR.contains(paint.square(spot.x(), spot.y(), 2 * radius))
            if is_plain and is_inside and _gap(spot, own) >= radius - _TUCKED:
                covered = sum(max(0, radius - _gap(spot, area)) for area in others.values())
                found.append((reach + covered**1.6 - 2 * min(*leads.values(), 20), spot))
        return found

    def clearing(self, near: QPointF, radius: float, taken: Sequence[QRectF]) -> QPointF:
        """The nearest room for a disc, preferring the middle of the glade."""
        inward = math.atan2(GRASS.y() - near.y(), GRASS.x() - near.x())
        swerves = sorted((step * math.tau / 32 for step in range(-15, 17)), key=abs)
        for distance in range(0 if near == GRASS else int(radius) + 30, 600, 8):
            for swerve in swerves:
                way = QPointF(math.cos(inward + swerve), math.sin(inward + swerve))
                spot = near + way * distance
                inside = _OPEN_AIR.contains(paint.square(spot.x(), spot.y(), 2 * radius))
                if inside and all(_gap(spot, area) >= radius for area in taken):
                    return spot
        return GRASS


def _gap(point: QPointF, area: QRectF) -> float:
    across = max(area.left() - point.x(), 0, point.x() - area.right())
    down = max(area.top() - point.y(), 0, point.y() - area.bottom())
    return math.hypot(across, down)
