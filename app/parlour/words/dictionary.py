"""A language's Hunspell dictionaries."""

import functools
import itertools
from collections.abc import Iterator
from pathlib import Path

from parlour.words.alphabet import Alphabet

_JOINED = {"oe": "œ", "ae": "æ"}


@functools.cache
def has_hunspell() -> bool:
    """It is compiled, so there may be none yet for a new Python or a rare computer."""
    try:
        import hunspell  # noqa: F401
    except ImportError:
        return False
    return True


def ways_to_write(word: str, alphabet: Alphabet) -> Iterator[str]:
    """Tiles have no case and no ligatures, and dictionaries have both."""
    small = alphabet.lower(word)
    for form in (small, *(small.replace(*pair) for pair in _JOINED.items() if pair[0] in small)):
        yield form
        yield alphabet.title(form)
        if form.startswith("ij"):
            yield "IJ" + form[2:]


class Dictionary:
    """Every dictionary in a folder, such as British and American. Any one may accept a word."""

    def __init__(self, folder: Path, alphabet: Alphabet) -> None:
        from hunspell import Hunspell

        self._alphabet = alphabet
        self._books = [
            Hunspell(path.stem, str(folder), "UTF-8") for path in sorted(folder.glob("*.aff"))
        ]
        if not self._books:
            raise FileNotFoundError(f"no dictionary in {folder}")

    def written(self, word: str) -> str | None:
        """As the dictionary has it, if it does."""
        forms = ways_to_write(word, self._alphabet)
        return next((form for form in forms if any(b.spell(form) for b in self._books)), None)

    def stems(self, word: str) -> set[str]:
        return {stem for book in self._books for stem in book.stem(word)}

    def suggestions(self, word: str) -> list[str]:
        lists = [book.suggest(word) for book in self._books]
        return [one for row in itertools.zip_longest(*lists) for one in row if one]
