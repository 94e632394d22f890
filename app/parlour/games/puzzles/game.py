"""How Brain Race describes itself."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from parlour.engine.game import BoxLid, Game, Notes, RulePage, later
from parlour.engine.recap import Recap
from parlour.engine.rules import Bot, Rules
from parlour.engine.text import phrase
from parlour.games.puzzles import options
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.kinds import TYPES

__all__ = ["GAME"]


def _load_rules() -> Rules[Any, Any, Any]:
    from parlour.games.puzzles.rules import PuzzleRules

    return PuzzleRules()


def _load_practice_rules() -> Rules[Any, Any, Any]:
    from parlour.games.puzzles.logic.practice import PracticeRules

    return PracticeRules()


def _load_daily_rules() -> Rules[Any, Any, Any]:
    from parlour.games.puzzles.daily.rules import DailyRules

    return DailyRules()


def _load_bots() -> Mapping[str, Bot[Any, Any]]:
    from parlour.games.puzzles.bot import BOTS

    return BOTS


def _recap(state: Any) -> Recap:
    from parlour.games.puzzles.logic.recap import recap

    return recap(state)


def _daily_recap(state: Any) -> Recap:
    from parlour.games.puzzles.daily.recap import daily_recap

    return daily_recap(state)


def _notes_after(state: Any, before: Notes, day: int) -> Notes:
    from parlour.games.puzzles.daily import notes

    return notes.after(state, before, day)


def _load_scene() -> Callable[..., Any]:
    from parlour.games.puzzles.ui.scene import PuzzleScene

    return PuzzleScene


def _load_practice_scene() -> Callable[..., Any]:
    from parlour.games.puzzles.ui.scene import PracticeScene

    return PracticeScene


def _load_ending() -> object:
    from parlour.games.puzzles.ui.ending import BrainEnding

    return BrainEnding()


def _load_practice_ending() -> object:
    from parlour.games.puzzles.ui.ending import PracticeEnding

    return PracticeEnding()


def _load_daily_scene() -> Callable[..., Any]:
    from parlour.games.puzzles.daily.ui.scene import DailyScene

    return DailyScene


def _load_daily_ending() -> object:
    from parlour.games.puzzles.daily.ui.medals import MedalEnding

    return MedalEnding()


def _load_daily_page() -> object:
    from parlour.games.puzzles.daily.ui.page import BrainPage

    return BrainPage


def _load_printer() -> Callable[..., None]:
    from parlour.games.puzzles.card_art.printing import print_deck

    return print_deck


def _load_example() -> Callable[..., None]:
    from parlour.games.puzzles.card_art.faces import draw_example

    return draw_example


_TYPE_PAGES = tuple(
    RulePage(kind, TYPES[kind].name, TYPES[kind].explanation, _load_example)
    for kind in PUZZLE_KINDS
)
_RACE_PAGES = (
    RulePage(
        "puzzles/rule-1",
        phrase("puzzle rules", "Turn a card"),
        phrase(
            "puzzle rules",
            "The back of a card shows what kind of puzzle it is. When it turns over, "
            "everyone looks at once.",
        ),
    ),
    RulePage(
        "puzzles/rule-2",
        phrase("puzzle rules", "Know it? Slap it!"),
        phrase(
            "puzzle rules",
            "Hit your key or your paw. The quickest paw covers the card, "
            "and that player answers without looking again.",
        ),
    ),
)
_SCORING_PAGES = (
    RulePage(
        "puzzles/rule-3",
        phrase("puzzle rules", "Right or wrong?"),
        phrase(
            "puzzle rules",
            "If you are right, you keep the card. You can hold four at most. "
            "If you are wrong, you sit out the next puzzle.",
        ),
    ),
    RulePage(
        "puzzles/rule-4",
        phrase("puzzle rules", "Build your brain"),
        phrase(
            "puzzle rules",
            "Two cards of one type make a piece of your brain jigsaw. "
            "The first to have all four pieces wins.",
        ),
    ),
    RulePage("puzzles/rule-5", TYPES["touch"].name, TYPES["touch"].explanation),
)
_PRACTICE_PAGE = RulePage(
    "puzzles/rule-practice",
    phrase("puzzle rules", "Beat your best"),
    phrase(
        "puzzle rules",
        "There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.",
    ),
)
_DAILY_PAGE = RulePage(
    "puzzles/rule-1",
    phrase("games", "Daily puzzles"),
    phrase(
        "puzzle rules",
        "Press your answer on the card. The cards grow with you, and each one that you solve "
        "adds colour to your brain.",
    ),
)

_race = partial(
    Game,
    key="puzzles",
    title=phrase("games", "Brain Race"),
    box=BoxLid("puzzles/box", "#FFC845", "#35235E"),
    rules=later(_load_rules),
    seats=range(2, 7),
    first_question=phrase("puzzles", "Youngest?", "a button: is this the youngest player?"),
    first_badge=phrase("puzzles", "Youngest", "a badge on the youngest player, of any gender"),
    score=lambda count: phrase("puzzles", "%n brain piece(s)", "", count),
    score_art="puzzles/brain",
    pages=_RACE_PAGES + _SCORING_PAGES + _TYPE_PAGES,
    load_scene=_load_scene,
    options=(
        options.LEVEL,
        options.OUT_LOUD,
        options.PIECES,
        options.EVERYONE,
        options.DEALS_ITSELF,
        options.KINDS_IN_A_RACE,
        options.ASK_TO_TRADE,
        options.CHALLENGE_RETURNS,
    ),
    seat_options=(options.LITTLE, options.WAIT, options.OWN_LEVEL),
    bots=later(_load_bots),
    first_moves_on=False,
    night_lengths={"short": {"pieces": 2}, "medium": {"pieces": 3}},
    recap=_recap,
    load_ending=_load_ending,
    keepsake="puzzle-tower",
)
_practice = partial(
    _race,
    key="practice",
    title=phrase("games", "Practice"),
    rules=later(_load_practice_rules),
    seats=range(1, 2),
    score=lambda count: phrase("puzzles", "%n point(s)", "", count),
    pages=(*_RACE_PAGES, _PRACTICE_PAGE, *_TYPE_PAGES),
    load_scene=_load_practice_scene,
    options=(options.LEVEL, options.KINDS),
    seat_options=(options.LITTLE,),
    bots={},
    helps_from="puzzles",
    load_ending=_load_practice_ending,
    keepsake="telescope",
)
PRACTICE = _practice()
DAILY = _practice(
    key="daily",
    title=phrase("games", "Daily puzzles"),
    rules=later(_load_daily_rules),
    pages=(_DAILY_PAGE, _PRACTICE_PAGE, *_TYPE_PAGES),
    load_scene=_load_daily_scene,
    options=(),
    recap=_daily_recap,
    load_ending=_load_daily_ending,
    own_title=phrase("home", "My brain"),
    keep_notes=_notes_after,
    load_page=_load_daily_page,
)
GAME = _race(practice=PRACTICE, daily=DAILY, load_printer=_load_printer)
