"""How a computer player fares on a given word, under the real rules."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.setup import Player, Setup
from parlour.games.hangman.bot import BOTS
from parlour.games.hangman.rules import HangmanRules
from parlour.games.hangman.state import Hide, PickListed


def misses_needed(word: str, code: str, level: str = "hard", seed: int = 0) -> int:
    """On a slider with no end. Raises IllegalMoveError if the word cannot be set."""
    rules, dice = HangmanRules(), Dice(seed)
    setup = Setup((Player("", "fox"), Player("", "frog")), options={"language": code})
    state = rules.start(setup, seed)
    state = replace(state, steps=1000, round=replace(state.round, phase="setting"))
    state = rules.apply(rules.apply(state, PickListed(0, word)).state, Hide(0)).state
    while state.round.phase == "guessing":
        due = BOTS[level](rules.view(state, 1), rules.choices(state, 1), dice)
        assert due
        state = rules.apply(state, due.action).state
    return state.round.slider
