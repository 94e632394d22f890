"""The controller between a match and its scene: actions in, views and events out, and the save."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from parlour.engine.match import Match
from parlour.engine.rules import NOT_YOUR_TURN, Due, IllegalMoveError, Result
from parlour.engine.setup import Player, Setup, Value
from parlour.storage.saves import Saves
from parlour.storage.store import Store
from parlour.ui.play.clock import Clock


class MatchController(QObject):
    changed = Signal(object)  # with the events
    ended = Signal(object)  # with the result, before the save is taken away
    refused = Signal(object)  # with the reason

    def __init__(self, match: Match, store: Store, saves: Saves, elapsed_ms: int = 0) -> None:
        super().__init__()
        self.match = match  # with its secrets: a scene takes only `view`
        self.store = store
        self._saves = saves
        self.game = match.game
        self.setup = match.setup
        self.clock = Clock(self.play_due, elapsed_ms)  # runs from the start of each move
        self._due: Due[Any] | None = None
        self.moves_by_itself = False  # while a clock or a computer player is the one that acts
        self._holds_computers = False
        self._plan()

    @property
    def move(self) -> int:
        return self.match.move

    @property
    def preferences(self) -> dict[str, Value]:
        return self.store.settings.habits.get(self.game.key, {})

    def keep_preferences(self, changes: dict[str, Value]) -> None:
        habits = self.store.settings.habits | {self.game.key: self.preferences | changes}
        self.store.change_settings(habits=habits)

    def view(self) -> Any:
        return self.match.screen_view()

    def result(self) -> Result | None:
        return self.match.result()

    def in_charge(self) -> Player | None:
        seat = self.game.rules.in_charge(self.match.state)
        return None if seat is None else self.setup.players[seat]

    def change_setup(self, setup: Setup) -> None:
        """For the save and a rematch, when the same players agree on other options."""
        self.setup = self.match.setup = setup

    def coming(self) -> Due[Any] | None:
        """What a clock or a computer player is about to do, so that it can be acted out."""
        return self._due

    def time_limit(self) -> int | None:
        deadline = self.match.deadline(self._patience())
        return deadline.after_ms if deadline else None

    def play(self, action: object, answering: int | None = None) -> bool:
        """A person's action. False if it was refused, or came too late."""
        if self._is_a_computers(action):
            self.refused.emit(NOT_YOUR_TURN)
            return False
        try:
            return self._apply(action, answering)
        except IllegalMoveError as error:
            self.refused.emit(error.reason)
            return False

    def run(self, running: bool) -> None:
        if running != self.clock.is_running:
            self._plan()  # the clocks may have been made longer
            self.clock.run(running)
            if not running and self._due:
                self._save()

    def hold_computers(self, holds: bool) -> None:
        """Have the computer players wait, however long a person takes."""
        if holds != self._holds_computers:
            self._holds_computers = holds
            self._plan()

    def _apply(self, action: object, answering: int | None) -> bool:
        move = self.move
        events = self.match.play(action, answering)
        if events is None:
            return False
        if self.move != move:
            self.clock.set_to(0)
        self._plan()
        if result := self.result():
            self.ended.emit(result)
        self.changed.emit(events)
        self._save()
        return True

    def _is_a_computers(self, action: object) -> bool:
        seat = getattr(action, "seat", None)
        return seat is not None and bool(self.setup.players[seat].bot)

    def _save(self) -> None:
        self._saves.store(self.match, self.clock.elapsed())

    def _patience(self) -> int:
        return 2 if self.store.settings.longer_clocks else 1

    def _plan(self) -> None:
        self._due = self.match.next_due(self._patience())
        if self._due and self._due.lingers and not all(one.bot for one in self.setup.players):
            self._due = None
        if self._due and self._holds_computers and self._is_a_computers(self._due.action):
            self._due = None
        self.clock.set_alarm(self._due.after_ms if self._due else None)

    def play_due(self) -> None:
        """Make the move that a clock or a computer player is waiting to make."""
        if self._due:
            self.moves_by_itself = True
            try:
                self._apply(self._due.action, None)
            finally:
                self.moves_by_itself = False
