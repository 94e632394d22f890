"""The one interface that every game's rules and computer players have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct

from parlour.engine.dice import Dice
from parlour.engine.setup import Setup
from parlour.engine.text import ExplainedError, Phrase, phrase

__all__ = [
    "AnyWord",
    "Bot",
    "Due",
    "Event",
    "IllegalMoveError",
    "Outcome",
    "Result",
    "Rules",
    "require",
]

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
View_co = TypeVar("View_co", covariant=True)

NOT_NOW = phrase("rules", "That cannot be done just now.")
NOT_YOUR_TURN = phrase("rules", "It is someone else's turn.")


class IllegalMoveError(ExplainedError):
    """The rules do not allow this action now. Nothing has changed."""


def require(allowed: bool, reason: Phrase = NOT_NOW) -> None:
    if not allowed:
        raise IllegalMoveError(reason)


class Event(Struct, frozen=True):
    """Something that the whole table saw happen. It never carries a secret."""

    name: str
    seat: int | None = None
    subject: int | str | None = None


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()
    # An aside, such as a slap that came second, leaves the move and its clock running.
    aside: bool = False


@dataclass(frozen=True)
class Due(Generic[Action]):
    """An action that happens by itself, this long after the move began."""

    after_ms: int
    action: Action
    hurries: bool = False  # it is a person's time that runs out, so "longer clocks" applies
    lingers: bool = False  # with people at the screen it never comes, and they move on themselves


@dataclass(frozen=True)
class AnyWord(Generic[Action]):
    """A choice that takes a word, and so is described and not listed."""

    letters: tuple[str, ...]
    shortest: int
    longest: int
    action: Callable[[str], Action]


class Result(Struct, frozen=True):
    """By seat. Equal scores share a place: 1, 1, 3."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    turns: int
    is_shared: bool = False  # they played together, so nobody has beaten anybody

    @classmethod
    def ranking(cls, scores: Sequence[int], turns: int) -> Self:
        places = tuple(1 + sum(other > score for other in scores) for score in scores)
        return cls(tuple(scores), places, turns)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class Rules(Protocol[State, Action, View_co]):
    """Pure functions over frozen data."""

    @property
    def state_type(self) -> type[State]: ...

    def start(self, setup: Setup, seed: int) -> State: ...

    def apply(self, state: State, action: Action) -> Outcome[State]:
        """Raises IllegalMoveError."""

    def view(self, state: State, viewer: int | None) -> View_co:
        """What that seat may know; for None, what anyone watching may know."""

    def choices(self, state: State, seat: int) -> Sequence[Action | AnyWord[Action]]: ...

    def in_charge(self, state: State) -> int | None:
        """The seat that has the screen to itself, if one has."""

    def deadline(self, state: State) -> Due[Action] | None: ...

    def result(self, state: State) -> Result | None: ...


# A computer player. It keeps nothing: what it remembers is in its view, and so in the save.
# It returns None to leave the move to someone else.
Bot = Callable[[View, Sequence[Action | AnyWord[Action]], Dice], Due[Action] | None]
