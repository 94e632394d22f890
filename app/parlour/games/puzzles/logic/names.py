"""What the things on the cards are called."""

import functools
from typing import cast

from parlour.engine.text import Phrase, phrase
from parlour.games.puzzles.cards import Hand, Mark, Pose, Touch
from parlour.games.puzzles.logic.library import library

TOUCH_NAMES: dict[Touch, Phrase] = {
    "towel": phrase("touch cards", "towel"),
    "candy": phrase("touch cards", "candy"),
    "cow": phrase("touch cards", "cow"),
    "ball": phrase("touch cards", "tennis ball"),
    "sand": phrase("touch cards", "sand"),
    "footprint": phrase("touch cards", "footprint"),
    "snake": phrase("touch cards", "snake"),
    "strawberry": phrase("touch cards", "strawberry"),
    "turtle": phrase("touch cards", "turtle"),
    "sea": phrase("touch cards", "sea"),
}
FINGER_NAMES: dict[tuple[Hand, int], Phrase] = {
    ("left", 1): phrase("body", "left thumb"),
    ("left", 2): phrase("body", "left pointing finger"),
    ("left", 3): phrase("body", "left middle finger"),
    ("left", 4): phrase("body", "left ring finger"),
    ("left", 5): phrase("body", "left little finger"),
    ("right", 1): phrase("body", "right thumb"),
    ("right", 2): phrase("body", "right pointing finger"),
    ("right", 3): phrase("body", "right middle finger"),
    ("right", 4): phrase("body", "right ring finger"),
    ("right", 5): phrase("body", "right little finger"),
}
SPOT_NAMES = {
    "head": phrase("body", "top of the head"),
    "forehead": phrase("body", "forehead"),
    "nose": phrase("body", "nose"),
    "chin": phrase("body", "chin"),
    "left-ear": phrase("body", "left ear"),
    "right-ear": phrase("body", "right ear"),
    "left-cheek": phrase("body", "left cheek"),
    "right-cheek": phrase("body", "right cheek"),
    "left-shoulder": phrase("body", "left shoulder"),
    "right-shoulder": phrase("body", "right shoulder"),
}


def mark_name(mark: Mark) -> Phrase:
    return phrase("body", "{finger}: {spot}").fill(
        finger=FINGER_NAMES[mark.hand, mark.finger], spot=SPOT_NAMES[mark.spot]
    )


def pose_name(pose: Pose) -> Phrase:
    both = phrase("body", "{one}; {other}")
    return functools.reduce(lambda a, b: both.fill(one=a, other=b), map(mark_name, pose.marks))


def mark_of(code: str) -> Mark:
    hand, finger, spot = code.split("/")
    return Mark(cast(Hand, hand), int(finger), spot)


# These two reach the catalogues from pictures.json, through packaging/translations.py.
def picture_name(key: str) -> Phrase:
    return Phrase("pictures", library().pictures[key].name)


def group_name(key: str) -> Phrase:
    return Phrase("picture groups", library().groups[key].name)
