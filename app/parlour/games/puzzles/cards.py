"""Cards as data. A face is laid out round (0, 0), on a card of 430 by 480."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

__all__ = [
    "CHALLENGE",
    "LEVELS",
    "PUZZLE_KINDS",
    "TOUCH_CARDS",
    "Card",
    "Face",
    "Hand",
    "Kind",
    "Labyrinth",
    "Level",
    "Line",
    "Logic",
    "Mark",
    "Pictures",
    "Placed",
    "Point",
    "Pose",
    "Touch",
]

# Each puzzle has a record in `kinds` and a painter in `card_art`, in modules of its name.
Kind: TypeAlias = Literal[
    "memory", "labyrinth", "odd", "coordination", "pair", "frequency", "logic", "touch"
]
PUZZLE_KINDS: tuple[Kind, ...] = get_args(Kind)[:-1]

Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

Touch: TypeAlias = Literal[
    "towel", "candy", "cow", "ball", "sand", "footprint", "snake", "strawberry", "turtle", "sea"
]
TOUCH_CARDS: tuple[Touch, ...] = get_args(Touch)

Hand: TypeAlias = Literal["left", "right"]
Point: TypeAlias = tuple[int, int]
Line: TypeAlias = tuple[Point, ...]


class Placed(Struct, frozen=True, array_like=True):
    picture: str
    x: int
    y: int
    size: int
    tilt: int = 0


class Pictures(Struct, frozen=True, tag="pictures"):
    pictures: tuple[Placed, ...]


class Labyrinth(Struct, frozen=True, tag="labyrinth"):
    figure: Placed
    pictures: tuple[Placed, ...]  # the catches
    strings: tuple[Line, ...]  # control points, from the top down: see geometry.arcs


class Logic(Struct, frozen=True, tag="logic"):
    gap: Line
    pieces: tuple[Line, ...]
    pictures: tuple[Placed, ...]  # one under each piece, to name it by
    style: int  # of the figure that has the gap


class Mark(Struct, frozen=True, array_like=True):
    hand: Hand
    finger: int  # 1 is the thumb
    spot: str

    @property
    def code(self) -> str:
        """How it is given as an answer."""
        return f"{self.hand}/{self.finger}/{self.spot}"


class Pose(Struct, frozen=True, tag="pose", omit_defaults=True):
    marks: tuple[Mark, ...]
    child: int = 0  # which of them is drawn


Face: TypeAlias = Pictures | Labyrinth | Logic | Pose


class Card(Struct, frozen=True, omit_defaults=True):
    """A challenge card has only its kind."""

    kind: Kind
    face: Face | None = None
    answer: tuple[str, ...] = ()  # in any order
    pad: tuple[str, ...] = ()
    small_pad: tuple[str, ...] = ()  # for little ones
    group: str = ""  # odd one out: what the other three are

    @property
    def is_challenge(self) -> bool:
        return self == CHALLENGE


CHALLENGE = Card("touch")
