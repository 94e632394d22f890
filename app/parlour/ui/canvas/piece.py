"""Anything that is drawn on the stage, and perhaps touched."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Self

import shiboken6
from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter

from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.canvas.painted_item import PaintedItem
from parlour.ui.drawing import art, mirroring, paint, pixmap_cache
from parlour.ui.input.commands import Request
from parlour.ui.system import garbage


class Pointer(NamedTuple):
    """The mouse or one finger."""

    at: QPointF  # on the stage
    stamp_ms: int
    is_finger: bool = False
    has_travelled: bool = False  # far enough since the press to be a drag


class Piece(PaintedItem):
    """One thing on the stage, with its parts.

    The stage sends it input itself, so that the mouse, several fingers and keys work alike.
    """

    repeats = False  # quick clicks each count: a double click is two
    is_spoken = True  # its label may be read aloud when it is pointed at
    works_by_hover = False  # moving over it is using it
    has_tooltip = False  # it shows no words of its own
    is_checked: bool | None = None  # for a screen reader, if it can be on or off
    is_one_of_several = False  # of which only one is on
    bare_name: Text = ""  # its label without that state
    reading_order: int | None = None  # among its like, if their depths would muddle them
    corner = 18.0  # of its focus ring
    pointer_shape = Qt.CursorShape.PointingHandCursor
    _direction: tuple[bool, float | None] | None = None  # if it has one of its own
    _replaced: tuple["Piece", ...] = ()  # that are still in sight
    _turning: "QtWidgets.QGraphicsScale | None" = None

    def __init__(
        self, owner: "Piece | None", area: QRectF | None = None, margin: float = paint.SHADOW_MARGIN
    ) -> None:
        super().__init__(owner)
        self.owner = owner
        self.parts: list[Piece] = []
        self.label: Text = ""  # what it is called, for whoever cannot see it
        self.on_click: Callable[[], object] | None = None
        self.pressed = False
        self.hovered = False
        self.removed = False
        self.on_removed: list[Callable[[], object]] = []
        self.ignores_until = 0.0  # see `input.surprises`
        self._margin = margin
        self.set_area(area or QRectF())
        if area is None:
            self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        else:
            self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        if owner:
            owner.parts.append(self)

    def set_area(self, area: QRectF) -> None:
        """Where it can be touched. It may draw a margin beyond."""
        self.area, self._kept_picture = area, None
        self.setRect(paint.grown(area, self._margin))

    def at(self, x: float, y: float) -> Self:
        self.setPos(x, y)
        return self

    def stage_area(self) -> QRectF:
        return self.mapRectToScene(self.area)

    def stage_scale(self) -> float:
        """The screen's pixels to a unit of the stage. Negative if the piece is seen mirrored."""
        view = self.scene().views()[0]
        return view.transform().m22() * view.devicePixelRatioF() * (-1 if self.is_mirrored() else 1)

    def is_mirrored(self) -> bool:
        if self._direction is not None:
            return self._direction[0]
        return self.owner.is_mirrored() if self.owner else mirroring.is_on()

    def keep_direction(self, is_right_to_left: bool = False, about: float | None = None) -> None:
        """Run this way, parts and all, whichever way its owner runs. It turns about its middle."""
        self._direction = (is_right_to_left, about)
        self.mend_direction()

    def mend_direction(self) -> None:
        """Call it when what is round it has changed its direction."""
        if self._direction is None:
            return
        is_right_to_left, about = self._direction
        if is_right_to_left != (self.owner.is_mirrored() if self.owner else mirroring.is_on()):
            self._turning = self._turning or QtWidgets.QGraphicsScale()
            self._turning.setXScale(-1)
            middle = self.area.center().x() if about is None else about
            self._turning.setOrigin(QtGui.QVector3D(middle, 0, 0))
            self.setTransformations([self._turning])
        elif self._turning:
            self._turning.setXScale(1)

    def walk(self) -> Iterator["Piece"]:
        """Itself and its parts, from the back to the front."""
        waiting = [self]
        while waiting:
            yield (piece := waiting.pop())
            if piece.parts:
                waiting += reversed(sorted(piece.parts, key=Piece.zValue))  # noqa: C413 (ties)

    def remove(self) -> None:
        self._let_go()
        self._vanish()

    def replace_with(self, other: "Piece") -> None:
        """It is gone at once, but stays in sight until the other has appeared, in turn."""
        other._replaced, self._replaced = (*self._replaced, self), ()
        self._let_go()
        other.appear_in_turn()
        other.on_removed.append(other._drop_replaced)
        motion.in_turn(other, "replace", lambda: 1, other._drop_replaced)

    def _drop_replaced(self) -> None:
        replaced, self._replaced = self._replaced, ()
        for piece in replaced:
            piece._vanish()

    def _let_go(self) -> None:
        going = [self]
        for piece in going:  # not `walk`, whose sorting would slow the leaving of a full village
            going += piece.parts
            piece.removed = True
            if self.owner and not piece.effectiveOpacity() and piece.scene():
                # If it has only just faded, Qt would forget to paint over it.
                piece.scene().update(piece.sceneBoundingRect())
            motion.stop(piece)
            while piece.on_removed:
                piece.on_removed.pop()()
        if self.owner:
            self.owner.parts.remove(self)

    def _vanish(self) -> None:
        if shiboken6.isValid(self):
            self.hide()
            garbage.soon(is_page=self.owner is None)
            # Later, since one of its own handlers may still be running. The next page comes first.
            QTimer.singleShot(0 if self.owner else motion.FRAME_MS, self._destroy)

    def clear(self) -> None:
        for part in list(self.parts):
            part.remove()

    def _destroy(self) -> None:
        if shiboken6.isValid(self):
            shiboken6.delete(self)

    def keep_pictures(self, growth: float | None) -> None:
        """The same for it and its parts, sharp enough for it to grow so many times as large."""
        for piece in self.walk():
            if growth is None or not (piece.scene() and piece.scene().views()):
                piece.keep_picture(None)
            else:
                placed = piece.sceneTransform()
                size = math.hypot(placed.m21(), placed.m22())
                piece.keep_picture(growth * size * piece.stage_scale())

    def appear_in_turn(self) -> None:
        """If it is new, or newly shown: each of its parts is left out until a frame has time."""
        for piece in self.walk():
            piece.wait_to_appear()

    def show_in_turn(self, is_shown: bool) -> None:
        is_new = is_shown and not self.isVisible()
        self.setVisible(is_shown)
        if is_new:
            self.appear_in_turn()

    def middle(self) -> QPointF:
        return self.stage_area().center()

    def takes_input(self) -> bool:
        return self.on_click is not None

    def is_touchable(self) -> bool:
        return self.takes_input() and self.isVisible()

    def takes_focus(self) -> bool:
        return self.takes_input()

    def covers(self, point: QPointF) -> bool:
        return self.area.contains(self.mapFromScene(point))

    def holds_pointer(self, point: QPointF) -> bool:
        """While hovered: True spares the search for what else may be there."""
        return False

    def hover(self, pointer: Pointer | None) -> None:
        """None when the pointer has left."""
        if self.hovered != (pointer is not None):
            self.hovered = pointer is not None
            self.update()

    def press(self, pointer: Pointer) -> None:
        self.pressed = True
        self.update()

    def move(self, pointer: Pointer) -> None:
        """While pressed."""

    def release(self, pointer: Pointer) -> None:
        self.pressed = False
        if self.covers(pointer.at):
            self.activate()
        if not self.removed:
            self.cancel()  # only now, so that its new look waits its turn behind a move

    def cancel(self) -> None:
        self.pressed = False
        self.update()

    def is_dragged(self) -> bool:
        return False

    def activate(self) -> None:
        if self.on_click:
            self.on_click()

    def obey(self, request: Request) -> bool:
        """Carry out a command, while it has the focus. True if it used it."""
        return False


class Drawing(Piece):
    """A piece that a function draws."""

    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        painting: Callable[[QPainter], object],
        margin: float = paint.SHADOW_MARGIN,
    ) -> None:
        super().__init__(owner, area, margin)
        self._painting = painting

    def draw(self, painter: QPainter) -> None:
        self._painting(painter)

    def _sort(self) -> object:
        function = getattr(self._painting, "func", self._painting)  # of a partial
        return getattr(function, "__code__", Drawing)

    def share_picture(self, name: str) -> None:
        """With every other of this name, which must look the same."""
        self._painting = partial(
            pixmap_cache.stamp_exactly, name=name, area=self.rect(), painting=self._painting
        )


class Sprite(Drawing):
    def __init__(self, owner: Piece, name: str, scale: float = 1) -> None:
        box = art.bounds(name)
        area = QRectF(box.topLeft() * scale, box.size() * scale)
        super().__init__(owner, area, lambda painter: art.draw(painter, name, scale=scale), 2)
