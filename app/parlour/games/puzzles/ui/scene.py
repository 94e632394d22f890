"""Brain Race on the stage: slaps and presses become actions."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar, cast

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QKeyEvent

from parlour.engine.dice import Dice
from parlour.engine.rules import Event
from parlour.engine.setup import Setup
from parlour.engine.text import Text, listed
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS, TOUCH_CARDS, Kind
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.options import PIECES
from parlour.games.puzzles.state import (
    Adjust,
    HandOver,
    NameTouch,
    Pick,
    Slap,
    StartRubbing,
    Trade,
    TurnCard,
)
from parlour.games.puzzles.ui import guide, prompts
from parlour.games.puzzles.ui.answering.seat_input import SeatInput
from parlour.games.puzzles.ui.board import Board
from parlour.games.puzzles.ui.centre_card import (
    touch_texture,
)
from parlour.games.puzzles.ui.house_rules.sheet import CHANGE_THE_GAME, HouseRulesSheet
from parlour.games.puzzles.ui.key_chooser import KeyChooser
from parlour.games.puzzles.ui.keys import SlapKeys
from parlour.games.puzzles.ui.lock_notes import LockNotes
from parlour.games.puzzles.ui.model import PadRow, PuzzleModels, RoundRow, SeatRow
from parlour.games.puzzles.ui.phase_controls import PhaseControls
from parlour.games.puzzles.ui.seat import free_place
from parlour.ui.drawing import paint
from parlour.ui.input.commands import Command, Request
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.system import background
from parlour.ui.widgets.menu import Choice

_TICK_MS = 50
_EXAMPLES = "puzzle examples"  # among the habits, for the race and for playing alone
_NOTICE_AREA = QRectF(96, 142, 316, 180)  # over the deck, and clear of every place


class PuzzleScene(TableScene):
    backdrop = "puzzles/table"
    goal = guide.GOAL
    buttons_at = (54, 190, 76)
    scored_by_points = False
    sounds: ClassVar = {
        "turned": "slide",
        "went_on": "slide",
        "missed": "drop",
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
        if self.goal is guide.GOAL and PIECES.read(table.setup.options) != PIECES.default:
            self.goal = prompts.TWO_MAKE_A_PIECE
        self.models = models = PuzzleModels(self.players)
        # Each language takes its turn to come first, so that the voice favours nobody.
        models.for_everyone = self.for_everyone
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        self.keys = SlapKeys(people, table.preferences)
        self._free_place = free_place(len(self.players))
        self.hint.setPos(self._free_place.center() if self._free_place else QPointF(640, 634))
        if self._free_place:
            self.hint.set_area(paint.centred(self._free_place.width(), 72))
        self.notice_area = _NOTICE_AREA
        self.board = Board(self, models, self.players, self.scored_by_points, table.clock.elapsed)
        self.board.deck.on_click = lambda: self.play(TurnCard(self.round.turner))
        self.board.on_touch = self._touched
        self.board.on_answer, self.board.on_miss = self._answer_on_card, self.clicked_nothing
        self.controls: PhaseControls | None = None
        self.seat_input = SeatInput(self, self._pad_joined)
        self._traded_at: int | None = None  # the move
        self._lock_notes = LockNotes(self.hint, self.players)
        self._ticker = QTimer(interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        models.seats.follow(self._wire_seat)
        models.pad.follow(self._show_pad_key)
        models.round.follow(self._show_round)
        self.lay_out()
        if self.controls:
            self.controls.appear_in_turn()

    @classmethod
    def warming_up(cls) -> Iterator[None]:
        for kind, level in itertools.product(PUZZLE_KINDS, LEVELS):
            # The first of a type may work out tables for the rest.
            background.begin(partial(make_card, kind, Dice(0), level))
            faces.painter_of(kind)
            yield
        for card in TOUCH_CARDS:
            background.begin(partial(touch_texture, card, 1))

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        self._act_out_computer()
        self._tick()

    def cover(self) -> None:
        self.board.cover(self.covered)
        if self.controls and self.controls.sheet:
            self.controls.sheet.setVisible(not self.covered)
        self.seat_input.forget()
        self._label_keys()
        self._act_out_computer()
        self._tick()

    def fitted(self) -> None:
        self.cover()

    def prompt_text(self) -> Text:
        detail = self.round.detail
        source = getattr(detail, "source", "")
        if self.is_guided and source == prompts.TWO_MAKE_A_PIECE.source:
            detail = ""  # the guided turn ends with that
        is_said = source == prompts.PAIR.source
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

    def cannot_wait(self) -> bool:
        return self.round.phase == "countdown"

    def pause_choices(self) -> Sequence[Choice]:
        def show() -> None:
            self.host.lay_over(HouseRulesSheet(self.table.setup, self._adjust, self.host.lay_over))

        is_open = self.seat_input.keys and not self.table.result()
        return [Choice(CHANGE_THE_GAME, "sliders", partial(self.host.guard, show))] * bool(is_open)

    def play(self, action: object) -> bool:
        if isinstance(action, HandOver) and self.board.card:
            self.board.card.watched = action.card  # the people have chosen it, so it is no secret
        return super().play(action)

    def gestures(self) -> Sequence[Gesture]:
        now = self.round
        paws = [place.paw_at for place in self.board.places.values() if place.can_slap]
        is_person = now.actor is not None and not self.players[now.actor].bot
        is_alone, free = prompts.is_alone(self.table.view()), self._free_place
        seats = (place.area for place in self.board.places.values())
        has_room = not any(area.contains(guide.UNDER_THE_BUTTON) for area in seats)
        return guide.gestures(
            now,
            paws,
            is_person,
            is_alone,
            self._choices(),
            free.center() if free else None,
            has_room,
        )

    def _choices(self) -> list[QRectF]:
        controls, card = self.controls, self.board.card
        if self.round.phase == "look":
            return card.target.choices() if card else []
        if controls and controls.sheet:
            keys = [key.stage_area() for key in controls.sheet.keys.values()]
            return keys or [controls.sheet.stage_area()]  # a pose is picked all over it
        buttons = (controls.first, controls.second) if controls else ()
        return [one.stage_area() for one in buttons if one]

    def ends_guide(self, event: Event) -> bool:
        is_answer = event.name in ("won", "failed", "late")
        return is_answer and event.seat is not None and not self.players[event.seat].bot

    def start_guide(self) -> None:
        self._keep_unseen(PUZZLE_KINDS)
        super().start_guide()

    def refresh_guide(self) -> None:
        super().refresh_guide()
        can_slap = any(place.can_slap for place in self.board.places.values())
        # Whoever is being shown how gets to answer.
        self.table.hold_computers(self.is_guided and can_slap and self.round.phase == "look")

    def clicked_nothing(self) -> None:
        if self.round.phase == "look":  # they pointed at the card, or beside their answer
            view = self.table.view()
            has_no_key = prompts.is_alone(view) or prompts.only_watches(view)
            self.nudge(self.round.detail if has_no_key else guide.how_to_slap(self.round))
        super().clicked_nothing()

    def _keep_unseen(self, kinds: Iterable[str]) -> None:
        self.table.keep_preferences({"unseen": ",".join(kinds)})

    def _show_example(self, kind: Kind) -> None:
        unseen = str(self.table.preferences.get("unseen", "")).split(",")
        is_wanted = not self.table.store.settings.habits.get(_EXAMPLES, {}).get("stopped")
        if kind in unseen and is_wanted and self.may_teach and not self.covered:
            self._keep_unseen(other for other in unseen if other != kind)
            self.host.lay_over(guide.Example(kind, self._stop_examples))

    def _stop_examples(self) -> None:
        store = self.table.store
        store.change_settings(habits=store.settings.habits | {_EXAMPLES: {"stopped": True}})

    def react(self, event: Event) -> None:
        now = self.round
        self.board.react(event)
        self._lock_notes.react(event, self.models.seats.records())
        if event.name in ("second", "tied") and (now.margin_ms or 0) < prompts.CLOSE_RACE_MS:
            self.hint.tell(prompts.margin(now.margin_ms or 0))
        elif event.name == "traded":
            self._traded_at = self.table.move
        elif event.name == "turned" and not prompts.only_watches(self.table.view()):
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
        if request.command is not Command.SLAP or request.seat is None:
            return False
        if request.is_repeat:
            self.seat_input.keys[request.seat].repeat()
        else:
            self.seat_input.press_key(request.seat, request.stamp_ms)
        return True

    def key_released(self, event: QKeyEvent) -> None:
        seat = self.keys.seat_of(event)
        if seat is not None and not event.isAutoRepeat():
            self.seat_input.keys[seat].release(may_bounce=True)

    def take_pad(self, request: Request) -> bool:
        return bool(self.seat_input.keys) and self.seat_input.take_pad(request)

    def note_tap(self, seat: int) -> None:
        if self.round.phase == "say":
            self.models.taps.add((self.round.number, seat))
            self.publish()

    def _pad_joined(self, news: Text) -> None:
        self._label_keys()
        self.hint.tell(news)

    def _answer_on_card(self, choice: str) -> None:
        (seat,) = self.seat_input.keys
        self.play(Slap(seat, self.round.number, self.table.clock.elapsed(), choice=choice))

    def _adjust(self, setup: Setup) -> None:
        self.table.change_setup(setup)
        self.play(Adjust(next(iter(self.seat_input.keys)), setup))

    def _act_out_computer(self) -> None:
        due, card = self.table.coming(), self.board.card
        action = due.action if due else None
        if (
            due
            and card
            and self.controls
            and isinstance(action, Pick | NameTouch)
            and not self.covered
        ):
            is_pick = isinstance(action, Pick)
            way = self.controls.way_to(action.choice if isinstance(action, Pick) else action.card)
            animal = self.players[action.seat].animal
            self.board.paw.choose(animal, way, due.after_ms, None if is_pick else card.pad)

    def _wire_seat(self, row: SeatRow) -> None:
        place = self.board.places[row.seat]
        if key := self.seat_input.keys.get(row.seat):
            place.on_slap = partial(self.seat_input.press_key, row.seat)
            place.on_let_go = key.release
        place.trade.on_click = partial(self._trade, row.seat)

    def _show_pad_key(self, row: PadRow) -> None:
        if self.controls:
            self.controls.mark(row)

    def _show_round(self, row: RoundRow) -> None:
        before = self.controls.row if self.controls else None
        if before and row.phase == before.phase == "answer" and row.actor == before.actor:
            return  # a pick or a late slap must not take the pad from under someone's finger
        has_clock, old = self.table.time_limit() is not None, self.controls
        self.controls = PhaseControls(
            self, self.models, self.players, self.play, self._choose_keys, has_clock
        )
        if old:
            old.replace_with(self.controls)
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
        self.host.lay_over(
            KeyChooser(self.players, self.keys, self._keys_changed, self.seat_input.pads)
        )

    def _keys_changed(self) -> None:
        self._label_keys()
        self.table.keep_preferences(self.keys.as_preferences())

    def _label_keys(self) -> None:
        self.board.show_keys(
            {seat: key.label for seat, key in self.keys.by_seat.items()},
            self.seat_input.pads.by_seat(),
        )


class PracticeScene(PuzzleScene):
    goal = guide.PRACTICE_GOAL
    scored_by_points = True

    def pause_choices(self) -> Sequence[Choice]:
        return ()
