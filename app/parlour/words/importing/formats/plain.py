"""Text: CSV and TSV, Anki's and Quizlet's exports, and whatever is typed or pasted."""

import csv
import html
import re
from collections import Counter

from parlour.words.importing import knowledge
from parlour.words.importing.cells import MARKER, PAIR
from parlour.words.importing.sheet import LONGEST_CELL, MOST_ROWS, Sheet, check_length

_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {
    "tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
}  # fmt: skip
_BLOCKS = "br|hr|div|p|li|ul|ol|table|tbody|tr|td|th|h[1-6]|blockquote"
_BLOCK = re.compile(rf"</?(?:{_BLOCKS})\b[^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*|/)?>|<!--.*?-->")
_SPACED = re.compile(r"\t| {3,}|(?<=\w\w) {2}(?=\w)")
_QUOTED = re.compile(r'"[^"]*"')
_SAMPLE = 300


def read(text: str, named_as_table: bool = False) -> Sheet:
    lines = text.replace("\ufeff", "").splitlines()
    check_length(sum(bool(line.strip()) for line in lines) - 12)  # less any format's own header
    long = (line for line in lines if len(line) > MOST_ROWS)
    check_length(max((line.count(sign) for line in long for sign in "\t|, "), default=0) - 1)
    lines = [line for index, line in enumerate(lines) if line or (index and lines[index - 1])]
    if lines and _ANKI_HEADER.match(lines[0]):
        sheet = _anki(lines)
    elif lines and re.fullmatch("sep=.", lines[0]):
        sheet = Sheet(_split(lines[1:], lines[0][-1]), left_out=(lines[0],))
    else:
        sheet = _guess(lines, named_as_table)
    # One more, for a row of headings.
    check_length(sum(map(any, sheet.rows)) - (not sheet.is_bare))
    return sheet


def cells_of(line: str) -> list[str]:
    """A line that is spread out by tabs or spaces. A number stays with its word."""
    if "  " not in line and "\t" not in line:
        return [line]
    cells, has_runs = list[str](), "\t\t" in line
    for cell in _SPACED.split(line.strip(" ")):
        is_mark = cells and MARKER.sub("", f"{cells[-1]} x") == "x" and not cells[-1].isdecimal()
        if cells and cell.strip() and ((is_mark and cells[-1]) or PAIR.match(f" {cell.strip()} ")):
            cells[-1] += f" {cell.strip()}"
        elif cell.strip() or not has_runs:
            cells.append(cell)
    return cells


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
    rows = _split(lines[len(headers) :], separator)
    if headers.get("html", "").strip().lower() != "false":
        rows = _without_html(rows)
    names = _split([headers["columns"]], separator) if "columns" in headers else []
    others = tuple(line for line in lines[: len(headers)] if not line.startswith("#columns"))
    titles = frozenset(range(len(names)))
    return Sheet(names + rows, True, ignored_columns=ignored, titles=titles, left_out=others)


def _guess(lines: list[str], named_as_table: bool) -> Sheet:
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1:
        lines = filled = _cards(filled[0])
    if 2 * sum(line.count("|") > 2 and line.lstrip()[0] == "|" for line in filled) > len(filled):
        return Sheet([line.strip().strip("|").split("|") for line in lines])  # Markdown
    separator = _separator(filled[:_SAMPLE], named_as_table)
    rows = _split(lines, separator) if separator else list(map(cells_of, lines))
    if separator not in ("", "\t") and _is_flow(rows, named_as_table):
        return Sheet([[line] for line in lines])
    # Anki's older exports have no header. Anywhere else, a tag is text.
    is_headed = bool(rows) and all(map(knowledge.is_heading, rows[0]))
    return Sheet(_without_html(rows) if separator == "\t" and not is_headed else rows)


def _separator(lines: list[str], named_as_table: bool) -> str:
    """Nothing, if the lines are not a table's."""
    phrases = [line for line in lines if not line.strip().isalnum()]
    sample = [_QUOTED.sub("", MARKER.sub("", line.strip(" "))) for line in phrases]
    sample = [re.sub(r"&#?\w+;|\([^()]*\)", "", line[:LONGEST_CELL]) for line in sample]
    # Hints hold commas, so on each line it is the first separator that counts.
    firsts = (re.search(rf"[\t;,|]|{PAIR.pattern}", line) for line in sample)
    votes = Counter(first[0] for first in firsts if first and first[0] in "\t;,|")
    tabbed = sum("\t" in line.rstrip() for line in sample)
    if tabbed and tabbed * 2 >= votes.total() and 2 * tabbed >= len(phrases):
        return "" if any(re.match(r"\s*\S{1,4}[.)•]\t", line) for line in lines) else "\t"
    best = max(",;|", key=lambda one: (votes[one], sum(one in line for line in sample)))
    if named_as_table and all(line[0] == '"' for line in lines):
        return best
    # In a message, a comma ends a greeting or is followed by a sentence.
    is_message = any(
        knowledge.begins_with(line, knowledge.of_all().greetings)
        and line.rstrip()[-1] in ",!:"
        and " " in line
        for line in lines[:3]
    )
    is_table = 2 * votes[best] > len(phrases) or (named_as_table and votes[best])
    return best if is_table and (named_as_table or not is_message) else ""


def _cards(line: str) -> list[str]:
    """Quizlet can put semicolons between its cards, all on one line."""
    cards = line.strip().rstrip(";").split(";")
    is_deck = any(all(joint in card for card in cards) for joint in ("\t", ",", " - "))
    return cards if is_deck else [line]


def _split(lines: list[str], separator: str) -> list[list[str]]:
    try:
        ended = (line + "\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        # A stray quotation mark must not swallow the rows after it.
        return [line.split(separator) for line in lines]


def _is_flow(rows: list[list[str]], named_as_table: bool) -> bool:
    """Words with commas between them, as against a table."""
    filled = [[cell.strip() for cell in row if cell.strip()] for row in rows[:_SAMPLE]]
    several = [row for row in filled if len(row) > 1]
    has_blanks = any(row[-2:] == ["", ""] for row in rows[:_SAMPLE])
    if not several or has_blanks or all(map(knowledge.is_heading, several[0])):
        return False
    cells = [cell for row in several for cell in row]
    short = sum(len(cell.split()) < 4 and not cell.isdigit() for cell in cells)
    if len(several) == 1:
        is_alone = sum(map(bool, filled)) == 1
        return is_alone and " " not in "".join(cells) if len(cells) == 2 else short * 2 > len(cells)
    widths = {len(row) for row in rows[:_SAMPLE] if len(row) > 1}
    is_ragged = len(widths) > 1 and max(map(len, several)) > 2 and short > 0.75 * len(cells)
    return is_ragged and not (named_as_table and len({row[-1] for row in several}) < len(several))


def _without_html(rows: list[list[str]]) -> list[list[str]]:
    def text(cell: str) -> str:
        return html.unescape(_TAG.sub("", _BLOCK.sub(" ", cell[: 8 * LONGEST_CELL])))

    return [[cell if cell.isalpha() else text(cell) for cell in row] for row in rows]
