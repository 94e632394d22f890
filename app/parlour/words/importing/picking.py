"""Taking the words from sheets, with a reason for every piece that is neither word nor hint."""

import functools
import re
from collections.abc import Callable, Sequence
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
from parlour.words.articles import is_article, with_article
from parlour.words.importing import cutting, knowledge, tables, titles, tongues
from parlour.words.importing.entries import entries_in
from parlour.words.importing.pieces import OTHER_COLUMN, SENTENCE, Piece, Row
from parlour.words.importing.pieces import TITLE as TITLE
from parlour.words.importing.sheet import MOST_COLUMNS, ListError, Sheet
from parlour.words.languages import languages

__all__ = ["EVERY_COLUMN", "Picking", "Skipped", "Taken", "pick"]

EVERY_COLUMN = 0
GROUP_MARK = "# "  # before a week's name, in a list that is being edited
_GLIMPSE, _SAMPLE, _ROWS_TO_A_REPORT = 3, 200, 1000

NO_WORD_FOR_IT = phrase("import", "a hint with no word")
TOO_LONG = phrase("import", "more than %n letter(s)", "", LONG_RACK)
ONE_LETTER = phrase("import", "only one letter")  # 0.1.0 offered it; nothing is skipped for it
NOT_LETTERS = phrase("import", "not only letters")
OTHER_ALPHABET = phrase("import", "letters of another alphabet")
REPEATED = phrase("import", "repeated")
UNKNOWN = phrase("import", "not in the dictionary")
FAULTS = (TOO_LONG, NOT_LETTERS, OTHER_ALPHABET)  # of a word, which editing could mend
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
    rows: list[Row] = field(default_factory=list)  # the source, piece by piece
    words: dict[Piece, tuple[str, ...]] = field(default_factory=dict)  # that each piece gave
    faults: dict[Piece, Phrase] = field(default_factory=dict)  # why a word could not be taken
    groups: dict[str, list[Taken]] = field(default_factory=dict)  # if it has a list for each week
    sides: dict[str, list[str]] = field(default_factory=dict)  # by language, some of its words


