"""The word in the pictures of the rules."""

from collections.abc import Callable

from parlour.engine.text import phrase


def rule_painter() -> Callable[..., None]:
    from parlour.games.hangman.ui.rule_pictures import draw_rule

    return draw_rule


EXAMPLE = phrase(
    "hangman rules", "PIXIE", "any child's word of five tiles, whose second and fourth are the same"
)
