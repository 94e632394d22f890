"""Text in rows and columns: lists, CSV and TSV, and Anki's and Quizlet's exports."""

import csv
import html
import re
from collections import Counter

from parlour.words.importing.cells import MARKER, heading_kind
from parlour.words.importing.sheet import LONGEST_CELL, Sheet, check_length

_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {
    "tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
}  # fmt: skip
_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|div|br|p|img|sub|sup)\b[^<>]*>", re.IGNORECASE)
_PAIR = re.compile(r" [-–—=:] |: |=|[–—]")
_LABEL = re.compile(r"(?:(?! [-–—=] |=).)*: ")  # a colon in a hint makes no label
_INLINE_NUMBER = re.compile(r"(?<=\s)\d{1,3}[.)] ")
_QUOTED = re.compile(r'"[^"]*"')


def read(text: str, named_as_table: bool = False) -> Sheet:
    lines = text.replace("\ufeff", "").splitlines()
    check_length(sum(bool(line.strip()) for line in lines) - 12)  # less any format's own header
    lines = [line for index, line in enumerate(lines) if line or (index and lines[index - 1])]
    if lines and _ANKI_HEADER.match(lines[0]):
        sheet = _anki(lines)
    elif lines and re.fullmatch("sep=.", lines[0]):
        sheet = Sheet(_split(lines[1:], lines[0][-1]))
    else:
        sheet = _guess(lines, named_as_table)
    # One more, for a row of headings.
    check_length(sum(map(len if sheet.is_flow else any, sheet.rows)) - (not sheet.is_bare))
    if _TAG.search(text) or re.search(r"&(\w+|#\w+);|\[sound:", text):
        sheet.rows = [[_without_html(cell) for cell in row] for row in sheet.rows]
    return sheet


def _anki(lines: list[str]) -> Sheet:
    headers: dict[str, str] = {}
    while len(headers) < len(lines) and (hit := _ANKI_HEADER.match(lines[len(headers)])):
        if hit[1] in headers:
            break
        headers[hit[1]] = hit[2]
    named = headers.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(named.strip().lower(), named[:1] or "\t")
    numbers = [value.strip() for key, value in headers.items() if key.endswith(" column")]
    ignored = frozenset(int(number) - 1 for number in numbers if re.fullmatch(r"\d{1,3}", number))
    return Sheet(_split(lines[len(headers) :], separator), True, ignored_columns=ignored)


def _guess(lines: list[str], named_as_table: bool) -> Sheet:
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1:
        lines = filled = _unfold(filled[0])
    phrases = [line for line in filled if not line.strip().isalnum()][:300]
    sample = [_QUOTED.sub("", MARKER.sub("", line.strip())) for line in phrases]
    sample = [re.sub(r"&#?\w+;|\([^()]*\)", "", line[:LONGEST_CELL]) for line in sample]
    # Hints hold commas, so on each line it is the first separator that counts.
    firsts = (re.search(rf"[\t;,|]|{_PAIR.pattern}", line) for line in sample)
    votes = Counter(first[0] if first[0] in "\t;,|" else "pair" for first in firsts if first)
    tabbed = sum("\t" in line.rstrip() for line in phrases)
    if tabbed and tabbed * 2 >= votes.total():
        separator = "\t"
    elif not votes:
        separator = "\t"  # any commas are inside brackets or quotation marks
    elif votes["pair"] * 2 > votes.total() and not _is_labelled_flow(sample):
        return Sheet([_PAIR.split(line, maxsplit=1) for line in lines], is_paired=True)
    else:
        separator = max(",;|", key=lambda one: (votes[one], sum(one in line for line in sample)))
    rows = _split(lines, separator)
    if not _is_flow(rows, separator, named_as_table):
        return Sheet(rows)
    # "This week: cat, dog"
    rows = [[row[0].rpartition(": ")[2], *row[1:]] if len(row) > 1 else row for row in rows]
    return Sheet(rows, is_flow=True)


def _is_labelled_flow(lines: list[str]) -> bool:
    lists = [line.partition(": ")[2].split(",") for line in lines if _LABEL.match(line)]
    return bool(lists) and all(
        len(cells) > 2 and sum(len(cell.split()) == 1 for cell in cells) > 0.7 * len(cells)
        for cells in lists
    )


def _unfold(line: str) -> list[str]:
    """A whole list on one line."""
    cards = line.strip().rstrip(";").split(";")
    if len(cards) > 1 and any(all(joint in card for card in cards) for joint in ("\t", ",", " - ")):
        return cards  # Quizlet, with semicolons between its cards
    if MARKER.match(line) and _INLINE_NUMBER.search(line):
        return _INLINE_NUMBER.split(MARKER.sub("", line))
    if len(words := line.split()) > 3 and all(map(str.isalpha, words)) and line.islower():
        return words
    return [line]


def _split(lines: list[str], separator: str) -> list[list[str]]:
    try:
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        # A stray quotation mark must not swallow the rows after it.
        return [line.split(separator) for line in lines]


def _is_flow(rows: list[list[str]], separator: str, named_as_table: bool) -> bool:
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows[:300]]
    several = [row for row in filled if len(row) > 1]
    if not several or sum(heading_kind(cell) is not None for cell in several[0]) == len(several[0]):
        return False
    cells = [cell for row in several for cell in row]
    single = sum(" " not in cell.rpartition(": ")[2] and not cell.isdigit() for cell in cells)
    if len(several) == 1:
        is_alone = sum(map(bool, filled)) == 1
        return single == 2 and is_alone if len(cells) == 2 else single * 2 > len(cells)
    widths = {len(row) for row in rows[:300] if len(row) > 1}
    if max(map(len, several)) < 3 or single < 0.75 * len(cells):
        return False
    has_categories = len({row[-1] for row in several}) < 0.7 * len(several)
    is_table = named_as_table or separator in "\t|" or has_categories
    return not is_table or (len(widths) > 1 and separator != "\t" and not has_categories)


def _without_html(cell: str) -> str:
    spaced = re.sub(r"<(br|/?div|/?p)\b[^<>]*>|\[sound:[^\[\]]*\]", " ", cell[: 8 * LONGEST_CELL])
    return html.unescape(_TAG.sub("", spaced))
