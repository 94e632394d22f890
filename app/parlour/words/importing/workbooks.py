"""The text on the visible sheets of an xlsx or ods file.

Spreadsheet libraries fill the whole rectangle between a sheet's cells, so a tiny file with one
far-off cell can exhaust memory. Reading only the cells keeps the cost in line with the size.
"""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from parlour.engine.text import phrase
from parlour.words.importing.markup import parse, texts
from parlour.words.importing.sheet import (
    MOST_BYTES,
    MOST_COLUMNS,
    TOO_BIG_UNPACKED,
    ListError,
    Sheet,
    check_length,
)

BROKEN = phrase("import", "That spreadsheet is damaged, cut off or locked with a password.")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)

Row = tuple[dict[int, str], int]  # its cells by column, and how often it is repeated


def read(raw: bytes) -> list[Sheet] | None:
    """None if the archive is something else."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise ListError(TOO_BIG_UNPACKED)
            if "xl/workbook.xml" in archive.namelist():
                return _sheets(_xlsx(archive))
            if "content.xml" in archive.namelist():
                body = _part(archive, "content.xml").find("body/spreadsheet")
                return None if body is None else _sheets(map(_ods_rows, body.iterfind("table")))
    except (*_ZIP_ERRORS, LookupError, ValueError, OverflowError):
        raise ListError(BROKEN) from None
    return None


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    with archive.open(name) as member:
        return parse(member.read(MOST_BYTES), BROKEN)


def _sheets(tables: Iterator[Iterator[Row]]) -> list[Sheet]:
    sheets, count = [], 0
    for table in tables:
        rows: list[list[str]] = []
        for cells, times in table:
            filled = {column: text for column, text in cells.items() if text.strip()}
            if filled:
                count += times
                check_length(count)
            row = [filled.get(column, "") for column in range(max(filled, default=-1) + 1)]
            rows += [row] * (times if filled else 1)
        sheets.append(Sheet(rows, is_flow=sum(map(bool, rows)) == 1))
    return sheets


def _xlsx(archive: zipfile.ZipFile) -> Iterator[Iterator[Row]]:
    links = _part(archive, "xl/_rels/workbook.xml.rels")
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    names = {key: to[1:] if to.startswith("/") else f"xl/{to}" for key, to in targets.items()}
    shared = next((name for name in names.values() if "sharedstrings" in name.lower()), None)
    strings = ["".join(texts(one, "t", "r/t")) for one in _part(archive, shared)] if shared else []
    sheets = _part(archive, "xl/workbook.xml").iter("sheet")
    visible = (sheet for sheet in sheets if sheet.get("state", "visible") == "visible")
    for name in dict.fromkeys(names[sheet.get("id")] for sheet in visible):
        yield _xlsx_rows(_part(archive, name), strings)


def _xlsx_rows(sheet: Element, strings: list[str]) -> Iterator[Row]:
    number = 0
    for row in sheet.iterfind("sheetData/row"):
        before, number = number, int(row.get("r", number + 1))
        if number > before + 1:
            yield {}, 1
        cells, column = {}, -1
        for cell in row.iterfind("c"):
            letters = re.match("[A-Z]{1,3}", cell.get("r", ""))
            column = _column(letters[0]) if letters else column + 1
            value, kind = "".join(texts(cell, "v", "is/t", "is/r/t")), cell.get("t")
            if value and kind in ("s", "b"):
                value = (strings if kind == "s" else ["false", "true"])[int(value)]
            if column < MOST_COLUMNS:
                cells[column] = value
        yield cells, 1


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _ods_rows(table: Element) -> Iterator[Row]:
    for row in table.iter("table-row"):
        cells: list[str] = []
        for cell in row:
            for space in (*cell.iterfind("p//s"), *cell.iterfind("p//line-break")):
                space.text = " "
            text = " ".join("".join(line.itertext()) for line in cell.iterfind("p"))
            cells += [text] * min(
                MOST_COLUMNS - len(cells), int(cell.get("number-columns-repeated", 1))
            )
        yield dict(enumerate(cells)), max(1, int(row.get("number-rows-repeated", 1)))
