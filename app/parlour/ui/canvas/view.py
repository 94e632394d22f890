"""Scaling the stage to the window, and painting it over its backdrop."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.drawing import easel, mirroring, theme
from parlour.ui.drawing.backdrop import Backdrop


class StageView(QGraphicsView):
    # In place of the scene's `changed`: once that is connected, Qt repaints only the stage itself.
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        easel.spare_a_small_computer()
        self.scenery = ""  # the backdrop's name
        # Qt's own would make PySide load every kind of widget, to find out which it is.
        self._viewport = QWidget()
        self.setViewport(self._viewport)
        # The backdrop covers all of it, so Qt need not clear it first.
        self._viewport.setAutoFillBackground(False)
        self._viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._backdrop = Backdrop()
        self._scene = QGraphicsScene(theme.STAGE, self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setInteractive(False)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # `mirror` does the rest
        self.setMinimumSize(*theme.SMALLEST_WINDOW)

    def keep_room_above(self, height: float) -> None:
        """Make the stage a little smaller, so that a sign above it covers nothing."""
        wanted = layout.inset(theme.STAGE, top=-height)
        if wanted != self._scene.sceneRect():
            self._scene.setSceneRect(wanted)
            self._fit()
            self.viewport().update()

    def prepare_backdrop(self, name: str) -> None:
        """On another thread. Call it before building a large page, and the two go on together."""
        window = (self.viewportTransform(), self._viewport.size(), self.devicePixelRatioF())
        self._backdrop.prepare(name, *window)

    def _to_stage(self, position: QPointF) -> QPointF:
        inverse: QTransform = self.viewportTransform().inverted()[0]
        return inverse.map(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_all_over = event.rect() == self._viewport.rect()  # as after any change of scale
        if is_all_over and event.region().rectCount() == 1:
            motion.skip_the_queue("redraw")
        if self.scenery and (is_all_over or not self._backdrop.is_ready):
            self.prepare_backdrop(self.scenery)
        if self._backdrop.is_new:
            easel.paint_twice(partial(self._paint_new_page, event))
        else:
            super().paintEvent(event)
        motion.begin_frame()
        self.painted.emit()

    def _paint_new_page(self, event: QPaintEvent) -> None:
        # So that the clip of `drawBackground` holds.
        self.setOptimizationFlag(self.OptimizationFlag.DontSavePainterState, easel.is_sketching())
        super().paintEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        motion.skip_the_queue("appear")  # the first picture is a whole one
        super().showEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if easel.is_sketching():
            painter.setClipRect(QRect())  # the pieces fill their caches, and show nothing yet
        elif self.scenery:
            self._backdrop.draw(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        size, stage = self.viewport().size(), self._scene.sceneRect()
        scale = min(size.width() / stage.width(), size.height() / stage.height())
        self.setTransform(QTransform.fromScale(-scale if mirroring.is_on() else scale, scale))
        # Room for the pieces' pictures: a few windowfuls, in kilobytes.
        pixels = size.width() * size.height() * self.devicePixelRatioF() ** 2
        QPixmapCache.setCacheLimit(round(pixels * 4 * 5 / 1024))
