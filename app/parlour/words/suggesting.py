"""What a child may have meant: a common word that sounds like it, or is a slip or two away."""

import functools
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from parlour.words import common, sounds
from parlour.words.alphabet import plain
from parlour.words.builtin import every_word
from parlour.words.languages import languages

# A word's cost is its distance by sound and by letter, less how likely it was anyway. A slip
# is of one kind or the other, so the nearer of the two distances counts for more.
_NEARER, _FURTHER, _FOR_EACH_TENTH = 1.1, 0.45, 0.025
_CHILDRENS, _FAMILYS, _NAME, _OTHER_START = 0.4, 0.8, 0.4, 0.25
# What one slip costs.
_CLOSE, _ALIKE, _VOWEL, _OTHER, _TURNED, _LEFT_OUT, _ADDED = 0.3, 0.6, 0.7, 1.2, 0.45, 0.7, 1.0
_USUAL, _COMMONEST = 40, 58  # beyond the second, "the" would be meant by everything
_MOST_IF_ALIKE = 1.2  # by letter, for a word that sounds just the same
_FURTHEST, _NEARLY, _MOST_COMPARED = 2.8, 0.65, 60
_MOST_OF_AN_OUTLINE, _MOST_OF_A_NEAR_ONE = 120, 20
_MIRRORED = ("bd", "pq")


class Candidate(NamedTuple):
    written: str
    small: str
    sound: str
    tenths: int


class _Costs(NamedTuple):
    vowels: str
    swaps: dict[str, float]  # for a pair of which one is easily taken for the other


