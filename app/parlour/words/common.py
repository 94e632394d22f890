"""A language's commonest words, of any length: resources/languages/CODE/common.txt.

A line is how common its words are, in tenths of the Zipf scale: 60 is once in a thousand words,
and 30 once in a million. None is rude.
"""

import functools
from collections.abc import Iterator

from parlour.words.languages import folder_of

RAREST = 20  # what any other word counts as


def bands(code: str) -> Iterator[tuple[int, list[str]]]:
    """The commonest first, each word as it is written."""
    for line in (folder_of(code) / "common.txt").read_text("utf-8").splitlines():
        tenths, *words = line.split()
        yield int(tenths), words


@functools.lru_cache(maxsize=1)
def commonness(code: str) -> dict[str, int]:
    return {word: tenths for tenths, words in bands(code) for word in words}


@functools.lru_cache(maxsize=4096)
def look_up(code: str, small: str) -> int | None:
    """For a few words in each of many languages, where a table of each would be slow and large."""
    text = _in_small_letters(code)
    at = text.find(f" {small} ".encode())
    start = text.rfind(b"\n", 0, at) + 1
    return int(text[start : text.index(b" ", start)]) if at > 0 else None


@functools.cache
def _in_small_letters(code: str) -> bytes:
    text = (folder_of(code) / "common.txt").read_text("utf-8")
    return text.lower().replace("\n", " \n").encode()
