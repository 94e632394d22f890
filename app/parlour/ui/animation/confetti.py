"""One shower of confetti, after which the screen is still again."""

import math
import random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QGraphicsRectItem

from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme

_SKY = QRectF(-160, -120, 1600, 1040)
_FLAKES = 64  # twice as many would cut a frame into three times as many strips


class Confetti(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner)
        self.setPos(_SKY.topLeft())
        self.setZValue(layers.CONFETTI)
        colours = [QColor(colour) for colour in (*theme.PLAYER_COLOURS.values(), theme.HAT_RED)]
        self._flakes = [
            (self._flake(random.choice(colours)), random.random(), random.random(), random.random())
            for _ in range(_FLAKES)
        ]
        motion.animate(self, "fall", motion.CONFETTI_MS, self._fall, self.remove)

    def _flake(self, colour: QColor) -> QGraphicsRectItem:
        """An item each, so that a frame repaints only where they are."""
        flake = QGraphicsRectItem(QRectF(-11, -7, 22, 14), self)
        flake.setPen(Qt.PenStyle.NoPen)
        flake.setBrush(colour)
        flake.hide()
        return flake

    def _fall(self, share: float) -> None:
        for flake, across, late, spin in self._flakes:
            fallen = (share - 0.45 * late) / 0.55
            flake.setVisible(0 < fallen < 1)
            if 0 < fallen < 1:
                sway = 30 * math.sin(9 * fallen + 7 * spin)
                place = QTransform.fromTranslate(
                    across * _SKY.width() + sway, fallen * _SKY.height()
                )
                place.rotate(900 * fallen * (spin - 0.5))
                flake.setTransform(place.scale(1, math.cos(16 * fallen + 9 * spin)))
