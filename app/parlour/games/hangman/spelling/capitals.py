"""Which capitals a list's words really need."""

from collections.abc import Sequence

from parlour.words.alphabet import plain
from parlour.words.builtin import Word
from parlour.words.common import commonness
from parlour.words.languages import languages

_FEWEST_TO_TELL = 3


def with_true_capitals(words: Sequence[Word], code: str) -> list[str]:
    """A list that mixes capitals and small letters means them. One that is all alike does not."""
    language, known = languages()[code], commonness(code)
    alphabet, texts = language.alphabet, [word.text for word in words]

    def usual(word: Word) -> str:
        small = alphabet.lower(word.text) if word.text.isupper() else _small_first(word.text, code)
        title = alphabet.title(small)
        is_name = plain(title) in known and plain(small) not in known
        return title if is_name or (language.capital_nouns and word.article) else small

    usuals = list(map(usual, words))
    is_shouted = all(text.isupper() for text in texts) and max(map(len, texts), default=0) > 3
    # A phone gives every line a capital. But so do the months, and German nouns.
    is_by_habit = (
        len(texts) >= _FEWEST_TO_TELL
        and not language.capital_nouns
        and all(text[0].isupper() for text in texts)
        and 2 * sum(one.islower() and plain(one) in known for one in usuals) > len(texts)
    )
    return usuals if is_shouted or is_by_habit or all(map(str.islower, texts)) else texts


def _small_first(text: str, code: str) -> str:
    return languages()[code].alphabet.lower(text[0]) + text[1:] if text[0].isupper() else text
