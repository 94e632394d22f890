"""How Hangman describes itself."""

from collections.abc import Callable, Mapping
from typing import Any

from parlour.engine.game import BoxLid, Game, RulePage, later
from parlour.engine.recap import Recap
from parlour.engine.rules import Bot, Rules
from parlour.engine.text import phrase
from parlour.games.hangman import options
from parlour.games.hangman.example import rule_painter
from parlour.games.hangman.spelling.game import SPELLING
from parlour.words.alphabet import LONGEST, SHORTEST

__all__ = ["GAME"]


def _load_rules() -> Rules[Any, Any, Any]:
    from parlour.games.hangman.rules import HangmanRules

    return HangmanRules()


def _load_bots() -> Mapping[str, Bot[Any, Any]]:
    from parlour.games.hangman.bot import BOTS

    return BOTS


def _recap(state: Any) -> Recap:
    from parlour.games.hangman.logic.recap import recap

    return recap(state)


def _misses_needed(word: str, code: str, level: str = "hard", seed: int = 0) -> int:
    from parlour.games.hangman.logic.solving import misses_needed

    return misses_needed(word, code, level, seed)


def _load_scene() -> Callable[..., Any]:
    from parlour.games.hangman.ui.scene import HangmanScene

    return HangmanScene


def _load_ending() -> object:
    from parlour.games.hangman.ui.ending import WordEnding

    return WordEnding()


def _load_shelf() -> object:
    from parlour.games.hangman.lists.extension import WordListsExtension

    return WordListsExtension()


_PAGES = (
    RulePage(
        "hangman/rule-1",
        phrase("hangman rules", "Hide a word"),
        phrase(
            "hangman rules",
            "One side spells a word of {fewest} to {most} letters while the other looks away. "
            "The tiles go up back to front, so that they read the right way from the other side.",
        ).fill(fewest=SHORTEST, most=LONGEST),
        rule_painter,
    ),
    RulePage(
        "hangman/rule-2",
        phrase("hangman rules", "Call a letter"),
        phrase(
            "hangman rules",
            "If it is in the word, every tile with that letter turns round. "
            "Calling a letter again costs nothing.",
        ),
        rule_painter,
    ),
    RulePage(
        "hangman/rule-3",
        phrase("hangman rules", "A wrong letter is a mistake"),
        phrase(
            "hangman rules",
            "Each mistake adds a part to the picture. When the picture is complete, "
            "whoever hid the word wins the round.",
        ),
        rule_painter,
    ),
    RulePage(
        "hangman/rule-4",
        phrase("hangman rules", "Know the word? Say it!"),
        phrase(
            "hangman rules",
            "Get the word, all at once or letter by letter, and you win the round. "
            "A wrong word counts as one mistake.",
        ),
        rule_painter,
    ),
    RulePage(
        "hangman/rule-5",
        phrase("hangman rules", "Win the pegs"),
        phrase(
            "hangman rules",
            "A round won is a peg, and then you swap sides. If the word was misspelled, the "
            "guesser gets the peg. The first to fill every hole wins.",
        ),
        rule_painter,
    ),
)

GAME = Game(
    key="hangman",
    title=phrase("games", "Hangman"),
    box=BoxLid("hangman/box", "#FFF8E8", "#1F6068"),
    rules=later(_load_rules),
    seats=range(2, 7),
    first_question=phrase("hangman", "Hide first?"),
    first_badge=phrase("hangman", "Hides first"),
    score=lambda count: phrase(
        "hangman", "%n peg(s)", "a small pin that counts one round won; a point", count
    ),
    score_art="icons/peg",
    pages=_PAGES,
    load_scene=_load_scene,
    options=(
        options.ROUNDS,
        options.LANGUAGE,
        options.WORDS,
        options.TABLE,
        options.PICTURE,
        options.STEPS,
        options.MASKED,
        options.CHECK,
        options.LEVEL,
        options.CLUE,
        options.HIDING,
        options.RACK,
        options.SMALL,
    ),
    bots=later(_load_bots),
    first_unless=(options.HIDING.key, "computer"),
    night_options={"table": "round", "hiding": "turns"},
    load_shelf=_load_shelf,
    solve_word=_misses_needed,
    seat_options=(options.LITTLE, options.TEAM),
    first_reads=True,
    # Never one peg, or whoever hides the first word would not get to guess.
    night_lengths={"short": {"rounds": 2}, "medium": {"rounds": 3}, "long": {"rounds": 4}},
    recap=_recap,
    load_ending=_load_ending,
    keepsake="letter-blocks",
    practice=SPELLING,
)
