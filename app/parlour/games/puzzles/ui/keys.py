"""Slap keys. They are bound by position, so they survive a change of layout."""

import itertools
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from parlour import systems
from parlour.engine.setup import Value
from parlour.ui.drawing import mirroring
from parlour.ui.input import key_positions
from parlour.ui.input.key_positions import position_of

# Far from each other, and printed alike on QWERTY, QWERTZ and AZERTY keyboards.
_USUAL = "SL19B5XPENFJ"
_USUAL_MIRRORED = "LS91B5PXNEJF"  # so that a key is still on the side of its place


class SlapKey(NamedTuple):
    position: int
    label: str


def usual_keys() -> tuple[SlapKey, ...]:
    return tuple(
        SlapKey(position_of(label), label)
        for label in (_USUAL_MIRRORED if mirroring.is_on() else _USUAL)
    )


def key_of(event: QKeyEvent) -> SlapKey | None:
    """None for a key that cannot be a slap key: a modifier, or one that works the buttons."""
    text = event.text()
    if len(text) != 1 or not text.isprintable() or event.key() == Qt.Key.Key_Space:
        return None
    label = text.upper() if len(text.upper()) == 1 else text
    position = key_positions.position(event)
    return SlapKey(-ord(label) if position is None else position, label)


class SlapKeys:
    def __init__(self, seats: list[int], habits: dict[str, Value]) -> None:
        """`seats` are those of the people, who take the keys in order."""
        self.by_seat: dict[int, SlapKey] = {}
        for number, seat in enumerate(seats):
            position, label = habits.get(self._name(number)), habits.get(f"label-{number}")
            kept = isinstance(position, int) and isinstance(label, str)
            key = SlapKey(int(position or 0), str(label)) if kept else usual_keys()[number]
            self.by_seat[seat] = self.spare() if self.holder(key) is not None else key

    def seat_of(self, event: QKeyEvent) -> int | None:
        position, label = key_positions.position(event), event.text().upper()
        by_label = (
            seat
            for seat, key in self.by_seat.items()
            if key.label == label and (not position or key.position < 0)
        )
        by_position = (seat for seat, key in self.by_seat.items() if key.position == position)
        return next(itertools.chain(by_label, by_position), None)

    def holder(self, key: SlapKey) -> int | None:
        same = (seat for seat, own in self.by_seat.items() if set(own) & set(key))
        return next(same, None)  # by position, or for an on-screen keyboard, by label

    def spare(self, after: SlapKey | None = None) -> SlapKey:
        """The next usual key that nobody has."""
        usual = usual_keys()
        start = usual.index(after) + 1 if after in usual else 0
        keys = usual[start:] + usual[:start]
        return next(key for key in keys if self.holder(key) is None)

    def relabel(self, seat: int, event: QKeyEvent) -> bool:
        """On another layout the same key has another letter. Digits are printed on every one."""
        pressed, own = key_of(event), self.by_seat[seat]
        if not pressed or pressed.label == own.label or own.label.isdigit():
            return False
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return False
        self.by_seat[seat] = own._replace(label=pressed.label)
        return True

    def as_preferences(self) -> dict[str, Value]:
        habits: dict[str, Value] = {}
        for number, key in enumerate(self.by_seat.values()):
            habits |= {self._name(number): key.position, f"label-{number}": key.label}
        return habits

    @staticmethod
    def _name(number: int) -> str:
        return f"key-{systems.current.name}-{number}"
