"""Typing or pasting words."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.hangman.lists.draft import MOST_TO_SHOW, Draft
from parlour.ui.canvas import layout
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import NEXT, Button, close_button
from parlour.ui.widgets.keyboard import Keyboard
from parlour.ui.widgets.text_field import Form, TextBox
from parlour.words.importing.picking import NO_WORDS

TYPE_OR_PASTE = phrase("lists", "Type or paste")
PASTE = phrase("lists", "Paste")
CLOSE_FIRST = phrase("lists", "Close this sheet first, and then drop the file.")
_HOW = phrase("lists", "One word to a line, or with commas. A hint can follow: cat = it purrs")
_KEEP_AFTER_MS = 400


class Writing(Form):
    """The box for a draft's text. With `done`, it lies over a preview, and goes back to that."""

    def __init__(self, draft: Draft, done: Callable[[], None] | None = None) -> None:
        super().__init__(TYPE_OR_PASTE, 1180, 740)
        self._draft = draft
        self._is_leaving = False
        self._done = done
        close_button(self).on_click = self.escape
        top, keys = layout.column(layout.inset(self.body, -5, top=-2), 368, layout.REST, gap=22)
        field, side = layout.row(top, layout.REST, 255, gap=25)
        paste, self._how, go_on = layout.column(
            layout.inset(side, top=4, bottom=8), 76, layout.REST, 92, gap=16
        )
        self.field = box = TextBox(self, field, _HOW, draft.as_text())
        box.takes_paste = self._takes_paste
        self._keeping = QTimer(singleShot=True, interval=_KEEP_AFTER_MS)
        self._keeping.timeout.connect(self._keep)
        box.on_edit = lambda: self._keeping.isActive() or self._keeping.start()
        Button(self, paste, PASTE, "paste", box.paste)
        self.suggested = Button(
            self, go_on, NEXT, "next", lambda: self._read(box.text), theme.GO, 34
        )
        Keyboard(self, keys.top(), box, draft.code)

    def hidden(self) -> None:
        if self._keeping.isActive():
            self._keep()
        super().hidden()

    def escape(self) -> None:
        if self._done and self.field.text.strip() and not self._is_leaving:
            self._is_leaving = True  # if the text cannot be read, the next time just closes
            self._read(self.field.text)
        else:
            self.close()

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, layout.inset(self._how, -6), _HOW, 22, theme.SOFT_INK, False)

    def _keep(self) -> None:
        self._keeping.stop()
        self._draft.write(self.field.text)

    def dropped(self, path: Path) -> bool:
        self._draft.desk.tell(CLOSE_FIRST)
        return True

    def _takes_paste(self, text: str) -> bool:
        if len(text) > MOST_TO_SHOW:
            self._read(f"{self.field.text}\n{text}".lstrip())
        return len(text) > MOST_TO_SHOW

    def _read(self, text: str) -> None:
        self._keeping.stop()
        done = self._done or partial(self._draft.preview, self._draft)
        if text.strip():
            self._draft.read_text(self, text, partial(self.close_then, done))
        else:
            self._draft.desk.tell(NO_WORDS)
