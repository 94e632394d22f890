"""The hat game's state, actions and view."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

__all__ = [
    "SURFACES",
    "Action",
    "Claim",
    "Deed",
    "Lift",
    "Lining",
    "Phase",
    "PutBack",
    "Settle",
    "Sighting",
    "StartFeeling",
    "State",
    "Surface",
    "Turn",
    "View",
    "look_alikes",
]

Surface: TypeAlias = Literal[
    "straight", "wavy", "zigzag",
    "domes", "rings", "studs",
    "basket", "knit", "net",
    "fur", "wood", "sand",
]  # fmt: skip
SURFACES: tuple[Surface, ...] = get_args(Surface)

Phase: TypeAlias = Literal[
    "pick",  # no hat is lifted
    "look_away",  # secret feeling: play waits for the others
    "first",  # hat 1 is in hand
    "second",  # and hat 2 lies on the grass
    "claimed",  # the table sees how a claim came out
    "over",
]


def look_alikes(surface: Surface) -> tuple[Surface, ...]:
    """Its family of three, itself included."""
    start = SURFACES.index(surface) // 3 * 3
    return SURFACES[start : start + 3]


class Lining(Struct, frozen=True):
    """A hat's underside: a surface, turned and shifted so that no landmark gives it away."""

    surface: Surface
    degrees: int
    shift: tuple[int, int]


class Sighting(Struct, frozen=True):
    """A pixie bared or a hat's lining learned, and by whom: None is everyone."""

    of: Literal["pixie", "hat"]
    number: int
    surface: Surface
    turn: int
    by: int | None = None


class Turn(Struct, frozen=True):
    """What everyone knows of the turn. Pixies, and the places of hats, go by their number."""

    number: int
    seat: int
    phase: Phase = "pick"
    first: int | None = None  # where hat 1 came from
    second: int | None = None
    named: int | None = None  # the pixie claimed
    right: bool = False


class Deed(Struct, frozen=True):
    """How a turn ended, which everyone saw."""

    seat: int
    kind: Literal["found", "swapped", "put_back", "wrong"]
    pixie: int | None = None  # if one was won


class State(Struct, frozen=True):
    easy: bool  # H13: a hat's place is a spot on the grass, not a pixie's head
    secret: bool
    secretive: tuple[bool, ...]  # by seat: play waits for the others to look away
    surfaces: tuple[Surface, ...]  # by pixie
    linings: tuple[Lining, ...]  # by hat; a hat's number is only the place where it started
    hats: tuple[int | None, ...]  # by place; a lifted hat keeps its place until the turn ends
    won: tuple[tuple[int, ...], ...]  # by seat: pixies, in the order won
    turn: Turn
    sightings: tuple[Sighting, ...] = ()
    deeds: tuple[Deed, ...] = ()  # a game that 0.1.0 began lacks its first ones
    little: tuple[int, ...] = ()  # the seats for which linings are upright
    first_character: int = 0  # who pixie 0 is; the others follow on
    moon_steps: int = 0  # playing together: the turns with no pixie that bring the moon up
    moon: int = 0  # how many of those there have been

    @property
    def moon_is_up(self) -> bool:
        return 0 < self.moon_steps == self.moon


class View(Struct, frozen=True):
    easy: bool
    secret: bool
    surfaces: tuple[Surface | None, ...]  # of the pixies that are bare
    hats: tuple[int | None, ...]
    won: tuple[tuple[int, ...], ...]
    turn: Turn
    felt: Lining | None  # only for whoever holds the hat
    shown: Lining | None  # a claimed hat, turned over
    sightings: tuple[Sighting, ...]  # those that the viewer was party to
    little: tuple[int, ...] = ()
    first_character: int = 0
    moon_steps: int = 0
    moon: int = 0

    @property
    def moon_is_up(self) -> bool:
        return 0 < self.moon_steps == self.moon


class Lift(Struct, frozen=True):
    """Take hat 1 (H3), or put hat 2 on the grass (H6)."""

    seat: int
    place: int


class StartFeeling(Struct, frozen=True):
    seat: int


class Claim(Struct, frozen=True):
    seat: int
    pixie: int


class PutBack(Struct, frozen=True):
    seat: int


class Settle(Struct, frozen=True):
    """Everyone has seen how the claim came out."""


Action: TypeAlias = Lift | StartFeeling | Claim | PutBack | Settle
