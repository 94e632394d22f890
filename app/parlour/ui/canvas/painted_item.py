"""How a piece is painted: once, into a picture that is kept, and again when a frame has time."""

import sys
from functools import partial
from time import perf_counter
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from parlour.ui.animation import motion
from parlour.ui.drawing import pixmap_cache
from parlour.ui.system import language

_AREA_IN_A_MS = 150_000  # of the stage, that a slow computer can clear and show again
_drawing_ms_by_kind: dict[object, float] = {}  # the latest: a guess for one that is new
_UNKNOWN_MS = 3  # so that two whose kinds were never drawn do not share a frame


class PaintedItem(QGraphicsRectItem):
    """What `draw` draws is cached at the screen's resolution until `update`."""

    def __init__(self, parent: QGraphicsItem | None) -> None:
        super().__init__(parent)
        self._kept_scale: float | None = None
        self._kept_picture: QPixmap | None = None
        self._drawing_ms = 0.0  # what that took last time
        self._is_stale = True  # and will be drawn in the coming frame
        self.has_had_words = False
        self.setPen(Qt.PenStyle.NoPen)

    def keep_picture(self, scale: float | None) -> None:
        """Show a picture of it at this scale, or with None, stop.

        It is for a piece that leans or grows, which Qt draws afresh in every frame. Qt's own kept
        picture spills past the piece's edge.
        """
        modes = self.CacheMode
        # One that is not cached changes all the time, or has a cache of its own.
        if self._kept_scale or self.cacheMode() != modes.NoCache:
            self._kept_scale, self._kept_picture = scale, None
            self.setCacheMode(modes.NoCache if scale else modes.DeviceCoordinateCache)
            if self.isVisible() and not self.flags() & self.GraphicsItemFlag.ItemHasNoContents:
                motion.expect_drawing(self._redrawing_ms())

    @property
    def shows_kept_picture(self) -> bool:
        return bool(self._kept_scale)

    def update(self, *area: Any) -> None:
        """When more changes than one frame can draw, it may keep its old look for a few."""
        is_kept = self._kept_scale or self.cacheMode() != self.CacheMode.NoCache
        if area or self._is_stale or not (is_kept and self.isVisible()):
            self.update_at_once(*area)
        else:
            motion.in_turn(self, "redraw", self._redrawing_ms, self.update_at_once)

    def wait_to_appear(self) -> None:
        unpainted = self.GraphicsItemFlag.ItemHasNoContents
        if self.isVisible() and not self.flags() & unpainted:
            motion.complete((self, "redraw"))
            if self._drawing_ms and self.scene():  # Qt would forget to paint over its old picture
                self.scene().update(self.sceneBoundingRect())
            self.setFlag(unpainted)
            self._is_stale = True
            appear = partial(self.setFlag, unpainted, False)
            motion.in_turn(self, "appear", self._redrawing_ms, appear)

    def _redrawing_ms(self) -> float:
        drawing_ms = self._drawing_ms or _drawing_ms_by_kind.get(self._sort(), _UNKNOWN_MS)
        area = self.rect().width() * self.rect().height()
        return drawing_ms + self.unusual_ms() + area / _AREA_IN_A_MS

    def _sort(self) -> object:
        """What it shares with those that take about as long to draw."""
        return type(self)

    def unusual_ms(self) -> float:
        """For a subclass that knows that its next drawing will be slower than its last."""
        return 0

    def update_at_once(self, *area: QRectF) -> None:
        self._kept_picture = None
        self._is_stale |= not area
        super().update(*area)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        try:
            if not self._kept_scale:
                self.draw_timed(painter)
            else:
                if self._kept_picture is None:
                    self._kept_picture = pixmap_cache.render(
                        self.rect(), self._kept_scale, self.draw_timed
                    )
                pixmap_cache.stretch(painter, self.rect(), self._kept_picture)
        except Exception:
            # Qt does not survive an error that passes through the middle of its painting.
            sys.excepthook(*sys.exc_info())

    def draw_timed(self, painter: QPainter) -> None:
        began, times_asked = perf_counter(), language.times_asked()
        self.draw(painter)
        self.has_had_words |= language.times_asked() != times_asked
        if self._is_stale:  # and so was drawn whole
            self._drawing_ms, self._is_stale = 1000 * (perf_counter() - began), False
            _drawing_ms_by_kind[self._sort()] = self._drawing_ms

    def draw(self, painter: QPainter) -> None:
        """For subclasses."""
