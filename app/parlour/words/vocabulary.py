"""The words that the computer knows: resources/languages/CODE/vocabulary.txt.

A set of words is one big integer with a bit for each, so narrowing it down takes microseconds.
"""

import functools
from collections.abc import Iterator, Sequence

from parlour.words import common
from parlour.words.alphabet import LONGEST, SHORTEST, Alphabet, plain
from parlour.words.builtin import long_words
from parlour.words.languages import folder_of, languages

Pattern = Sequence[str | None]  # the calls that have turned tiles; None faces away


class WordsOfALength:
    def __init__(self, length: int, by_weight: dict[str, str], alphabet: Alphabet) -> None:
        self._length = length
        self._written = "".join(by_weight.values())
        self._bands: list[tuple[int, int]] = []  # weight and words, the likeliest first
        self.vetted = 0  # the words that may be said; the rest only guide the calls
        count = 0
        for weight, words in by_weight.items():
            size = len(words) // length
            band = (1 << size) - 1 << count
            self._bands.append((int(weight.lstrip("?")), band))
            self.vetted |= 0 if weight.startswith("?") else band
            count += size
        self.every = (1 << count) - 1
        numbers = {
            ord(character): alphabet.letters.index(alphabet.calls(alphabet.tiles(character)))
            for character in set(self._written)
        }
        coded = self._written.translate(numbers).encode("ascii")
        # For each place, by letter: the words that have that letter there.
        self.at: list[dict[str, int]] = [{} for _ in range(length)]
        for place, letters in enumerate(self.at):
            column = coded[place::length][::-1]
            for number, letter in enumerate(alphabet.letters):
                bits = column.translate(b"0" * number + b"1" + b"0" * (255 - number))
                letters[letter] = int(bits or b"0", 2)

    def showing(self, pattern: Pattern) -> int:
        words = self.every
        for letters, letter in zip(self.at, pattern, strict=True):
            if letter:
                words &= letters[letter]
        return words

    def holding(self, letter: str, places: Sequence[int]) -> int:
        words = 0
        for place in places:
            words |= self.at[place][letter]
        return words

    def weight(self, words: int) -> int:
        return sum(weight * (words & band).bit_count() for weight, band in self._bands)

    def spelled(self, words: int) -> Iterator[str]:
        """The likeliest first, and only those that may be said."""
        words &= self.vetted
        while words:
            start = ((words & -words).bit_length() - 1) * self._length
            yield self._written[start : start + self._length]
            words &= words - 1


@functools.lru_cache(maxsize=2)
def vocabulary(code: str) -> dict[int, WordsOfALength]:
    """By length."""
    alphabet = languages()[code].alphabet
    lines = (folder_of(code) / "vocabulary.txt").read_text("utf-8").splitlines()
    found: dict[int, dict[str, str]] = {length: {} for length in range(SHORTEST, LONGEST + 1)}
    for line in lines:
        weight, *words = line.split()
        for length, by_weight in found.items():
            by_weight[weight] = "".join(word for word in words if len(word) == length)
    return {length: WordsOfALength(length, words, alphabet) for length, words in found.items()}


def words_of_length(code: str, length: int) -> WordsOfALength:
    return vocabulary(code)[length] if SHORTEST <= length <= LONGEST else _other_words(code, length)


@functools.lru_cache(maxsize=8)
def _other_words(code: str, length: int) -> WordsOfALength:
    """From the common words. Their weights rise as the vocabulary's do."""
    by_weight: dict[int, list[str]] = {}
    children = {plain(word.text) for word in long_words(code)}
    for tenths, words in common.bands(code):
        for word in words:
            if len(word) == length and word.isalpha():
                doublings = (
                    2 + round(min(tenths - common.RAREST, 30) / 7.5) + 3 * (word in children)
                )
                by_weight.setdefault(2**doublings, []).append(word)
    bands = {str(weight): "".join(by_weight[weight]) for weight in sorted(by_weight, reverse=True)}
    return WordsOfALength(length, bands, languages()[code].alphabet)
