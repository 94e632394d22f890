"""Which columns of a table hold words, which hold hints, and in which languages."""

import itertools
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from parlour.words.articles import is_article
from parlour.words.importing import headings, knowledge, tongues
from parlour.words.importing.cells import MARKER, heading_kind
from parlour.words.importing.entries import entries_in
from parlour.words.importing.pieces import OTHER_COLUMN, Role, Row
from parlour.words.importing.sheet import Sheet
from parlour.words.languages import languages

_SAMPLE, _MOST_TABLES = 120, 30
_NO_HINT = re.compile(
    r"\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)|https?://\S+|[\W_]+"
    r"|(?:\S+ )?\S*\d\S*(?: \S+)?",  # a number or a date
    re.IGNORECASE,
)


@dataclass(eq=False)
class Column:
    number: int
    heading: str
    cells: list[str]
    words: list[str]  # of the cells that could be played
    share: float  # of the cells that are such
    language: str | None = None

    @property
    def kind(self) -> str | None:
        return "word" if knowledge.is_period(self.heading) else heading_kind(self.heading)

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / len(self.cells)

    @property
    def is_numbered(self) -> bool:
        return all(map(MARKER.match, self.cells))


def mark_tables(
    rows: list[Row], sheet: Sheet, code: str, knows: Callable[[str], bool], wish: int | None
) -> list[Column]:
    """Returns the columns that could be spelled, the chosen first. `wish` counts from 0."""
    tables = list(_tables(rows))
    columns = []
    for table in tables:
        if not sheet.is_bare:
            headings.mark_totals(table)
        names = headings.mark_headings(table, sheet.is_bare)
        columns.append(_columns(table, names, sheet, code, knows))
    every = [column for own in columns for column in own]
    found = (
        tongues.languages_of([tongues.tokens(one.words or one.cells) for one in every], code)
        if every
        else []
    )
    for column, language in zip(every, found, strict=True):
        column.language = language
    sides: list[Column] = []
    for table, own in zip(tables, columns, strict=True):
        signs = [
            row.is_paired for row in table[:_SAMPLE] if row.shape == "table" and not row.is_settled
        ]
        is_paired = sheet.is_bare or 2 * sum(signs) > len(signs)
        fixed = [column for column in own if column.number == wish]
        words = fixed if wish is not None else _word_columns(own, code, knows, is_paired)
        articles = [
            one
            for one in own
            if one not in words and all(is_article(cell, code) for cell in one.cells)
        ]
        hints = (
            []
            if len(words) > 1 and _are_adjacent(words, own)
            else _hint_columns([one for one in own if one not in articles], words, is_paired)
        )
        _mark(table, words, hints + articles, is_sure=wish is not None or is_paired)
        sides += words + [one for one in hints if one.share > 0.7 and one.kind != "hint"]
    return sides


def _tables(rows: list[Row]) -> Iterator[list[Row]]:
    """Each with the lines that stand among its rows. A gap ends it only if the columns change."""
    table: list[Row] = []
    spans, count = set[int](), 0
    for is_gap, run in itertools.groupby(rows, lambda row: row.shape == "gap"):
        block = (
            []
            if is_gap
            else [
                row
                for row in run
                if row.shape == "table" or (row.shape == "line" and not row.is_settled)
            ]
        )
        wide = [row for row in block[:_SAMPLE] if row.shape == "table"]
        used = {piece.column for row in wide for piece in row.pieces}
        is_new = bool(wide) and (
            max(used) != max(spans, default=0)
            or all(knowledge.is_heading(one.text) for one in wide[0].pieces)
        )
        if is_new and count < _MOST_TABLES:
            yield from [table] * bool(spans)
            table, spans, count = [], set(), count + 1
        table += block if used or (spans and len(block) == 1) else []
        spans |= used
    yield from [table] * bool(spans)


def _columns(
    table: list[Row], names: dict[int, str], sheet: Sheet, code: str, knows: Callable[[str], bool]
) -> list[Column]:
    cells: dict[int, list[str]] = {}
    for row in itertools.islice((row for row in table if not row.is_settled), _SAMPLE):
        for piece in row.pieces:
            cells.setdefault(piece.column, []).append(piece.text)
    columns = []
    for number in sorted(cells.keys() - sheet.ignored_columns):
        found = ([one.text for one in entries_in(cell, code, knows)] for cell in cells[number])
        good = [texts for texts in found if texts and all(map(_could_be_a_word, texts))]
        words = [text for texts in good for text in texts]
        columns.append(
            Column(
                number, names.get(number, ""), cells[number], words, len(good) / len(cells[number])
            )
        )
    return columns


