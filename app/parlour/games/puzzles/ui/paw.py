"""A player's paw on the card, reaching in from their place."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QTransform

from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, pixmap_cache

_SCALE = 1.62


class Paw(Piece):
    def __init__(self, card: Piece, animal: str, to_place: QPointF) -> None:
        self._art = f"animals/{animal}-paw"
        lean = max(-16, min(16, -to_place.x() / 20))
        is_from_below = to_place.y() > 0
        self._tilt = lean if is_from_below else 180 - lean
        self._stamp = f"{self._art} turned by {self._tilt}"
        turned = QTransform().rotate(self._tilt).scale(_SCALE, _SCALE)
        super().__init__(card, turned.mapRect(art.bounds(self._art)), 2)
        self.setCacheMode(self.CacheMode.NoCache)
        self.setY(-20 if is_from_below else 20)
        self.hide()

    def prepare(self) -> None:
        pixmap_cache.kept(self._stamp, self.area, self.stage_scale(), self._draw_afresh)

    def draw(self, painter: QPainter) -> None:
        pixmap_cache.stamp(painter, self._stamp, self.area, self._draw_afresh)

    def _draw_afresh(self, painter: QPainter) -> None:
        art.draw(painter, self._art, scale=_SCALE, tilt=self._tilt)
