"""Choosing slap keys, and finding those that a keyboard cannot report together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase
from parlour.games.puzzles.ui.answering.pad_owners import PadOwners
from parlour.games.puzzles.ui.keys import SlapKeys, key_of
from parlour.games.puzzles.ui.seat import draw_key
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.commands import Command, Request
from parlour.ui.widgets.buttons import DONE, Button, close_button

KEYS = phrase("keys", "Players' keys", "the keys with which they slap")
OTHER_KEYS = phrase("keys", "Try other keys")
HOW = phrase("keys", "Everyone hold down your key at the same time. Or tap a key to change it.")
ALL_WORK = phrase("keys", "All the keys work together!")
BLOCKED = phrase("keys", "If everyone was pressing, the keyboard blocks the keys with a cross.")
NOT_THAT_KEY = phrase("keys", "Choose a letter, a number or a sign.")
TAKEN = phrase("keys", "Someone else has that key.")
PATIENCE_MS = 2000  # for the last player to find their key

_SEAT = paint.centred(156, 230)


class KeyChooser(Overlay):
    def __init__(
        self,
        players: tuple[Player, ...],
        keys: SlapKeys,
        changed: Callable[[], None],
        pads: PadOwners | None = None,
    ) -> None:
        super().__init__(KEYS, 1100, 560)
        self._players, self._keys, self._changed = players, keys, changed
        self._pads = pads
        self.held: set[int] = set()
        self.blocked: set[int] = set()
        self._choosing: int | None = None
        self.label = HOW
        self._patience = QTimer(singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._find_blocked)
        close_button(self)
        self.places = {}
        seats, self._words, foot = layout.column(
            layout.inset(self.body, top=8, bottom=2), 230, 76, 72, gap=14
        )
        places = layout.row(seats, *[_SEAT.width()] * len(keys.by_seat), gap=14)
        for seat, area in zip(keys.by_seat, places, strict=True):
            place = Drawing(self, _SEAT, partial(self._draw_seat, seat))
            place.setPos(area.center())
            place.label, place.on_click = players[seat].title, partial(self._choose, seat)
            self.places[seat] = place
        others, _, done = layout.row(foot, 380, layout.REST, 300)
        self.suggested = Button(self, done, DONE, "tick", self.close, theme.GO)
        self._others = Button(self, others, OTHER_KEYS, "swap", self._swap)
        self._others.hide()

    def hidden(self) -> None:
        self._patience.stop()

    def escape(self) -> None:
        if self._choosing is None:
            super().escape()
        else:
            self._choosing = None
            self._say(HOW)

    def key(self, event: QKeyEvent) -> bool:
        request = self.request_for(event)
        moves_on = request and request.command in (Command.NEXT, Command.PREVIOUS)
        if self._choosing is not None and not moves_on:
            if not event.isAutoRepeat():
                self._bind(self._choosing, event)
            return True
        seat = self._keys.seat_of(event)
        if seat is not None and not (event.isAutoRepeat() and seat in self.held):
            if not event.isAutoRepeat():
                sound.play("tap")
            if self._keys.relabel(seat, event):
                self._changed()
            self.held.add(seat)
            self.blocked = set()
            self._say(ALL_WORK if self.held == set(self._keys.by_seat) else HOW)
            self._patience.start()
        return seat is not None

    def key_released(self, event: QKeyEvent) -> None:
        seat = self._keys.seat_of(event)
        if seat is not None and not event.isAutoRepeat():
            self.held.discard(seat)
            self._patience.stop()
            self._say(self.label)

    def take_pad(self, request: Request) -> bool:
        """Whoever is choosing a key may press a gamepad's button, and so take that pad."""
        if self._choosing is None or self._pads is None or request.pad is None:
            return False
        if not request.is_release:
            self._pads.give(request.pad, self._choosing)
            self._choosing = None
            self._changed()
            self._say(HOW)
        return True

    def _find_blocked(self) -> None:
        # One key alone blocks nothing: that is just someone trying theirs.
        self.blocked = set(self._keys.by_seat) - self.held if len(self.held) > 1 else set()
        if self.blocked:
            self._say(BLOCKED)

    def _swap(self) -> None:
        for seat in self.blocked:
            self._keys.by_seat[seat] = self._keys.spare(self._keys.by_seat[seat])
        self.blocked = set()
        self._changed()
        self._say(HOW)

    def _choose(self, seat: int) -> None:
        self._choosing = seat
        self._say(
            phrase("keys", "{name}, press your new key, or a button on your gamepad.").fill(
                name=self._players[seat].title
            )
        )

    def _bind(self, seat: int, event: QKeyEvent) -> None:
        key = key_of(event)
        if key is None or self._keys.holder(key) not in (None, seat):
            sound.play("nudge")
            self._say(TAKEN if key else NOT_THAT_KEY)
            return
        self._keys.by_seat[seat] = key
        self._choosing = None
        self.blocked.discard(seat)
        self._changed()
        self._say(HOW)

    def _say(self, words: Text) -> None:
        self.label = words
        self._others.setVisible(bool(self.blocked))
        for piece in self.walk():
            piece.update()

    def _draw_seat(self, seat: int, painter: QPainter) -> None:
        if seat == self._choosing or seat in self.held:
            paint.box(painter, _SEAT, 24, theme.SUN)
        face, name, key = layout.column(layout.inset(_SEAT, 4, 6), 96, 34, layout.REST)
        paint.avatar(painter, self._players[seat], face.center(), 44)
        draw_text(painter, name, self._players[seat].title, 24, shorten=True)
        label = "?" if seat == self._choosing else self._keys.by_seat[seat].label
        draw_key(painter, key.center() + QPointF(0, 2), label, 1.4)
        if self._pads and seat in self._pads.by_seat():
            paint.badge(painter, face.center() + QPointF(40, 26), 22, "gamepad", theme.NIGHT)
        if seat in self.held or seat in self.blocked:
            paint.verdict(painter, key.center() + QPointF(40, -26), 17, seat in self.held)

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, self._words, self.label, 28)
