"""Automatic head starts: whoever keeps winning waits longer, until the race is even."""

from msgspec.structs import replace

from parlour.games.puzzles.state import State

LONGEST_WAIT_MS = 12_000
_STEP_MS = 100  # waits are round numbers


def adjust(state: State) -> State:
    """After a puzzle that was won."""
    assert state.race
    assert state.race.slapper is not None
    winner = state.race.slapper
    # Steps are a share of how long this table takes, and shrink as the right wait is neared.
    step = min(state.race.slap_ms, 6000) * max(0.3, 1.0 / state.round**0.5)
    progress = [2 * seat.pieces + len(seat.hand) / 2 for seat in state.seats]
    waits = {}
    for index, seat in enumerate(state.seats):
        if not seat.automatic:
            continue
        lead = progress[index] - max(progress[:index] + progress[index + 1 :])
        if index == winner:
            waits[index] = seat.wait_ms + step * (1 if lead > 0 else 0.3)
        else:
            waits[index] = seat.wait_ms - step * (0.3 if lead > 0 else 1) / (len(progress) - 1)
    # If everyone would wait, nobody needs to wait that part.
    common = min(waits.values()) if len(waits) == len(progress) else 0
    seats = list(state.seats)
    for index, wait in waits.items():
        wait_ms = round((wait - common) / _STEP_MS) * _STEP_MS
        seats[index] = replace(seats[index], wait_ms=min(LONGEST_WAIT_MS, max(0, wait_ms)))
    return replace(state, seats=tuple(seats))
