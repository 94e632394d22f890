"""0.1.0's `words.importing.layout`, which `tables` and `titles` have replaced."""

from collections.abc import Callable

from parlour.words.articles import split_article
from parlour.words.importing.cells import MARKER, heading_key, heading_kind, word_and_aside
from parlour.words.languages import FALLBACK, languages

Rows = list[list[str]]
_SAMPLE = 200
_TOP = 12  # rows in which a heading is looked for


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def heading_row(rows: Rows) -> int | None:
    """The first row of several cells, if it names the columns."""
    index = next((index for index, row in enumerate(rows[:_TOP]) if len(filled(row)) > 1), None)
    if index is None:
        return None
    cells = filled(rows[index])
    kinds = list(map(heading_kind, cells))
    if all(kinds) or ("word" in kinds and sum(map(bool, kinds)) > 1):
        return index
    if any(len(cell.split()) > 3 or not cell[0].isupper() for cell in cells if cell != "#"):
        return None
    # Headings that we do not know still stand out by their capitals: "Animal, Sound".
    below = [cell for row in rows[index + 1 : index + _SAMPLE] for cell in filled(row)]
    stands_out = len(below) > 2 and sum(cell[0].isupper() for cell in below) < len(below) / 5
    return index if "word" in kinds or "hint" in kinds or stands_out else None


def title_rows(rows: Rows, code: str) -> set[int]:
    lines = {index: cells[0] for index, row in enumerate(rows) if (cells := filled(row))}
    alone = {index: cell for index, cell in lines.items() if len(filled(rows[index])) == 1}
    titles = {index for index, cell in alone.items() if cell[0] == "#" or cell[-1] == ":"}
    titles |= {index - 1 for index, cell in alone.items() if len(cell) > 2 and set(cell) == {"="}}
    marked = {index for index, cell in lines.items() if MARKER.match(cell) or cell.isdecimal()}
    if len(marked) > max(1, 0.6 * len(lines)):
        # In a numbered list, a line with no number that opens a group of them.
        titles |= {
            index
            for index in alone.keys() - marked
            if index < min(marked) or (index - 1 not in lines and index + 1 in marked)
        }
    order = sorted(lines.keys() - titles)[:_SAMPLE]
    if len(order) > 1 and order[0] in alone.keys() - marked:
        first, *others = order
        if _is_title(alone[first], first + 1 not in lines, others, rows, code):
            titles.add(first)
    return titles


def _is_title(cell: str, has_gap: bool, others: list[int], rows: Rows, code: str) -> bool:
    own = [languages()[one] for one in (code, FALLBACK)]
    key = heading_key(cell)
    # The first two headings are "word" and "words". The rest could as well start a list.
    if any(key in language.word_headings[:2] for language in own):
        return True
    if not cell[0].isupper():
        return False
    is_block = others[0] + 1 in others or len(filled(rows[others[0]])) > 1
    rest_are_small = not any(filled(rows[index])[0][0].isupper() for index in others[:5])
    is_heading = any(key in language.word_headings for language in own) or (
        rest_are_small and any(key in language.other_headings for language in own)
    )
    return (has_gap and is_block) or is_heading


def word_column(
    rows: Rows, headings: list[str], columns: list[int], code: str, knows: Callable[[str], bool]
) -> int:
    language = languages()[code]

    def score(column: int) -> float:
        cells = {word_and_aside(row[column])[0] for row in rows[:_SAMPLE] if column < len(row)}
        bare = (split_article(cell, code)[1] for cell in cells)
        words = [cell for cell in bare if cell.isalpha() and len(cell) > 1]
        playable = [word for word in words if language.alphabet.is_playable(word, long=True)]
        return len(words) + 0.5 * len(playable) + 2 * sum(map(knows, playable))

    def kind(column: int) -> str | None:
        return heading_kind(headings[column]) if column < len(headings) else None

    scores = {column: score(column) for column in columns}
    usable = [column for column in columns if scores[column]]
    named = [column for column in usable if kind(column) == "word"]
    among = named or [column for column in usable if not kind(column)] or usable or columns
    best = max(scores[column] for column in among)
    return next(column for column in among if scores[column] >= 0.85 * best)


def hint_column(
    rows: Rows, headings: list[str], columns: list[int], words: int, is_paired: bool = False
) -> int | None:
    """Bare numbers are hints only where the sheet says so. Elsewhere they count its rows."""
    kinds = dict(enumerate(map(heading_kind, headings)))
    others = [
        column
        for column in sorted(columns, key=lambda column: column < words)
        if column != words
        and kinds.get(column) != "other"
        and (
            is_paired
            or kinds.get(column) == "hint"
            or any(column < len(row) and any(map(str.isalpha, row[column])) for row in rows)
        )
    ]
    return min(others, key=lambda column: kinds.get(column) != "hint", default=None)
