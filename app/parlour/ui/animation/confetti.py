"""One shower of confetti, after which the screen is still again."""

import math
import random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme

_SKY = QRectF(-160, -120, 1600, 1040)


class Confetti(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, _SKY, 0)
        self.setCacheMode(self.CacheMode.NoCache)
        self.setZValue(layers.CONFETTI)
        colours = [QColor(colour) for colour in (*theme.PLAYER_COLOURS.values(), theme.HAT_RED)]
        self._flakes = [
            (random.random(), random.random(), random.random(), random.choice(colours))
            for _ in range(110)
        ]
        self._share = 0.0
        motion.animate(self, "fall", motion.CONFETTI_MS, self._fall, self.remove)

    def _fall(self, share: float) -> None:
        self._share = share
        self.update()

    def draw(self, painter: QPainter) -> None:
        for across, late, spin, colour in self._flakes:
            fallen = (self._share - 0.45 * late) / 0.55
            if 0 < fallen < 1:
                sway = 30 * math.sin(9 * fallen + 7 * spin)
                painter.save()
                painter.translate(_SKY.topLeft() + QPointF(across * 1600 + sway, fallen * 1040))
                painter.rotate(900 * fallen * (spin - 0.5))
                painter.scale(1, math.cos(16 * fallen + 9 * spin))
                painter.fillRect(QRectF(-9, -6, 18, 12), colour)
                painter.restore()
