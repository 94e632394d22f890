"""What a player's own key, paw or gamepad does at each point of the game.

In a race it slaps. Otherwise a tap is the green button, and a hold is the other one.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from parlour.engine.text import Text, phrase
from parlour.games.puzzles.state import COVERED, Judge, Slap, StartRubbing, TurnCard, Uncover
from parlour.games.puzzles.ui.answering.own_key import HOLD_MS, KeyClock, Meaning, OwnKey
from parlour.games.puzzles.ui.answering.pad_owners import PadOwners
from parlour.games.puzzles.ui.board import Board
from parlour.games.puzzles.ui.model import RoundRow
from parlour.games.puzzles.ui.phase_controls import PhaseControls
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.input.commands import DIRECTIONS, Command, Request
from parlour.ui.play.controller import MatchController

JOINED = phrase("keys", "This gamepad is for {name}.")
FACE_BUTTONS = (Command.PRESS, Command.BACK, Command.RUB_OUT, Command.SAY_AGAIN)
# So that someone still hammering their key does not sweep the solution away.
_LOOK_AT_SOLUTION_MS, _GLANCE_MS = 1500, 400
_CHOOSING = ("give_up", "choose", "rub", "name")


class Table(Protocol):
    table: MatchController
    board: Board
    controls: PhaseControls | None

    @property
    def round(self) -> RoundRow: ...

    def play(self, action: object) -> bool: ...

    def note_tap(self, seat: int) -> None: ...


class SeatInput:
    def __init__(self, scene: Table, joined: Callable[[Text], None]) -> None:
        self._scene, self._joined = scene, joined
        players = scene.table.setup.players
        self.keys = {seat: OwnKey() for seat, one in enumerate(players) if not one.bot}
        self.pads = PadOwners(players)
        self._clock = KeyClock()
        self._steered_at: int | None = None  # the move in which a pad moved the focus

    def forget(self) -> None:
        for key in self.keys.values():
            key.forget()

    def press_key(self, seat: int, stamp_ms: int) -> None:
        """An event that a program has made has no time, and so ties with nothing."""
        common = self._clock.convert(stamp_ms, self._scene.round.number)
        self._press(seat, common, 0 if stamp_ms else None)

    def take_pad(self, request: Request) -> bool:
        assert request.pad is not None
        scene, seat = self._scene, self.pads.seat_of(request.pad)
        if request.command is Command.PAUSE:
            return False
        if seat is None:
            if not request.is_release and (seat := self.pads.join(request.pad)) is not None:
                self._joined(JOINED.fill(name=scene.table.setup.players[seat].title))
                motion.hop(scene.board.places[seat], 2)
            return True
        if request.is_release:
            if request.command in FACE_BUTTONS:
                self.keys[seat].release()
            return True
        if self._steers(seat, request):
            if request.command in (*DIRECTIONS, Command.NEXT, Command.PREVIOUS):
                self._steered_at = scene.table.move
            return False
        if request.command in FACE_BUTTONS:
            self._press(seat, request.stamp_ms, request.blur_ms)
        return True

    def _steers(self, seat: int, request: Request) -> bool:
        """Whether this press is for the focus. Nobody steers another's answer."""
        scene, now = self._scene, self._scene.round
        if not (scene.controls and scene.controls.is_for(seat)) or now.phase == "countdown":
            return False
        if request.command not in FACE_BUTTONS:
            return True
        if request.command is not Command.PRESS or scene.table.clock.elapsed() <= _GLANCE_MS:
            return False
        if self._steered_at == scene.table.move:
            return now.phase != "look" or now.can_skip
        return scene.controls.sheet is not None

    def _press(self, seat: int, stamp_ms: int, blur_ms: int | None) -> None:
        meaning = self._act(seat, stamp_ms, blur_ms)
        move = self._scene.table.move
        self.keys[seat].press(Meaning(*(partial(self._in_time, move, act) for act in meaning)))

    def _in_time(self, move: int, act: Callable[[], object]) -> None:
        if move == self._scene.table.move:
            act()

    def _act(self, seat: int, stamp_ms: int, blur_ms: int | None) -> Meaning:
        """Do what the press itself does, and say what the rest of it will do."""
        scene, now, elapsed = self._scene, self._scene.round, self._scene.table.clock.elapsed()
        controls, is_actor = scene.controls, seat == now.actor
        assert controls
        if now.phase == "countdown" and now.is_brisk and elapsed < _GLANCE_MS:
            return Meaning()  # it was meant for the card before
        if now.phase in ("countdown", "look") or (now.phase in COVERED and not is_actor):
            if not now.margin_ms:  # or else there is a second already
                scene.play(Slap(seat, now.number, elapsed, stamp_ms, blur_ms))
            return Meaning(partial(scene.note_tap, seat), let_go=partial(self._uncover, seat))
        if now.phase == "ready":
            return self._between_cards(seat, elapsed)
        if now.phase == "handed" and is_actor:
            if scene.play(StartRubbing(seat)):
                scene.board.rub_by_itself()
        elif now.phase == "say" and elapsed > _GLANCE_MS:
            self._uncover(seat)
        elif now.phase == "judge" and is_actor:
            scene.play(Judge(seat, True))  # for the reason why not
        elif now.phase == "judge" and elapsed > _GLANCE_MS:
            return _tap_or_hold(controls, partial(_activate, controls.first))
        elif now.phase in _CHOOSING and controls.sheet and controls.is_for(seat):
            return Meaning(controls.sheet.point_at_next, controls.sheet.choose_pointed)
        else:
            motion.hop(scene.board.places[seat], 1)  # it shows whose key that is
            if now.phase in ("study", "studied"):
                return Meaning(held=partial(_activate, controls.first))
        return Meaning()

    def _between_cards(self, seat: int, elapsed: int) -> Meaning:
        scene, now = self._scene, self._scene.round
        assert scene.controls
        wait_ms = _GLANCE_MS if now.is_brisk or now.is_judged else _LOOK_AT_SOLUTION_MS
        is_early = elapsed <= wait_ms and scene.board.card is not None
        hop = partial(motion.hop, scene.board.places[seat], 1)
        turn = hop if is_early else partial(scene.play, TurnCard(seat))
        if scene.controls.second:
            return _tap_or_hold(scene.controls, turn)
        turn()
        return Meaning()

    def _uncover(self, seat: int) -> None:
        now = self._scene.round
        if now.phase == "say" and now.actor == seat:
            self._scene.play(Uncover(seat))


def _tap_or_hold(controls: PhaseControls, tap: Callable[[], object]) -> Meaning:
    def tapped() -> None:
        controls.show_hold(0)
        tap()

    controls.show_hold(HOLD_MS)
    return Meaning(tapped, partial(_activate, controls.second))


def _activate(button: Piece | None) -> None:
    if button:
        button.activate()
