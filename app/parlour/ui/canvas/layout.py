"""Rows, columns and grids, cut from a rectangle.

Across the stage, "start" is the side where reading begins (see `drawing.mirroring`). Down it,
"start" is the top.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QRectF

Side: TypeAlias = Literal["start", "centre", "end"]
_OFFSETS: dict[Side, float] = {"start": 0, "centre": 0.5, "end": 1}


class Share(NamedTuple):
    """A size that is a share of whatever the fixed sizes leave."""

    weight: float = 1
    most: float = math.inf


Size: TypeAlias = float | Share
REST = Share()


def row(area: QRectF, *sizes: Size, gap: float = 0, align: Side = "centre") -> list[QRectF]:
    """Side by side. `align` says where they stand if they leave room."""
    return [
        QRectF(area.left() + start, area.top(), width, area.height())
        for start, width in _spans(area.width(), sizes, gap, align)
    ]


def column(area: QRectF, *sizes: Size, gap: float = 0, align: Side = "start") -> list[QRectF]:
    """One below another."""
    return [
        QRectF(area.left(), area.top() + start, area.width(), height)
        for start, height in _spans(area.height(), sizes, gap, align)
    ]


def grid(
    area: QRectF,
    count: int,
    columns: int,
    height: Size = REST,
    gap: tuple[float, float] = (0, 0),
    last: Side = "centre",
) -> list[QRectF]:
    """`count` cells of one size, in reading order. `last` is where a short last row stands."""
    width = (area.width() - gap[0] * (columns - 1)) / columns
    lines = column(area, *[height] * math.ceil(count / columns), gap=gap[1])
    return [
        cell
        for number, line in enumerate(lines)
        for cell in row(
            line, *[width] * min(columns, count - number * columns), gap=gap[0], align=last
        )
    ]


def place(
    area: QRectF, width: float, height: float, across: Side = "centre", down: Side = "centre"
) -> QRectF:
    """A rectangle of this size, in the middle of the area or against its edges."""
    return row(column(area, height, align=down)[0], width, align=across)[0]


def inset(
    area: QRectF,
    across: float = 0,
    down: float = 0,
    *,
    start: float = 0,
    end: float = 0,
    top: float = 0,
    bottom: float = 0,
) -> QRectF:
    """Less a margin on both sides, on both ends, and on any one edge."""
    return area.adjusted(across + start, down + top, -across - end, -down - bottom)


def below(area: QRectF, height: float, gap: float = 0) -> QRectF:
    return QRectF(area.left(), area.bottom() + gap, area.width(), height)


def above(area: QRectF, height: float, gap: float = 0) -> QRectF:
    return QRectF(area.left(), area.top() - gap - height, area.width(), height)


def _spans(
    length: float, sizes: Sequence[Size], gap: float, align: Side
) -> list[tuple[float, float]]:
    room = length - gap * (len(sizes) - 1)
    spare = max(0, room - sum(size for size in sizes if not isinstance(size, Share)))
    weight = sum(size.weight for size in sizes if isinstance(size, Share))
    lengths = [
        min(size.most, spare * size.weight / weight) if isinstance(size, Share) else size
        for size in sizes
    ]
    spans, start = [], (room - sum(lengths)) * _OFFSETS[align]
    for one in lengths:
        spans.append((start, one))
        start += one + gap
    return spans
