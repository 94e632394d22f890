"""How the results show what a player has won. Each game has its own way."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint


class Ending:
    """As it is here, a star for each point."""

    backdrop = "home/wall"
    counts_up = True  # the score goes up as each thing appears

    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        """One player's things, in the order in which they are to appear."""
        return pictures(owner, area, ["pixies/star"] * score, 64)


def cells(area: QRectF, count: int, largest: float, tall: float = 1) -> list[QRectF]:
    """As large as they can be, in the middle of the area, each `tall` times as high as wide."""

    def width(columns: int) -> float:
        return min(
            largest, area.width() / columns, area.height() / math.ceil(count / columns) / tall
        )

    if not count:
        return []
    columns = max(range(count, 0, -1), key=width)
    side = width(columns)
    block = layout.place(area, side * columns, side * tall * math.ceil(count / columns))
    return layout.grid(block, count, columns)


def pictures(owner: Piece, area: QRectF, names: Sequence[str], largest: float) -> list[Piece]:
    def picture(name: str, cell: QRectF) -> Piece:
        room = paint.centred(cell.width(), cell.height())
        draw = partial(art.fit, name=name, at=room.center(), size=0.92 * cell.width())
        return Drawing(owner, room, draw, 2).at(cell.center().x(), cell.center().y())

    return list(map(picture, names, cells(area, len(names), largest)))


def count_out(
    owner: Piece, things: Sequence[Sequence[Piece]], counted: Callable[[int], None]
) -> int:
    """Show everyone's first thing, then their second. Returns how many milliseconds it takes."""
    most = max(map(len, things), default=0)
    beat, last = min(motion.COUNT_MS, 8 * motion.COUNT_MS // max(1, most)), [0]
    for own in things:
        for number, piece in enumerate(own, 1):
            motion.pop_in(piece, number * beat)

    def step(share: float) -> None:
        if (number := int(share * most)) != last[0]:
            last[0] = number
            sound.play("peg")
            counted(number)

    counted(0)
    motion.animate(owner, "count", most * beat, step)
    return most * beat
