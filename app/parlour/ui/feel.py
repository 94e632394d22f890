"""Feeling, on a screen: a patch of grey relief under the fingertip, which fades behind it."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QImage, QKeyEvent, QPainter, QRadialGradient

from parlour.ui import art, motion, paint, sound, theme
from parlour.ui.focus import ARROWS
from parlour.ui.piece import Piece, Pointer

_TRAIL = 2.5  # fingertips long at most, so that scribbling never shows the whole
_ABOVE_FINGER = 44  # a real finger would hide the patch
_KEY_STEPS = 20  # across the pad


class Texture(NamedTuple):
    relief: QImage
    voice: str  # the name of its sound
    fingertip: float  # the patch's diameter


class FeelPad(Piece):
    """It draws only the patch and the hand: what lies beneath is its owner's to draw."""

    pointer_shape = Qt.CursorShape.BlankCursor
    repeats = True

    def __init__(self, owner: Piece, area: QRectF, corner: float, invites: bool = True) -> None:
        super().__init__(owner, area, 84)
        self.corner = corner
        self.on_touch: Callable[[], object] = lambda: None
        self.tip: QPointF | None = None
        self._texture: Texture | None = None
        self._reach = _ABOVE_FINGER if invites else 0
        self._invites = invites
        self._by_finger = False
        self._trail: list[tuple[QPointF, int]] = []
        self._time = QElapsedTimer()
        self._time.start()
        self._fader = QTimer(interval=motion.FRAME_MS * 2)
        self._fader.timeout.connect(self._fade)
        self.setCacheMode(self.CacheMode.NoCache)

    @property
    def texture(self) -> Texture | None:
        return self._texture

    def lay(self, texture: Texture | None) -> None:
        if texture != self._texture:
            self._texture, self.tip, self._trail = texture, None, []
            self.update()

    def invite(self, invites: bool) -> None:
        """Whether a hand waits on it until it is touched."""
        if invites != self._invites:
            self._invites = invites
            self.update()

    def takes_input(self) -> bool:
        return self._texture is not None

    def covers(self, point: QPointF) -> bool:
        inside = self.mapFromScene(point)
        return self.area.adjusted(0, 0, 0, self._reach).contains(inside)

    def hover(self, pointer: Pointer | None) -> None:
        if pointer is None:
            self._touch(None)
            return
        self._by_finger = pointer.is_finger
        lift = QPointF(0, _ABOVE_FINGER if pointer.is_finger else 0)
        self._touch(self.mapFromScene(pointer.at) - lift)

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def move(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(None if pointer.is_finger else pointer)

    def cancel(self) -> None:
        self._touch(None)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() not in ARROWS:
            return False
        start = self.area.center() if self.tip is None else self.tip
        to = start + ARROWS[event.key()] * self.area.width() / _KEY_STEPS
        self._by_finger = False
        self._touch(to if paint.grown(self.area, -self.corner / 3).contains(to) else start)
        return True

    def _touch(self, to: QPointF | None) -> None:
        if self._texture is None:
            return
        if self.tip is not None and to != self.tip:
            self._trail.append((self.tip, self._time.elapsed()))
            if not self._fader.isActive():
                self._fader.start()
            if to is not None:
                sound.rub(self._texture.voice, _distance(self.tip, to))
        self.tip = to
        self.update()
        if to is not None:
            self.on_touch()

    def _fade(self) -> None:
        oldest = self._time.elapsed() - motion.FADE_BEHIND_FINGER_MS
        self._trail = [dab for dab in self._trail if dab[1] > oldest and not self.removed]
        if not self._trail:
            self._fader.stop()
        if not self.removed:
            self.update()

    def _dabs(self, fingertip: float) -> list[tuple[QPointF, float]]:
        """Where the relief shows, and how strongly."""
        now = self._time.elapsed()
        path = [*self._trail, *([] if self.tip is None else [(self.tip, now)])][::-1]
        dabs: list[tuple[QPointF, float]] = []
        walked = 0.0
        for (before, _), (point, when) in itertools.pairwise(path[:1] + path):
            walked += _distance(before, point)
            age = (now - when) / motion.FADE_BEHIND_FINGER_MS
            strength = 1 - max(age, walked / (_TRAIL * fingertip))
            if strength > 0 and (not dabs or _distance(dabs[-1][0], point) > fingertip / 5):
                dabs.append((point, strength * (0.5 if dabs else 1)))
        return dabs

    def draw(self, painter: QPainter) -> None:
        if self._texture is None:
            return
        if dabs := self._dabs(self._texture.fingertip):
            self._draw_patch(painter, self._texture, dabs)
        if self.tip is None and self._invites and not dabs:
            art.draw(
                painter, "common/hand", self.area.center().x(), self.area.center().y(), 0.7, -24
            )
        elif self.tip is not None and not self._by_finger:
            edge = self.tip + QPointF(0.16, 0.36) * self._texture.fingertip
            painter.setClipRect(self.rect())
            art.draw(painter, "common/hand", edge.x(), edge.y(), 0.45, -24)

    def _draw_patch(
        self, painter: QPainter, texture: Texture, dabs: list[tuple[QPointF, float]]
    ) -> None:
        radius = texture.fingertip / 2
        region = QRectF()
        for point, _ in dabs:
            region |= paint.square(point.x(), point.y(), texture.fingertip + 2)
        scale = painter.deviceTransform().m22()
        patch = QImage((region.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        patch.fill(0)
        with QPainter(patch) as inside:
            inside.setRenderHints(painter.renderHints())
            inside.scale(patch.width() / region.width(), patch.height() / region.height())
            inside.translate(-region.topLeft())
            for point, strength in dabs:
                softness = QRadialGradient(point, radius)
                softness.setColorAt(0.8, theme.see_through(theme.WHITE, strength))
                softness.setColorAt(1, theme.see_through(theme.WHITE, 0))
                paint.disc(inside, point, radius, QBrush(softness))
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            inside.drawImage(self.area, texture.relief)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            inside.fillPath(paint.outside(self.area, self.corner), Qt.GlobalColor.black)
        painter.drawImage(region, patch)


def _distance(one: QPointF, other: QPointF) -> float:
    return math.hypot(one.x() - other.x(), one.y() - other.y())
