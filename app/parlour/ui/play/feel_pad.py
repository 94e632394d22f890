"""Feeling, on a screen: a patch of grey relief under the fingertip, which fades behind it."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QLineF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QPolygonF, QRadialGradient

from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Piece, Pointer
from parlour.ui.drawing import art, paint, pixmap_cache, theme
from parlour.ui.input import gamepads
from parlour.ui.input.commands import DIRECTIONS, Request

if TYPE_CHECKING:
    from concurrent.futures import Future

_TRAIL, _LASTING_TRAIL = 2.5, 6  # fingertips long at most, so that scribbling shows only a part
_ABOVE_FINGER = 44  # a real finger would hide the patch
_KEY_STEPS = 20  # across the pad
_SAMPLES = 8
_LEAST_STEP = 0.13  # of a fingertip
_HAND, _WAITING_HAND = QRectF(-22, -10, 100, 92), QRectF(-34, -14, 154, 142)

_Dab = tuple[QPointF, float]  # where the relief shows, and how strongly


class Texture(NamedTuple):
    relief: "QImage | Future[QImage]"  # it may still be being lit
    voice: str  # the name of its sound
    fingertip: float  # the patch's diameter
    lasts: bool = False  # its trail is long, and slow to fade

    @property
    def picture(self) -> QImage:
        return self.relief if isinstance(self.relief, QImage) else self.relief.result()

    @property
    def trail_ms(self) -> int:
        return motion.LASTING_TRAIL_MS if self.lasts else motion.FADE_BEHIND_FINGER_MS


class FeelPad(Piece):
    """A surface to rub. It draws only the patch and the hand: its owner draws what lies beneath."""

    pointer_shape = Qt.CursorShape.BlankCursor
    repeats = True
    works_by_hover = True

    def __init__(self, owner: Piece, area: QRectF, corner: float, invites: bool = True) -> None:
        super().__init__(owner, area, 84)
        self.corner = corner
        self.keep_direction()
        self.on_touch: Callable[[], object] = lambda: None
        self.tip: QPointF | None = None
        self.waits_for_press = False  # a pointer that only crosses it is no touch
        self.is_only_watched = False
        self._texture: Texture | None = None
        self._scaled: tuple[float, QPixmap] | None = None  # the relief, at the screen's scale
        self._reach = _ABOVE_FINGER if invites else 0
        self._invites = invites
        self._by_finger = False
        self._trail: list[tuple[QPointF, int]] = []
        self._dabs: list[_Dab] = []
        self._shown = self.rect()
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
            self._dabs, self._shown, self._scaled = [], self.rect(), None
            self.update()

    def invite(self, invites: bool) -> None:
        """Whether a hand waits on it until it is touched."""
        if invites != self._invites:
            self._invites, self._shown = invites, self.rect()
            self.update()

    def takes_input(self) -> bool:
        return self._texture is not None and not self.is_only_watched

    def covers(self, point: QPointF) -> bool:
        inside = self.mapFromScene(point)
        return self.area.adjusted(0, 0, 0, self._reach).contains(inside)

    def hover(self, pointer: Pointer | None) -> None:
        shapes = Qt.CursorShape
        self.pointer_shape = (
            shapes.PointingHandCursor if self.waits_for_press else shapes.BlankCursor
        )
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
        if self._texture is None:
            return
        if self.tip is not None and to != self.tip:
            # Steps too small to leave a dab of their own would only make the trail slow to walk.
            if (
                not self._trail
                or _distance(self._trail[-1][0], self.tip) > _LEAST_STEP * self._texture.fingertip
            ):
                self._trail.append((self.tip, self._time.elapsed()))
            self._fader.start()  # afresh, since it is needed only once the finger rests
            if to is not None:
                sound.rub(self._texture.voice, _distance(self.tip, to))
        self.tip = to
        self._fade()
        if to is not None:
            self.on_touch()

    def _fade(self) -> None:
        oldest = self._time.elapsed() - (self._texture.trail_ms if self._texture else 0)
        self._trail = [dab for dab in self._trail if dab[1] > oldest and not self.removed]
        if not self._trail:
            self._fader.stop()
        if self._texture and not self.removed:
            self._show()

    def _find_dabs(self, texture: Texture) -> list[_Dab]:
        now, fingertip = self._time.elapsed(), texture.fingertip
        longest = (_LASTING_TRAIL if texture.lasts else _TRAIL) * fingertip
        path = [*self._trail, *([] if self.tip is None else [(self.tip, now)])][::-1]
        dabs: list[_Dab] = []
        walked = 0.0
        for (before, _), (point, when) in itertools.pairwise(path[:1] + path):
            walked += _distance(before, point)
            age = (now - when) / texture.trail_ms
            strength = 1 - max(age, walked / longest) ** 2
            if strength <= 0:
                break
            if not dabs or _distance(dabs[-1][0], point) > fingertip / 4:
                dabs.append((point, strength * (0.7 if dabs else 1)))
        return dabs

    def _show(self) -> None:
        """Only where the patch and the hand are, and where they were."""
        assert self._texture
        fingertip, before = self._texture.fingertip, self._shown
        self._dabs = self._find_dabs(self._texture)
        self._shown = _bounds(self._dabs, fingertip)
        if (hand := self._hand_at()) is not None:
            self._shown |= _HAND.translated(hand)
        elif self._is_inviting():
            self._shown = self.rect()
        self.update(paint.grown(before | self._shown, 2))

    def _is_inviting(self) -> bool:
        return self.tip is None and self._invites and not self._dabs

    def _hand_at(self) -> QPointF | None:
        if self.tip is None or self._by_finger or self._texture is None:
            return None
        return self.tip + QPointF(0.16, 0.36) * self._texture.fingertip

    def draw(self, painter: QPainter) -> None:
        if self._texture is None:
            return
        if self._dabs:
            self._draw_patch(painter, self._texture)
        if self._is_inviting():
            painter.translate(self.area.center())
            pixmap_cache.stamp(painter, "waiting hand", _WAITING_HAND, partial(_draw_hand, 0.7))
        elif (hand := self._hand_at()) is not None:
            painter.setClipRect(self.rect())
            painter.translate(hand)
            pixmap_cache.stamp(painter, "rubbing hand", _HAND, partial(_draw_hand, 0.45))

    def _draw_patch(self, painter: QPainter, texture: Texture) -> None:
        scale, side, area = pixmap_cache.scale_of(painter), texture.fingertip, self.area
        spot = paint.centred(side, side)
        soft = pixmap_cache.kept(f"dab {side}", spot, scale, partial(_draw_dab, side / 2))
        if self._scaled is None or self._scaled[0] != scale:
            whole = partial(paint.image, rect=area, radius=self.corner, picture=texture.picture)
            self._scaled = (scale, pixmap_cache.render(area, scale, whole))
        relief = self._scaled[1]
        # On the relief's own pixels, so that it stands still as the finger moves.
        region = _bounds(self._dabs, side).translated(-area.topLeft())
        pixels = QRectF(region.topLeft() * scale, region.size() * scale).toAlignedRect()
        pixels &= relief.rect()
        if pixels.isEmpty():
            return
        patch = QPixmap(pixels.size())
        patch.fill(Qt.GlobalColor.transparent)
        with QPainter(patch) as inside:
            inside.translate(-pixels.topLeft())
            for point, strength in self._dabs:
                inside.setOpacity(strength)
                inside.drawPixmap(
                    ((point + spot.topLeft() - area.topLeft()) * scale).toPoint(), soft
                )
            inside.setOpacity(1)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            inside.drawPixmap(0, 0, relief)
        pixmap_cache.copy(painter, area.topLeft() + QPointF(pixels.topLeft()) / scale, patch)


def _roughness(relief: QImage, area: QRectF, start: QPointF, end: QPointF) -> float:
    """From 0 to 1: how much the relief rises and falls along one step."""
    levels = []
    for step in range(_SAMPLES):
        at = (start + (end - start) * step / _SAMPLES - area.topLeft()) / area.width()
        x, y = (min(max(part, 0), 0.999) * relief.width() for part in (at.x(), at.y()))
        levels.append(relief.pixelColor(int(x), int(y)).lightnessF())
    return min(1, 1.6 * (max(levels) - min(levels)))


def _bounds(dabs: list[_Dab], fingertip: float) -> QRectF:
    middles = QPolygonF([point for point, _ in dabs]).boundingRect()
    return paint.grown(middles, fingertip / 2 + 1) if dabs else QRectF()


def _draw_dab(radius: float, painter: QPainter) -> None:
    softness = QRadialGradient(QPointF(), radius)
    softness.setColorAt(0.92, theme.see_through(theme.WHITE, 1))
    softness.setColorAt(1, theme.see_through(theme.WHITE, 0))
    paint.disc(painter, QPointF(), radius, QBrush(softness))


def _draw_hand(scale: float, painter: QPainter) -> None:
    art.draw(painter, "common/hand", 0, 0, scale, -24)


def _distance(one: QPointF, other: QPointF) -> float:
    return QLineF(one, other).length()
