"""Small signs of life: a few held poses a second, and none once nobody is there to see them.

They are poses and not smooth movement, since 60 frames a second would cost a tenth of a core.
"""

import functools
import random
from collections.abc import Sequence
from time import monotonic
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, QTimer

from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece

Look = TypeVar("Look")

STILL_AFTER_SECONDS = 60
_EACH_MS = 3600  # between one piece's fidgets, on average
_LEAST_GAP_MS = 760  # between any two, however many pieces there are


class Lively(Piece, Generic[Look]):
    """A piece that has a resting look, and now and then runs through others."""

    def __init__(self, owner: Piece, area: QRectF, resting: Look, margin: float) -> None:
        super().__init__(owner, area, margin)
        self.look = self.resting = resting
        self._to_come: list[tuple[Look, int]] = []
        self._holding = QTimer(singleShot=True)
        self._holding.timeout.connect(self._next_look)
        _Crowd.members.append(self)
        self.on_removed += [self._holding.stop, functools.partial(_Crowd.members.remove, self)]

    def fidget(self) -> None:
        """Do some small thing, by `perform`."""
        raise NotImplementedError

    @property
    def is_performing(self) -> bool:
        return self._holding.isActive()

    def perform(self, looks: Sequence[tuple[Look, int]]) -> None:
        """Hold each for so many milliseconds. With Less motion, only the first is shown."""
        self._to_come = list(looks)
        if looks and not motion.is_enabled():
            self._to_come = [(looks[0][0], sum(ms for _, ms in looks))]
        self._next_look()

    def rest_as(self, look: Look) -> None:
        self.resting = look
        self.perform(())

    def _next_look(self) -> None:
        look, ms = self._to_come.pop(0) if self._to_come else (self.resting, 0)
        self._holding.start(ms) if ms else self._holding.stop()
        if look != self.look:
            before, self.look = self.look, look
            self.show_change(before)

    def show_change(self, before: Look) -> None:
        self.update()


class _Crowd:
    members: "list[Lively[Any]]" = []  # noqa: RUF012 (there is one crowd)
    page: Piece | None = None
    until = 0.0
    still_until = 0.0


def stir(page: Piece) -> None:
    """Someone is there, and this page is on top."""
    _Crowd.page, _Crowd.until = page, monotonic() + STILL_AFTER_SECONDS
    if not _timer().isActive():
        _plan(_on_top())


def hold_still() -> None:
    """Someone is dragging or rubbing, and a fidget would hold up their finger."""
    _Crowd.still_until = monotonic() + _LEAST_GAP_MS / 1000


def rest() -> None:
    """Everything is still, until the next `stir`."""
    _timer().stop()
    _Crowd.page, _Crowd.still_until = None, 0
    for piece in _Crowd.members:
        piece.perform(())


def is_awake() -> bool:
    return _timer().isActive()


def tick() -> None:
    crowd = _on_top()
    if monotonic() > _Crowd.until or not crowd:
        rest()
        return
    free = [piece for piece in crowd if not (piece.is_performing or piece.is_dragged())]
    if free and not motion.is_busy() and monotonic() > _Crowd.still_until:
        random.choice(free).fidget()
    _plan(crowd)


def _on_top() -> "list[Lively[Any]]":
    members = _Crowd.members if motion.is_enabled() else []
    return [one for one in members if _page_of(one) is _Crowd.page and one.isVisible()]


def _page_of(piece: Piece) -> Piece:
    while piece.owner:
        piece = piece.owner
    return piece


def _plan(crowd: Sequence[Piece]) -> None:
    if crowd:
        _timer().start(round(max(_LEAST_GAP_MS, _EACH_MS / len(crowd)) * random.uniform(0.5, 1.5)))


@functools.cache
def _timer() -> QTimer:
    timer = QTimer(singleShot=True)
    timer.timeout.connect(tick)
    return timer
