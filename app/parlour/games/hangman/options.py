"""What can be chosen at set-up."""

from parlour.engine.setup import Option, Setting
from parlour.engine.text import phrase
from parlour.words.languages import FALLBACK, languages

ROUNDS = Option(
    "rounds",
    phrase("hangman", "Pegs to win"),
    tuple(Setting(count, str(count), "peg") for count in range(1, 11)),
    3,
)
PICTURE = Option(
    "picture",
    phrase("hangman", "Picture"),
    (
        Setting("swing", phrase("hangman", "Swing"), "swing"),
        Setting("classic", phrase("hangman", "Stick figure"), "stick"),
    ),
    "swing",
)
LANGUAGE = Option(
    "language",
    phrase("hangman", "Language of the words"),
    tuple(Setting(code, language.name, "letters") for code, language in languages().items()),
    FALLBACK,
    follows_language=True,
)
TEAM = Option(
    "team",
    phrase("hangman", "Team"),
    (
        Setting(0, phrase("hangman", "Star team"), "star"),
        Setting(1, phrase("hangman", "Flag team"), "flag"),
    ),
    0,
    min_players=3,
    alternates=True,
)
