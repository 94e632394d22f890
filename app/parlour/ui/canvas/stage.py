"""The one view, which hands the mouse, touches, keys and commands to its pages."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QHelpEvent,
    QInputDevice,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from parlour.ui.animation import motion
from parlour.ui.canvas import accessibility
from parlour.ui.canvas.page_stack import PageStack
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.input.commands import Command, Request, is_shortcut
from parlour.ui.input.held_keys import HeldKeys
from parlour.ui.input.pointers import MOUSE
from parlour.ui.input.spoken_labels import SpokenLabels
from parlour.ui.system.language import say

_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)
_CURSOR_QUERIES = (
    Qt.InputMethodQuery.ImCursorPosition,
    Qt.InputMethodQuery.ImAnchorPosition,
    Qt.InputMethodQuery.ImAbsolutePosition,
)
_SIGNS_OF_LIFE = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease, *_TOUCHES)


class Stage(PageStack):
    def __init__(self) -> None:
        super().__init__()
        self._held_keys = HeldKeys()
        self._labels = SpokenLabels(self, lambda: self.page)
        accessibility.install()
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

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

    def _show_tooltip(self, event: QHelpEvent) -> None:
        piece = self.pointers.hovered
        if piece and piece.has_tooltip and not piece.removed:
            import html

            # Qt would guess whether a name is rich text.
            words = f"<p style='white-space:pre'>{html.escape(say(piece.label))}</p>"
            area = self.mapFromScene(piece.stage_area()).boundingRect()
            QToolTip.setFont(theme.font(18, False, words))
            QToolTip.showText(event.globalPos(), words, self.viewport(), area)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._held_keys.forget()
        super().focusOutEvent(event)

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
