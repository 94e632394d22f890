"""Brain Race on the stage: slaps, clocks, and cards on the move."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, cast

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.dice import Dice
from parlour.engine.rules import Event
from parlour.engine.text import Text, listed
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS, TOUCH_CARDS, Kind
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.logic.race import TOO_EARLY_LOCK_MS
from parlour.games.puzzles.state import COVERED, Slap, StartRubbing, Trade, TurnCard
from parlour.games.puzzles.ui import guide, panel, prompts
from parlour.games.puzzles.ui.centre_card import (
    DECK_AT,
    DECK_SCALE,
    MIDDLE,
    CentreCard,
    Deck,
    touch_texture,
)
from parlour.games.puzzles.ui.key_chooser import KeyChooser
from parlour.games.puzzles.ui.keys import SlapKeys
from parlour.games.puzzles.ui.model import CardRow, PadRow, PuzzleModels, RoundRow, SeatRow
from parlour.games.puzzles.ui.phase_controls import PhaseControls
from parlour.games.puzzles.ui.seat import SMALL_CARD, SeatPanel, place_areas
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import paint
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.widgets.prompts import ClockFace

_TICK_MS = 50
_COUNT_FROM = 3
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
        people = [seat for seat, player in enumerate(self.players) if not player.bot]
        self.keys = SlapKeys(people, table.preferences)
        self.hint.setPos(640, 626)
        self.places: dict[int, SeatPanel] = {}
        self.card: CentreCard | None = None
        self.prompting: PhaseControls | None = None
        self._outline = Drawing(self, faces.CARD.translated(MIDDLE), self._draw_outline)
        self.deck = Deck(self)
        self.deck.on_click = lambda: self.play(TurnCard(self.round.turner))
        self.clock_face = ClockFace(self)
        self.clock_face.setZValue(30)
        self._ticker = QTimer(interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        models.seats.follow(self._show_seat)
        models.deck.follow(self.deck.show_row)
        models.card.follow(self._show_card, self._drop_card)
        models.pad.follow(self._show_pad_key)
        models.round.follow(self._show_round)
        self.lay_out()

    @classmethod
    def warm_up(cls) -> None:
        for level in LEVELS:
            make_card("odd", Dice(0), level)  # the first one works out which groups go together
        for card in TOUCH_CARDS:
            touch_texture(card, 1)

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        self._tick()

    def cover(self) -> None:
        if self.card:
            self.card.forget_prepared()  # the window or the language may change meanwhile
            self.card.cover(self.covered)
        if self.prompting and self.prompting.sheet:
            self.prompting.sheet.setVisible(not self.covered)
        self._tick()

    def fitted(self) -> None:
        self.cover()

    def prompt_text(self) -> Text:
        return listed(self.round.label, self.round.detail)

    def gestures(self) -> Sequence[Gesture]:
        now = self.round
        paws = [place.paw_at for place in self.places.values() if place.can_slap]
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
        now, place = self.round, None if event.seat is None else self.places[event.seat]
        if event.name == "second" and (now.margin_ms or 0) < prompts.CLOSE_RACE_MS:
            self.hint.tell(prompts.margin(now.margin_ms or 0))
        elif event.name == "turned":
            self._show_example(cast(Kind, event.subject))
        elif event.name == "locked" and place:
            motion.shake(place)
        elif event.name == "won" and place and self.card and not self.scored_by_points:
            kind, hand = self.card.row.kind, place.row.hand
            self._fly(
                kind, MIDDLE, place.slot(len(hand) - 1) if kind in hand else place.brain_at, 0.4
            )
        elif event.name == "traded" and place:
            start = place.slot(len(place.row.hand))
            self._fly(cast(Kind, event.subject), start, place.brain_at, SMALL_CARD)

    def key(self, event: QKeyEvent) -> bool:
        seat = self.keys.seat_of(event)
        if seat is not None and not event.isAutoRepeat():
            self._slap(seat, event.timestamp())
            if self.keys.relabel(seat, event):
                self._keys_changed()
        return seat is not None

    def _slap(self, seat: int, stamp_ms: int) -> None:
        now, elapsed = self.round, self.table.clock.elapsed()
        if now.phase in ("countdown", "look"):
            self.play(Slap(seat, now.number, elapsed, stamp_ms))
        elif now.phase in COVERED:
            if seat != now.actor and now.margin_ms is None:
                self.play(Slap(seat, now.number, elapsed, stamp_ms))
        elif now.phase == "ready" and (elapsed > _LOOK_AT_SOLUTION_MS or self.card is None):
            self.play(TurnCard(seat))
        else:
            motion.hop(self.places[seat], 1)  # it shows whose key that is

    def _show_seat(self, row: SeatRow) -> None:
        if row.seat not in self.places:
            area = place_areas(len(self.players))[row.seat]
            place = SeatPanel(self, self.players[row.seat], row, area, self.scored_by_points)
            place.on_slap = partial(self._slap, row.seat)
            place.trade.on_click = partial(self._trade, row.seat)
            self.places[row.seat] = place
            self._label_keys()
        self.places[row.seat].show_row(row)

    def _show_card(self, row: CardRow) -> None:
        if self.card is None:
            self.card = card = CentreCard(self, row, self.players, self._touched)
            card.setPos(DECK_AT)
            card.setScale(DECK_SCALE)
            # A moment after it has landed, so that the landing is smooth.
            prepare = partial(QTimer.singleShot, motion.QUICK_MS, card.prepare)
            motion.glide(card, MIDDLE, 1, ms=motion.FLIGHT_MS, done=prepare)
        self.card.show_row(row)

    def _drop_card(self, row: CardRow) -> None:
        if card := self.card:
            self.card = None
            card.setZValue(9)
            fade = partial(_fade_out, card)
            motion.animate(card, "fade", motion.MOVE_MS, fade, card.remove)

    def _show_pad_key(self, row: PadRow) -> None:
        if self.prompting:
            self.prompting.mark(row)

    def _show_round(self, row: RoundRow) -> None:
        before = self.prompting.row if self.prompting else None
        if before and row.phase == before.phase == "answer":
            return  # a pick or a late slap must not take the pad from under someone's finger
        if self.prompting:
            self.prompting.remove()
        has_clock = self.table.time_limit() is not None
        self.prompting = PhaseControls(
            self, self.models, self.players, self.play, self._choose_keys, has_clock
        )
        is_study = row.phase in ("study", "studied")
        self.deck.setVisible(not is_study)
        self._outline.setVisible(not is_study)
        is_pose = self.card is not None and self.card.row.kind == "coordination"
        self.deck.show_key(is_pose and row.phase in ("countdown", "look", *COVERED, "judge"))
        self.clock_face.setPos(QPointF(1148, 300) if is_study else panel.CLOCK_AT)
        if row.phase == "say":
            self.clock_face.setPos(1148, 440)
        feeling = self.card if row.phase in ("handed", "rub") else None
        self.suggested = feeling.pad if feeling else self.prompting.first or self.deck

    def _tick(self) -> None:
        """Runs only while a clock, a countdown or a lock is showing."""
        now, limit, elapsed = self.round, self.table.time_limit(), self.table.clock.elapsed()
        left = max(0, (limit or 0) - elapsed)
        is_bot = now.actor is not None and bool(self.players[now.actor].bot)
        timed = bool(limit) and now.phase not in ("countdown", "look") and not is_bot
        self.clock_face.setVisible(timed)
        if timed and limit:
            self.clock_face.set_time(left, limit)
        counting = now.phase == "countdown"
        number = max(1, math.ceil(_COUNT_FROM * left / limit)) if counting and limit else 0
        if self.card and self.card.count(number) and number and not self.covered:
            sound.play("tick")
        locked = [
            self._show_lock(place, 0 if counting else elapsed) for place in self.places.values()
        ]
        if self.covered or not (timed or counting or any(locked)):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    @staticmethod
    def _show_lock(place: SeatPanel, elapsed: int) -> bool:
        row = place.row
        left = 0 if row.sits_out else row.free_at_ms - elapsed
        whole = max(row.wait_ms, min(row.free_at_ms, TOO_EARLY_LOCK_MS))
        place.show_lock(max(0, 1 - left / whole) if left > 0 else None)
        return left > 0

    def _fly(self, kind: Kind, start: QPointF, end: QPointF, scale: float) -> None:
        card = Drawing(self, faces.CARD, lambda p: faces.draw_back(p, kind, QPointF(), 1))
        card.setPos(start)
        card.setScale(scale)
        card.setZValue(40)
        motion.glide(card, end, SMALL_CARD, ms=motion.FLIGHT_MS, hop=30, done=card.remove)

    def _touched(self) -> None:
        if self.round.phase == "handed" and self.round.actor is not None:
            self.play(StartRubbing(self.round.actor))

    def _trade(self, seat: int) -> None:
        if pair := self.places[seat].row.pair:
            self.play(Trade(seat, pair))

    def _choose_keys(self) -> None:
        self.host.lay_over(KeyChooser(self.players, self.keys, self._keys_changed))

    def _keys_changed(self) -> None:
        self._label_keys()
        self.table.keep_preferences(self.keys.as_preferences())

    def _label_keys(self) -> None:
        for seat, place in self.places.items():
            place.key_label = self.keys.by_seat[seat].label if seat in self.keys.by_seat else ""
            place.update()

    def _draw_outline(self, painter: QPainter) -> None:
        hollow = paint.grown(self._outline.area, -34)
        paint.box(painter, hollow, 30, None, paint.pen("#6FB0A2", 3, True))


class PracticeScene(PuzzleScene):
    goal = guide.PRACTICE_GOAL
    scored_by_points = True


def _fade_out(card: CentreCard, share: float) -> None:
    card.setOpacity(1 - share)
