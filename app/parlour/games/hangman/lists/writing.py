"""Typing or pasting words."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.hangman.lists.draft import MOST_TO_SHOW, Draft
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import NEXT, Button, close_button
from parlour.ui.widgets.keyboard import Keyboard
from parlour.ui.widgets.text_field import Form, TextBox

TYPE_OR_PASTE = phrase("lists", "Type or paste")
PASTE = phrase("lists", "Paste")
CLOSE_FIRST = phrase("lists", "Close this sheet first, and then drop the file.")
_HOW = phrase("lists", "One word to a line, or with commas. A hint can follow: cat = it purrs")


class Writing(Form):
    def __init__(self, draft: Draft, done: Callable[[], None] | None = None) -> None:
        super().__init__(TYPE_OR_PASTE, 1180, 740)
        self._draft = draft
        self._done = done or (lambda: draft.preview(draft))
        close_button(self)
        self.field = box = TextBox(self, QRectF(-545, -264, 810, 368), _HOW, draft.as_text())
        box.takes_paste = self._takes_paste
        Button(self, QRectF(290, -260, 255, 76), PASTE, "paste", box.paste)
        go_on = QRectF(290, 4, 255, 92)
        self.suggested = Button(
            self, go_on, NEXT, "next", lambda: self._read(box.text), theme.GO, 34
        )
        Keyboard(self, 126, box, draft.code)

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, QRectF(284, -166, 268, 156), _HOW, 22, theme.SOFT_INK, False)

    def dropped(self, path: Path) -> bool:
        self._draft.desk.tell(CLOSE_FIRST)
        return True

    def _takes_paste(self, text: str) -> bool:
        if len(text) > MOST_TO_SHOW:
            self._read(f"{self.field.text}\n{text}".lstrip())
        return len(text) > MOST_TO_SHOW

    def _read(self, text: str) -> None:
        self._draft.read_text(self, text, lambda: self.close_then(self._done))