def pick(
    sheets: Sequence[Sheet],
    code: str,
    knows: Callable[[str], bool],
    column: int | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Picking:
    """With no column given, it is found on each sheet. Raises ListError."""
    widths = (len(row) for sheet in sheets for row in sheet.rows)
    picking = Picking(columns=min(MOST_COLUMNS, max(1, max(widths, default=1))))
    cut = [cutting.cut(sheet, code) for sheet in sheets]
    used = (row.pieces[-1].column + 1 for rows in cut for row in rows if row.is_paired)
    picking.columns = max(picking.columns, max(used, default=1))
    if column is not None and not 0 <= column <= picking.columns:
        raise ListError(NO_SUCH_COLUMN.fill(column=column, last=picking.columns))
    for sheet, rows in zip(sheets, cut, strict=True):
        if not sheet.is_bare:
            titles.mark_titles(rows, code)
        wish = column - 1 if column else sheet.word_column
        sides = tables.mark_tables(rows, sheet, code, knows, wish)
        if column == EVERY_COLUMN:
            for piece in (piece for row in rows if not row.is_settled for piece in row.pieces):
                piece.role = "word"
        if not picking.rows:
            is_flow = column == EVERY_COLUMN or (
                not sides and any(row.shape == "flow" for row in rows)
            )
            picking.column = EVERY_COLUMN if is_flow else sides[0].number + 1 if sides else 1
        for side in (side for side in sides if side.language):
            picking.sides.setdefault(str(side.language), side.words[:_GLIMPSE])
        _name_groups(rows, sheet.name if len(sheets) > 1 else "", sheet.is_bare)
        picking.rows += rows
    take(picking, code, knows, progress)
    if not picking.sides:
        words = [
            piece.text
            for row in picking.rows[:_SAMPLE]
            for piece in row.pieces
            if piece.role == "word"
        ]
        (language,) = tongues.languages_of([tongues.tokens(words[:_SAMPLE])], code)
        picking.sides = {language: words[:_GLIMPSE]} if language and len(words) > 2 else {}
    return picking


def take(
    picking: Picking,
    code: str,
    knows: Callable[[str], bool],
    progress: Callable[[float], object] = lambda share: None,
) -> None:
    """Work out the words afresh from how the pieces are marked."""
    lower = languages()[code].alphabet.lower
    taken, groups = dict[str, Taken](), dict[str, dict[str, Taken]]()
    picking.skipped, picking.articles, picking.faults, picking.words = [], {}, {}, {}
    for number, row in enumerate(picking.rows):
        if not number % _ROWS_TO_A_REPORT:
            progress(number / len(picking.rows))
        hints, unused = hints_in(row)
        for piece in row.pieces:
            if piece.role == "out" or piece in unused:
                reason = piece.reason if piece.role == "out" else NO_WORD_FOR_IT
                picking.skipped.append(Skipped(" ".join(piece.text.split()), reason))
            beside = [one.text for one in hints.get(piece, ())]
            articles = [one for one in beside[:2] if is_article(one, code)][:1]  # in a column
            hint = " ".join(" ".join(one for one in beside if one not in articles).split())
            for text, article, aside in (
                entries_in(piece.text, code, knows) if piece.role == "word" else ()
            ):
                article = article or "".join(articles)
                key, group = (
                    lower(text if text.isascii() else plain(text)),
                    groups.setdefault(piece.group, {}),
                )
                if fault := _fault(text, code) or (REPEATED if key in group else None):
                    picking.faults[piece] = fault
                    picking.skipped.append(
                        Skipped(with_article(article, text) or piece.text, fault)
                    )
                    picking.skipped += [
                        Skipped(one, NO_WORD_FOR_IT) for one in (hint, aside) if one
                    ]
                    continue
                picking.words[piece] = (*picking.words.get(piece, ()), text)
                group[key] = Taken(text, hint or aside, knows(text))
                picking.skipped += [Skipped(aside, OTHER_COLUMN)] * bool(hint and aside)
                if taken.setdefault(key, group[key]) is not group[key]:
                    picking.skipped += [
                        Skipped(one, REPEATED) for one in (text, group[key].hint) if one
                    ]
                picking.articles |= {text: article} if article else {}
    picking.taken = list(taken.values())
    filled = {name: list(words.values()) for name, words in groups.items() if words}
    picking.groups = filled if len(filled.keys() - {""}) > 1 else {}


def hints_in(row: Row) -> tuple[dict[Piece, list[Piece]], list[Piece]]:
    """By their word, which is the nearest before it, or else after. And those with none."""
    hints: dict[Piece, list[Piece]] = {}
    word = next((piece for piece in row.pieces if piece.role == "word"), None)
    if word is None:
        return hints, [piece for piece in row.pieces if piece.role == "hint"]
    for piece in row.pieces:
        word = piece if piece.role == "word" else word
        if piece.role == "hint":
            hints.setdefault(word, []).append(piece)
    return hints, []


def _name_groups(rows: list[Row], name: str, is_bare: bool) -> None:
    """A word belongs to its column's week, or else to the last one that was named."""
    for row in rows:
        first = row.pieces[0] if row.pieces else None
        if (
            first
            and first.role == "out"
            and first.reason != SENTENCE
            and (knowledge.is_period(first.text) or (is_bare and first.text.startswith(GROUP_MARK)))
        ):
            name = first.text.strip(":#-–— ")
        for piece in row.pieces:
            piece.group = piece.group or name


@functools.cache
def _usual_word(code: str) -> re.Pattern[str]:
    alphabet = languages()[code].alphabet
    letters = alphabet.letters + alphabet.accented
    return re.compile(f"[{letters}{alphabet.lower(letters)}]{{1,{LONG_RACK}}}")


def _fault(text: str, code: str) -> Phrase | None:
    if _usual_word(code).fullmatch(text):  # many times quicker than making its tiles
        return None
    try:
        languages()[code].alphabet.word(text, long=True)
    except UnplayableError as error:
        reasons = {TOO_LONG_FOR_ANY: TOO_LONG}
        is_foreign = error.reason.source == FOREIGN_LETTER.source
        return OTHER_ALPHABET if is_foreign else reasons.get(error.reason, NOT_LETTERS)
    return None
