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

_MIDDLE = ("head", "forehead", "nose", "chin")
# What one small hand can span, lower spot first; and fingers far enough apart to do it.
_SPANS = (("chin", "nose"), ("nose", "forehead"), ("chin", "{}-cheek"), ("{}-cheek", "forehead"))
_SPREADS = ((1, 2), (1, 3), (1, 4), (1, 5), (2, 5))


def make(dice: Dice, level: Level) -> Card:
    hand = dice.pick(HANDS)
    if level == "hard":
        both = zip(dice.pick(_SPREADS), dice.pick(_SPANS), strict=True)
        marks = tuple(Mark(hand, finger, spot.format(hand)) for finger, spot in both)
    elif level == "medium":
        marks = (Mark(hand, dice.pick(FINGERS), dice.pick(tuple(SPOTS))),)
    else:
        marks = (Mark(hand, dice.pick((1, 2, 5)), dice.pick(_MIDDLE)),)
    return Card("coordination", Pose(marks), tuple(mark.code for mark in marks))


def solve(face: Pose) -> list[str]:
    return [mark.code for mark in face.marks]


TYPE = CardType(
    name=phrase("card types", "Coordination"),
    task=phrase("card types", "Which finger goes where?"),
    explanation=phrase(
        "puzzle rules",
        "Blue circles are your left hand and orange squares your right. The thumb is 1. Put "
        "that finger on that spot, as in a mirror, and slap with your other hand.",
    ),
    colour="#F6CB4A",
    thinking_ms=3600,
    make=make,
    solve=solve,
    is_pose=True,
    cue=phrase("puzzles", "Do it, and slap with your other hand!"),
    question=phrase("puzzles", "{name}, which finger, and where?"),
)
