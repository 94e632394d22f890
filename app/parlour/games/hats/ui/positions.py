"""Where things stand in the glade."""

import math
from collections.abc import Sequence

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
_BELOW_PROMPT = 238  # for a pixie whose surface is held up over its head
_OPEN_AIR = QRectF(8, 88, 946, 590)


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

    def clearing(self, near: QPointF, radius: float, taken: Sequence[QRectF]) -> QPointF:
        """The nearest room for a disc, preferring the middle of the glade."""
        inward = math.atan2(GRASS.y() - near.y(), GRASS.x() - near.x())
        swerves = sorted((step * math.tau / 32 for step in range(-15, 17)), key=abs)
        for distance in range(int(radius) + 30, 600, 8):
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
