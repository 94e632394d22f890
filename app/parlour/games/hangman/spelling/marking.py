"""Whether a word was written exactly, and which of its letters were not."""

import difflib
from typing import NamedTuple

from parlour.words.alphabet import plain
from parlour.words.articles import with_article
from parlour.words.builtin import Word
from parlour.words.languages import languages


class Marks(NamedTuple):
    wrong: frozenset[int]  # places in what was written
    wanting: frozenset[int]  # places in the word


def marks(written: str, word: str, code: str) -> Marks:
    written, word = _as_meant(written, word, code), plain(word)
    wrong, wanting = set[int](), set[int]()
    for kind, start, end, first, last in difflib.SequenceMatcher(None, written, word).get_opcodes():
        if kind != "equal":
            wrong.update(range(start, end))
            wanting.update(range(first, last))
    return Marks(frozenset(wrong), frozenset(wanting))


def without_article(written: str, word: Word) -> str:
    """It need not be written, but it is no mistake."""
    article = plain(with_article(word.article, "")).lower()
    return written[len(article) :] or written if written.lower().startswith(article) else written


def is_right(written: str, word: str, code: str) -> bool:
    return _as_meant(written, word, code) == plain(word)


def _as_meant(written: str, word: str, code: str) -> str:
    """Starting with a capital is no mistake, except where capitals tell nouns from the rest."""
    language, written = languages()[code], plain(written).rstrip()
    if word[:1].islower() and not language.capital_nouns:
        return language.alphabet.lower(written[:1]) + written[1:]
    return written
