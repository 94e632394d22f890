"""Writing a word list for other programs. In a spreadsheet its text stays text."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from parlour.engine.text import ExplainedError, phrase
from parlour.words.languages import languages

CANNOT_WRITE = phrase("import", "The file {file} cannot be written ({cause}).")


def export(path: Path, entries: Sequence[tuple[str, str]], code: str) -> None:
    """Words and hints: as CSV if the name says so, or else as xlsx. Raises ExplainedError."""
    language = languages()[code]
    rows = [(language.word_headings[0], language.hint_headings[0]), *entries]
    try:
        path.write_bytes(_csv(rows) if path.suffix.lower() == ".csv" else _xlsx(rows))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise ExplainedError(CANNOT_WRITE.fill(file=str(path), cause=cause)) from None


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