class Suggester:
    def __init__(self, code: str) -> None:
        self._code, self._language = code, languages()[code]
        self._childrens = {plain(word.text) for word in every_word(code)}
        self._by_outline: dict[str, list[Candidate]] = {}
        self._by_letters: dict[str, Candidate] = {}
        commonness = common.commonness(code)
        for outline, one in self._candidates(list(commonness), commonness.__getitem__):
            self._by_outline.setdefault(outline, []).append(one)
            self._by_letters.setdefault(one.small, one)
        own = sounds.sounds_of(code)
        for outline, one in self._candidates(list(own.regularised), lambda _: _USUAL):
            meant = one._replace(written=own.regularised[one.written])
            self._by_outline.setdefault(outline, []).append(meant)
        for alike in self._by_outline.values():
            alike.sort(key=self._favour, reverse=True)
        self._consonants = set("".join(self._by_outline))
        near = {a + b: _ALIKE for group in (*own.alike, *_MIRRORED) for a in group for b in group}
        close = {
            pair: _CLOSE
            for a, *others in map(list, own.close)
            for b in others
            for pair in (a + b, b + a)
        }
        self._sound_costs = _Costs(own.vowels, near | close)
        self._letter_costs = _Costs(own.vowels.lower() + "yä", near)

    def suggest(self, word: str, familys: Sequence[str] = ()) -> list[str]:
        """The likeliest first. It is never the word itself."""
        ((outline, typed),) = self._candidates([word])
        found = {one.small: one for one in self._by_outline.get(outline, [])[:_MOST_OF_AN_OUTLINE]}
        near = set(_one_slip_from(outline, self._consonants))
        for other in near - {outline}:
            found |= {
                one.small: one for one in self._by_outline.get(other, [])[:_MOST_OF_A_NEAR_ONE]
            }
        own = {
            one.small: one
            for key, one in self._candidates(familys)
            if key in near or key == outline
        }
        alphabet = self._language.alphabet
        slips = _one_slip_from(typed.small, alphabet.lower(alphabet.letters + alphabet.accented))
        slipped = {one: self._by_letters[one] for one in slips if one in self._by_letters}
        # By sound first, which leaves few to compare by letter.
        by_sound = {
            one: _distance(typed.sound, one.sound, self._sound_costs)
            for one in (own | found | slipped).values()
            if abs(len(one.sound) - len(typed.sound)) < 4
            and alphabet.lower(one.written) != typed.small
        }
        likely = sorted(by_sound, key=lambda one: by_sound[one] - self._favour(one, own))
        ranked = sorted(
            (self._apart(typed, one, by_sound[one]) - self._favour(one, own), one.written)
            for place, one in enumerate(likely)
            if place < _MOST_COMPARED or one.small in slipped
        )
        return list(dict.fromkeys(written for cost, written in ranked if cost < _FURTHEST))

    def sounding_like(self, word: str, nearly: bool = False) -> list[Candidate]:
        """The likeliest first. `nearly` allows one sound that is easily taken for another."""
        ((outline, typed),) = self._candidates([word])
        return [
            one
            for one in self._by_outline.get(outline, [])[:_MOST_OF_AN_OUTLINE]
            if one.sound == typed.sound
            or (nearly and _distance(typed.sound, one.sound, self._sound_costs) < _NEARLY)
        ]

    def _apart(self, typed: Candidate, one: Candidate, by_sound: float) -> float:
        bare = sounds.without_accents(self._code)
        apart = _distance(
            typed.small.translate(bare), one.small.translate(bare), self._letter_costs
        )
        starts_alike = typed.small[:1] == one.small[:1] or typed.sound[:1] == one.sound[:1]
        nearer, further = sorted((apart, by_sound))
        further = min(further, _MOST_IF_ALIKE) if by_sound == 0 else further
        return _NEARER * nearer + _FURTHER * further + _OTHER_START * (not starts_alike)

    def _favour(self, one: Candidate, familys: Collection[str] = ()) -> float:
        is_name = one.written[0].isupper() and not self._language.capital_nouns
        is_name |= one.small.endswith("'s")
        favour = _FOR_EACH_TENTH * (min(one.tenths, _COMMONEST) - _USUAL)
        if one.small in familys:
            return max(favour, 0) + _FAMILYS
        return favour + (_CHILDRENS if one.written in self._childrens else -_NAME * is_name)

    def _candidates(
        self, words: Sequence[str], tenths: Callable[[str], int] = lambda _: common.RAREST
    ) -> Iterator[tuple[str, Candidate]]:
        """Each with its outline."""
        capitals = {ord(big): small for small, big in self._language.alphabet.capitals.items()}
        small = plain("\n".join(words)).translate(capitals).lower()
        sound = sounds.spoken(self._code, re.sub("[ -]", "", small))
        columns = (one.split("\n") for one in (small, sound, sounds.outlines(self._code, sound)))
        for word, *forms, outline in zip(words, *columns, strict=False):
            yield outline, Candidate(word, forms[0], forms[1], tenths(word))


def _distance(typed: str, meant: str, costs: _Costs) -> float:
    """An edit distance in which a child's usual slips cost less."""
    vowels, swaps = costs.vowels, costs.swaps
    missing = [
        _LEFT_OUT * (0.45 if b == meant[j - 1 : j] else 0.75 if b in vowels else 1)
        for j, b in enumerate(meant)
    ]
    last = [0.0]
    for cost in missing:
        last.append(last[-1] + cost)
    before = last
    for i, a in enumerate(typed):
        extra = _ADDED * (0.4 if a == typed[i - 1 : i] else 0.75 if a in vowels else 1)
        row = [last[0] + extra]
        for j, b in enumerate(meant):
            usual = _VOWEL if a in vowels and b in vowels else _OTHER
            best = last[j] + (0 if a == b else swaps.get(a + b, usual))
            if i and j and a == meant[j - 1] and b == typed[i - 1]:
                best = min(best, before[j - 1] + _TURNED)
            row.append(min(best, last[j + 1] + extra, row[j] + missing[j]))
        before, last = last, row
    return last[-1]


def _one_slip_from(word: str, letters: Collection[str]) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]


@functools.lru_cache(maxsize=1)
def suggester(code: str) -> Suggester:
    """It takes about half a second to make, so that waits for the first misspelling."""
    return Suggester(code)
