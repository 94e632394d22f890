"""Turning something large round. A picture of it turns, since drawing it takes too long."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPixmap

from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import pixmap_cache


def swing_round(thing: Piece, halfway: Callable[[], None]) -> None:
    """`halfway` changes the thing while it is edge on."""
    _StandIn(thing, halfway)


class _StandIn(Piece):
    def __init__(self, thing: Piece, halfway: Callable[[], None]) -> None:
        middle = thing.rect().center()
        super().__init__(thing.owner, thing.rect().translated(-middle), 0)
        self._thing, self._halfway = thing, halfway
        self._picture = QPixmap()
        self.setPos(thing.pos() + middle)
        self.setCacheMode(self.CacheMode.NoCache)
        self.stackBefore(thing)
        self._take_picture()
        thing.setOpacity(0)
        motion.flip(self, self._change, motion.SWING_ROUND_MS, done=self._end)

    def _take_picture(self) -> None:
        if motion.is_enabled():
            self._picture = pixmap_cache.render(
                self._thing.rect(), self.stage_scale(), self._draw_thing
            )

    def _draw_thing(self, painter: QPainter) -> None:
        from_stage = self._thing.sceneTransform().inverted()[0]
        for piece in self._thing.walk():
            if piece.isVisible():
                painter.save()
                painter.setTransform(piece.sceneTransform() * from_stage, combine=True)
                piece.draw(painter)
                painter.restore()

    def _change(self) -> None:
        self._halfway()
        self._take_picture()

    def _end(self) -> None:
        self._thing.setOpacity(1)
        self.remove()

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        pixmap_cache.stretch(painter, self.area, self._picture)
