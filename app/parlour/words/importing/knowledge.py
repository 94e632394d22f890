"""What people write round a list in each language: resources/languages/CODE/sheets.json.

All the languages count at once, since a parent may head Spanish words in English.
"""

import functools
import re

import msgspec

from parlour.words.importing.cells import heading_key, heading_kind
from parlour.words.languages import folder_of, languages

Words = frozenset[str]


class Knowledge(msgspec.Struct, frozen=True):
    conjunctions: Words = frozenset()  # before the last word of a list
    greetings: Words = frozenset()  # how a message begins
    farewells: Words = frozenset()
    form_labels: Words = frozenset()  # before a colon or a blank
    totals: Words = frozenset()
    periods: Words = frozenset()  # with a number, each names a list of its own
    titles: Words = frozenset()  # any of them makes several words a title
    categories: Words = frozenset()  # titles of groups
    instructions: Words = frozenset()  # look, say, cover, write
    practice_headings: Words = frozenset()  # over other columns that hold no hint
    language_names: Words = frozenset()


@functools.cache
def of_language(code: str) -> Knowledge:
    return msgspec.json.decode((folder_of(code) / "sheets.json").read_bytes(), type=Knowledge)


@functools.cache
def of_all() -> Knowledge:
    each = [msgspec.structs.astuple(of_language(code)) for code in languages()]
    merged = (
        frozenset(heading_key(w) for one in same for w in one) for same in zip(*each, strict=True)
    )
    return Knowledge(*merged)


def begins_with(text: str, words: Words) -> bool:
    parts = heading_key(text).split()
    return any(" ".join(parts[:count]) in words for count in (1, 2, 3))


def holds(text: str, words: Words) -> bool:
    parts = heading_key(text).split()
    return any(begins_with(" ".join(parts[start:]), words) for start in range(len(parts)))


def is_period(text: str) -> bool:
    """Such as `Week 12`, `3. Woche` or `List B: long vowels`."""
    pairs = re.findall(
        r"(?=\b([^\W\d]+)\.? ?(?:n[°o]\.? ?|№ ?|#)?(?:\d|[A-Z]\b))|\d\S{0,3} ([^\W\d]+)", text[:60]
    )
    return any(heading_key(after or before) in of_all().periods for before, after in pairs)


def is_heading(text: str) -> bool:
    """Whether it could name a column."""
    known, key = of_all(), heading_key(text)
    if heading_kind(text) or key in languages() or is_period(text):
        return True
    named = (
        known.instructions,
        known.practice_headings,
        known.language_names,
        known.titles,
        known.form_labels,
    )
    parts = key.split()
    return len(parts) < 5 and any(
        heading_kind(one) or any(one in words for words in named) for one in parts
    )


def is_word_heading(text: str) -> bool:
    """Whether it just says word, or words. Other headings could as well start a list."""
    return any(heading_key(text) in one.word_headings[:2] for one in languages().values())
