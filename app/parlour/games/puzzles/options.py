"""What can be chosen at set-up."""

from msgspec.structs import replace

from parlour.engine.setup import Option, Setting
from parlour.engine.text import Phrase, phrase
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.kinds import TYPES, back_of

__all__ = [
    "ASK_TO_TRADE",
    "CHALLENGE_RETURNS",
    "DEALS_ITSELF",
    "EVERYONE",
    "KINDS",
    "KINDS_IN_A_RACE",
    "LEVEL",
    "LITTLE",
    "OUT_LOUD",
    "OWN_LEVEL",
    "PIECES",
    "WAIT",
]


def _seconds(count: int) -> Phrase:
    return phrase("puzzles", "Waits %n second(s)", "", count)


LEVEL = Option(
    "level",
    phrase("puzzles", "Cards"),
    (
        Setting("easy", phrase("puzzles", "Easy", "cards"), "baby"),
        Setting("medium", phrase("puzzles", "Medium", "cards"), "cards"),
        Setting("hard", phrase("puzzles", "Hard", "cards"), "star"),
        Setting("expert", phrase("puzzles", "Expert", "cards"), "trophy"),
    ),
    "medium",
    by_age={"little": "easy", "reader": "easy"},
)
OUT_LOUD = Option(
    "out_loud",
    phrase("puzzles", "Answers"),
    (
        Setting(True, phrase("puzzles", "Hold your key and say it"), "puzzles/answer-aloud"),
        Setting(False, phrase("puzzles", "Tap a picture"), "puzzles/answer-tap"),
    ),
    False,
    min_people=2,
    in_company=True,
    is_up_front=True,
)
EVERYONE = Option(
    "everyone",
    phrase("puzzles", "Who answers"),
    (
        Setting(False, phrase("puzzles", "The quickest"), "paw"),
        Setting(True, phrase("puzzles", "Everyone, on their own card"), "people"),
    ),
    False,
)
OWN_LEVEL = Option(
    "own_level",
    phrase("puzzles", "Own cards"),
    (Setting("", phrase("puzzles", "The usual cards"), "people"), *LEVEL.settings),
    "",
    by_age={"little": "easy", "reader": "medium", "big": "expert"},
    only_if=(EVERYONE.key, True),
)
DEALS_ITSELF = Option(
    "deals_itself",
    phrase("puzzles", "The next card"),
    (
        Setting(False, phrase("puzzles", "We turn it"), "hand"),
        Setting(True, phrase("puzzles", "Comes by itself"), "skip"),
    ),
    False,
)
ASK_TO_TRADE = Option(
    "ask_to_trade",
    phrase("puzzles", "Trading pairs"),
    (
        Setting(False, phrase("puzzles", "At once"), "swap"),
        Setting(True, phrase("puzzles", "Ask first"), "speech"),
    ),
    False,
    is_extra=True,
)
CHALLENGE_RETURNS = Option(
    "challenge_returns",
    phrase("puzzles", "A won challenge card"),
    (
        Setting(True, phrase("puzzles", "Goes back in", "into the deck"), "again"),
        Setting(False, phrase("puzzles", "Stays out", "of the deck"), "cross"),
    ),
    True,
    is_extra=True,
)
LITTLE = Option(
    "little",
    phrase("puzzles", "Little one"),
    (
        Setting(False, phrase("puzzles", "Big player"), "clock"),
        Setting(True, phrase("puzzles", "Little one: no clock"), "baby"),
    ),
    False,
    by_age={"little": True},
)
WAIT = Option(
    "wait",
    phrase("puzzles", "Head start for the others"),
    (
        Setting(
            0, phrase("puzzles", "Does not wait", "may slap as soon as the card shows"), "flag"
        ),
        Setting("automatic", phrase("puzzles", "Waits when ahead"), "lock"),
        *(Setting(count, _seconds(count), "lock") for count in (1, 2, 3, 5)),
    ),
    0,
    by_age={"reader": "automatic", "big": "automatic"},
    needs_someone_younger=True,
)
PIECES = Option(
    "pieces",
    phrase("puzzles", "Brain pieces to win"),
    (
        Setting(4, phrase("puzzles", "Four: a whole game"), "puzzles/pieces-4"),
        Setting(3, phrase("puzzles", "Three"), "puzzles/pieces-3"),
        Setting(2, phrase("puzzles", "Two: a short game"), "puzzles/pieces-2"),
    ),
    4,
    is_up_front=True,
)
KINDS = Option(
    "kinds",
    phrase("puzzles", "Types"),
    tuple(Setting(kind, TYPES[kind].name, back_of(kind)) for kind in PUZZLE_KINDS),
    ",".join(PUZZLE_KINDS),
    several=True,
)
KINDS_IN_A_RACE = replace(KINDS, is_extra=True)
