"""Automatic head starts: whoever keeps winning waits longer, until the race is even."""

from msgspec.structs import replace

from parlour.games.puzzles.state import State

LONGEST_WAIT_MS = 12_000
_LARGEST_STEP_MS = 6000
_ROUNDING_MS = 100


def adjust(state: State) -> State:
    """After a puzzle that was won."""
    assert state.race
    assert state.race.slapper is not None
    winner, seats = state.race.slapper, state.seats
    progress = [4 * seat.pieces + len(seat.hand) for seat in seats]
    # A game is only some fifteen puzzles long, so the first steps are as long as the slap took.
    # They shrink as the right wait is neared, and are small for a winner who is still behind.
    step = min(state.race.slap_ms, _LARGEST_STEP_MS) * 1.25 * max(0.3, state.round**-0.5)
    if progress[winner] <= max(progress[:winner] + progress[winner + 1 :]):
        step *= 0.3
    # The winner falls back by one step: by waiting, or else by the others waiting less.
    waits = {index: float(seat.wait_ms) for index, seat in enumerate(seats) if seat.automatic}
    if winner in waits:
        waits[winner] += step
    else:
        waits = {index: wait - step / (len(seats) - 1) for index, wait in waits.items()}
    # If everyone would wait, nobody needs to wait that part.
    common = min(waits.values()) if len(waits) == len(seats) else 0
    adjusted = list(seats)
    for index, wait in waits.items():
        wait_ms = round((wait - common) / _ROUNDING_MS) * _ROUNDING_MS
        adjusted[index] = replace(seats[index], wait_ms=min(LONGEST_WAIT_MS, max(0, wait_ms)))
    return replace(state, seats=tuple(adjusted))
