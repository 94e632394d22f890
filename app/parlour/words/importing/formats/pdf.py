"""The text of a PDF file, with its columns found from where the text stands."""

import io
import logging
import re
from collections.abc import Iterator
from typing import Any

import pypdf
from pypdf.errors import DependencyError, LimitReachedError, PyPdfError

from parlour.engine.text import phrase
from parlour.words.importing import knowledge
from parlour.words.importing.formats.archives import BROKEN
from parlour.words.importing.sheet import (
    MOST_BYTES,
    TOO_BIG_UNPACKED,
    ListError,
    Sheet,
    check_length,
)

MOST_PAGES = 100
NO_TEXT = phrase(
    "import",
    "That PDF is a scan or a picture, and holds no text. Type its words in instead.",
)
TOO_MANY_PAGES = phrase("import", "That PDF is too long. The limit is {most} pages.").fill(
    most=MOST_PAGES
)

_LIMITS: dict[str, Any] = {
    f"{packing}_maximum_output_length": MOST_BYTES
    for packing in ("array_based_stream", "ascii85", "brotli", "lzw", "run_length", "zlib")
}
# pypdf sets text out on a grid of characters. On its usual grid, wide letters overrun a narrow
# cell, and the next cell is glued on.
_GRID_PLACES_PER_LETTER = 3
_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_ONLY_A_MARK = re.compile(r"\(?\d{1,3}[.)]?|[^\w\s]")
Cell = tuple[int, int, str]  # where it starts and ends on its line


def read(raw: bytes) -> Sheet:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        rows = [row for page in _pages(raw) for row in _rows(page)]
    except LimitReachedError:
        raise ListError(TOO_BIG_UNPACKED) from None
    except (PyPdfError, DependencyError, ArithmeticError, AssertionError, AttributeError,
            LookupError, RuntimeError, TypeError, ValueError):  # fmt: skip
        raise ListError(BROKEN) from None
    if not any(character.isalpha() for row in rows for cell in row for character in cell):
        raise ListError(NO_TEXT)
    check_length(sum(map(any, rows)))
    return Sheet(rows)


def _pages(raw: bytes) -> Iterator[str]:
    with pypdf.apply_configuration(**_LIMITS):
        reader = pypdf.PdfReader(io.BytesIO(raw))
        if len(reader.pages) > MOST_PAGES:
            raise ListError(TOO_MANY_PAGES)
        size = 0
        for page in reader.pages:
            contents = page.get_contents()
            size += len(contents.get_data()) if contents is not None else 0
            if size > MOST_BYTES:
                raise ListError(TOO_BIG_UNPACKED)
        for page in (page for page in reader.pages if "/Contents" in page):
            laid_out = page.extract_text(
                extraction_mode="layout",
                layout_mode_strip_rotated=False,
                layout_mode_scale_weight=_GRID_PLACES_PER_LETTER,
            )
            yield laid_out if laid_out.strip() else page.extract_text()


def _rows(page: str) -> Iterator[list[str]]:
    lines = [_cells(line) for line in page.splitlines()]
    gaps = [
        len(run)
        for run in re.findall(r"\n+", "".join("x" if one else "\n" for one in lines).strip())
    ]
    usual = min(gaps, default=0) if 2 * len(gaps) > sum(map(bool, lines)) else 0
    block: list[list[Cell]] = []
    blank = 0
    for cells in lines:
        if not cells:
            blank += 1
            continue
        if blank > usual + bool(usual):  # the rows of a table stand apart too, but evenly
            yield from [*_in_columns(block), []]
            block = []
        block.append(cells)
        blank = 0
    yield from [*_in_columns(block), []]


def _cells(line: str) -> list[Cell]:
    """A number or a bullet stays with what follows it."""
    cells: list[Cell] = []
    for hit in _CELL.finditer(line):
        end = hit.start() + len(hit[0]) * _GRID_PLACES_PER_LETTER
        if cells and _ONLY_A_MARK.fullmatch(cells[-1][2]) and not cells[-1][2].isdecimal():
            cells[-1] = (cells[-1][0], end, f"{cells[-1][2]} {hit[0]}")
        else:
            cells.append((hit.start(), end, hit[0]))
    return cells


def _in_columns(lines: list[list[Cell]]) -> list[list[str]]:
    """The fullest line has the columns. Another's cells go to those that they are nearest to."""
    columns, rows = max(lines, key=len, default=[]), list[list[str]]()
    for cells in lines:
        row = [""] * len(columns)
        place = -1
        for number, (start, end, text) in enumerate(cells):
            free = range(place + 1, len(columns) - len(cells) + number + 1)
            place = min(
                free,
                key=lambda n: min(
                    abs(columns[n][0] - start), abs(sum(columns[n][:2]) - start - end) / 2
                ),
            )
            row[place] = text
        if rows and _goes_on(rows[-1], row):
            rows[-1] = [f"{a} {b}".strip() for a, b in zip(rows[-1], row, strict=True)]
        else:
            rows.append(row)
    return rows


def _goes_on(above: list[str], row: list[str]) -> bool:
    """Whether a line holds only the ends of cells that were too long for the line above."""
    first = next(place for place, cell in enumerate(row) if cell)
    return any(above[:first]) and any(
        end and (start.endswith(",") or len(start.split()) >= 3) and not knowledge.is_heading(start)
        for start, end in zip(above, row, strict=True)
    )
