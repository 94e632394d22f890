"""The stage as a screen reader sees it: each labelled piece of the top page is a child.

Pieces come and go, and Qt never lets go of an interface safely. So children are slots, which last,
and each stands for whichever piece has its place just now.
"""

import functools
from typing import Any, Protocol, cast

from PySide6.QtCore import QObject, QRect, QTimer, SignalInstance
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QGraphicsView, QLineEdit, QPlainTextEdit

from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Piece
from parlour.ui.input.focus import Focus
from parlour.ui.system.language import say


class _Stage(Protocol):
    pages: list[Page]
    signs: list[Piece]
    focus: Focus
    painted: SignalInstance


def labelled(stage: _Stage) -> list[Piece]:
    pieces = (piece for root in (*stage.pages[-1:], *stage.signs) for piece in root.walk())
    return [piece for piece in pieces if piece.label and piece.isVisible()]


class _Slot(QAccessibleInterface):
    def __init__(self, owner: "_StageInterface", index: int) -> None:
        super().__init__()
        self._owner, self.index = owner, index
        self.told = ""  # the name that the screen reader last heard of

    def piece(self) -> Piece | None:
        pieces = self._owner.pieces()
        return pieces[self.index] if self.index < len(pieces) else None

    def isValid(self) -> bool:
        return self._owner.isValid()

    def object(self) -> Any:
        return None

    def window(self) -> Any:
        return self._owner.window()

    def parent(self) -> QAccessibleInterface:
        return self._owner

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def childCount(self) -> int:
        return 0

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def text(self, kind: QAccessible.Text) -> str:
        piece = self.piece()
        return say(piece.label) if piece and kind == QAccessible.Text.Name else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Names come from the models."""

    def rect(self) -> QRect:
        piece, view = self.piece(), cast(QGraphicsView, self._owner.object())
        inside = view.mapFromScene(piece.stage_area()).boundingRect() if piece else QRect()
        return QRect(view.mapToGlobal(inside.topLeft()), inside.size())

    def role(self) -> QAccessible.Role:
        piece = self.piece()
        is_button = piece and piece.takes_input()
        return QAccessible.Role.Button if is_button else QAccessible.Role.StaticText

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()
        piece = self.piece()
        state.invisible = piece is None
        state.focusable = bool(piece and piece.takes_focus())
        state.focused = piece is not None and piece is self._owner.focused()
        return cast(QAccessible.State, state)


class _StageInterface(QAccessibleWidget):
    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view, QAccessible.Role.Window)
        self._stage = cast(_Stage, view)
        self._slots: list[_Slot] = []
        self._count = 0
        self._last_focused: Piece | None = None
        self._timer = QTimer(view, singleShot=True, interval=60)
        self._timer.timeout.connect(self._report_changes)
        self._stage.painted.connect(lambda: self._timer.isActive() or self._timer.start())

    def pieces(self) -> list[Piece]:
        return labelled(self._stage)

    def focused(self) -> Piece | None:
        return self._stage.focus.piece() if self._stage.focus.visible else None

    def childCount(self) -> int:
        return len(self.pieces()) + len(self._editors())

    def child(self, index: int) -> Any:
        count = len(self.pieces())
        if index >= count:
            return next(iter(self._editors()[index - count :]), None)
        while len(self._slots) <= index:
            self._slots.append(_Slot(self, len(self._slots)))
            QAccessible.registerAccessibleInterface(self._slots[-1])
        return self._slots[index] if index >= 0 else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((i for i in range(self.childCount()) if self.child(i) is child), -1)

    def focusChild(self) -> Any:
        pieces, piece = self.pieces(), self.focused()
        return self.child(pieces.index(piece)) if piece in pieces else None

    def _editors(self) -> list[QAccessibleInterface]:
        view = cast(QGraphicsView, self._stage)
        editors = view.findChildren(QLineEdit) + view.findChildren(QPlainTextEdit)
        return [QAccessible.queryAccessibleInterface(one) for one in editors if one.isVisible()]

    def _report_changes(self) -> None:
        def report(interface: QAccessibleInterface, what: QAccessible.Event) -> None:
            QAccessible.updateAccessibility(QAccessibleEvent(interface, what))

        pieces = self.pieces()
        if len(pieces) != self._count:
            self._count = len(pieces)
            report(self, QAccessible.Event.ObjectReorder)
        for slot, piece in zip(self._slots, pieces, strict=False):
            if slot.told != (name := say(piece.label)):
                slot.told = name
                report(slot, QAccessible.Event.NameChanged)
        if self.focused() is not self._last_focused:
            self._last_focused = self.focused()
            if child := self.focusChild():
                report(child, QAccessible.Event.Focus)


_made: list[_StageInterface] = []  # Qt holds them too, but that does not keep their Python half


def _make(key: str, asked_of: QObject) -> QAccessibleInterface | None:
    if not (isinstance(asked_of, QGraphicsView) and hasattr(asked_of, "pages")):
        return None
    _made.append(_StageInterface(asked_of))
    return _made[-1]


@functools.cache
def install() -> None:
    QAccessible.installFactory(_make)
