"""What can be chosen at set-up."""

from parlour.engine.setup import Option, Setting
from parlour.engine.text import phrase
from parlour.words.builtin import THEMES
from parlour.words.languages import FALLBACK, languages

__all__ = [
    "ALL_WORDS",
    "CHECK",
    "CLUE",
    "HIDING",
    "LANGUAGE",
    "LEVEL",
    "LITTLE",
    "MASKED",
    "PICTURE",
    "RACK",
    "ROUNDS",
    "SMALL",
    "STEPS",
    "TABLE",
    "TEAM",
    "WORDS",
]

ROUNDS = Option(
    "rounds",
    phrase("hangman", "Pegs to win"),
    tuple(Setting(count, str(count), "peg") for count in range(1, 11)),
    3,
    by_age={"little": 2},
)
PICTURE = Option(
    "picture",
    phrase("hangman", "Picture"),
    (
        Setting("swing", phrase("hangman", "Swing"), "swing"),
        Setting("classic", phrase("hangman", "Stick figure"), "stick"),
    ),
    "swing",
    is_extra=True,
)
LANGUAGE = Option(
    "language",
    phrase("hangman", "Language of the words"),
    tuple(Setting(code, language.name, "letters") for code, language in languages().items()),
    FALLBACK,
    follows_language=True,
)
TABLE = Option(
    "table",
    phrase("hangman", "Teams, or everyone alone"),
    (
        Setting("teams", phrase("hangman", "Two teams"), "people"),
        Setting(
            "round",
            phrase("hangman", "Everyone alone", "each player for themselves, with no teams"),
            "again",
        ),
    ),
    "teams",
    min_players=3,
)
ALL_WORDS = "all"
WORDS = Option(
    "words",
    phrase("hangman", "The computer's words"),
    (
        Setting(ALL_WORDS, phrase("hangman", "All sorts"), "star"),
        *(Setting(key, name, f"pictures/{picture}") for key, (name, picture) in THEMES.items()),
    ),
    ALL_WORDS,
    needs_computer=True,
)
LEVEL = Option(
    "level",
    phrase("hangman", "How hard the computer's words are"),
    (
        Setting(
            0,
            phrase(
                "hangman", "To suit the computer player", "an easy computer player hides easy words"
            ),
            "robot",
        ),
        Setting(1, phrase("hangman", "First words"), "baby"),
        Setting(2, phrase("hangman", "Longer words"), "book"),
        Setting(3, phrase("hangman", "Tricky words"), "star"),
    ),
    0,
    is_extra=True,
    needs_computer=True,
    by_age={"little": 1, "reader": 1},
)
CLUE = Option(
    "clue",
    phrase("hangman", "The computer's hint"),
    (
        Setting("theme", phrase("hangman", "The theme, or a hint from the word list"), "speech"),
        Setting("picture", phrase("hangman", "A picture"), "eye"),
        Setting("none", phrase("hangman", "No hint"), "cross"),
    ),
    "theme",
    by_age={"little": "picture"},
    is_extra=True,
    needs_computer=True,
)
HIDING = Option(
    "hiding",
    phrase("hangman", "Who hides the words"),
    (
        Setting("turns", phrase("hangman", "Everyone in turn"), "swap"),
        Setting("computer", phrase("hangman", "Always the computer"), "robot"),
    ),
    "turns",
    is_extra=True,
    needs_computer=True,
)
STEPS = Option(
    "steps",
    phrase("hangman", "Mistakes until you lose"),
    tuple(Setting(count, str(count), "next") for count in (11, 8, 6)),
    11,
    is_extra=True,
)
RACK = Option(
    "rack",
    phrase("hangman", "Length of the words"),
    (
        Setting("box", phrase("hangman", "Up to 8 letters"), "letters"),
        Setting("long", phrase("hangman", "Up to 24, with spaces"), "expand"),
    ),
    "box",
    is_extra=True,
)
SMALL = Option(
    "small",
    phrase("hangman", "Tiles"),
    (
        Setting(False, phrase("hangman", "Capital letters"), "shift"),
        Setting(True, phrase("hangman", "Small letters"), "text"),
    ),
    False,
    is_extra=True,
    unless=tuple(
        (LANGUAGE.key, code)
        for code, language in languages().items()
        if language.alphabet.letters == language.alphabet.letters.lower()
    ),
)
MASKED = Option(
    "masked",
    phrase("hangman", "While spelling the secret"),
    (
        Setting(False, phrase("hangman", "Show the letters"), "eye"),
        Setting(
            True, phrase("hangman", "Cover the letters", "with dots, as for a password"), "eye-shut"
        ),
    ),
    False,
    is_extra=True,
)
CHECK = Option(
    "check",
    phrase("hangman", "Ask “Is that right?”"),
    (
        Setting(True, phrase("options", "On"), "tick"),
        Setting(False, phrase("options", "Off"), "cross"),
    ),
    True,
    is_extra=True,
)
LITTLE = Option(
    "little",
    phrase("hangman", "Letters or pictures", "how one player chooses and guesses words"),
    (
        Setting(False, phrase("hangman", "Plays with letters"), "letters"),
        Setting(True, phrase("hangman", "Plays with pictures"), "baby"),
    ),
    False,
    by_age={"little": True},
)
TEAM = Option(
    "team",
    phrase("hangman", "Team"),
    (
        Setting(0, phrase("hangman", "The Stars", "a team, whose sign is a star"), "star"),
        Setting(1, phrase("hangman", "The Flags", "a team, whose sign is a flag"), "flag"),
    ),
    0,
    min_players=3,
    alternates=True,
    unless=(("table", "round"), ("hiding", "computer")),
)
