"""Which rows of a table are its headings, and which its totals."""

import re

from parlour.words.importing import knowledge
from parlour.words.importing.cells import MARKER, heading_kind
from parlour.words.importing.pieces import LABEL, TITLE, Row

_TOP, _SAMPLE = 4, 200


def mark_headings(rows: list[Row], is_bare: bool) -> dict[int, str]:
    """Returns each column's heading."""
    wide = [number for number, row in enumerate(rows[: 3 * _TOP]) if row.shape == "table"][:_TOP]
    given = [
        number
        for number in wide
        if rows[number].is_settled
        and rows[number].pieces[0].reason == TITLE
        and not all(row.is_settled for row in rows[number:])
    ]
    found = given or (
        []
        if is_bare
        else [n for n in wide if _is_heading(rows[n], rows[n + 1 : n + _SAMPLE], n == wide[0])]
    )
    if not found:
        return {}
    last = found[0]
    while last + 1 in found or (
        not is_bare and last + 2 < len(rows) and _names_patterns(rows[last + 1])
    ):
        last += 1
    texts = [piece.text for piece in rows[last].pieces]
    for number, row in enumerate(rows):
        if number <= last or (
            row.pieces[0].text == texts[0]
            and not is_bare
            and [one.text for one in row.pieces] == texts
        ):
            row.leave_out(TITLE)
    above = (row for row in rows[: last + 1] if row.shape == "table")
    names: dict[int, str] = {}
    for piece in (piece for row in above for piece in row.pieces):
        if not knowledge.is_period(names.get(piece.column, "")):
            names[piece.column] = piece.text
    return names


def mark_totals(rows: list[Row]) -> None:
    """The first closing row that is a total, and all below it."""
    widest = max(len(row.pieces) for row in rows[:_SAMPLE])
    for number in range(max(1, len(rows) - _TOP), len(rows)):
        texts = [piece.text for piece in rows[number].pieces]
        words = [text for text in texts if not any(map(str.isdigit, text))]
        is_named = len(words) == 1 and knowledge.holds(words[0], knowledge.of_all().totals)
        has_number = len(words) < len(texts) or len(texts) < widest
        if is_named and has_number and (words[0][0].isupper() or words[0].endswith(":")):
            for row in rows[number:]:
                row.leave_out(LABEL)


def _names_patterns(row: Row) -> bool:
    """Below the weeks, what each is about: `-cious`, `silent letters`."""
    return any(re.match(r"[-–]\w", piece.text) for piece in row.pieces) and len(row.pieces) > 1


def _is_heading(row: Row, below: list[Row], is_first: bool) -> bool:
    texts = [piece.text for piece in row.pieces]
    below = [one for one in below if not one.is_settled]
    if row.is_settled or not below or any(len(text.split()) > 6 for text in texts):
        return False
    named = [text for text in texts if knowledge.is_heading(text)]
    kinds = list(map(heading_kind, texts))
    is_capital = all(text[0].isupper() or not text[0].isalpha() for text in texts)
    if (
        all(kinds)
        or ("word" in kinds and sum(map(bool, kinds)) > 1)
        or all(map(knowledge.is_period, texts[1:]))
    ):
        return not (row.is_paired and not is_first)
    if is_capital and not row.is_paired and any(map(knowledge.is_word_heading, texts[:2])):
        return True
    if (
        len(named) == len(texts)
        and (is_capital or is_first)
        and not any(map(MARKER.match, texts[:1]))
    ):
        return is_capital or not row.is_paired
    if not is_first or row.is_paired or MARKER.match(texts[0]):
        return False
    columns = {
        piece.column: [
            one.text for other in below for one in other.pieces if one.column == piece.column
        ]
        for piece in row.pieces
    }
    cells = [text for column in columns.values() for text in column if text[0].isalpha()]
    # Headings that we do not know still differ from what is below them.
    has_numbers = len(below) > 1 and any(
        not any(map(str.isdigit, piece.text))
        and all(any(map(str.isdigit, text)) for text in columns[piece.column])
        for piece in row.pieces
        if columns[piece.column]
    )
    is_to_fill_in = 2 * sum(not column for column in columns.values()) >= len(texts) and is_capital
    stands_out = (
        is_capital
        and len(cells) > 2
        and any(
            sum(text[0].isupper() for text in column) < len(column) / 5
            for column in columns.values()
            if column and column[0][0].isalpha()
        )
        and not any(text.isdecimal() for text in texts)
    )
    is_shouted = all(map(str.isupper, texts)) and not any(map(str.isupper, cells))
    categories = sum(knowledge.holds(text, knowledge.of_all().categories) for text in texts)
    return (
        has_numbers
        or is_to_fill_in
        or stands_out
        or is_shouted
        or (is_capital and ("word" in kinds or "hint" in kinds or categories > 1))
    )
