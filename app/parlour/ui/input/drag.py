"""Pieces that can be picked up."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece, Pointer
from parlour.ui.drawing import paint

_TILT = 16  # degrees, at most


class Target(NamedTuple):
    area: QRectF  # on the stage
    glow: Callable[[bool], None]
    drop: Callable[[], object]


def largest_overlap(area: QRectF, targets: Sequence[Target]) -> Target | None:
    def overlap(target: Target) -> float:
        shared = area.intersected(target.area)
        return shared.width() * shared.height()

    met = [target for target in targets if area.intersects(target.area)]
    return max(met, key=overlap, default=None)


class Movable(Piece):
    """Dragging changes only where it is drawn. However a drag ends, `go_home` is called."""

    def __init__(self, owner: Piece, area: QRectF, margin: float = paint.SHADOW_MARGIN) -> None:
        super().__init__(owner, area, margin)
        # Asked as a drag starts. None leaves it a click; with no targets it is only carried.
        self.pick_up: Callable[[], Sequence[Target] | None] = lambda: None
        self.on_put_down: Callable[[], None] = lambda: None
        self.on_carried: Callable[[], None] = lambda: None  # with each move of a drag
        self._targets: Sequence[Target] | None = None
        self._over: Target | None = None
        self._handle = QPointF()
        self._asked = False

    def go_home(self) -> None:
        """Glide to where the model says that it is."""
        raise NotImplementedError

    def lifted(self) -> None:
        """A drag has begun."""

    def is_dragged(self) -> bool:
        return self._targets is not None

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._handle = pointer.at - self.scenePos()
        self._asked = False

    def move(self, pointer: Pointer) -> None:
        if pointer.has_travelled and self.pressed and not self._asked:
            self._asked = True
            self._targets = self.pick_up()
            if self.is_dragged():
                motion.stop(self, "place")
                self.setZValue(layers.DRAGGED)
                self.lifted()
                self.keep_pictures(1)
        if self._targets is None or self.owner is None:
            return
        to = self.owner.mapFromScene(pointer.at - self._handle)
        # It leans the way that it is going.
        lean = 0.75 * self.rotation() + 0.5 * (to.x() - self.x())
        self.setRotation(2 * round(max(-_TILT, min(_TILT, lean)) / 2))
        self.setPos(to)
        self.on_carried()
        self._glow(largest_overlap(self.stage_area(), self._targets))

    def release(self, pointer: Pointer) -> None:
        if not self.is_dragged():
            if self.pressed:
                super().release(pointer)
            return
        target = self._over
        self._put_down()
        if target:
            sound.play("drop")
            target.drop()
        if not self.removed:
            self.go_home()

    def cancel(self) -> None:
        was_dragged = self.is_dragged()
        self._put_down()
        if was_dragged:
            self.go_home()

    def _put_down(self) -> None:
        self._glow(None)
        if self.is_dragged():
            self.keep_pictures(None)
            self.on_put_down()
        self._targets = None
        super().cancel()

    def _glow(self, target: Target | None) -> None:
        if target is not self._over:
            if self._over:
                self._over.glow(False)
            if target:
                target.glow(True)
            self._over = target
