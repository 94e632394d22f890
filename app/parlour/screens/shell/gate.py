"""The grown-ups' gate: four numbers, written as words, before anything can be changed or lost."""

import random
from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import listed, phrase
from parlour.storage.store import Store
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.commands import Command, Request
from parlour.ui.widgets.buttons import DONE, RUB_OUT, Button, close_button
from parlour.ui.widgets.label import Label

OPEN_SECONDS = 120
NEW_FAMILY_SECONDS = 900
FOR_GROWN_UPS = phrase("menus", "This is for a grown-up")
NUMBERS = (
    phrase("gate", "one"),
    phrase("gate", "two"),
    phrase("gate", "three"),
    phrase("gate", "four"),
    phrase("gate", "five"),
    phrase("gate", "six"),
    phrase("gate", "seven"),
    phrase("gate", "eight"),
    phrase("gate", "nine"),
)
_HOW = phrase("gate", "Press these numbers, and then the tick:")
_LENGTH = 4


class Gate:
    def __init__(self, store: Store, lay_over: Callable[[Overlay], None]) -> None:
        self._store, self._lay_over = store, lay_over
        self._open_until = 0.0

    @property
    def is_open(self) -> bool:
        is_off = not (self._store.settings.gate and self._store.family.everyone)
        return is_off or monotonic() < self._open_until

    def guard(self, act: Callable[[], object]) -> None:
        """Do it now if the gate is open, or else once a grown-up has opened it."""
        if self.is_open:
            self._go_through(act)
        else:
            self._lay_over(GateSheet(partial(self._go_through, act)))

    def close(self) -> None:
        """A child has the computer again."""
        self._open_until = 0

    def close_soon(self) -> None:
        """Setting up a new family is over."""
        self._open_until = min(self._open_until, monotonic() + OPEN_SECONDS)

    def _go_through(self, act: Callable[[], object]) -> None:
        seconds = OPEN_SECONDS if self._store.family.everyone else NEW_FAMILY_SECONDS
        self._open_until = max(self._open_until, monotonic() + seconds)
        act()


class GateSheet(Overlay):
    takes_text = True

    def __init__(self, opened: Callable[[], None]) -> None:
        super().__init__(FOR_GROWN_UPS, 960, 500)
        self._opened = opened
        self.code = random.sample(range(1, len(NUMBERS) + 1), _LENGTH)
        self._pressed: list[int] = []
        words = listed(*(NUMBERS[number - 1] for number in self.code))
        self.label = listed(FOR_GROWN_UPS, _HOW, words)
        close_button(self)
        how, numbers, keys, foot = layout.column(self.body, 44, 84, 84, layout.REST, gap=14)
        Label(self, how, _HOW, 26, theme.SOFT_INK, False)
        Label(self, numbers, words, 46, theme.FOREST)
        digits = Piece(self)
        digits.keep_direction()  # numbers run from the left in every language
        for number, area in enumerate(layout.row(keys, *[layout.REST] * len(NUMBERS), gap=8), 1):
            Button(digits, area, str(number), "", partial(self._press, number), theme.PAPER, 40)
        back, shown, done = layout.row(layout.inset(foot, top=14), 220, layout.REST, 220, gap=24)
        Button(self, back, RUB_OUT, "backspace", self._rub_out, size=24)
        self._shown = Drawing(self, shown, partial(self._draw_pressed, shown))
        self._shown.keep_direction()
        self.suggested = Button(self, done, DONE, "tick", self._try, theme.GO)

    def typed(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            self._press(int(digit))

    def obey(self, request: Request) -> bool:
        if request.command is Command.RUB_OUT:
            self._rub_out()
        return request.command is Command.RUB_OUT

    def _press(self, number: int) -> None:
        self._show([*self._pressed, number][:_LENGTH])

    def _rub_out(self) -> None:
        self._show(self._pressed[:-1])

    def _show(self, pressed: list[int]) -> None:
        self._pressed = pressed
        self._shown.label = " ".join(map(str, pressed))
        self._shown.update()

    def _try(self) -> None:
        self.close()
        if self._pressed == self.code:
            self._opened()
        else:
            sound.play("nudge")

    def _draw_pressed(self, area: QRectF, painter: QPainter) -> None:
        for place, slot in enumerate(layout.row(area, *[layout.Share(most=70)] * _LENGTH, gap=10)):
            paint.box(painter, slot, 16, theme.WHITE, paint.pen(theme.PAPER_EDGE, 3))
            if place < len(self._pressed):
                draw_text(painter, slot, str(self._pressed[place]), 40)
