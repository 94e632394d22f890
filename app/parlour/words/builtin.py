"""The words that come with each language: resources/languages/CODE/words.txt.

A line `[animals 1]` starts a theme and level. Words follow, as `word` or `word:picture`.
long-words.txt has those that need the long rack, with `_` for a space.
"""

import functools

from msgspec import Struct

from parlour.engine.text import phrase
from parlour.words.alphabet import plain
from parlour.words.languages import folder_of, languages

__all__ = ["LEVELS", "Word", "builtin_words", "every_word", "long_words"]

LEVELS = (1, 2, 3)
# Each with its name and picture.
THEMES = {
    "animals": (phrase("themes", "Animals"), "cat"),
    "food": (phrase("themes", "Food and drink"), "apple"),
    "home": (phrase("themes", "At home"), "house"),
    "people": (phrase("themes", "People and bodies"), "child"),
    "clothes": (phrase("themes", "Things to wear"), "t-shirt"),
    "nature": (phrase("themes", "Nature"), "tree"),
    "travel": (phrase("themes", "Places and travel"), "bus"),
    "play": (phrase("themes", "Play and music"), "kite"),
    "school": (phrase("themes", "School"), "pencil"),
    "doing": (phrase("themes", "Doing words"), "person-running"),
    "describing": (phrase("themes", "Describing words"), "rainbow"),
}


class Word(Struct, frozen=True, omit_defaults=True):
    """A built-in word, or one from a family's own list."""

    text: str
    hint: str = ""
    theme: str = ""
    level: int = 0
    picture: str = ""
    article: str = ""  # or the "to" of a verb: it is shown, and never guessed
    is_heard: bool = False  # its clue is the word said aloud


@functools.cache
def builtin_words(code: str) -> tuple[Word, ...]:
    """Those that fit the box's rack."""
    return _read(code, "words.txt")


@functools.cache
def long_words(code: str) -> tuple[Word, ...]:
    return _read(code, "long-words.txt")


def every_word(code: str) -> tuple[Word, ...]:
    return builtin_words(code) + long_words(code)


def picture_for(code: str, text: str) -> str:
    """Of the built-in word that is spelled so, if there is one."""
    return _pictures(code).get(languages()[code].alphabet.lower(plain(text)), "")


@functools.cache
def _pictures(code: str) -> dict[str, str]:
    """Of two words that are spelled alike, the first counts."""
    lower = languages()[code].alphabet.lower
    return {lower(plain(one.text)): one.picture for one in reversed(every_word(code))}


def _read(code: str, name: str) -> tuple[Word, ...]:
    words = []
    theme, level = "", "0"
    for line in (folder_of(code) / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            theme, level = line.strip("[] ").split()
            continue
        for text, _, picture in (entry.partition(":") for entry in line.split()):
            words.append(
                Word(text.replace("_", " "), theme=theme, level=int(level), picture=picture)
            )
    return tuple(words)
