"""Taking the words from sheets, with a reason for whatever is left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.engine.text import Phrase, phrase
from parlour.words.alphabet import (
    FOREIGN_LETTER,
    LONG_RACK,
    TOO_LONG_FOR_ANY,
    UnplayableError,
    plain,
)
from parlour.words.articles import split_article, with_article
from parlour.words.importing import layout
from parlour.words.importing.cells import tidy, word_and_aside
from parlour.words.importing.sheet import MOST_COLUMNS, ListError, Sheet, check_length
from parlour.words.languages import languages

__all__ = ["EVERY_COLUMN", "Picking", "Skipped", "Taken", "pick"]

EVERY_COLUMN = 0

TITLE = phrase("import", "a title or heading")
TOO_LONG = phrase("import", "more than %n letter(s)", "", LONG_RACK)
ONE_LETTER = phrase("import", "only one letter")  # 0.1.0 offered it; nothing is skipped for it
NOT_LETTERS = phrase("import", "not only letters")
OTHER_ALPHABET = phrase("import", "letters of another alphabet")
REPEATED = phrase("import", "repeated")
UNKNOWN = phrase("import", "not in the dictionary")
NO_WORDS = phrase("import", "No words were found.")
NO_SUCH_COLUMN = phrase("import", "There is no column {column}. The last is {last}.")


class Taken(NamedTuple):
    text: str
    hint: str
    known: bool  # to the dictionary


class Skipped(NamedTuple):
    text: str
    reason: Phrase


@dataclass
class Picking:
    taken: list[Taken] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    column: int = 1  # counted from 1, or EVERY_COLUMN
    columns: int = 1
    articles: dict[str, str] = field(default_factory=dict)  # by the text that was taken


def pick(
    sheets: Sequence[Sheet], code: str, knows: Callable[[str], bool], column: int | None = None
) -> Picking:
    """With no column given, it is found on each sheet. Raises ListError."""
    alphabet = languages()[code].alphabet
    widths = (len(row) for sheet in sheets for row in sheet.rows)
    picking = Picking(columns=min(MOST_COLUMNS, max(1, max(widths, default=1))))
    if column is not None and not 0 <= column <= picking.columns:
        raise ListError(NO_SUCH_COLUMN.fill(column=column, last=picking.columns))
    seen: set[str] = set()
    for sheet in sheets:
        for cell, hint in _entries(sheet, code, knows, column, picking):
            text, aside = word_and_aside(cell)
            article, text = split_article(text, code)
            if not article and split_article(f"{aside} x", code)[0] == aside:
                article, aside = aside, ""
            key = alphabet.lower(plain(text))
            if reason := _fault(text, code) or (REPEATED if key in seen else None):
                picking.skipped.append(Skipped(with_article(article, text) or cell, reason))
            else:
                seen.add(key)
                picking.taken.append(Taken(text, hint or aside, knows(text)))
                picking.articles |= {text: article} if article else {}
    return picking


def _fault(text: str, code: str) -> Phrase | None:
    try:
        languages()[code].alphabet.word(text, long=True)
    except UnplayableError as error:
        reasons = {TOO_LONG_FOR_ANY: TOO_LONG}
        is_foreign = error.reason.source == FOREIGN_LETTER.source
        return OTHER_ALPHABET if is_foreign else reasons.get(error.reason, NOT_LETTERS)
    return None


def _entries(
    sheet: Sheet, code: str, knows: Callable[[str], bool], wish: int | None, picking: Picking
) -> Iterator[tuple[str, str]]:
    """Each cell that should hold a word, with its hint."""
    is_flow = wish == EVERY_COLUMN or (sheet.is_flow and wish is None)
    rows = [list(map(tidy, row if is_flow else row[:MOST_COLUMNS])) for row in sheet.rows]
    top = None if sheet.is_bare or sheet.is_flow else layout.heading_row(rows)
    headings = [] if top is None else rows[top]
    titles = set() if sheet.is_bare else layout.title_rows(rows, code)
    if top is not None:
        titles = set(range(top + 1)) | {n for n, row in enumerate(rows) if row == headings}
    for title in filter(None, (layout.filled(rows[index]) for index in sorted(titles - {-1}))):
        picking.skipped.append(Skipped(", ".join(title), TITLE))
    rows = [row for index, row in enumerate(rows) if index not in titles and any(row)]
    width = min(MOST_COLUMNS, max(map(len, rows), default=0))
    columns = [column for column in range(width) if column not in sheet.ignored_columns]
    if is_flow:
        cells = [cell for row in rows for cell in layout.filled(row)]
        check_length(len(cells))
        picking.column = EVERY_COLUMN
        yield from ((cell, "") for cell in cells)
    elif columns:
        words = wish - 1 if wish else sheet.word_column
        if words is None:
            words = layout.word_column(rows, headings, columns, code, knows)
        hints = layout.hint_column(rows, headings, columns, words, sheet.is_paired or sheet.is_bare)
        if not picking.taken:
            picking.column = words + 1
        for row in rows:
            if words < len(row) and row[words]:
                yield row[words], row[hints] if hints is not None and hints < len(row) else ""
