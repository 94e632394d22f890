"""How the hat game describes itself."""

from collections.abc import Callable, Mapping
from typing import Any

from parlour.engine.game import BoxLid, Game, RulePage, later
from parlour.engine.recap import Recap
from parlour.engine.rules import Bot, Rules
from parlour.engine.text import phrase
from parlour.games.hats import options

__all__ = ["GAME"]


def _load_rules() -> Rules[Any, Any, Any]:
    from parlour.games.hats.rules import HatRules

    return HatRules()


def _load_bots() -> Mapping[str, Bot[Any, Any]]:
    from parlour.games.hats.bot import BOTS

    return BOTS


def _recap(state: Any) -> Recap:
    from parlour.games.hats.logic.recap import recap

    return recap(state)


def _load_scene() -> Callable[..., Any]:
    from parlour.games.hats.ui.scene import HatScene

    return HatScene


def _load_ending() -> object:
    from parlour.games.hats.ui.ending import HatEnding

    return HatEnding()


_EASY = (options.VERSION.key, "easy")
_PAGES = (
    RulePage(
        "hats/rule-1",
        phrase("hat rules", "What a muddle!"),
        phrase(
            "hat rules",
            "The pixies have put on the wrong hats. Each pixie's head has its own pattern, "
            "and just one hat has the same pattern inside.",
        ),
    ),
    RulePage(
        "hats/rule-2",
        phrase("hat rules", "Lift a hat and feel it"),
        phrase(
            "hat rules",
            "On your turn, lift any hat. Rub the dark mat to feel what is inside. "
            "The others must not peek!",
        ),
    ),
    RulePage(
        "hats/rule-3",
        phrase("hat rules", "Does it fit?"),
        phrase(
            "hat rules",
            "If it feels like the pixie's head, put it on. If you are right, you keep the hat "
            "and the pixie. If you are wrong, the hat goes back.",
        ),
        unless=_EASY,
    ),
    RulePage(
        "hats/rule-4",
        phrase("hat rules", "If not, try one more pixie"),
        phrase(
            "hat rules",
            "Put a second hat on the grass. If your hat fits that pixie, you keep them both, and "
            "the hat on the grass goes to the first pixie. If not, both hats go back.",
        ),
        unless=_EASY,
    ),
    RulePage(
        "hats/rule-6",
        phrase("hat rules", "The easy version"),
        phrase(
            "hat rules",
            "The pixies stand bare and the hats lie on the grass. Feel a hat, look at the "
            "pixies, and give it to one. If you are right, you keep them both.",
        ),
    ),
    RulePage(
        "hats/rule-5",
        phrase("hat rules", "The most pixies wins"),
        phrase(
            "hat rules",
            "Then it is the next player's turn. Remember what you have seen! "
            "The game ends when every pixie has the right hat.",
        ),
        unless=(options.GOAL.key, "together"),
    ),
    RulePage(
        "hats/rule-7",
        phrase("hat rules", "Playing together"),
        phrase(
            "hat rules",
            "Help each other, or play on your own. When a turn brings no pixie home, the moon "
            "rises a little. Get every pixie home before it is up!",
        ),
    ),
)

GAME = Game(
    key="hats",
    title=phrase("games", "A Right Muddle!"),
    box=BoxLid("hats/box", "#FFC845", "#1F4A36", 116),
    rules=later(_load_rules),
    seats=range(2, 5),
    first_question=phrase("hats", "Go first?"),
    first_badge=phrase("hats", "Goes first"),
    score=lambda count: phrase("hats", "%n pixie(s)", "", count),
    score_art="hats/hat",
    pages=_PAGES,
    load_scene=_load_scene,
    options=(options.VERSION, options.PIXIES, options.SECRET, options.GOAL),
    seat_options=(options.FINGERTIP,),
    bots=later(_load_bots),
    night_lengths={"short": {"pixies": 6}, "long": {"pixies": 12}},
    recap=_recap,
    load_ending=_load_ending,
    keepsake="hat-tree",
)
