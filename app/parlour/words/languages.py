"""The languages that the app has: one folder each under resources/languages."""

import functools
import re
from collections.abc import Iterable
from pathlib import Path

import msgspec

from parlour.paths import RESOURCES
from parlour.words.alphabet import Alphabet

__all__ = ["FALLBACK", "Language", "first_known", "folder_of", "languages"]

FALLBACK = "en"


class Language(msgspec.Struct, frozen=True):
    name: str  # in the language itself
    alphabet: Alphabet
    code_page: str = "cp1252"  # what Windows saves plain text in
    capital_nouns: bool = False
    installer: str = "English"  # NSIS's name for the language
    # What people write above a list's column of words, above its hints, and above the rest.
    word_headings: tuple[str, ...] = ()
    hint_headings: tuple[str, ...] = ()
    other_headings: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()  # and the "to" of a verb
    set_phrases: tuple[str, ...] = ()  # that only seem to begin with one: "a lot"
    is_right_to_left: bool = False
    joins_letters: bool = False  # so that a row of tiles does not look like the word
    comma: str = ","
    font: str = ""  # in resources/fonts, if Andika lacks its script
    has_qt_catalogue: bool = True  # without one, Qt's own file dialog stays in English


def folder_of(code: str) -> Path:
    return RESOURCES / "languages" / code


@functools.cache
def languages() -> dict[str, Language]:
    """By code, in the order of their names."""
    found = {
        path.parent.name: msgspec.json.decode(path.read_bytes(), type=Language)
        for path in (RESOURCES / "languages").glob("*/language.json")
    }
    return dict(sorted(found.items(), key=lambda entry: entry[1].name))


def first_known(tags: Iterable[str]) -> str | None:
    """The first that we have of tags such as `es_MX`, `de-AT` or `en_GB.UTF-8`."""
    codes = (re.split(r"[-_.@]", tag)[0].lower() for tag in tags)
    return next((code for code in codes if code in languages()), None)
