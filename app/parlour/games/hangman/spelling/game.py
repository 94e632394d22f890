"""How spelling practice describes itself."""

from collections.abc import Callable
from typing import Any

from parlour.engine.game import BoxLid, Game, RulePage, later
from parlour.engine.recap import Recap
from parlour.engine.rules import Rules
from parlour.engine.text import phrase
from parlour.games.hangman import options as hangman_options
from parlour.games.hangman.example import rule_painter
from parlour.games.hangman.spelling import options


def _load_rules() -> Rules[Any, Any, Any]:
    from parlour.games.hangman.spelling.rules import SpellingRules

    return SpellingRules()


def _recap(state: Any) -> Recap:
    from parlour.games.hangman.spelling.rules import recap

    return recap(state)


def _load_scene() -> Callable[..., Any]:
    from parlour.games.hangman.spelling.ui.scene import SpellingScene

    return SpellingScene


def _load_shelf() -> object:
    from parlour.games.hangman.spelling.ui.extension import SpellingExtension

    return SpellingExtension()


def _load_ending() -> object:
    from parlour.games.hangman.ui.ending import WordEnding

    return WordEnding()


_TITLE = phrase("games", "Spellings")
_HOW = phrase(
    "spelling",
    "First guess each word. Next time, look at it, cover it and write it. "
    "Then hear it and spell it. A word that you miss comes back.",
)

SPELLING = Game(
    key="spelling",
    title=_TITLE,
    box=BoxLid("pictures/pencil", "#FFF8E8", "#1F6068"),
    rules=later(_load_rules),
    seats=range(1, 2),
    first_question=_TITLE,
    first_badge=_TITLE,
    score=lambda count: phrase("spelling", "%n word(s) right", "", count),
    score_art="pictures/pencil",
    pages=(RulePage("hangman/rule-2", _TITLE, _HOW, rule_painter),),
    load_scene=_load_scene,
    options=(options.LIST, options.STEP, hangman_options.LANGUAGE),
    load_shelf=_load_shelf,
    first_reads=True,
    offers_guide=False,
    recap=_recap,
    load_ending=_load_ending,
    keepsake="school",
    own_title=phrase("spelling", "My spellings"),
)
