"""What each player did well, and which cards they got right."""

from collections import Counter
from collections.abc import Iterator

from parlour.engine.recap import Recap, one_each
from parlour.engine.text import Phrase, phrase
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.state import Seat, State


def recap(state: State) -> Recap:
    praise = one_each([list(_true_things(state, seat)) for seat in state.seats])
    return Recap(praise, tuple(seat.solved for seat in state.seats))


def _true_things(state: State, seat: Seat) -> Iterator[Phrase]:
    times = sorted(other.quickest_ms for other in state.seats if other.quickest_ms)
    if len(times) > 1 and seat.quickest_ms == times[0] < times[1]:
        yield phrase("endings", "Yours was the quickest right answer.")
    if "touch" in seat.solved:
        yield phrase("endings", "You knew a card just by feeling it.")
    if len(seat.solved) > 1:
        yield phrase("endings", "You got %n card(s) right.", "", len(seat.solved))
    for kind, _ in Counter(seat.solved).most_common(1):
        yield phrase("endings", "You solved this puzzle: {puzzle}").fill(puzzle=TYPES[kind].name)
    if seat.slaps:
        yield phrase("endings", "You were brave, and had a go.")
