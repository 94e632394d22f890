"""Mama Pixie, who waits at her cottage."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.ui.animation.fidget import Lively
from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art

WAITING, WELCOMING = "waiting-1", "welcoming"
_SIZE = 0.42


class Parent(Lively[str]):
    """Its origin is at her feet, and its look is a part of her drawing."""

    has_tooltip = True

    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, QRectF(-46, -136, 92, 140), WAITING, 2)
        self.label = phrase("pixies", "Mama Pixie")
        self.on_click = self._beam

    def takes_focus(self) -> bool:
        return False  # she is not part of play

    def fidget(self) -> None:
        if self.resting == WAITING:
            self.perform([("waiting-2", 260), (WAITING, 260), ("waiting-2", 260)])

    def _beam(self) -> None:
        sound.play("poke")
        self.perform([(WELCOMING, 900)])

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, f"pixies/parent#{self.look}", scale=_SIZE)
