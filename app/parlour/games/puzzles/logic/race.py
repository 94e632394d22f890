"""One puzzle, from the countdown to its answer: B5, B6 and B16."""

from msgspec.structs import replace

from parlour.engine.rules import NOT_YOUR_TURN, Event, Outcome, require
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.kinds.common import LONG_ANSWER_MS
from parlour.games.puzzles.kinds.coordination import EVERY_MARK
from parlour.games.puzzles.logic.hands import change_seat
from parlour.games.puzzles.state import COVERED, Ending, Last, Pick, Race, Slap, State

COUNTDOWN_MS = 2400
TOO_EARLY_LOCK_MS = 1000
SKIP_AFTER_MS = 20_000
POSE_MS = 3000

SITTING_OUT = phrase("puzzles", "Sitting out means no slapping this time.")
TOO_LATE = phrase("puzzles", "Someone else was quicker.")
STILL_LOCKED = phrase("puzzles", "Too early! That key is locked for a moment.")
NOT_ON_THE_PAD = phrase("puzzles", "Choose one of the pictures.")

_MARK_CODES = tuple(mark.code for mark in EVERY_MARK)


def current(state: State) -> tuple[Card, Race]:
    assert state.card
    assert state.race
    return state.card, state.race


def pad(state: State) -> tuple[str, ...]:
    """What the slapper may pick."""
    card, race = current(state)
    assert race.slapper is not None
    if TYPES[card.kind].is_pose:
        return _MARK_CODES
    return card.small_pad if state.seats[race.slapper].little else card.pad


def answer_ms(state: State) -> int | None:
    card, race = current(state)
    assert race.slapper is not None
    if state.seats[race.slapper].little:
        return None
    if TYPES[card.kind].is_pose and state.phase == "say":
        return POSE_MS
    return LONG_ANSWER_MS if len(card.answer) > 1 else TYPES[card.kind].answer_ms


def slap(state: State, action: Slap) -> Outcome[State]:
    require(action.round == state.round and state.phase in ("countdown", "look", *COVERED))
    require(action.seat != state.sitting_out, SITTING_OUT)
    card, race = current(state)
    seat, wait_ms = action.seat, state.seats[action.seat].wait_ms
    if state.phase == "countdown":
        return _lock(state, seat, max(wait_ms, TOO_EARLY_LOCK_MS))
    if state.phase in COVERED:
        require(seat != race.slapper)
        require(race.margin_ms is None and race.free_at_ms[seat] <= race.slap_ms, TOO_LATE)
        race = replace(race, margin_ms=max(0, action.stamp_ms - race.stamp_ms))
        return Outcome(replace(state, race=race), (Event("second", seat),), aside=True)
    if action.after_ms < race.free_at_ms[seat]:
        require(wait_ms > 0, STILL_LOCKED)
        return _lock(state, seat, max(race.free_at_ms[seat], action.after_ms + wait_ms))
    race = replace(race, slapper=seat, slap_ms=action.after_ms, stamp_ms=action.stamp_ms)
    # Only people can judge a pose or hear an answer.
    judged = state.seats[seat].person and sum(other.person for other in state.seats) > 1
    aloud = judged and (state.out_loud or TYPES[card.kind].is_pose)
    state = replace(state, race=race, phase="say" if aloud else "answer")
    return Outcome(state, (Event("slapped", seat),))


def pick(state: State, action: Pick) -> Outcome[State]:
    require(state.phase == "answer")
    card, race = current(state)
    require(action.seat == race.slapper, NOT_YOUR_TURN)
    require(action.choice in pad(state), NOT_ON_THE_PAD)
    picks = tuple(choice for choice in race.picks if choice != action.choice)
    if picks == race.picks:
        picks += (action.choice,)
    state = replace(state, race=replace(race, picks=picks))
    if len(picks) < len(card.answer):
        return Outcome(state, (Event("picked", action.seat),), aside=True)
    return end(state, "won" if set(picks) == set(card.answer) else "failed")


def end(state: State, ending: Ending) -> Outcome[State]:
    slapper = current(state)[1].slapper
    state = replace(state, phase="ready", last=Last(ending, slapper))
    if slapper is not None:
        state = _note_answer(state, slapper, ending == "won")
    return Outcome(state, (Event(ending, slapper),))


def _note_answer(state: State, slapper: int, is_right: bool) -> State:
    (card, race), seat = current(state), state.seats[slapper]
    state = change_seat(state, slapper, slaps=seat.slaps + 1)
    if not is_right:
        return state
    quickest = min(seat.quickest_ms or race.slap_ms, race.slap_ms)
    return change_seat(state, slapper, solved=(*seat.solved, card.kind), quickest_ms=quickest)


def _lock(state: State, seat: int, until_ms: int) -> Outcome[State]:
    race = current(state)[1]
    free_at = (*race.free_at_ms[:seat], until_ms, *race.free_at_ms[seat + 1 :])
    state = replace(state, race=replace(race, free_at_ms=free_at))
    return Outcome(state, (Event("locked", seat),), aside=True)
