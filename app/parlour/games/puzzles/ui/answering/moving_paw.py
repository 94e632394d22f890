"""A paw that nobody steers: a computer player's, or a finger that rubs at the press of a key."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art
from parlour.ui.play.feel_pad import FeelPad

_SCALE = 0.3
_LAST_MOVE_MS, _STAY_MS = 800, 350  # to its choice, and on it
_LINES = 6  # of rubbing, down the card


class MovingPaw(Piece):
    """It keeps the time of the table's clock, so that a pause or a click does not hurry it."""

    def __init__(self, owner: Piece, elapsed: Callable[[], int]) -> None:
        super().__init__(owner, QRectF(-18, 0, 84, 108))
        self._elapsed = elapsed
        self._animal = ""
        self._step: Callable[[], None] = lambda: None
        self._pad: FeelPad | None = None
        self._timer = QTimer(interval=2 * motion.FRAME_MS)
        self._timer.timeout.connect(self.step)
        self.on_removed.append(self._timer.stop)
        self.setZValue(layers.FLYING_CARD)
        self.hide()

    def step(self) -> None:
        self._step()

    def rest(self) -> None:
        self._timer.stop()
        self._step = lambda: None
        if self._pad and not self._pad.removed:
            self._pad.rub_at(None)
        self._pad = None
        self.hide()

    def choose(
        self, animal: str, way: Sequence[QPointF], at_ms: int, rubbing: FeelPad | None = None
    ) -> None:
        """Pass along these points, so as to lie on the last at this time. It may rub until then."""
        start = self.pos() if self.isVisible() else way[0]
        self._begin(animal, rubbing, partial(self._go, [start, *way[1:]], self._elapsed(), at_ms))

    def rub(self, pad: FeelPad, for_ms: int) -> None:
        """With the pad's own hand."""
        self._begin("", pad, lambda: pad.rub_at(_sweep(pad.area, self._elapsed() / for_ms)))

    def draw(self, painter: QPainter) -> None:
        if self._animal:
            art.draw(painter, f"animals/{self._animal}-paw", 24, 42, _SCALE)

    def _begin(self, animal: str, pad: FeelPad | None, step: Callable[[], None]) -> None:
        self._animal, self._pad, self._step = animal, pad, step
        self.update()
        self.setVisible(bool(animal))
        self._timer.start()
        step()

    def _go(self, way: list[QPointF], since_ms: int, at_ms: int) -> None:
        now, end_ms = self._elapsed(), at_ms - _STAY_MS
        if pad := self._pad:
            since_ms = end_ms - _LAST_MOVE_MS
            tip = _sweep(pad.area, now / since_ms)
            pad.rub_at(tip if now < since_ms else None, shows_hand=False)
            way = [pad.mapToScene(tip) + QPointF(-10, 30), way[-1]]
        share = min(1, max(0, (now - since_ms) / max(1, end_ms - since_ms)))
        if not motion.is_enabled():
            share = math.floor(share)
        leg, part = divmod(min(share, 0.999) * (len(way) - 1), 1)
        start, end = way[int(leg)], way[int(leg) + 1]
        self.setPos(start + (end - start) * motion.eased(part))


def _sweep(area: QRectF, share: float) -> QPointF:
    share = min(1, share)
    across, down = -math.cos(math.pi * _LINES * share), 2 * share - 1
    return area.center() + QPointF(across * area.width(), down * area.height()) * 0.34
