"""Computer players. They see only what a guesser sees, and differ by how often they think."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.engine.dice import Dice
from parlour.engine.rules import AnyWord, Due
from parlour.games.hangman.state import Action, Call, Declare, NextRound, TakeWord, View
from parlour.words.alphabet import SIGNS
from parlour.words.guessing import odds
from parlour.words.languages import languages

__all__ = ["BOTS", "STEP_MS", "WordBot"]

STEP_MS = 1700  # so that a child can follow each call


@dataclass(frozen=True)
class WordBot:
    # The rest of its calls are just common letters, whatever the tiles show.
    thinks_in_100: int

    def __call__(
        self, view: View, choices: Sequence[Action | AnyWord[Action]], dice: Dice
    ) -> Due[Action] | None:
        first = choices[0]
        if isinstance(first, TakeWord) or (isinstance(first, NextRound) and not view.people):
            return Due(STEP_MS, first)
        return Due(STEP_MS, self._guess(view, dice)) if view.round.phase == "guessing" else None

    def _guess(self, view: View, dice: Dice) -> Action:
        now, alphabet = view.round, languages()[view.language].alphabet
        called = now.hits + now.misses
        if dice.below(100) >= self.thinks_in_100:
            common = odds(
                view.language, [tile if tile and tile in SIGNS else None for tile in view.rack], ""
            ).letters
            ranked = sorted(common.keys() - set(called), key=lambda one: (-common[one], one))
            return Call(now.guesser, dice.pick(ranked[: len(alphabet.letters) * 5 // 8]))
        pattern = [tile and alphabet.call(tile) for tile in view.rack]
        chances = odds(view.language, pattern, called, list(map(alphabet.calls, now.wrong_words)))
        if chances.sure_of:
            return Declare(now.guesser, chances.sure_of)
        return Call(now.guesser, chances.best_letter)


BOTS = {"easy": WordBot(20), "medium": WordBot(55), "hard": WordBot(100)}
