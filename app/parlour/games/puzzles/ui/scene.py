"""Brain Race on the stage: slaps and presses become actions."""

import itertools
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, cast

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QKeyEvent

from parlour.engine.dice import Dice
from parlour.engine.rules import Event
from parlour.engine.text import Text, listed
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS, TOUCH_CARDS, Kind
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.state import COVERED, Slap, StartRubbing, Trade, TurnCard
from parlour.games.puzzles.ui import guide, prompts
from parlour.games.puzzles.ui.board import Board
from parlour.games.puzzles.ui.centre_card import (
    touch_texture,
)
from parlour.games.puzzles.ui.key_chooser import KeyChooser
from parlour.games.puzzles.ui.keys import SlapKeys
from parlour.games.puzzles.ui.model import PadRow, PuzzleModels, RoundRow, SeatRow
from parlour.games.puzzles.ui.phase_controls import PhaseControls
from parlour.ui.animation import motion
from parlour.ui.input.commands import Command, Request
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene

_TICK_MS = 50
_NOTICE_AREA = QRectF(96, 142, 316, 180)  # over the deck, and clear of every place
# So that someone still hammering their key does not sweep the solution away.
_LOOK_AT_SOLUTION_MS = 1500


class PuzzleScene(TableScene):
    backdrop = "puzzles/table"
    goal = guide.GOAL
    buttons_at = (54, 190, 76)
    scored_by_points = False
    sounds: ClassVar = {
        "turned": "slide",
        "shown": "flip",
        "slapped": "slap",
        "locked": "nudge",
        "picked": "tap",
        "uncovered": "flip",
        "handed": "slide",
        "gave_up": "drop",
        "won": "right",
        "challenge_won": "right",
        "failed": "wrong",
        "late": "wrong",
        "challenge_failed": "wrong",
        "piece": "piece",
    }

    def __init__(self, table: MatchController, host: Host) -> None:
        super().__init__(table, host)
        self.models = models = PuzzleModels(self.players)
        # Each language takes its turn to come first, so that the voice favours nobody.
        models.for_everyone = self.for_everyone
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        self.keys = SlapKeys(people, table.preferences)
        self.hint.setPos(640, 626)
        self.notice_area = _NOTICE_AREA
        self.board = Board(self, models, self.players, self.scored_by_points)
        self.board.deck.on_click = lambda: self.play(TurnCard(self.round.turner))
        self.board.on_touch = self._touched
        self.controls: PhaseControls | None = None
        self._traded_at: int | None = None  # the move
        self._ticker = QTimer(interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        models.seats.follow(self._wire_seat)
        models.pad.follow(self._show_pad_key)
        models.round.follow(self._show_round)
        self.lay_out()
        self._label_keys()

    @classmethod
    def warm_up(cls) -> None:
        for kind, level in itertools.product(PUZZLE_KINDS, LEVELS):
            make_card(kind, Dice(0), level)  # the first of a type may work out tables for the rest
            faces.painter_of(kind)
        for card in TOUCH_CARDS:
            touch_texture(card, 1)

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        self._tick()

    def cover(self) -> None:
        self.board.cover(self.covered)
        if self.controls and self.controls.sheet:
            self.controls.sheet.setVisible(not self.covered)
        self._tick()

    def fitted(self) -> None:
        self.cover()

    def prompt_text(self) -> Text:
        detail = self.round.detail
        is_said = getattr(detail, "source", "") == prompts.PAIR.source
        return listed(self.round.label, detail, "" if is_said else self._news_of_a_pair())

    def _news_of_a_pair(self) -> Text:
        return prompts.PAIR if self._traded_at == self.table.move else ""

    def sequel(self) -> Text:
        if self.round.phase != "look":
            return ""
        can_slap = any(place.can_slap for place in self.board.places.values())
        return (can_slap and self.round.detail) or " "

    def brief_prompt(self) -> Text:
        return listed(self.round.label, self._news_of_a_pair())

    def gestures(self) -> Sequence[Gesture]:
        now = self.round
        paws = [place.paw_at for place in self.board.places.values() if place.can_slap]
        is_person = now.actor is not None and not self.players[now.actor].bot
        return guide.gestures(now, paws, is_person)

    def ends_guide(self, event: Event) -> bool:
        is_answer = event.name in ("won", "failed", "late")
        return is_answer and event.seat is not None and not self.players[event.seat].bot

    def start_guide(self) -> None:
        self._keep_unseen(PUZZLE_KINDS)
        super().start_guide()

    def clicked_nothing(self) -> None:
        if self.round.phase == "look":
            self.nudge(guide.SLAP)  # they pointed at the answer on the card
        super().clicked_nothing()

    def _keep_unseen(self, kinds: Iterable[str]) -> None:
        self.table.keep_preferences({"unseen": ",".join(kinds)})

    def _show_example(self, kind: Kind) -> None:
        unseen = str(self.table.preferences.get("unseen", "")).split(",")
        if kind in unseen and self.may_teach and not self.covered:
            self._keep_unseen(other for other in unseen if other != kind)
            self.host.lay_over(guide.Example(kind, partial(self._keep_unseen, ())))

    def react(self, event: Event) -> None:
        now = self.round
        self.board.react(event)
        if event.name == "second" and (now.margin_ms or 0) < prompts.CLOSE_RACE_MS:
            self.hint.tell(prompts.margin(now.margin_ms or 0))
        elif event.name == "traded":
            self._traded_at = self.table.move
        elif event.name == "turned":
            self._show_example(cast(Kind, event.subject))

    def request_for(self, event: QKeyEvent) -> Request | None:
        seat = self.keys.seat_of(event)
        if seat is None:
            return super().request_for(event)
        return Request(Command.SLAP, event.isAutoRepeat(), event.timestamp(), seat)

    def key(self, event: QKeyEvent) -> bool:
        """Note what is printed on a slap key. The slap itself comes as a command."""
        seat = self.keys.seat_of(event)
        if seat is not None and self.keys.relabel(seat, event):
            self._keys_changed()
        return False

    def obey(self, request: Request) -> bool:
        if request.command is Command.SLAP and request.seat is not None and not request.is_repeat:
            self._slap(request.seat, request.stamp_ms)
        return request.command is Command.SLAP

    def _slap(self, seat: int, stamp_ms: int) -> None:
        now, elapsed = self.round, self.table.clock.elapsed()
        if now.phase in ("countdown", "look"):
            self.play(Slap(seat, now.number, elapsed, stamp_ms))
        elif now.phase in COVERED:
            if seat != now.actor and now.margin_ms is None:
                self.play(Slap(seat, now.number, elapsed, stamp_ms))
        elif now.phase == "ready" and (elapsed > _LOOK_AT_SOLUTION_MS or self.board.card is None):
            self.play(TurnCard(seat))
        else:
            motion.hop(self.board.places[seat], 1)  # it shows whose key that is

    def _wire_seat(self, row: SeatRow) -> None:
        place = self.board.places[row.seat]
        place.on_slap = partial(self._slap, row.seat)
        place.trade.on_click = partial(self._trade, row.seat)

    def _show_pad_key(self, row: PadRow) -> None:
        if self.controls:
            self.controls.mark(row)

    def _show_round(self, row: RoundRow) -> None:
        before = self.controls.row if self.controls else None
        if before and row.phase == before.phase == "answer":
            return  # a pick or a late slap must not take the pad from under someone's finger
        if self.controls:
            self.controls.remove()
        has_clock = self.table.time_limit() is not None
        self.controls = PhaseControls(
            self, self.models, self.players, self.play, self._choose_keys, has_clock
        )
        feeling = self.board.card if row.phase in ("handed", "rub") else None
        self.suggested = feeling.pad if feeling else self.controls.first or self.board.deck

    def _tick(self) -> None:
        """Move the clocks on. The ticker runs only while one of them is showing."""
        limit, elapsed = self.table.time_limit(), self.table.clock.elapsed()
        if not self.board.show_time(limit, elapsed, not self.covered) or self.covered:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _touched(self) -> None:
        if self.round.phase == "handed" and self.round.actor is not None:
            self.play(StartRubbing(self.round.actor))

    def _trade(self, seat: int) -> None:
        if pair := self.board.places[seat].row.pair:
            self.play(Trade(seat, pair))

    def _choose_keys(self) -> None:
        self.host.lay_over(KeyChooser(self.players, self.keys, self._keys_changed))

    def _keys_changed(self) -> None:
        self._label_keys()
        self.table.keep_preferences(self.keys.as_preferences())

    def _label_keys(self) -> None:
        self.board.show_keys({seat: key.label for seat, key in self.keys.by_seat.items()})


class PracticeScene(PuzzleScene):
    goal = guide.PRACTICE_GOAL
    scored_by_points = True
