"""The touch challenge: B11 and B12."""

from msgspec.structs import replace

from parlour.engine.rules import NOT_YOUR_TURN, Event, Outcome, require
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import TOUCH_CARDS
from parlour.games.puzzles.logic.deck import discard, shuffle_back
from parlour.games.puzzles.logic.hands import add_piece, change_seat
from parlour.games.puzzles.state import HandOver, Last, NameTouch, StartRubbing, State

RUB_MS = 10_000

OTHERS_CHOOSE = phrase("puzzles", "The others choose the touch card.")


def hand_over(state: State, action: HandOver) -> Outcome[State]:
    require(state.phase == "choose" and action.card in TOUCH_CARDS)
    require(action.seat != state.challenger, OTHERS_CHOOSE)
    return Outcome(replace(state, phase="handed", touch_card=action.card), (Event("handed"),))


def start_rubbing(state: State, action: StartRubbing) -> Outcome[State]:
    require(state.phase == "handed")
    require(action.seat == state.challenger, NOT_YOUR_TURN)
    return Outcome(replace(state, phase="rub"))


def name_touch(state: State, action: NameTouch) -> Outcome[State]:
    """Whoever is sure need not use up the ten seconds."""
    require(state.phase in ("rub", "name") and action.card in TOUCH_CARDS)
    require(action.seat == state.challenger, NOT_YOUR_TURN)
    return settle(
        replace(state, touch_answer=action.card), action.seat, action.card == state.touch_card
    )


def settle(state: State, seat: int, right: bool) -> Outcome[State]:
    last = Last("challenge_won" if right else "challenge_failed", seat)
    state = replace(state, phase="ready", last=last)
    returns = right and state.challenge_returns
    state = shuffle_back(state, "touch") if returns else discard(state, "touch")
    if not right:
        return Outcome(state, (Event("challenge_failed", seat),))
    state = change_seat(state, seat, solved=(*state.seats[seat].solved, "touch"))
    return Outcome(add_piece(state, seat), (Event("challenge_won", seat), Event("piece", seat)))
