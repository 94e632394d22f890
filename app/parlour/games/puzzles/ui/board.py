"""The card table and its pieces, kept in step with the models. It takes no decisions."""

import math
from collections.abc import Callable, Container
from functools import partial
from typing import cast

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPainter

from parlour.engine.rules import Event
from parlour.engine.setup import Player
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Kind
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.challenge import RUB_MS
from parlour.games.puzzles.logic.race import TOO_EARLY_LOCK_MS
from parlour.games.puzzles.state import COVERED
from parlour.games.puzzles.ui import panel
from parlour.games.puzzles.ui.answering.moving_paw import MovingPaw
from parlour.games.puzzles.ui.centre_card import (
    DECK_AT,
    DECK_SCALE,
    MIDDLE,
    CentreCard,
    Deck,
)
from parlour.games.puzzles.ui.house_rules.own_cards import OwnCards
from parlour.games.puzzles.ui.model import CardRow, PuzzleModels, RoundRow, SeatRow
from parlour.games.puzzles.ui.seat import SMALL_CARD, SeatPanel, place_areas
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint
from parlour.ui.widgets.prompts import ClockFace

_COUNT_FROM = 3
_OUTLINE = "#6FB0A2"
# Where the clock stands in each phase, if not on the pad.
_CLOCKS = {
    "study": QPointF(1148, 300),
    "studied": QPointF(1148, 300),
    "say": QPointF(1148, 440),
    "look": QPointF(958, 404),
    "ready": DECK_AT + QPointF(92, -104),
}
_SHORTEST_CLOCK_MS = 1000  # that is worth showing
_KEY_AT = QPointF(1146, 510)


