"""A line of text to edit: Qt's own editor, lent to a piece so that it moves and scales with it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QGraphicsView, QLineEdit

from parlour.engine.text import Text
from parlour.ui import paint, theme
from parlour.ui.language import say
from parlour.ui.piece import Piece

_STYLE = f"QLineEdit {{ background: {theme.WHITE}; color: {theme.INK}; border: none; }}"
_FOR_THE_STAGE = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Up, Qt.Key.Key_Down)


class _Editor(QLineEdit):
    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _FOR_THE_STAGE and (view := self.parentWidget()):
            view.setFocus()
            event.ignore()
        else:
            super().keyPressEvent(event)


class TextField(Piece):
    """Its page calls `open` when shown or fitted, and `close` when hidden."""

    def __init__(self, owner: Piece, area: QRectF, label: Text, text: str, longest: int) -> None:
        super().__init__(owner, area)
        self.label = label
        self.on_click = self.open
        self.text = text
        self._longest = longest
        self._editor: QLineEdit | None = None

    def open(self) -> None:
        view: QGraphicsView = self.scene().views()[0]
        if self._editor is None:
            self._editor = _Editor(self.text, view)
            self._editor.setStyleSheet(_STYLE)
            self._editor.setMaxLength(self._longest)
            self._editor.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._editor.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
            self._editor.setPlaceholderText(say(self.label))
            self._editor.setAccessibleName(say(self.label))
            self._editor.selectAll()
            self._editor.textChanged.connect(self._keep)
        inside = self.mapRectToScene(self.area.adjusted(16, 5, -16, -5))
        self._editor.setGeometry(view.mapFromScene(inside).boundingRect())
        self._editor.setFont(theme.font(round(34 * view.transform().m22())))
        self._editor.show()
        self._editor.setFocus()

    def insert(self, text: str) -> None:
        self.open()
        assert self._editor
        self._editor.insert(text)

    def close(self) -> None:
        if self._editor:
            self._editor.hide()
            self._editor.deleteLater()
            self._editor = None

    def _keep(self, text: str) -> None:
        self.text = text

    def draw(self, painter: QPainter) -> None:
        paint.box(painter, self.area, self.corner, theme.WHITE, paint.pen(theme.PAPER_EDGE, 4))
