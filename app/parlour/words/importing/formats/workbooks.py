"""The text on the visible sheets of an xlsx or ods file.

Spreadsheet libraries fill the whole rectangle between a sheet's cells, so a tiny file with one
far-off cell can exhaust memory. Reading only the cells keeps the cost in line with the size.
"""

import contextlib
import datetime
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from parlour.words.importing.formats import archives
from parlour.words.importing.formats.archives import BROKEN
from parlour.words.importing.formats.markup import parse, texts
from parlour.words.importing.sheet import (
    MOST_BYTES,
    MOST_COLUMNS,
    Sheet,
    check_length,
)

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DATE_FORMATS = {*range(14, 18), 22, *range(27, 37), *range(50, 59)}  # built into xlsx
_EPOCHS = {False: datetime.date(1899, 12, 30), True: datetime.date(1904, 1, 1)}

Row = tuple[dict[int, str], int]  # its cells by column, and how often it is repeated


def read(raw: bytes) -> list[Sheet] | None:
    """None if the archive is something else."""
    return archives.read(raw)


def read_xlsx(archive: zipfile.ZipFile) -> list[Sheet]:
    links = _part(archive, "xl/_rels/workbook.xml.rels")
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    names = {key: to[1:] if to.startswith("/") else f"xl/{to}" for key, to in targets.items()}
    shared = next((name for name in names.values() if "sharedstrings" in name.lower()), None)
    strings = ["".join(texts(one, "t", "r/t")) for one in _part(archive, shared)] if shared else []
    book = _part(archive, "xl/workbook.xml")
    is_1904 = any(one.get("date1904") in ("1", "true") for one in book.iter("workbookPr"))
    epochs = dict.fromkeys(_date_styles(archive), _EPOCHS[is_1904])
    visible = (sheet for sheet in book.iter("sheet") if sheet.get("state", "visible") == "visible")
    tabs = {names[sheet.get("id")]: sheet.get("name", "") for sheet in visible}
    return _sheets(
        (tab, _xlsx_rows(_part(archive, name), strings, epochs)) for name, tab in tabs.items()
    )


def read_ods(archive: zipfile.ZipFile) -> list[Sheet] | None:
    """None if it is another kind of OpenDocument."""
    content = _part(archive, "content.xml")
    body = content.find("body/spreadsheet")
    styles = (one for one in content.iter("style") if one.find("*[@display='false']") is not None)
    hidden = {style.get("name") for style in styles}
    tables = () if body is None else body.iterfind("table")
    visible = (table for table in tables if table.get("style-name", "") not in hidden)
    return (
        None if body is None else _sheets((one.get("name", ""), _ods_rows(one)) for one in visible)
    )


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    with archive.open(name) as member:
        return parse(member.read(MOST_BYTES), BROKEN)


def _sheets(tables: Iterator[tuple[str, Iterator[Row]]]) -> list[Sheet]:
    sheets, count = [], 0
    for name, table in tables:
        rows, beyond = list[list[str]](), list[str]()
        for cells, times in table:
            filled = {column: text for column, text in cells.items() if text.strip()}
            beyond += [filled.pop(column) for column in list(filled) if column >= MOST_COLUMNS]
            if filled:
                count += times
                check_length(count)
            row = [filled.get(column, "") for column in range(max(filled, default=-1) + 1)]
            rows += [row] * (times if filled else 1)
        is_flow = sum(map(bool, rows)) == 1
        sheets.append(Sheet(rows, is_flow=is_flow, name=name, left_out=tuple(beyond)))
    return sheets


def _date_styles(archive: zipfile.ZipFile) -> list[str]:
    """The numbers of the styles that show a number as a date."""
    if "xl/styles.xml" not in archive.namelist():
        return []
    styles, formats = _part(archive, "xl/styles.xml"), set(map(str, _DATE_FORMATS))
    for own in styles.iterfind("numFmts/numFmt"):
        if re.search(
            "[dy]", re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", own.get("formatCode", "").lower())
        ):
            formats.add(own.get("numFmtId", ""))
    used = enumerate(styles.iterfind("cellXfs/xf"))
    return [str(number) for number, style in used if style.get("numFmtId") in formats]


def _xlsx_rows(
    sheet: Element, strings: list[str], epochs: dict[str, datetime.date]
) -> Iterator[Row]:
    number = 0
    spans = [
        (int(one.get("min", 0)), int(one.get("max", 0)))
        for one in sheet.iterfind("cols/col")
        if _is_hidden(one)
    ]
    hidden = {
        column
        for column in range(MOST_COLUMNS)
        if any(first <= column + 1 <= last for first, last in spans)
    }
    for row in sheet.iterfind("sheetData/row"):
        before, number = number, int(row.get("r", number + 1))
        if number > before + 1:
            yield {}, 1
        cells, column = {}, -1
        for cell in row.iterfind("c"):
            letters = re.match("[A-Z]{1,3}", cell.get("r", ""))
            column = _column(letters[0]) if letters else column + 1
            cells[column] = "" if column in hidden else _shown(cell, strings, epochs)
        if not _is_hidden(row):
            yield cells, 1


def _is_hidden(element: Element) -> bool:
    return element.get("hidden") in ("1", "true")


def _shown(cell: Element, strings: list[str], epochs: dict[str, datetime.date]) -> str:
    value, kind = "".join(texts(cell, "v", "is/t", "is/r/t")), cell.get("t", "n")
    if value and kind in ("s", "b"):
        value = (strings if kind == "s" else ["false", "true"])[int(value)]
    elif value and kind == "n" and (epoch := epochs.get(cell.get("s", ""))):
        with contextlib.suppress(OverflowError):
            value = str(epoch + datetime.timedelta(float(value)))
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value).encode(errors="ignore").decode()


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _ods_rows(table: Element) -> Iterator[Row]:
    for row in (
        one for one in table.iter("table-row") if one.get("visibility", "visible") == "visible"
    ):
        cells: list[str] = []
        for cell in row:
            for space in (*cell.iterfind("p//s"), *cell.iterfind("p//line-break")):
                space.text = " " if space.tag == "s" else "\n"
            text = "\n".join("".join(line.itertext()) for line in cell.iterfind("p"))
            cells += [text] * min(
                MOST_COLUMNS - len(cells), int(cell.get("number-columns-repeated", 1))
            )
        yield dict(enumerate(cells)), max(1, int(row.get("number-rows-repeated", 1)))
