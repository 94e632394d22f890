"""Feeling, on a screen: a surface that is rubbed by mouse, finger, keys or gamepad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.drawing import art, paint, pixmap_cache
from parlour.ui.input import gamepads
from parlour.ui.input.commands import DIRECTIONS, Request
from parlour.ui.play.feel_patch import Patch
from parlour.ui.play.feel_patch import Texture as Texture

_ABOVE_FINGER = 44  # a real finger would hide the patch
_KEY_STEPS = 20  # across the pad
_SAMPLES = 8
_RUBBING, _WAITING = 0.45, 0.7  # the hand's sizes
_HAND_AREAS = {_RUBBING: QRectF(-22, -10, 100, 92), _WAITING: QRectF(-34, -14, 154, 142)}


class FeelPad(Piece):
    """A surface to rub. It shows only the patch and the hand: its owner draws what lies beneath."""

    pointer_shape = Qt.CursorShape.BlankCursor
    repeats = True
    works_by_hover = True

    def __init__(self, owner: Piece, area: QRectF, corner: float, invites: bool = True) -> None:
        super().__init__(owner, area, 0)
        self.corner = corner
        self.keep_direction()
        self.on_touch: Callable[[], object] = lambda: None
        self.tip: QPointF | None = None
        self.waits_for_press = False  # a pointer that only crosses it is no touch
        self.is_only_watched = False
        self._texture: Texture | None = None
        self._reach = _ABOVE_FINGER if invites else 0
        self._invites = invites
        self._by_finger = False
        self._patch: Patch | None = None
        self._hands: dict[float, Drawing] = {}  # by size
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)

    @property
    def texture(self) -> Texture | None:
        return self._texture

    def lay(self, texture: Texture | None) -> None:
        if texture != self._texture:
            if self._patch:
                self._patch.remove()
            self._texture, self.tip, self._patch = texture, None, None
            self._show_hand()

    def invite(self, invites: bool) -> None:
        """Whether a hand waits on it until it is touched."""
        self._invites = invites
        self._show_hand()

    def takes_input(self) -> bool:
        return self._texture is not None and not self.is_only_watched

    def covers(self, point: QPointF) -> bool:
        inside = self.mapFromScene(point)
        return self.area.adjusted(0, 0, 0, self._reach).contains(inside)

    def holds_pointer(self, point: QPointF) -> bool:
        is_rubbed = self.tip is not None and self.is_touchable()
        return is_rubbed and self.area.contains(self.mapFromScene(point))

    def hover(self, pointer: Pointer | None) -> None:
        self.pointer_shape = Piece.pointer_shape if self.waits_for_press else FeelPad.pointer_shape
        if pointer is None or self.waits_for_press:
            self._touch(None)
            return
        self._by_finger = pointer.is_finger
        lift = QPointF(0, _ABOVE_FINGER if pointer.is_finger else 0)
        self._touch(self.mapFromScene(pointer.at) - lift)

    def press(self, pointer: Pointer) -> None:
        self.waits_for_press = False
        self.hover(pointer)

    def move(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(None if pointer.is_finger else pointer)

    def cancel(self) -> None:
        self._touch(None)

    def activate(self) -> None:
        if self._texture:
            sound.stroke(self._texture.voice)
            self.on_touch()

    def obey(self, request: Request) -> bool:
        if request.command not in DIRECTIONS:
            return False
        start = self.area.center() if self.tip is None else self.tip
        to = start + DIRECTIONS[request.command] * self.area.width() / _KEY_STEPS
        self._by_finger = False
        self._touch(to if paint.grown(self.area, -self.corner / 3).contains(to) else start)
        if request.pad is not None and self._texture:
            gamepads.rumble(request.pad, _roughness(self._texture.picture, self.area, start, to))
        return True

    def rub_at(self, point: QPointF | None, shows_hand: bool = True) -> None:
        """For a finger that nobody steers."""
        self._by_finger = not shows_hand
        self._touch(point)

    def _touch(self, to: QPointF | None) -> None:
        if self._texture is None or self.removed or (to is None and self.tip is None):
            return
        if self.tip is not None and to is not None and to != self.tip:
            sound.rub(self._texture.voice, QLineF(self.tip, to).length())
        self.tip = to
        self._patch = self._patch or Patch(self, self._texture, self._show_hand)
        self._patch.follow(to)
        self._show_hand()
        if to is not None:
            self.on_touch()

    def _show_hand(self) -> None:
        size, at = None, self.area.center()
        if self._texture and self.tip is None:
            is_fading = self._patch and self._patch.isVisibleTo(self)
            size = _WAITING if self._invites and not is_fading else None
        elif self._texture and self.tip is not None and not self._by_finger:
            size, at = _RUBBING, self.tip + QPointF(0.16, 0.36) * self._texture.fingertip
        if size and size not in self._hands:
            self._hands[size] = Drawing(self, _HAND_AREAS[size], partial(_stamp_hand, size), 1)
        for one, hand in self._hands.items():
            hand.setVisible(one == size)
        if size:
            self._hands[size].setPos(at)


def _roughness(relief: QImage, area: QRectF, start: QPointF, end: QPointF) -> float:
    """From 0 to 1: how much the relief rises and falls along one step."""
    levels = []
    for step in range(_SAMPLES):
        at = (start + (end - start) * step / _SAMPLES - area.topLeft()) / area.width()
        x, y = (min(max(part, 0), 0.999) * relief.width() for part in (at.x(), at.y()))
        levels.append(relief.pixelColor(int(x), int(y)).lightnessF())
    return min(1, 1.6 * (max(levels) - min(levels)))


def _stamp_hand(size: float, painter: QPainter) -> None:
    painting = partial(art.draw, name="common/hand", scale=size, tilt=-24)
    pixmap_cache.stamp(painter, f"feeling hand {size}", _HAND_AREAS[size], painting)
