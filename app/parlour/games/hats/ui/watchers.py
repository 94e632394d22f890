"""The pixies' eyes, following a hat that is dragged."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QTimer

from parlour.games.hats.ui.pieces import Pixie
from parlour.ui.canvas.piece import Piece

_GLANCE_MS = 40


class Watchers:
    """They notice one by one, so that no frame of a drag has many eyes to draw."""

    def __init__(self, owner: Piece, pixies: Mapping[int, Pixie]) -> None:
        self._pixies = pixies
        self._point = QPointF()
        self._latest = 0
        self._timer = QTimer(interval=_GLANCE_MS)
        self._timer.timeout.connect(self._turn_the_next)
        owner.on_removed.append(self._timer.stop)

    def follow(self, point: QPointF | None) -> None:
        """With None, they all look ahead again."""
        if point is None:
            self._timer.stop()
            for pixie in self._pixies.values():
                pixie.look_at(None)
        else:
            self._point = point
            if not self._timer.isActive():
                self._timer.start()

    def wait(self) -> None:
        """This frame has enough to draw."""
        if self._timer.isActive():
            self._timer.start()

    def _turn_the_next(self) -> None:
        for _ in self._pixies:
            self._latest = (self._latest + 1) % len(self._pixies)
            pixie = self._pixies[self._latest]
            before = pixie.resting
            if pixie.row.owner is None:
                pixie.look_at(self._point)
            if pixie.resting != before:
                return
        self._timer.stop()
