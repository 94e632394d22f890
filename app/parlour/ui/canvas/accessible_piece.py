"""One piece as a screen reader sees it."""

from typing import Any, Protocol, cast

import shiboken6
from PySide6.QtCore import QRect, QTimer
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface

from parlour.ui.canvas.page import Repeater
from parlour.ui.canvas.piece import Piece
from parlour.ui.system.language import say

_Role, _Actions = QAccessible.Role, QAccessibleActionInterface


class Owner(Protocol):
    @property
    def stage(self) -> Any: ...

    def focused(self) -> Piece | None: ...

    def news_for(self, piece: Piece | None) -> str: ...


class _PieceActions(QAccessibleActionInterface):
    def __init__(self, stage: Any, piece: Piece) -> None:
        super().__init__()
        self._stage, self._piece = stage, piece

    def actionNames(self) -> list[str]:
        piece = self._piece
        if piece.removed or not piece.is_touchable():
            return []
        return [_Actions.pressAction(), *[_Actions.setFocusAction()] * piece.takes_focus()]

    def doAction(self, name: str) -> None:
        stage, piece = self._stage, self._piece
        act = (
            stage.focus_for_reader if name == _Actions.setFocusAction() else stage.press_for_reader
        )
        # Once the screen reader has had its answer, since a press may remove the piece.
        QTimer.singleShot(0, stage, lambda: piece.removed or act(piece))

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []


class AccessiblePiece(QAccessibleInterface):
    """It never stands for another piece, since a screen reader remembers what each one was."""

    def __init__(self, owner: Owner, piece: Piece) -> None:
        super().__init__()
        self._owner, self.piece = owner, piece
        self._actions = _PieceActions(owner.stage, piece)
        # What the screen reader has last been told.
        self.told_name, self.told_checked = self.text(QAccessible.Text.Name), piece.is_checked

    def isValid(self) -> bool:
        return shiboken6.isValid(self._owner.stage)

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Any:
        # For anything else, None would crash Qt.
        is_action = kind == QAccessible.InterfaceType.ActionInterface
        return self._actions if is_action else shiboken6.VoidPtr(0)

    def object(self) -> Any:
        return None

    def window(self) -> Any:
        return self.parent().window()

    def parent(self) -> QAccessibleInterface:
        return cast(QAccessibleInterface, self._owner)

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def childCount(self) -> int:
        return 0

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description:
            return self._owner.news_for(self.piece)
        return (
            say(self.piece.bare_name or self.piece.label) if kind == QAccessible.Text.Name else ""
        )

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Names come from the models."""

    def rect(self) -> QRect:
        if self.piece.removed:
            return QRect()
        view = self._owner.stage
        inside = view.mapFromScene(self.piece.stage_area()).boundingRect()
        return QRect(view.mapToGlobal(inside.topLeft()), inside.size())

    def role(self) -> QAccessible.Role:
        piece = self.piece
        if piece.is_checked is not None:
            return _Role.RadioButton if piece.is_one_of_several else _Role.CheckBox
        is_button = not piece.removed and piece.takes_input() and not isinstance(piece, Repeater)
        return _Role.Button if is_button else _Role.StaticText

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()
        piece = self.piece
        state.invisible = piece.removed or not piece.isVisible()
        state.focusable = not piece.removed and piece.takes_focus()
        state.focused = piece is self._owner.focused()
        state.checkable, state.checked = piece.is_checked is not None, bool(piece.is_checked)
        return cast(QAccessible.State, state)
