"""Changing a verdict, until the next card is turned."""

from msgspec.structs import replace

from parlour.engine.rules import Event, Outcome, require
from parlour.games.puzzles.logic import challenge, race
from parlour.games.puzzles.state import Standing, State


def standing_of(state: State) -> Standing:
    return Standing(state.seats, state.discards, state.first_right)


def is_open(state: State) -> bool:
    """Whether the verdict on a person's answer can be changed. A right pick is beyond doubt."""
    last = state.last
    if not (last and state.before_verdict and state.phase in ("ready", "give_up")):
        return False
    is_doubtful = last.ending in ("failed", "late", "challenge_failed") or last.is_judged
    return is_doubtful and last.seat is not None and state.seats[last.seat].person


def overrule(state: State) -> Outcome[State]:
    """The other verdict, still to be scored."""
    require(is_open(state))
    before, last = state.before_verdict, state.last
    assert before
    assert last
    assert last.seat is not None
    state = replace(
        state, seats=before.seats, discards=before.discards, first_right=before.first_right
    )
    if last.ending == "challenge_failed":
        outcome = challenge.settle(state, last.seat, True)
    else:
        outcome = race.end(state, "failed" if last.ending == "won" else "won", True)
    return Outcome(outcome.state, (Event("overruled", last.seat), *outcome.events))
