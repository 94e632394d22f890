"""Asking for a name."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from parlour.engine.text import Text
from parlour.ui.drawing import theme
from parlour.ui.system import language
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.keyboard import Keyboard
from parlour.ui.widgets.text_field import Form, TextField


class NameDialog(Form):
    def __init__(self, title: Text, name: str, longest: int, keep: Callable[[str], None]) -> None:
        super().__init__(title, 1180, 480)
        self._keep = keep
        close_button(self)
        self.field = TextField(self, QRectF(-545, -124, 810, 80), title, name, longest)
        area = QRectF(290, -124, 255, 76)
        self.suggested = Button(self, area, DONE, "tick", self._finish, theme.GO, 32)
        Keyboard(self, -10, self.field, language.current())

    def _finish(self) -> None:
        self._keep(" ".join(self.field.text.split()))
        self.close()
