"""Text to edit: Qt's own editors, lent to a piece so that they move and scale with it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QMimeData, QObject, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QTextCursor
from PySide6.QtWidgets import QGraphicsView, QLineEdit, QPlainTextEdit, QWidget

from parlour.engine.text import Text
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.input.commands import Command, request_for
from parlour.ui.system.language import say

Editor = TypeVar("Editor", QLineEdit, QPlainTextEdit)

_STYLE = f"""
QLineEdit, QPlainTextEdit {{
    background: {theme.WHITE}; color: {theme.INK}; border: none;
    placeholder-text-color: {theme.SOFT_INK};
    selection-background-color: {theme.SUN}; selection-color: {theme.INK};
}}
QScrollBar:vertical {{ background: {theme.CREAM}; width: 30px; border-radius: 12px; }}
QScrollBar::handle {{ background: {theme.PAPER_EDGE}; border-radius: 12px; min-height: 44px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class _WayOut(QObject):
    """Hands the keys that move the focus back to the stage."""

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        arrows = (Command.UP, Command.DOWN) if isinstance(editor, QLineEdit) else ()
        request, view = request_for(event), editor.parent()
        leaves = request and request.command in (Command.NEXT, Command.PREVIOUS, *arrows)
        if not leaves or not isinstance(view, QWidget):
            return False
        view.setFocus()
        view.keyPressEvent(event)
        return True


class _Lent(Piece, Generic[Editor]):
    size = 34

    def __init__(self, owner: Piece, area: QRectF, label: Text, text: str) -> None:
        super().__init__(owner, area)
        self.label = label
        self.on_click = self.open
        self._text = text
        self._editor: Editor | None = None
        self._way_out = _WayOut()
        self.on_edit: Callable[[], object] = lambda: None

    @property
    def text(self) -> str:
        return self._text if self._editor is None else self._read(self._editor)

    def open(self) -> Editor:
        view: QGraphicsView = self.scene().views()[0]
        if self._editor is None:
            self._editor = self._make(view)
            self._editor.setStyleSheet(_STYLE)
            self._editor.setAcceptDrops(False)  # a dropped file is for the window
            self._editor.setPlaceholderText(say(self.label))
            self._editor.setAccessibleName(say(self.label))
            self._editor.installEventFilter(self._way_out)
            self._editor.textChanged.connect(lambda *_: self._edited())
        inside = self.mapRectToScene(layout.inset(self.area, 16, 6))
        self._editor.setGeometry(view.mapFromScene(inside).boundingRect())
        self._set_font(self._editor)
        self._editor.show()
        self._editor.setFocus()
        return self._editor

    def _edited(self) -> None:
        if self._editor:
            self._set_font(self._editor)
        self.on_edit()

    def _set_font(self, editor: Editor) -> None:
        size = round(self.size * self.scene().views()[0].transform().m22())
        editor.setFont(theme.font(size, self.size > 30, say(self.label) + self.text))
        ways = Qt.LayoutDirection
        editor.setLayoutDirection(ways.RightToLeft if self.is_mirrored() else ways.LeftToRight)

    def close(self) -> None:
        if self._editor:
            self._text = self.text
            self._editor.hide()
            self._editor.deleteLater()
            self._editor = None

    def draw(self, painter: QPainter) -> None:
        paint.box(painter, self.area, self.corner, theme.WHITE, paint.pen(theme.PAPER_EDGE, 4))

    def _make(self, view: QWidget) -> Editor:
        raise NotImplementedError

    def _read(self, editor: Editor) -> str:
        raise NotImplementedError


class TextField(_Lent[QLineEdit]):
    def __init__(self, owner: Piece, area: QRectF, label: Text, text: str, longest: int) -> None:
        super().__init__(owner, area, label, text)
        self._longest = longest

    def insert(self, text: str) -> None:
        (self._editor or self.open()).insert(text)

    def rub_out(self) -> None:
        (self._editor or self.open()).backspace()

    def _make(self, view: QWidget) -> QLineEdit:
        editor = QLineEdit(self._text, view)
        editor.setMaxLength(self._longest)
        editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
        editor.selectAll()
        return editor

    def _read(self, editor: QLineEdit) -> str:
        return editor.text()


class _Box(QPlainTextEdit):
    intercept: Callable[[str], bool]

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not self.intercept(source.text()):
            super().insertFromMimeData(source)


class TextBox(_Lent[QPlainTextEdit]):
    size = 24

    def __init__(self, owner: Piece, area: QRectF, label: Text, text: str) -> None:
        super().__init__(owner, area, label, text)
        self.read_only = False
        self.takes_paste: Callable[[str], bool] = lambda _: False  # True keeps it out of the box

    def insert(self, text: str) -> None:
        (self._editor or self.open()).insertPlainText(text)

    def rub_out(self) -> None:
        (self._editor or self.open()).textCursor().deletePreviousChar()

    def append(self, lines: str) -> None:
        """It is no edit: the cursor and the view stay where they are."""
        if self._editor is None:
            self._text += f"\n{lines}"
            return
        end = QTextCursor(self._editor.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        self._editor.setUndoRedoEnabled(False)
        with QSignalBlocker(self._editor):
            end.insertText(f"\n{lines}")

    def paste(self) -> None:
        self.open().paste()

    def _make(self, view: QWidget) -> QPlainTextEdit:
        editor = _Box(self._text, view)
        editor.intercept = self.takes_paste
        editor.setReadOnly(self.read_only)
        if self.is_mirrored() and not self.read_only:
            option = editor.document().defaultTextOption()
            option.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute)
            editor.document().setDefaultTextOption(option)
        if not self.read_only:
            editor.moveCursor(QTextCursor.MoveOperation.End)
        return editor

    def _read(self, editor: QPlainTextEdit) -> str:
        return editor.toPlainText()


class Form(Overlay):
    """An overlay with one field, whose editor is there only while the overlay is on top."""

    field: TextField | TextBox

    def shown(self) -> None:
        self.field.open()

    def fitted(self) -> None:
        self.field.open()

    def hidden(self) -> None:
        self.field.close()

    def key(self, event: QKeyEvent) -> bool:
        # Typing goes on in the field, even after a button has been used.
        is_text = bool(event.text().strip()) and event.text().isprintable()
        if is_text and not getattr(self.field, "read_only", False):
            self.field.open()
            self.field.insert(event.text())
        return is_text
