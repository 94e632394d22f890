"""Rounds in which everyone answers a card of their own, in the order in which they slap."""

from msgspec.structs import replace

from parlour.engine.rules import Event, Outcome
from parlour.games.puzzles.state import Race, State

LAST_CHANCE_MS = 10_000  # for the others, once someone has been right


def waiting(state: State) -> list[int]:
    """The seats that have a card yet to answer."""
    return [seat for seat, card in enumerate(state.own_cards) if card]


def without(state: State, *seats: int) -> State:
    """With these seats' cards put away."""
    left = tuple(None if seat in seats else card for seat, card in enumerate(state.own_cards))
    return replace(state, own_cards=left)


def hurried(state: State) -> list[int]:
    """The seats whose last chance runs out. A little one has no clock."""
    return [seat for seat in waiting(state) if not state.seats[seat].little]


def go_on(state: State) -> Outcome[State]:
    """Show the cards that are left again."""
    assert state.race
    before, is_won = state.race, state.first_right is not None
    race = Race(
        free_at_ms=tuple(0 if is_won else max(0, at - before.slap_ms) for at in before.free_at_ms),
        look_ms=LAST_CHANCE_MS if is_won and hurried(state) else None,
        looked_ms=before.looked_ms + before.slap_ms,
    )
    state = replace(
        state,
        phase="countdown",
        turned=state.turned + 1,
        round=state.round + 1,
        card=state.own_cards[waiting(state)[0]],
        race=race,
        last=None,
        before_verdict=None,
    )
    return Outcome(state, (Event("went_on"),))