def _could_be_a_word(text: str) -> bool:
    """In any of the languages, since the wrong one may have been chosen."""
    return len(text.split()) < 4 and any(
        one.alphabet.is_playable(text, True) for one in languages().values()
    )


def _word_columns(
    columns: list[Column], code: str, knows: Callable[[str], bool], is_paired: bool
) -> list[Column]:
    def score(column: Column) -> float:
        single = sum(" " not in word for word in column.words) / max(1, len(column.words))
        language = {code: 1.0, None: 0.5}.get(column.language, 0.15)
        known = sum(map(knows, column.words[:30])) / max(1, len(column.words[:30]))
        heading = {"word": 1.5, "hint": 0.6, "other": 0.3, None: 1}[column.kind]
        return (
            column.share
            * (1 + single)
            * (2 + known)
            * language
            * heading
            * column.variety
            * column.variety
            * math.sqrt(len(column.cells))
        )

    if not columns:
        return []
    scores = [score(column) for column in columns]
    best = next(one for one, own in zip(columns, scores, strict=True) if own >= 0.6 * max(scores))
    alike = [
        one
        for one in columns
        if one is best
        or (
            one.share > 0.7
            and one.variety > 0.7
            and one.language in (best.language, None)
            and (one.kind == best.kind or (one.is_numbered and best.is_numbered))
            and one.words != best.words
        )
    ]
    return alike if not is_paired and _is_grid(alike, columns) else [best]


def _is_grid(alike: list[Column], columns: list[Column]) -> bool:
    """Words side by side, as against a word and a hint of one word."""
    if len(alike) < 2:
        return False
    if all(one.is_numbered for one in alike) or all(one.kind == "word" for one in alike):
        return True
    if all(knowledge.holds(one.heading, knowledge.of_all().categories) for one in alike):
        return True
    if len(alike) > 2:
        return True
    # Word and meaning, twice over. Or one spelling pattern, or one alphabetical order, in both.
    first, second = (one.words for one in alike)
    is_repeated = len(columns) == 4 and not _are_adjacent(alike, columns)
    pairs = Counter(
        pair for word in first + second for pair in set(itertools.pairwise(word.lower()))
    )
    has_pattern = len(first) > 2 and max(pairs.values(), default=0) >= 0.75 * len(first + second)
    return (
        is_repeated or has_pattern or (len(first) > 2 and first + second == sorted(first + second))
    )


def _are_adjacent(words: list[Column], columns: list[Column]) -> bool:
    return columns.index(words[1]) - columns.index(words[0]) == 1


def _hint_columns(columns: list[Column], words: list[Column], is_paired: bool) -> list[Column]:
    """One for each column of words. Bare numbers are hints only where the sheet says so."""

    def is_hint(column: Column) -> bool:
        has_text = 2 * sum(not _NO_HINT.fullmatch(cell) for cell in column.cells) > len(
            column.cells
        )
        is_copy = any(set(column.cells) <= set(one.cells) for one in words)
        is_to_fill_in = knowledge.begins_with(
            column.heading, knowledge.of_all().practice_headings | knowledge.of_all().instructions
        )
        return column.kind == "hint" or (
            column.kind != "other" and (is_paired or (has_text and not (is_copy or is_to_fill_in)))
        )

    def rank(column: Column, word: Column) -> tuple[bool, bool, bool, bool, int]:
        is_label = column.variety < 0.7
        is_sound = all(cell[0] in "[/" for cell in column.cells)
        return (
            column.kind != "hint",
            is_label,
            is_sound,
            column.number < word.number,
            abs(column.number - word.number),
        )

    free = [column for column in columns if column not in words and is_hint(column)]
    return [min(free, key=lambda one: rank(one, word)) for word in words if free]


def _mark(table: list[Row], words: list[Column], hints: list[Column], is_sure: bool) -> None:
    roles: dict[int, Role] = {one.number: "hint" for one in hints}
    roles |= {one.number: "word" for one in words}
    groups = {one.number: one.heading for one in words if knowledge.is_period(one.heading)}
    # A hint that is itself a word of the same language may be the next column of a grid.
    doubtful = {
        one.number
        for one in hints
        if one.share > 0.7
        and one.variety > 0.7
        and not (one.kind or is_sure)
        and one.language == words[0].language
    }
    if len(words) > 1 and not all(one.kind or one.is_numbered for one in words):
        doubtful |= {one.number for one in words[1:]}
    for row in table:
        for piece in () if row.is_settled else row.pieces:
            piece.role, piece.reason = roles.get(piece.column, "out"), OTHER_COLUMN
            piece.group, piece.is_doubtful = groups.get(piece.column, ""), piece.column in doubtful
