"""Turning something large round. A picture of it turns, since drawing it takes too long."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtGui import QPainter, QPixmap, QTransform

from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import pixmap_cache


def swing_round(thing: Piece, halfway: Callable[[], None]) -> None:
    """`halfway` changes the thing while it is edge on."""
    if motion.is_enabled():
        _StandIn(thing, halfway)
    else:
        halfway()


class _StandIn(Piece):
    def __init__(self, thing: Piece, halfway: Callable[[], None]) -> None:
        middle = thing.rect().center()
        super().__init__(thing.owner, thing.rect().translated(-middle), 0)
        self._thing, self._halfway = thing, halfway
        self._picture = QPixmap()
        self.setPos(thing.pos() + middle)
        self.setCacheMode(self.CacheMode.NoCache)
        self.stackBefore(thing)
        motion.spread(self, "swing", self._turning_away())

    def _turning_away(self) -> Iterator[None]:
        yield from self._taking_picture()
        self._thing.setOpacity(0)
        self._turn(0, lambda: motion.spread(self, "swing", self._turning_back()))

    def _turning_back(self) -> Iterator[None]:
        self._halfway()
        yield
        yield from self._taking_picture()
        self._turn(0.5, self._end)

    def _turn(self, start: float, done: Callable[[], None]) -> None:
        """Through a quarter of a circle."""

        def step(share: float) -> None:
            width = abs(math.cos(math.pi * (start + share / 2)))
            self.setTransform(QTransform.fromScale(max(0.02, width), 1))

        motion.animate(self, "swing", motion.SWING_ROUND_MS // 2, step, done)

    def _taking_picture(self) -> Iterator[None]:
        area, scale = self._thing.rect(), self.stage_scale()
        picture = pixmap_cache.render(area, scale, lambda _: None)
        yield
        with pixmap_cache.painting_on(picture, area, scale) as painter:
            yield from motion.in_slices(self._drawing_parts(painter))
        yield
        self._picture = picture
        self.update()

    def _drawing_parts(self, painter: QPainter) -> Iterator[None]:
        from_stage = self._thing.sceneTransform().inverted()[0]
        for piece in list(self._thing.walk()):
            if not piece.removed and piece.isVisible():
                painter.save()
                painter.setTransform(piece.sceneTransform() * from_stage, combine=True)
                piece.draw_timed(painter)
                painter.restore()
                yield

    def _end(self) -> None:
        """The picture stays, over the thing, until all its parts have been drawn again."""
        self._thing.stackBefore(self)
        self._thing.setOpacity(1)
        self._thing.appear_in_turn()
        motion.in_turn(self, "swing", lambda: motion.FRAME_MS, self.remove)

    def draw(self, painter: QPainter) -> None:
        pixmap_cache.stretch(painter, self.area, self._picture)
