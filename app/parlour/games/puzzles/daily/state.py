"""The daily puzzles' state and view: Brain Race's, and the run so far."""

from msgspec import Struct, field

from parlour.games.puzzles.cards import Kind
from parlour.games.puzzles.state import State, View


class Answer(Struct, frozen=True, array_like=True):
    points: int  # none if it was wrong
    after_ms: int


class DailyState(State, frozen=True):
    steps: dict[Kind, int] = field(default_factory=dict)  # on the ladder
    solved_before: dict[Kind, int] = field(default_factory=dict)
    rungs: tuple[int, ...] = ()  # of each card
    run: tuple[Answer, ...] = ()
    ghost: tuple[Answer, ...] = ()  # the run that is raced


class DailyView(View, frozen=True):
    run: tuple[Answer, ...] = ()
    ghost: tuple[Answer, ...] = ()
