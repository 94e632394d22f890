"""The one view: it scales the stage to the window, holds the pages, and hands out input."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QHelpEvent,
    QInputDevice,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QToolTip, QWidget

from parlour.ui.animation import fidget, motion
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas import accessibility, layout
from parlour.ui.canvas.page import Overlay, Page
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import easel, mirroring, theme
from parlour.ui.drawing.backdrop import Backdrop
from parlour.ui.input.commands import Command, Request, is_shortcut
from parlour.ui.input.focus import Focus
from parlour.ui.input.held_keys import HeldKeys
from parlour.ui.input.pointers import MOUSE, Pointers
from parlour.ui.input.spoken_labels import SpokenLabels
from parlour.ui.system import garbage
from parlour.ui.system.language import say

_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)
_CURSOR_QUERIES = (
    Qt.InputMethodQuery.ImCursorPosition,
    Qt.InputMethodQuery.ImAnchorPosition,
    Qt.InputMethodQuery.ImAbsolutePosition,
)
_SIGNS_OF_LIFE = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease, *_TOUCHES)


class Stage(QGraphicsView):
    # In place of the scene's `changed`: once that is connected, Qt repaints only the stage itself.
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        # Qt's own would make PySide load every kind of widget, to find out which it is.
        self._viewport = QWidget()
        self.setViewport(self._viewport)
        self.pointers = Pointers(lambda: self.page, self._to_stage)
        self.focus = Focus(lambda: self.page)
        self.signs: list[Piece] = []  # that stand over every page
        self._held_keys = HeldKeys()
        self._backdrop = Backdrop()
        self._typed = 0  # characters, on this page
        accessibility.install()
        garbage.take_over()
        self._labels = SpokenLabels(self, lambda: self.page)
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
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def turn_to(self, page: Page) -> None:
        """In place of every page there is."""
        self._leave_page()
        while self.pages:
            self.pages.pop().remove()
        QPixmapCache.clear()  # or what the old pages stamped would stay until it is full
        self._add(page)
        self.viewport().update()

    def lay_over(self, overlay: Overlay) -> None:
        self._leave_page()
        if isinstance(self.page, Overlay):
            self.page.hide()
        overlay.on_close = self._lift_off
        self._add(overlay)
        overlay.appear()

    def redraw(self) -> None:
        """Text is worded as it is drawn, so this is all that a change of language needs."""
        QToolTip.hideText()
        for root in (*self.pages, *self.signs):
            for piece in root.walk():
                piece.mend_direction()
                piece.update()

    def mirror(self, on: bool) -> None:
        """At once, even in the middle of a turn."""
        if on != mirroring.is_on():
            mirroring.turn(on)
            self.redraw()
            self._fit()

    def add_sign(self, sign: Piece) -> None:
        self.signs.append(sign)
        self._scene.addItem(sign)

    def keep_room_above(self, height: float) -> None:
        """Make the stage a little smaller, so that a sign above it covers nothing."""
        wanted = layout.inset(theme.STAGE, top=-height)
        if wanted != self._scene.sceneRect():
            self._scene.setSceneRect(wanted)
            self._fit()
            self.viewport().update()

    def obey(self, request: Request) -> None:
        """Carry out a command, from whichever device."""
        page, command = self.page, request.command
        command = Command.BACK if command is Command.PAUSE else command
        if self.pointers.is_dragging():
            if command is Command.BACK:
                self.pointers.cancel()
        elif command is Command.SAY_AGAIN:
            page.say_again()
        elif command is Command.BACK:
            if not request.is_repeat:
                page.escape()
        else:
            page.in_use()
            if command in (Command.PRESS, Command.NEXT, Command.RUB_OUT) and not request.is_repeat:
                motion.finish()
            has_reached_focus = not page.obey(request) and self.focus.obey(request)
            if has_reached_focus and command is not Command.PRESS:
                self._labels.point_at(self.focus.piece(), is_by_choice=True)
        self.focus.refresh()

    def press_for_reader(self, piece: Piece) -> None:
        """As a screen reader asks: the focus goes there, and it is pressed."""
        motion.finish()
        if piece in self.page.touchable():
            self.focus_for_reader(piece)
            self.page.in_use()
            piece.activate()
            self.focus.refresh()

    def focus_for_reader(self, piece: Piece) -> None:
        if piece.takes_focus() and piece in self.page.touchable():
            self.page.suggested, self.focus.visible = piece, True
            self.focus.refresh()

    def obey_pad(self, request: Request) -> None:
        """Whoever holds a gamepad has no pointer, so the focus is always in view."""
        self._stir()
        if not (self.page.take_pad(request) or request.is_release):
            self.obey(request)
            self.focus.visible = True
        self.focus.refresh()

    def add_language_button(self, page: Page) -> None:
        """For a subclass to add what every page has."""

    def _add(self, page: Page) -> None:
        self.add_language_button(page)
        page.setZValue(len(self.pages))
        self.pages.append(page)
        self._scene.addItem(page)
        self._enter_page()

    def _lift_off(self) -> None:
        self._leave_page()
        self.pages.pop().remove()
        self.page.show()
        self._enter_page()
        voice.end_gathering()  # the sheet's choice may yet make that prompt stale

    def _leave_page(self) -> None:
        if self.pages:
            self.pointers.cancel()
            motion.finish()
            voice.stop()
            self.page.set_on_top(False)
            self.page.hidden()

    def _enter_page(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, self.page.takes_text)
        self._typed = 0
        self.setFocus()
        page = self.page
        page.shown()
        if page is self.page:
            narrator.announce(page.prompt_text())
            page.set_on_top(True)
        self._stir()
        self.focus.refresh()

    def _stir(self) -> None:
        if self.pages and self.isActiveWindow() and not self.isMinimized():
            fidget.stir(self.page)
        else:
            fidget.rest()

    def _show_tooltip(self, event: QHelpEvent) -> None:
        piece = self.pointers.hovered
        if piece and piece.has_tooltip and not piece.removed:
            import html

            # Qt would guess whether a name is rich text.
            words = f"<p style='white-space:pre'>{html.escape(say(piece.label))}</p>"
            area = self.mapFromScene(piece.stage_area()).boundingRect()
            QToolTip.setFont(theme.font(18, False, words))
            QToolTip.showText(event.globalPos(), words, self.viewport(), area)

    def _to_stage(self, position: QPointF) -> QPointF:
        inverse: QTransform = self.viewportTransform().inverted()[0]
        return inverse.map(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect() == self._viewport.rect() and event.region().rectCount() == 1:
            motion.skip_the_queue("redraw")
        if self.pages:
            window = (self.viewportTransform(), self._viewport.size(), self.devicePixelRatioF())
            self._backdrop.prepare(self.pages[0].backdrop, *window)
        if self._backdrop.is_new:
            easel.paint_twice(partial(self._paint_new_page, event))
        else:
            super().paintEvent(event)
        motion.begin_frame()
        self.painted.emit()
        if self.focus.visible and self.pages:
            self.focus.refresh()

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
        elif self.pages:
            self._backdrop.draw(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.pointers.cancel()
        size, stage = self.viewport().size(), self._scene.sceneRect()
        scale = min(size.width() / stage.width(), size.height() / stage.height())
        self.setTransform(QTransform.fromScale(-scale if mirroring.is_on() else scale, scale))
        # Room for the pieces' pictures: a few windowfuls, in kilobytes.
        pixels = size.width() * size.height() * self.devicePixelRatioF() ** 2
        QPixmapCache.setCacheLimit(round(pixels * 4 * 5 / 1024))
        if self.pages:
            self.page.fitted()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._held_keys.forget()
        super().focusOutEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and not self.isActiveWindow()
            and self.pages
        ):
            self.pointers.cancel()
            self.page.window_left()
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._stir()
        super().changeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in _SIGNS_OF_LIFE:
            self._stir()
        if kind == QEvent.Type.Leave:
            self.pointers.leave()
        elif isinstance(event, QHelpEvent):
            self._show_tooltip(event)
            return True
        elif kind == QEvent.Type.TouchCancel:
            self.pointers.cancel()
            return True
        elif kind in _TOUCHES and isinstance(event, QTouchEvent):
            # A touch pad also moves the mouse, and its points are not places on the screen.
            event.setAccepted(event.deviceType() == QInputDevice.DeviceType.TouchScreen)
            if event.isAccepted():
                self._touch(event)
            return event.isAccepted()
        return super().viewportEvent(event)

    def _touch(self, event: QTouchEvent) -> None:
        self.focus.hide()
        handlers = {
            QEventPoint.State.Pressed: self.pointers.press,
            QEventPoint.State.Updated: self.pointers.move,
            QEventPoint.State.Released: self.pointers.release,
        }
        for point in event.points():
            if handle := handlers.get(point.state()):
                handle(point.id(), point.position(), event.timestamp())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.focus.hide()
            again = event.type() == QEvent.Type.MouseButtonDblClick
            self.pointers.press(MOUSE, event.position(), event.timestamp(), again)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointers.move(MOUSE, event.position(), event.timestamp())
        self._labels.point_at(self.pointers.hovered)
        shape = Qt.CursorShape.ArrowCursor
        if self.pointers.is_dragging():
            shape = Qt.CursorShape.ClosedHandCursor
        elif self.pointers.hovered:
            shape = self.pointers.hovered.pointer_shape
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointers.release(MOUSE, event.position(), event.timestamp())
            self.mouseMoveEvent(event)
            self._labels.hush()  # whoever has pressed it knows what it is

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # Tab is for the pieces

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._stir()
        event = self._held_keys.pressed(event)
        page, text = self.page, event.text()
        request = page.request_for(event)
        if request and request.command is Command.BACK:
            self.obey(request)
        elif not (is_shortcut(event) or self.pointers.is_dragging() or page.key(event)):
            # Space presses the focused piece, once there is one to be seen.
            is_text = text and text.isprintable() and not (text == " " and self.focus.visible)
            if page.takes_text and is_text:
                if not event.isAutoRepeat():
                    self._type(text)
            elif request:
                self.obey(request)
        self.focus.refresh()

    def _type(self, text: str) -> None:
        self.page.in_use()
        motion.finish()
        self.focus.hide()
        self._typed += len(text)
        self.page.typed(text)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._held_keys.released(event)
        self.page.key_released(event)

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        if query == Qt.InputMethodQuery.ImEnabled:
            return bool(self.pages) and self.page.takes_text
        if query == Qt.InputMethodQuery.ImHints:
            # A keyboard must not learn the secret word, and offer it to the guesser.
            hints = Qt.InputMethodHint.ImhSensitiveData | Qt.InputMethodHint.ImhNoPredictiveText
            return hints.value
        # A Mac's accent menu must know where the letter is that it replaces, but not which it is.
        if query in _CURSOR_QUERIES:
            return self._typed
        if query == Qt.InputMethodQuery.ImSurroundingText:
            return "•" * self._typed
        return super().inputMethodQuery(query)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString() and self.page.takes_text:
            for _ in range(min(event.replacementLength(), self._typed)):
                self._typed -= 1
                self.page.obey(Request(Command.RUB_OUT))
            self._type(event.commitString())
