"""Why there is a padlock on someone's key. Each reason is given to each person once."""

from collections.abc import Sequence

from parlour.engine.rules import Event
from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.puzzles.logic.race import STILL_LOCKED
from parlour.games.puzzles.ui.model import SeatRow
from parlour.ui.widgets.prompts import Hint

HEAD_START = phrase("puzzles", "{name}, your lock gives the others a head start.")


class LockNotes:
    def __init__(self, hint: Hint, players: Sequence[Player]) -> None:
        self._hint, self._players = hint, players
        self._told: set[tuple[int, str, bool]] = set()

    def react(self, event: Event, seats: Sequence[SeatRow]) -> None:
        is_pressed = event.name == "locked"
        for row in seats:
            player, note = self._players[row.seat], (row.seat, event.name, bool(row.wait_ms))
            is_due = row.seat == event.seat if is_pressed else event.name == "shown" and row.wait_ms
            if is_due and not player.bot and note not in self._told:
                self._told.add(note)
                why = HEAD_START.fill(name=player.title) if row.wait_ms else STILL_LOCKED
                # Unasked, it must not delay the telling of the task.
                (self._hint.tell if is_pressed else self._hint.write)(why)
                return
