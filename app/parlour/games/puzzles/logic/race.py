"""One puzzle, from the countdown to its answer: B5, B6 and B16."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import NOT_YOUR_TURN, Event, Outcome, require
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.kinds.common import LONG_ANSWER_MS
from parlour.games.puzzles.kinds.coordination import EVERY_MARK
from parlour.games.puzzles.logic import everyone
from parlour.games.puzzles.logic.hands import change_seat
from parlour.games.puzzles.state import COVERED, Ending, Last, Pick, Race, Slap, State

COUNTDOWN_MS = 2400
TOO_EARLY_LOCK_MS = 1000
SKIP_AFTER_MS = 20_000
POSE_MS = 3000

SITTING_OUT = phrase("puzzles", "Sitting out means no slapping this time.")
TOO_LATE = phrase("puzzles", "Someone else was quicker.")
STILL_LOCKED = phrase("puzzles", "Too early! That key is locked for a moment.")
HAS_ANSWERED = phrase("puzzles", "You have had your card. Now the others try theirs.")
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
    is_little = state.seats[race.slapper].little and not race.is_helped
    whole = card.small_pad if is_little else card.pad
    return tuple(choice for choice in whole if choice not in race.ruled_out)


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
    race = current(state)[1]
    seat, wait_ms = action.seat, state.seats[action.seat].wait_ms
    require(not state.own_cards or seat in everyone.waiting(state), HAS_ANSWERED)
    if state.phase == "countdown":
        return _lock(state, seat, max(wait_ms, TOO_EARLY_LOCK_MS))
    if state.phase in COVERED:
        return _come_second(state, action)
    if action.after_ms < race.free_at_ms[seat]:
        require(wait_ms > 0, STILL_LOCKED)
        return _lock(state, seat, max(race.free_at_ms[seat], action.after_ms + wait_ms))
    state = _cover(replace(state, race=replace(race, slap_ms=action.after_ms)), action)
    if action.choice and state.phase == "answer":
        require(TYPES[current(state)[0].kind].points_at_answer)
        require(action.choice in current(state)[0].pad, NOT_ON_THE_PAD)
        return _answer(state, (action.choice,))
    return Outcome(state, (Event("slapped", seat),))


def _cover(state: State, action: Slap) -> State:
    (card, race), seat = current(state), action.seat
    card = (state.own_cards and state.own_cards[seat]) or card
    race = replace(race, slapper=seat, stamp_ms=action.stamp_ms, blur_ms=action.blur_ms)
    # Only people can judge a pose or hear an answer.
    judged = state.seats[seat].person and sum(other.person for other in state.seats) > 1
    aloud = judged and (state.out_loud or TYPES[card.kind].is_pose)
    return replace(state, card=card, race=race, phase="say" if aloud else "answer")


def _come_second(state: State, action: Slap) -> Outcome[State]:
    """The order in which presses are heard is the devices', so their own times decide."""
    race, seat = current(state)[1], action.seat
    assert race.slapper is not None
    require(seat != race.slapper and seat not in race.tied)
    require(race.free_at_ms[seat] <= race.slap_ms, TOO_LATE)
    lead = race.stamp_ms - action.stamp_ms
    if race.blur_ms is not None and action.blur_ms is not None and not race.picks:
        if lead > race.blur_ms + action.blur_ms:
            state = _cover(replace(state, race=replace(race, margin_ms=lead, tied=())), action)
            return Outcome(state, (Event("slapped", seat), Event("second", race.slapper)), True)
        if -lead <= race.blur_ms + action.blur_ms:
            return _draw_lots(state, action)
    require(race.margin_ms is None, TOO_LATE)
    race = replace(race, margin_ms=max(0, -lead))
    return Outcome(replace(state, race=race), (Event("second", seat),), aside=True)


def _draw_lots(state: State, action: Slap) -> Outcome[State]:
    """The newcomer wins one time in as many as there now are, which is fair to them all."""
    race, dice = current(state)[1], Dice(state.luck)
    assert race.slapper is not None
    tied = (*(race.tied or (race.slapper,)), action.seat)
    takes_over = dice.below(len(tied)) == 0
    state = replace(state, race=replace(race, tied=tied, margin_ms=0), luck=dice.state)
    if takes_over:
        # At the first one's time, so that whether a third is tied does not depend on the lot.
        state = _cover(state, replace(action, stamp_ms=race.stamp_ms, blur_ms=race.blur_ms))
    return Outcome(state, (Event("tied", action.seat),), aside=True)


def pick(state: State, action: Pick) -> Outcome[State]:
    require(state.phase == "answer")
    race = current(state)[1]
    require(action.seat == race.slapper, NOT_YOUR_TURN)
    require(action.choice in pad(state), NOT_ON_THE_PAD)
    picks = tuple(choice for choice in race.picks if choice != action.choice)
    if picks == race.picks:
        picks += (action.choice,)
    return _answer(state, picks)


def _answer(state: State, picks: tuple[str, ...]) -> Outcome[State]:
    card, race = current(state)
    state = replace(state, race=replace(race, picks=picks))
    if len(picks) < len(card.answer):
        return Outcome(state, (Event("picked", race.slapper),), aside=True)
    return end(state, "won" if set(picks) == set(card.answer) else "failed")


def run_out_of_looking(state: State) -> Outcome[State]:
    race = current(state)[1]
    if race.look_ms is None:
        return Outcome(replace(state, race=replace(race, can_skip=True)), aside=True)
    rest = everyone.without(state, *everyone.hurried(state))
    if not everyone.waiting(rest):
        return end(state, "late")
    card = rest.own_cards[everyone.waiting(rest)[0]]
    rest = replace(rest, card=card, race=replace(race, look_ms=None))
    return Outcome(rest, (Event("missed"),), aside=True)


def end(state: State, ending: Ending, is_judged: bool = False) -> Outcome[State]:
    slapper = current(state)[1].slapper
    state = replace(state, phase="ready", last=Last(ending, slapper, is_judged))
    state = everyone.without(state, *(everyone.waiting(state) if slapper is None else [slapper]))
    if state.own_cards and ending == "won" and state.first_right is None:
        state = replace(state, first_right=slapper)
    if slapper is not None:
        state = _note_answer(state, slapper, ending == "won")
    return Outcome(state, (Event(ending, slapper),))


def _note_answer(state: State, slapper: int, is_right: bool) -> State:
    (card, race), seat = current(state), state.seats[slapper]
    state = change_seat(state, slapper, slaps=seat.slaps + 1)
    if not is_right:
        return state
    taken_ms = race.looked_ms + race.slap_ms
    quickest = min(seat.quickest_ms or taken_ms, taken_ms)
    return change_seat(state, slapper, solved=(*seat.solved, card.kind), quickest_ms=quickest)


def _lock(state: State, seat: int, until_ms: int) -> Outcome[State]:
    race = current(state)[1]
    free_at = (*race.free_at_ms[:seat], until_ms, *race.free_at_ms[seat + 1 :])
    state = replace(state, race=replace(race, free_at_ms=free_at))
    return Outcome(state, (Event("locked", seat),), aside=True)
