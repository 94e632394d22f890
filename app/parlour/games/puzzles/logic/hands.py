"""Cards won, traded and given up, and the jigsaw: B7 to B10, and B15."""

from msgspec.structs import replace

from parlour.engine.rules import Event, Outcome, require
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Kind
from parlour.games.puzzles.logic.deck import discard
from parlour.games.puzzles.state import GiveUp, Seat, State, Trade

HAND_LIMIT = 4
PIECES_TO_WIN = 4

NO_PAIR = phrase("puzzles", "Only two cards of one type make a brain piece.")


def pairs(seat: Seat) -> list[Kind]:
    return [kind for kind in dict.fromkeys(seat.hand) if seat.hand.count(kind) > 1]


def change_seat(state: State, seat: int, **changes: object) -> State:
    changed = replace(state.seats[seat], **changes)
    return replace(state, seats=(*state.seats[:seat], changed, *state.seats[seat + 1 :]))


def score(state: State) -> Outcome[State]:
    """Deal with a puzzle that has just ended."""
    assert state.card
    assert state.last
    kind, seat = state.card.kind, state.last.seat
    if seat is None or state.last.ending != "won":
        return Outcome(replace(discard(state, kind), sitting_out=None if state.own_cards else seat))
    state = change_seat(
        replace(state, sitting_out=None), seat, hand=(*state.seats[seat].hand, kind)
    )
    if kind in pairs(state.seats[seat]) and not (state.ask_to_trade and state.seats[seat].person):
        return trade(state, Trade(seat, kind))
    return Outcome(_next_phase(state))


def trade(state: State, action: Trade) -> Outcome[State]:
    require(state.phase in ("ready", "give_up"))
    require(action.kind in pairs(state.seats[action.seat]), NO_PAIR)
    state = _let_go(_let_go(state, action.seat, action.kind), action.seat, action.kind)
    events = (Event("traded", action.seat, action.kind), Event("piece", action.seat))
    return Outcome(add_piece(state, action.seat), events)


def give_up(state: State, action: GiveUp) -> Outcome[State]:
    hand = state.seats[action.seat].hand
    require(state.phase == "give_up" and len(hand) > HAND_LIMIT and action.kind in hand)
    state = _next_phase(_let_go(state, action.seat, action.kind))
    return Outcome(state, (Event("gave_up", action.seat, action.kind),))


def add_piece(state: State, seat: int) -> State:
    return _next_phase(change_seat(state, seat, pieces=state.seats[seat].pieces + 1))


def _let_go(state: State, seat: int, kind: Kind) -> State:
    hand = list(state.seats[seat].hand)
    hand.remove(kind)
    return discard(change_seat(state, seat, hand=tuple(hand)), kind)


def _next_phase(state: State) -> State:
    if any(seat.pieces == PIECES_TO_WIN for seat in state.seats):
        return replace(state, phase="over")
    too_many = any(len(seat.hand) > HAND_LIMIT for seat in state.seats)
    return replace(state, phase="give_up" if too_many else "ready")
