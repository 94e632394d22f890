"""The words in one piece: `3. der Hund (-e)`, `busy/business`, `accident(ally)`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from parlour.words.articles import is_article, split_article
from parlour.words.importing.cells import MARKER, tidy, word_and_aside

_PLAIN = re.compile(r"(?:\d{1,5}[.)] |[•*-] )?([^\W\d_]+(?: [^\W\d_]+)?)")
_ENDING = re.compile(r"([^\W\d]+)\(-?([^\W\d]{1,7})\)")
_BEGINNING = re.compile(r"\(([^\W\d]{1,5})\)([^\W\d]+)")
_LISTED_ENDINGS = re.compile(r"[-–][^\W\d]+(?:, ?[-–][^\W\d]+)+")
_LONGEST_GENDER = 2  # letters, as in amigo/a


class Found(NamedTuple):
    text: str
    article: str = ""
    aside: str = ""


def entries_in(text: str, code: str, knows: Callable[[str], bool]) -> list[Found]:
    if text.isalpha():
        return [Found(text)]
    if plain := _PLAIN.fullmatch(text):
        article, word = split_article(plain[1], code)
        return [Found(word, article)]
    lines = filter(None, map(tidy, text.splitlines()))
    return [found for line in lines for found in _in_a_line(line, code, knows)]


def _in_a_line(line: str, code: str, knows: Callable[[str], bool]) -> list[Found]:
    bare = MARKER.sub("", line)
    parts = [part for part in re.split(r"[,;] ?(?![^(\[]*[)\]])", bare) if part.strip()]
    if len(parts) > 2 and all(len(part.split()) < 4 for part in parts):
        return [found for part in parts for found in _in_a_line(part.strip(), code, knows)]
    if hit := _BEGINNING.match(bare):
        return [Found(hit[2]), Found(hit[1] + hit[2])]
    if hit := re.fullmatch(r"\((\w+)\) (\w.*)", bare):  # (to) run
        bare = f"{hit[1]} {hit[2]}" if is_article(hit[1], code) else bare
    word, aside = word_and_aside(bare)
    article, word = split_article(word, code)
    if not article and is_article(aside, code):
        article, aside = aside, ""
    if (hit := _ENDING.search(bare)) and hit[2] == aside.lstrip("-"):
        longer = word + hit[2]
        if knows(longer) or not knows(hit[2]):
            return [Found(word, article), Found(longer, article)]
    if _LISTED_ENDINGS.fullmatch(aside):  # equip (-ped, -ment)
        return [Found(word + ending, article) for ending in ("", *re.findall(r"\w+", aside))]
    word, _, forms = word.partition(", ")  # der Hund, die Hunde
    first, *others = (part.strip() for part in word.split("/"))
    found = [Found(first, article, forms or aside)]
    for other in filter(None, others):
        is_ending = len(other.lstrip("-")) <= _LONGEST_GENDER < len(first) - 1
        forms_of_it = (first[:-1] + other.lstrip("-"), first + other.lstrip("-")) * is_ending
        its_article, other = split_article(next(filter(knows, forms_of_it), other), code)
        found.append(Found(other, its_article))
    return found
