"""Which letter to call next, from what a guesser can see."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from parlour.words.alphabet import SIGNS
from parlour.words.builtin import every_word
from parlour.words.languages import languages
from parlour.words.vocabulary import Pattern, WordsOfALength, words_of_length

# The weight of all the unknown words that fit, beside those of the vocabulary.
_UNKNOWN_WEIGHT = 3
_SURE = 0.95


class Odds(NamedTuple):
    letters: dict[str, float]  # for each that has not been called, the chance of a hit
    sure_of: str | None

    @property
    def best_letter(self) -> str:
        return max(self.letters, key=self.letters.__getitem__)


def odds(code: str, pattern: Pattern, called: str, wrong_words: Sequence[str] = ()) -> Odds:
    """An entry with spaces or hyphens is mostly taken a word at a time, and is never declared."""
    runs = itertools.groupby(pattern, lambda tile: tile is not None and tile in SIGNS)
    parts = [list(run) for is_sign, run in runs if not is_sign]
    if len(parts[0]) == len(pattern):
        return _odds_for_one(code, pattern, called, wrong_words)
    each = [_odds_for_one(code, part, called, ()).letters for part in parts]
    chances = {one: 1 - math.prod(1 - part[one] for part in each) for one in each[0]}
    known = [entry for entry in _with_signs(code) if _fits(entry, pattern, called)]
    blended = {
        one: (chance + sum(one in entry for entry in known)) / (1 + len(known))
        for one, chance in chances.items()
    }
    return Odds(blended, None)


@functools.lru_cache(maxsize=2)
def _with_signs(code: str) -> list[str]:
    """The calls of the built-in entries that are not letters alone."""
    alphabet = languages()[code].alphabet
    entries = (word.text for word in every_word(code) if not word.text.isalpha())
    return [alphabet.calls(alphabet.tiles(entry, long=True)) for entry in entries]


def _fits(entry: str, pattern: Pattern, called: str) -> bool:
    return [call if call in called + SIGNS else None for call in entry] == list(pattern)


def _odds_for_one(code: str, pattern: Pattern, called: str, wrong_words: Sequence[str]) -> Odds:
    words = words_of_length(code, len(pattern))
    hidden = [place for place, letter in enumerate(pattern) if letter is None]
    uncalled = [letter for letter in languages()[code].alphabet.letters if letter not in called]
    fitting = words.showing(pattern)
    for letter in called:
        fitting &= ~words.holding(letter, hidden)
    for word in wrong_words:
        fitting &= ~words.showing(word)
    total = words.weight(fitting) + _UNKNOWN_WEIGHT
    by_pattern = _by_letter_patterns(words, pattern, hidden, uncalled)
    chances = {
        letter: (words.weight(fitting & words.holding(letter, hidden)) + _UNKNOWN_WEIGHT * chance)
        / total
        for letter, chance in by_pattern.items()
    }
    likeliest = fitting & -fitting & words.vetted
    is_sure = words.weight(likeliest) >= _SURE * total
    return Odds(chances, next(words.spelled(likeliest)) if is_sure else None)


def _by_letter_patterns(
    words: WordsOfALength, pattern: Pattern, hidden: list[int], uncalled: list[str]
) -> dict[str, float]:
    """For a word outside the vocabulary: what other words have between the same neighbours."""
    missing = dict.fromkeys(uncalled, 1.0)
    for place in hidden:
        shares = dict.fromkeys(uncalled, 1 / len(uncalled))
        alike = words.every
        neighbours = sorted(range(len(pattern)), key=lambda other: abs(other - place))
        for other in neighbours:
            if letter := pattern[other]:
                alike &= words.at[other][letter]
            elif other != place:
                continue
            # Each further neighbour refines the estimate, as far as there are words to go by.
            counts = {one: (alike & words.at[place][one]).bit_count() for one in uncalled}
            total = sum(counts.values()) + 4
            shares = {one: (counts[one] + 4 * shares[one]) / total for one in uncalled}
        for one in uncalled:
            missing[one] *= 1 - shares[one]
    return {letter: 1 - chance for letter, chance in missing.items()}
