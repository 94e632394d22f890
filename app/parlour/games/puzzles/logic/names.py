"""What the things on the cards are called."""

from parlour.engine.text import Phrase, phrase
from parlour.games.puzzles.cards import Hand, Kind, Mark, Touch
from parlour.games.puzzles.logic.library import library

KIND_NAMES: dict[Kind, Phrase] = {
    "memory": phrase("card types", "Memory"),
    "labyrinth": phrase("card types", "Labyrinth"),
    "odd": phrase("card types", "Odd one out"),
    "coordination": phrase("card types", "Coordination"),
    "pair": phrase("card types", "Find the pair"),
    "frequency": phrase("card types", "Frequency"),
    "logic": phrase("card types", "Logic"),
    "touch": phrase("card types", "Touch challenge"),
}
TASKS: dict[Kind, Phrase] = {
    "memory": phrase("card types", "Remember all four!"),
    "labyrinth": phrase("card types", "What is on the animal's string?"),
    "odd": phrase("card types", "Which one does not belong?"),
    "coordination": phrase("card types", "Which finger goes where?"),
    "pair": phrase("card types", "Which one is there twice?"),
    "frequency": phrase("card types", "Which do you see most often?"),
    "logic": phrase("card types", "Which piece fills the hole?"),
    "touch": phrase("card types", "Rub it. What is it?"),
}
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

EXPLANATIONS = {
    "memory": phrase(
        "puzzle rules", "Look at the four things. Slap, then pick all four from memory."
    ),
    "labyrinth": phrase(
        "puzzle rules", "Follow the animal's string with your eyes. What is at the other end?"
    ),
    "odd": phrase("puzzle rules", "Three things belong together. Pick the one that does not."),
    "coordination": phrase(
        "puzzle rules",
        "Blue circles are your left hand and orange squares your right. The thumb is 1. Put that "
        "finger on that spot, as in a mirror, and slap with your other hand.",
    ),
    "pair": phrase("puzzle rules", "Just one picture is there twice. Which one?"),
    "frequency": phrase("puzzle rules", "Which picture is there more often than any other?"),
    "logic": phrase(
        "puzzle rules",
        "Just one piece fills the hole exactly. Pick the picture that is under that piece.",
    ),
}


def mark_name(mark: Mark) -> Phrase:
    return phrase("body", "{finger}: {spot}").fill(
        finger=FINGER_NAMES[mark.hand, mark.finger], spot=SPOT_NAMES[mark.spot]
    )


# These two reach the catalogues from pictures.json, through packaging/translations.py.
def picture_name(key: str) -> Phrase:
    return Phrase("pictures", library().pictures[key].name)


def group_name(key: str) -> Phrase:
    return Phrase("picture groups", library().groups[key].name)
