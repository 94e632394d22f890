"""Asking for a name."""

from collections.abc import Callable

from parlour.engine.text import Text
from parlour.ui.canvas import layout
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
        line, keys = layout.column(layout.inset(self.body, -5, top=8), 80, layout.REST, gap=34)
        field, done = layout.row(line, layout.REST, 255, gap=25)
        self.field = TextField(self, field, title, name, longest)
        done = layout.inset(done, bottom=4)
        self.suggested = Button(self, done, DONE, "tick", self._finish, theme.GO, 32)
        Keyboard(self, keys.top(), self.field, language.current())

    def _finish(self) -> None:
        self._keep(" ".join(self.field.text.split()))
        self.close()
