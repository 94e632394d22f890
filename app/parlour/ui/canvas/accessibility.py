"""The stage as a screen reader sees it: each labelled piece of the top page is a child."""

import functools
from typing import Any, Protocol, cast

from PySide6.QtCore import QObject, QTimer, SignalInstance
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleStateChangeEvent,
)
from PySide6.QtWidgets import QAccessibleWidget, QGraphicsView, QLineEdit, QPlainTextEdit

from parlour.ui.audio import screen_reader
from parlour.ui.canvas.accessible_piece import AccessiblePiece
from parlour.ui.canvas.page import Page, in_reading_order
from parlour.ui.canvas.piece import Piece
from parlour.ui.input.focus import Focus

_GATHER_MS = 60
_Event = QAccessible.Event


class _Stage(Protocol):
    pages: list[Page]
    signs: list[Piece]
    focus: Focus
    painted: SignalInstance


def labelled(stage: _Stage) -> list[Piece]:
    pieces = (piece for root in (*stage.pages[-1:], *stage.signs) for piece in root.walk())
    return in_reading_order(
        [one for one in pieces if one.label and not one.removed and one.isVisible()]
    )


def _report(interface: QAccessibleInterface, what: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(interface, what))


class _StageInterface(QAccessibleWidget):
    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view, QAccessible.Role.Window)
        self.stage = cast(_Stage, view)
        self._view = view
        self._children: dict[Piece, AccessiblePiece] = {}
        self._told_pieces: list[Piece] = []
        self._told_focus: Piece | None = None
        self._waiting: list[tuple[Page, str]] = []
        self._news = ""
        self._timer = QTimer(view, singleShot=True, interval=_GATHER_MS)
        self._timer.timeout.connect(self._report_changes)
        self.stage.painted.connect(self._report_soon)

    def announce(self, words: str) -> None:
        """After the focus has moved, or reading that would cut this short."""
        self._waiting += [(page, words) for page in self.stage.pages[-1:]]
        self._report_soon()

    def news_for(self, piece: Piece | None) -> str:
        return self._news if piece is self._told_focus else ""

    def focused(self) -> Piece | None:
        """Whether or not its ring is showing. An open editor has the focus for itself."""
        is_editing = self._view.focusWidget() not in (None, self._view)
        return None if is_editing or not self.stage.pages else self.stage.focus.piece()

    def text(self, kind: QAccessible.Text) -> str:
        return self.news_for(None) if kind == QAccessible.Text.Description else super().text(kind)

    def childCount(self) -> int:
        return len(labelled(self.stage)) + len(self._editors())

    def child(self, index: int) -> Any:
        pieces = labelled(self.stage)
        if index >= len(pieces):
            return next(iter(self._editors()[index - len(pieces) :]), None)
        return self._child_for(pieces[index]) if index >= 0 else None

    def childAt(self, x: int, y: int) -> Any:
        children = (self.child(index) for index in reversed(range(self.childCount())))
        return next((child for child in children if child.rect().contains(x, y)), None)

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        everything = [*map(self._children.get, labelled(self.stage)), *self._editors()]
        return next((index for index, one in enumerate(everything) if one is child), -1)

    def focusChild(self) -> Any:
        piece = self.focused()
        return self._child_for(piece) if piece and piece.label else None

    def _child_for(self, piece: Piece) -> AccessiblePiece:
        if piece not in self._children:
            self._children[piece] = AccessiblePiece(self, piece)
            QAccessible.registerAccessibleInterface(self._children[piece])
        return self._children[piece]

    def _editors(self) -> list[QAccessibleInterface]:
        editors = self._view.findChildren(QLineEdit) + self._view.findChildren(QPlainTextEdit)
        return [QAccessible.queryAccessibleInterface(one) for one in editors if one.isVisible()]

    def _report_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _report_changes(self) -> None:
        pieces = labelled(self.stage)
        if pieces != self._told_pieces:
            self._told_pieces = pieces
            _report(self, _Event.ObjectReorder)
        words, piece = self._take_waiting(), self.focused()
        has_moved, self._told_focus = piece is not self._told_focus, piece
        # An old Orca ignores announcements, but reads the focused thing's description: with the
        # thing itself, and whenever it changes.
        is_described = bool(words) and not screen_reader.hears_announcements()
        if has_moved or is_described:
            self._news = (words + " " * (words == self._news)) * is_described
        if has_moved and (child := self.focusChild()):
            child.told_name = child.text(QAccessible.Text.Name)
            _report(child, _Event.Focus)
        elif is_described:
            _report(self.focusChild() or self, _Event.DescriptionChanged)
        if words:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, words))
        for piece, child in list(self._children.items()):
            if piece.removed:
                QAccessible.deleteAccessibleInterface(
                    QAccessible.uniqueId(self._children.pop(piece))
                )
            else:
                self._report_on(child)

    def _report_on(self, child: AccessiblePiece) -> None:
        if child.told_name != (name := child.text(QAccessible.Text.Name)):
            child.told_name = name
            _report(child, _Event.NameChanged)
        if child.told_checked != child.piece.is_checked:
            child.told_checked = child.piece.is_checked
            changed: Any = QAccessible.State()
            changed.checked = True
            QAccessible.updateAccessibility(QAccessibleStateChangeEvent(child, changed))

    def _take_waiting(self) -> str:
        covered = self.stage.pages[:-1]  # each says its prompt again when it is uncovered
        lines = dict.fromkeys(line for page, line in self._waiting if page not in covered)
        self._waiting = []
        return "\n".join(lines)


_made: list[_StageInterface] = []  # Qt holds them too, but that does not keep their Python half


def _make(key: str, asked_of: QObject) -> QAccessibleInterface | None:
    if not (isinstance(asked_of, QGraphicsView) and hasattr(asked_of, "pages")):
        return None
    _made.append(_StageInterface(asked_of))
    return _made[-1]


@functools.cache
def install() -> None:
    QAccessible.installFactory(_make)
