"""Tidying one cell, and telling a heading from a word."""

import functools
import re
import unicodedata
from typing import Literal

from parlour.words.importing.sheet import LONGEST_CELL
from parlour.words.languages import languages

Heading = Literal["word", "hint", "other"]

# Arrows, shapes, emoji, and the private characters in which Word puts its bullets.
_PICTURE = r"[\u200d\u20e3\u2190-\u2bff\ufe0f\uf000-\uf0ff\U0001f000-\U0001faff]"
_PICTURES = re.compile(f"{_PICTURE}+")
# What numbers or bullets a line.
MARKER = re.compile(
    r"^\s*(?:\(?\d{1,5}(?:[.):°º]+-?|\s*[-–]|(?=\s))|\(?[a-zA-Zа-я]\)(?=\s)|[a-zA-Z]\.(?=\s\w\w)"
    rf"|[-*+–—](?:\s\[[ xX]?\])?|[•·‣>\x7f\x95\ufffd]|\d?{_PICTURE}+)\s*(?=\S)"
)
PAIR = re.compile(r" [-–—=:→] |: |=|[–—→]| -> ")  # between a word and its hint
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200e\u200f\u202a\u202c\u2060\ufeff"))
_WRAPPING = ' "“”„«»*_.,;!?¡¿'
_ASIDE = re.compile(r"([^(\[]+?)(?:\s*\((.*)\)|\s*\[(.*)\]|\s/(\S.*)/)")
_STRESS = re.compile("(?<=[\u0400-\u04ff])[\u0300\u0301]")


def tidy(cell: str) -> str:
    if cell.isascii() and cell[:1] != "'":
        return " ".join(cell[:LONGEST_CELL].split())
    text = unicodedata.normalize("NFC", cell[:LONGEST_CELL].translate(_INVISIBLE))
    # An apostrophe is how a CSV file stops a cell from being taken as a formula.
    return re.sub(r"^'(?=[=+\-@])", "", " ".join(text.split()))


def word_and_aside(cell: str) -> tuple[str, str]:
    """`3. "cat" (a pet)` gives `cat` and `a pet`."""
    if cell.isalpha():
        return cell, ""
    text, aside = (
        _STRESS.sub("", _PICTURES.sub("", MARKER.sub("", cell))).strip(_WRAPPING + "…"),
        "",
    )
    if hit := _ASIDE.fullmatch(text):
        text, aside = hit[1], hit[2] or hit[3] or hit[4] or ""
    text = text.strip(_WRAPPING)
    text += "." * bool(re.search(r"\.\s?\w{1,3}$", text))  # a.m.
    if text[:1] in "'‘" and text[-1:] in "'’":
        text = text[1:-1]
    return text, aside


def may_have_capital(text: str) -> bool:
    """It begins with one, or is in a script that has none."""
    return text[:1].isalpha() and not text[0].islower()


def heading_key(cell: str) -> str:
    """`Week 12:` gives `week`."""
    return re.sub(
        r"[\d\W_]+", " ", cell[:LONGEST_CELL].replace("İ", "i").lower().replace("ı", "i")
    ).strip()


def heading_kind(cell: str) -> Heading | None:
    """In any of our languages, since a parent may head Spanish words in English."""
    return "other" if cell.strip() == "#" else _headings().get(heading_key(cell))


@functools.cache
def _headings() -> dict[str, Heading]:
    kinds: dict[str, Heading] = {}
    for language in languages().values():
        kinds |= dict.fromkeys(map(heading_key, language.other_headings), "other")
    for language in languages().values():
        kinds |= dict.fromkeys(map(heading_key, language.hint_headings), "hint")
    for language in languages().values():
        kinds |= dict.fromkeys(map(heading_key, (language.name, *language.word_headings)), "word")
    kinds.pop("", None)
    return kinds
