"""Whether a word is spelled right (G10). The referee only advises: the family decides."""

import functools
import re
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from parlour.engine.text import phrase
from parlour.words.builtin import builtin_words
from parlour.words.dictionary import Dictionary, has_hunspell
from parlour.words.languages import folder_of, languages
from parlour.words.vocabulary import vocabulary

__all__ = ["MOST_SUGGESTIONS", "Referee", "Verdict", "referee"]

MOST_SUGGESTIONS = 4
NO_HUNSPELL = phrase(
    "hangman", "This computer has no spelling checker, so only the built-in vocabulary is used."
)


class Verdict(NamedTuple):
    kind: Literal["right", "accent", "unknown"]
    suggestions: tuple[str, ...] = ()  # for an accent, the word as it is written


class _VocabularyDictionary:
    """The computer's own vocabulary, standing in for Hunspell."""

    def __init__(self, code: str) -> None:
        self._code, self._alphabet = code, languages()[code].alphabet

    def written(self, word: str) -> str | None:
        alphabet = self._alphabet
        if not alphabet.is_playable(word):
            return None
        calls = alphabet.calls(alphabet.tiles(word))
        words = vocabulary(self._code)[len(calls)]
        alike = words.spelled(words.showing(calls))
        return next((one for one in alike if alphabet.lower(one) == alphabet.lower(word)), None)

    def suggestions(self, word: str) -> list[str]:
        return []  # the referee finds those that are one slip away


class Referee:
    def __init__(self, code: str) -> None:
        self._code = code
        self._alphabet = alphabet = languages()[code].alphabet
        self._dictionary = (
            Dictionary(folder_of(code) / "spelling", alphabet)
            if has_hunspell()
            else _VocabularyDictionary(code)
        )
        everyday = (folder_of(code) / "everyday.txt").read_text("utf-8").split()
        self._ours = {*map(alphabet.lower, everyday + [word.text for word in builtin_words(code)])}

    def knows(self, word: str, accepted: Collection[str] = ()) -> bool:
        """`accepted` are the family's own, in small letters."""
        small = self._alphabet.lower(word)
        return small in self._ours or small in accepted or bool(self._dictionary.written(small))

    def judge(self, word: str, accepted: Collection[str] = ()) -> Verdict:
        if self.knows(word, accepted):
            return Verdict("right")
        calls = self._calls(word)
        for form in self._with_other_accents(calls, accepted):
            if self.knows(form, accepted):
                return Verdict("accent", (form,))
        return Verdict("unknown", self._suggestions(word, calls))

    def _calls(self, word: str) -> str:
        return self._alphabet.calls(self._alphabet.tiles(word))

    def _with_other_accents(self, calls: str, accepted: Collection[str]) -> Iterator[str]:
        alphabet = self._alphabet
        words = vocabulary(self._code)[len(calls)]
        yield from words.spelled(words.showing(calls))
        yield from (own for own in accepted if alphabet.calls(alphabet.tiles(own)) == calls)
        yield alphabet.lower(calls)
        for place, letter in enumerate(calls):
            for tile in alphabet.accented:
                if alphabet.call(tile) == letter:
                    yield alphabet.lower(calls[:place] + tile + calls[place + 1 :])

    def _suggestions(self, word: str, calls: str) -> tuple[str, ...]:
        """Only from the vocabulary, which has no rude words."""
        alphabet, known = self._alphabet, vocabulary(self._code)
        small = alphabet.lower(word)
        hunspells = [re.sub(r"(.)\1+", r"\1", small), *self._dictionary.suggestions(small)]
        if languages()[self._code].capital_nouns:
            hunspells[1:1] = self._dictionary.suggestions(alphabet.title(small))[:2]
        ranked = [self._calls(other) for other in hunspells if alphabet.is_playable(other)]
        scores: dict[str, float] = {}
        for near in {*ranked, *_one_slip_from(calls, alphabet.letters)}:
            if len(near) in known and (
                found := known[len(near)].showing(near) & known[len(near)].vetted
            ):
                rank = ranked.index(near) if near in ranked else len(ranked)
                # Children get the first letter right, and mostly leave letters out.
                likeness = (1 + 3 * (near[0] == calls[0])) * (1 + (len(near) >= len(calls)))
                words = known[len(near)]
                scores[next(words.spelled(found))] = words.weight(found) * likeness / (1 + rank)
        return tuple(sorted(scores, key=lambda one: (-scores[one], one))[:MOST_SUGGESTIONS])


def _one_slip_from(word: str, letters: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]


@functools.lru_cache(maxsize=1)
def referee(code: str) -> Referee:
    """Slow the first time, and large, so only one language's is kept."""
    return Referee(code)
