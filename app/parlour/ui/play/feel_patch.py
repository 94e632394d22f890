"""The patch of grey relief under a fingertip, and the trail that fades behind it."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QRadialGradient

from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint, pixmap_cache, theme

if TYPE_CHECKING:
    from concurrent.futures import Future

_TRAIL, _LASTING_TRAIL = 2.5, 6  # fingertips long at most, so that scribbling shows only a part
_LEAST_STEP = 0.25  # of a fingertip, from dab to dab
_FADING_STEPS = 20

_Point = tuple[float, float]  # as plain numbers, which are many times quicker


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


class Patch(Piece):
    """It covers only what is felt just now, so that no more than that is painted."""

    def __init__(self, pad: Piece, texture: Texture, on_faded: Callable[[], None]) -> None:
        super().__init__(pad, QRectF(), 1)
        self._on_faded = on_faded
        self._texture, self._whole, self._corner = texture, pad.area, pad.corner
        self._tip: _Point | None = None
        self._trail: list[tuple[_Point, int]] = []
        self._dabs: list[tuple[_Point, float]] = []  # where the relief shows, and how strongly
        self._scale = 0.0
        self._relief, self._soft = QPixmap(), QPixmap()  # at that scale
        self._time = QElapsedTimer()
        self._time.start()
        self._fader = QTimer(interval=texture.trail_ms // _FADING_STEPS)
        self._fader.timeout.connect(self._fade)
        self.on_removed += [self._fader.stop, self._forget_pictures]
        self.setCacheMode(self.CacheMode.NoCache)
        self.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)  # and so under the hand

    def follow(self, tip: QPointF | None) -> None:
        """With None, the finger has left."""
        before, self._tip = self._tip, None if tip is None else (tip.x(), tip.y())
        if before is not None and before != self._tip:
            # Steps too small to leave a dab of their own would only make the trail slow to walk.
            least = _LEAST_STEP * self._texture.fingertip
            if not self._trail or math.dist(self._trail[-1][0], before) > least:
                self._trail.append((before, self._time.elapsed()))
            self._fader.start()  # afresh, since it is needed only once the finger rests
        self._fade()

    def _fade(self) -> None:
        self._dabs = self._find_dabs()
        if not self._trail:
            self._fader.stop()
        self.setVisible(bool(self._dabs))
        if self._dabs:
            across, down = zip(*(point for point, _ in self._dabs), strict=True)
            bounds = QRectF(QPointF(min(across), min(down)), QPointF(max(across), max(down)))
            self.set_area(paint.grown(bounds, self._texture.fingertip / 2) & self._whole)
            self.update_at_once()
        else:
            self._on_faded()

    def _find_dabs(self) -> list[tuple[_Point, float]]:
        """It also forgets the part of the trail that has faded."""
        texture, now = self._texture, self._time.elapsed()
        fingertip, trail_ms = texture.fingertip, texture.trail_ms
        longest = (_LASTING_TRAIL if texture.lasts else _TRAIL) * fingertip
        dabs = [] if self._tip is None else [(self._tip, 1.0)]
        walked, before = 0.0, self._tip
        for count, (point, when) in enumerate(reversed(self._trail)):
            walked += math.dist(before or point, point)
            strength, before = 1 - max((now - when) / trail_ms, walked / longest) ** 2, point
            if strength <= 0:
                del self._trail[: len(self._trail) - count]
                break
            if not dabs or math.dist(dabs[-1][0], point) > _LEAST_STEP * fingertip:
                dabs.append((point, strength * (0.7 if dabs else 1)))
        return dabs

    def _forget_pictures(self) -> None:
        self._relief, self._scale = QPixmap(), 0

    def _fit_pictures(self, scale: float) -> None:
        side, whole = self._texture.fingertip, self._whole
        dab, spot = partial(_draw_dab, side / 2), paint.centred(side, side)
        self._soft = pixmap_cache.kept(f"dab {side}", spot, scale, dab)
        relief = partial(
            paint.image, rect=whole, radius=self._corner, picture=self._texture.picture
        )
        self._relief, self._scale = pixmap_cache.render(whole, scale, relief), scale

    def draw(self, painter: QPainter) -> None:
        scale, corner = pixmap_cache.scale_of(painter), self._whole.topLeft()
        if scale != self._scale:
            self._fit_pictures(scale)
        # On the relief's own pixels, so that it stands still as the finger moves.
        region = self.area.translated(-corner)
        pixels = QRectF(region.topLeft() * scale, region.size() * scale).toAlignedRect()
        if pixels.isEmpty():
            return
        left, top, reach = pixels.x(), pixels.y(), self._texture.fingertip / 2
        across, down = (corner.x() + reach) * scale + left, (corner.y() + reach) * scale + top
        patch = QPixmap(pixels.size())
        patch.fill(Qt.GlobalColor.transparent)
        with QPainter(patch) as inside:
            for (x, y), strength in self._dabs:
                inside.setOpacity(strength)
                inside.drawPixmap(round(x * scale - across), round(y * scale - down), self._soft)
            inside.setOpacity(1)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            inside.drawPixmap(-left, -top, self._relief)
        pixmap_cache.copy(painter, corner + QPointF(left, top) / scale, patch)


def _draw_dab(radius: float, painter: QPainter) -> None:
    softness = QRadialGradient(QPointF(), radius)
    softness.setColorAt(0.92, theme.see_through(theme.WHITE, 1))
    softness.setColorAt(1, theme.see_through(theme.WHITE, 0))
    paint.disc(painter, QPointF(), radius, QBrush(softness))
