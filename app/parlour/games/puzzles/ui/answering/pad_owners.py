"""Whose gamepad is whose. It lasts from game to game, for as long as a pad stays plugged in."""

from collections.abc import Sequence

from parlour.engine.setup import Player
from parlour.ui.input import gamepads

_owners: dict[int, int | str] = {}  # by pad: a member's number, or a guest's animal


class PadOwners:
    def __init__(self, players: Sequence[Player]) -> None:
        self._seats = {
            one.member or one.animal: seat for seat, one in enumerate(players) if not one.bot
        }

    def by_seat(self) -> dict[int, int]:
        return {
            self._seats[owner]: pad
            for pad, owner in _owners.items()
            if owner in self._seats and gamepads.is_plugged_in(pad)
        }

    def seat_of(self, pad: int) -> int | None:
        return next((seat for seat, own in self.by_seat().items() if own == pad), None)

    def join(self, pad: int) -> int | None:
        """Give it to whoever has lost theirs, or else the first who has none. None if all have."""
        free = [owner for owner, seat in self._seats.items() if seat not in self.by_seat()]
        if not free:
            return None
        seat = self._seats[min(free, key=lambda owner: owner not in _owners.values())]
        self.give(pad, seat)
        return seat

    def give(self, pad: int, seat: int) -> None:
        """If both had one, they swap."""
        owner = next(owner for owner, own in self._seats.items() if own == seat)
        had, other = self.by_seat().get(seat), _owners.get(pad)
        for stale in [one for one, whose in _owners.items() if whose == owner]:
            del _owners[stale]
        if had is not None and other is not None:
            _owners[had] = other
        _owners[pad] = owner
        gamepads.rumble(pad, 0.6)
