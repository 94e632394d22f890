"""Roughly how words sound, by each language's rules: resources/languages/CODE/sounds.json."""

import functools
import re
import unicodedata

import msgspec

from parlour.words.languages import folder_of, languages


class Sounds(msgspec.Struct, frozen=True):
    vowels: str
    alike: tuple[str, ...]  # groups of consonants that a child may take for each other
    close: tuple[str, ...]  # sounds that a child can hardly tell from the first of their group
    # Each a regular expression and its replacement, in order. Capitals are further sounds.
    rules: tuple[tuple[str, str], ...]
    regularised: dict[str, str] = {}  # what a child makes of an irregular form: "goed" for "went"


@functools.cache
def sounds_of(code: str) -> Sounds:
    return msgspec.json.decode((folder_of(code) / "sounds.json").read_bytes(), type=Sounds)


def spoken(code: str, words: str) -> str:
    """For words in small letters, one to a line: many at once is far quicker than each alone."""
    for pattern, sound in sounds_of(code).rules:
        # Or a rule could look past the end of its word.
        words = re.sub(pattern.replace("[^", "[^\n"), sound, words, flags=re.MULTILINE)
    return _once_each(words.translate(without_accents(code)))


def outlines(code: str, sounds: str) -> str:
    """Only the consonants, and one for all that are alike: what a misspelling mostly keeps."""
    own = sounds_of(code)
    table = {ord(one): group[0] for group in own.alike for one in group}
    return _once_each(sounds.translate(table | dict.fromkeys(map(ord, own.vowels + "-'"), "")))


@functools.cache
def without_accents(code: str) -> dict[int, str]:
    alphabet = languages()[code].alphabet
    return {
        ord(small): unicodedata.normalize("NFD", small)[0]
        for small in alphabet.lower(alphabet.accented)
    }


def _once_each(sounds: str) -> str:
    return re.sub(r"(.)\1+", r"\1", sounds)
