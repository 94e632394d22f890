"""Whether a word is spelled right (G10). The referee only advises: the family decides."""

import functools
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from parlour.engine.text import phrase
from parlour.words.alphabet import plain
from parlour.words.builtin import every_word
from parlour.words.common import RAREST, commonness
from parlour.words.dictionary import Dictionary, has_hunspell, ways_to_write
from parlour.words.languages import folder_of, languages
from parlour.words.suggesting import suggester
from parlour.words.vocabulary import words_of_length

__all__ = ["MOST_SUGGESTIONS", "Referee", "Verdict", "referee"]

MOST_SUGGESTIONS = 4
# In tenths of the Zipf scale: a word this rare may be a slip for one so much commoner.
_RARE, _COMMON, _COMMONER = 37, 40, 18
_SHORT = 5  # letters: nearly every such word nearly sounds like another
NO_HUNSPELL = phrase(
    "hangman", "This computer has no spelling checker, so only the built-in vocabulary is used."
)


class Verdict(NamedTuple):
    # Only `advise` gives the last three: a good word that may be a slip, or the family's own.
    kind: Literal["right", "accent", "unknown", "doubtful", "accepted", "listed"]
    suggestions: tuple[str, ...] = ()  # for an accent, the word as it is written


class _VocabularyDictionary:
    """The computer's own vocabulary, standing in for Hunspell."""

    def __init__(self, code: str) -> None:
        self._code, self._alphabet = code, languages()[code].alphabet

    def written(self, word: str) -> str | None:
        alphabet = self._alphabet
        if not alphabet.is_playable(word):
            forms = ways_to_write(word, alphabet)
            return next((form for form in forms if form in commonness(self._code)), None)
        calls = alphabet.calls(alphabet.tiles(word))
        words = words_of_length(self._code, len(calls))
        alike = words.spelled(words.showing(calls))
        return next((one for one in alike if alphabet.lower(one) == alphabet.lower(word)), None)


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
        ours = everyday + [word.text for word in every_word(code)]
        self._ours = {alphabet.lower(plain(word)) for word in ours}

    def knows(self, word: str, accepted: Collection[str] = ()) -> bool:
        """`accepted` are the family's own, in small letters."""
        small = self._alphabet.lower(plain(word))
        is_common = small in commonness(self._code) or word in commonness(self._code)  # quick
        if is_common or small in self._ours or small in accepted or self._dictionary.written(small):
            return True
        parts = re.split("[ -]", small)
        return len(parts) > 1 and all(part and self.knows(part, accepted) for part in parts)

    def judge(self, word: str, accepted: Collection[str] = ()) -> Verdict:
        return Verdict("right") if self.knows(word, accepted) else self._fault(word, accepted, ())

    def advise(
        self, word: str, accepted: Collection[str] = (), listed: Sequence[str] = ()
    ) -> Verdict:
        """Like `judge`, but it says whose word it is, and when a good one may be a slip.

        `listed` are the words of the family's lists, as they are written.
        """
        small = self._alphabet.lower(plain(word))
        is_listed = any(self._alphabet.lower(plain(one)) == small for one in listed)
        if self.knows(word):
            is_sure = is_listed or small in accepted or small in self._ours
            others = () if is_sure else self._commoner(small)
            return Verdict("doubtful", others) if others else Verdict("right")
        if is_listed or self.knows(word, accepted):
            return Verdict("listed" if is_listed else "accepted")
        return self._fault(word, accepted, listed)

    def _fault(self, word: str, accepted: Collection[str], listed: Sequence[str]) -> Verdict:
        alphabet = self._alphabet
        calls = self._calls(word)
        for form in self._with_other_accents(calls, accepted):
            if self.knows(form, accepted):
                return Verdict("accent", (form,))
        own = [one for one in (*listed, *accepted) if alphabet.is_playable(one, long=True)]
        return Verdict("unknown", tuple(self._meant(plain(word), own)[:MOST_SUGGESTIONS]))

    def _meant(self, word: str, own: Sequence[str]) -> list[str]:
        """Only common words, none of which is rude, and the family's own."""
        suggest, parts = (
            suggester(self._code).suggest,
            re.split("([ -])", self._alphabet.lower(word)),
        )
        wrong = [n for n, part in enumerate(parts) if part.strip(" -") and not self.knows(part)]
        if len(parts) == 1 or len(wrong) != 1:
            return suggest(word, own)
        before, after = "".join(parts[: wrong[0]]), "".join(parts[wrong[0] + 1 :])
        return [before + other + after for other in suggest(parts[wrong[0]], own)]

    def _commoner(self, small: str) -> tuple[str, ...]:
        known = commonness(self._code)
        own = max(known.get(form, RAREST) for form in ways_to_write(small, self._alphabet))
        if own >= _RARE or not small.isalpha():
            return ()
        alike = suggester(self._code).sounding_like(small, own == RAREST and len(small) > _SHORT)
        least = max(_COMMON, own + _COMMONER)
        return tuple(one.written for one in alike if one.tenths >= least)[:MOST_SUGGESTIONS]

    def _calls(self, word: str) -> str:
        return self._alphabet.calls(self._alphabet.tiles(word, long=True))

    def _with_other_accents(self, calls: str, accepted: Collection[str]) -> Iterator[str]:
        alphabet = self._alphabet
        if calls.isalpha():
            words = words_of_length(self._code, len(calls))
            yield from words.spelled(words.showing(calls))
        yield from (
            own for own in accepted if alphabet.is_playable(own, True) and self._calls(own) == calls
        )
        yield alphabet.lower(calls)
        for place, letter in enumerate(calls):
            for tile in alphabet.accented:
                if alphabet.call(tile) == letter:
                    yield alphabet.lower(calls[:place] + tile + calls[place + 1 :])


@functools.lru_cache(maxsize=1)
def referee(code: str) -> Referee:
    """Slow the first time, and large, so only one language's is kept."""
    return Referee(code)