class Board:
    def __init__(
        self,
        owner: Piece,
        models: PuzzleModels,
        players: tuple[Player, ...],
        by_points: bool,
        elapsed: Callable[[], int],
    ) -> None:
        self._owner, self._models, self._players = owner, models, players
        self._by_points = by_points
        self.on_touch: Callable[[], None] = lambda: None  # of the touch card
        self.on_answer: Callable[[str], None] = lambda choice: None  # pressed on the card
        self.on_miss: Callable[[], None] = lambda: None
        self.places: dict[int, SeatPanel] = {}
        self.card: CentreCard | None = None
        self._outline = Drawing(owner, faces.CARD.translated(MIDDLE), self._draw_outline)
        self.deck = Deck(owner)
        self.own_cards = OwnCards(owner, models.own_cards, players)
        self._key_to_fingers = Drawing(
            owner, paint.centred(220, 246).translated(_KEY_AT), self._draw_key
        )
        self.paw = MovingPaw(owner, elapsed)
        self.clock_face = ClockFace(owner)
        self.clock_face.setZValue(layers.CLOCK)
        models.seats.follow(self._show_seat)
        models.deck.follow(self.deck.show_row)
        models.card.follow(self._show_card, self._drop_card)
        models.round.follow(self._show_round)

    def cover(self, covered: bool) -> None:
        self.own_cards.setVisible(not covered)
        if covered:
            self.paw.rest()
        if self.card:
            self.card.forget_prepared()  # the window or the language may change meanwhile
            self.card.cover(covered)

    def show_keys(self, labels: dict[int, str], with_pads: Container[int]) -> None:
        for seat, place in self.places.items():
            place.key_label = labels.get(seat, "")
            place.has_pad = seat in with_pads
            place.update()

    def rub_by_itself(self) -> None:
        """For someone who has only one key to feel the touch card with."""
        if self.card:
            self.paw.rub(self.card.pad, RUB_MS)

    def show_time(self, limit: int | None, elapsed: int, is_heard: bool) -> bool:
        """Set the clock, the countdown and the locks. True if any of them is showing."""
        now, left = self._models.round.record(), max(0, (limit or 0) - elapsed)
        is_bot = now.actor is not None and bool(self._players[now.actor].bot)
        is_unseen = now.phase in ("countdown", "look") or (is_bot and now.phase != "ready")
        timed = (limit or 0) > _SHORTEST_CLOCK_MS and (now.is_hurried or not is_unseen)
        self.own_cards.show_time(elapsed)
        self.clock_face.show_in_turn(timed)
        if timed and limit:
            self.clock_face.set_time(left, limit)
        counting = now.phase == "countdown"
        number = max(1, math.ceil(_COUNT_FROM * left / limit)) if counting and limit else 0
        if self.card and self.card.count(number) and number and is_heard:
            sound.play("tick")
        locked = [_show_lock(place, 0 if counting else elapsed) for place in self.places.values()]
        return timed or counting or any(locked)

    def react(self, event: Event) -> None:
        place = None if event.seat is None else self.places[event.seat]
        if event.name == "locked" and place:
            motion.shake(place)
        elif event.name == "won" and place and self.card and not self._by_points:
            kind, hand = self.card.row.kind, place.row.hand
            self._fly(
                kind, MIDDLE, place.slot(len(hand) - 1) if kind in hand else place.brain_at, 0.4
            )
        elif event.name == "traded" and place:
            start = place.slot(len(place.row.hand))
            self._fly(cast(Kind, event.subject), start, place.brain_at, SMALL_CARD)

    def _show_seat(self, row: SeatRow) -> None:
        if row.seat not in self.places:
            area, player = place_areas(len(self._players))[row.seat], self._players[row.seat]
            self.places[row.seat] = SeatPanel(self._owner, player, row, area, self._by_points)
        self.places[row.seat].show_row(row)

    def _show_card(self, row: CardRow) -> None:
        if self.card is None:
            self.card = card = CentreCard(self._owner, row, self._players, self.on_touch)
            card.target.on_answer, card.target.on_miss = self.on_answer, self.on_miss
            card.setPos(DECK_AT)
            card.setScale(DECK_SCALE)
            card.appear_in_turn()
            # A moment after it has landed, so that the landing is smooth.
            prepare = partial(QTimer.singleShot, motion.QUICK_MS, card.prepare)
            motion.glide(card, MIDDLE, 1, ms=motion.FLIGHT_MS, done=prepare)
        self.card.show_row(row)

    def _drop_card(self, row: CardRow) -> None:
        if card := self.card:
            self.card = None
            card.leave()

    def _show_round(self, row: RoundRow) -> None:
        is_study = row.phase in ("study", "studied")
        is_spread = bool(self.card and self.card.row.is_away)
        for piece in (self.deck, self._outline):
            piece.show_in_turn(not (is_study or is_spread))
        kind = self.card.row.kind if self.card else None
        self._key_to_fingers.setVisible(is_spread and kind is not None and TYPES[kind].is_pose)
        self._key_to_fingers.update()
        if row.phase not in ("answer", "rub"):
            self.paw.rest()
        is_played = row.phase in ("countdown", "look", *COVERED, "judge")
        self.deck.show_back_as_key(kind if kind and TYPES[kind].is_pose and is_played else None)
        self.clock_face.setPos(_CLOCKS.get(row.phase, panel.CLOCK_AT))

    def _fly(self, kind: Kind, start: QPointF, end: QPointF, scale: float) -> None:
        card = Drawing(self._owner, faces.CARD, lambda p: faces.draw_back(p, kind, QPointF(), 1))
        card.setPos(start)
        card.setScale(scale)
        card.setZValue(layers.FLYING_CARD)
        card.appear_in_turn()
        motion.glide(card, end, SMALL_CARD, ms=motion.FLIGHT_MS, hop=30, done=card.remove)

    def _draw_key(self, painter: QPainter) -> None:
        if self.card:
            faces.draw_back(painter, self.card.row.kind, _KEY_AT, 0.5)

    def _draw_outline(self, painter: QPainter) -> None:
        hollow = paint.grown(self._outline.area, -34)
        paint.box(painter, hollow, 30, None, paint.pen(_OUTLINE, 3, True))


def _show_lock(place: SeatPanel, elapsed: int) -> bool:
    row = place.row
    left = 0 if row.sits_out else row.free_at_ms - elapsed
    whole = max(row.wait_ms, min(row.free_at_ms, TOO_EARLY_LOCK_MS))
    place.show_lock(max(0, 1 - left / whole) if left > 0 else None)
    return left > 0
