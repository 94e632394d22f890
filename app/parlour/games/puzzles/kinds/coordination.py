"""Which finger goes where. The picture is a mirror: its left is the player's left."""

from typing import get_args

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Card, Hand, Level, Mark, Point, Pose
from parlour.games.puzzles.kinds.common import CardType

HANDS: tuple[Hand, ...] = get_args(Hand)
FINGERS = (1, 2, 3, 4, 5)
SPOTS: dict[str, Point] = {
    "head": (0, -135),
    "forehead": (0, -52),
    "nose": (0, 28),
    "chin": (0, 124),
    "left-ear": (-138, 0),
    "right-ear": (138, 0),
    "left-cheek": (-74, 44),
    "right-cheek": (74, 44),
    "left-shoulder": (-84, 180),
    "right-shoulder": (84, 180),
}
EVERY_MARK = tuple(
    Mark(hand, finger, spot) for hand in HANDS for finger in FINGERS for spot in SPOTS
)

CHILDREN = 6

_ON_THE_FACE = ("head", "forehead", "nose", "chin", "{}-cheek", "{}-ear")
# By level: fingers far enough apart, and what one small hand can span with them, lowest spot first.
_FINGERS = {
    "easy": ((1,), (2,), (5,)),
    "medium": tuple((finger,) for finger in FINGERS),
    "hard": ((1, 2), (1, 3), (1, 4), (1, 5), (2, 5)),
    "expert": ((1, 2, 3), (1, 2, 4), (1, 2, 5), (1, 3, 5), (1, 3, 4)),
}
_SPANS = {
    "easy": tuple((spot,) for spot in _ON_THE_FACE),
    "medium": tuple((spot,) for spot in SPOTS),
    "hard": (
        ("chin", "nose"),
        ("nose", "forehead"),
        ("chin", "{}-cheek"),
        ("{}-cheek", "forehead"),
        ("{}-cheek", "{}-ear"),
    ),
    "expert": (
        ("chin", "nose", "forehead"),
        ("chin", "{}-cheek", "{}-ear"),
        ("{}-cheek", "nose", "forehead"),
    ),
}


def make(dice: Dice, level: Level) -> Card:
    hand = dice.pick(HANDS)
    both = zip(dice.pick(_FINGERS[level]), dice.pick(_SPANS[level]), strict=True)
    marks = tuple(Mark(hand, finger, spot.format(hand)) for finger, spot in both)
    face = Pose(marks, dice.below(CHILDREN))
    return Card("coordination", face, tuple(mark.code for mark in marks))


def solve(face: Pose) -> list[str]:
    return [mark.code for mark in face.marks]


TYPE = CardType(
    name=phrase("card types", "Coordination"),
    task=phrase("card types", "Which finger goes where?"),
    explanation=phrase(
        "puzzle rules",
        "Blue circles are your left hand and orange squares your right. The thumb is 1. Put "
        "that finger on that spot, as in a mirror, and slap the card with your other hand.",
    ),
    colour="#F6CB4A",
    thinking_ms=3600,
    make=make,
    solve=solve,
    is_pose=True,
    points_at_answer=False,
    cue=phrase("puzzles", "Do it, and slap the card with your other hand!"),
    question=phrase("puzzles", "{name}, which finger, and where?"),
)
