"""Parting a noun from its article, and a verb from its "to"."""

import functools
import re

from parlour.words.alphabet import plain
from parlour.words.languages import languages

_LONGEST = 12  # der/die/das


def split_article(text: str, code: str) -> tuple[str, str]:
    """`der Hund` gives `der` and `Hund`, and so does `Hund, der`. Most words have none."""
    before, after = _patterns(code)
    if text.isalpha() or plain(text).lower() in languages()[code].set_phrases:
        return "", text
    hit = before.fullmatch(text) or after.fullmatch(text)
    return (hit["article"].strip(), hit["word"]) if hit else ("", text)


def with_article(article: str, word: str) -> str:
    return article + word if article.endswith(("'", "’")) else f"{article} {word}".lstrip()


@functools.cache
def _patterns(code: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    articles = [one.replace("'", "['’]") for one in languages()[code].articles] or ["(?!)"]
    any_one = f"(?:{'|'.join(articles)})"
    several = rf"{any_one}(?: ?/ ?{any_one})*"
    before = rf"(?P<article>{several}(?: |(?<=['’])))(?P<word>\w.*)"
    after = rf"(?P<word>\w[^,(]*?)(?:, | \()(?P<article>{several})\)?"
    return re.compile(before, re.IGNORECASE), re.compile(after, re.IGNORECASE)


def is_article(text: str, code: str) -> bool:
    return len(text) < _LONGEST and bool(text) and split_article(f"{text} x", code)[0] == text
