"""How long the table waits between one answer and the next face."""

from parlour.games.puzzles.logic import everyone, hands, race
from parlour.games.puzzles.state import State

BRISK_COUNTDOWN_MS = 1000
AFTER_JUDGING_MS = 400  # the table has seen the solution already
AFTER_RIGHT_MS = 2600
AFTER_WRONG_MS = 5000  # long enough to see why, or to say "Count it"


def is_brisk(state: State) -> bool:
    return state.deals_itself or bool(everyone.waiting(state) and None in state.own_cards)


def countdown_ms(state: State) -> int:
    return BRISK_COUNTDOWN_MS if is_brisk(state) else race.COUNTDOWN_MS


def before_next_card_ms(state: State) -> int | None:
    """None if it waits for someone to turn it."""
    last = state.last
    if last is None or not is_brisk(state) or any(map(hands.pairs, state.seats)):
        return None
    if last.ending == "won" and last.is_judged:
        return AFTER_JUDGING_MS
    return AFTER_RIGHT_MS if last.ending in ("won", "returned") else AFTER_WRONG_MS
