"""Writing a word list for other programs. In a spreadsheet its text stays text."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from parlour.disk import CANNOT_WRITE as CANNOT_WRITE
from parlour.disk import export_file
from parlour.words.languages import languages


def export(path: Path, entries: Sequence[tuple[str, str]], code: str) -> None:
    """Words and hints: as CSV if the name says so, or else as xlsx. Raises ExplainedError."""
    language = languages()[code]
    rows = [(language.word_headings[0], language.hint_headings[0]), *entries]
    export_file(path, _csv(rows) if path.suffix.lower() == ".csv" else _xlsx(rows))


def _csv(rows: Sequence[tuple[str, str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        ["'" * cell.startswith(("=", "+", "-", "@")) + cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark


def _xlsx(rows: Sequence[tuple[str, str]]) -> bytes:
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.set_column(0, 0, 14)
        sheet.set_column(1, 1, 60)
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                sheet.write_string(number, column, cell)
    return content.getvalue()
