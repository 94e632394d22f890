"""Word's docx and LibreOffice's odt: paragraphs and tables, in their order."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from parlour.words.importing.formats.archives import BROKEN
from parlour.words.importing.formats.plain import cells_of
from parlour.words.importing.sheet import MOST_COLUMNS, ListError, Sheet, check_length

Line = tuple[list[str], bool]  # its cells, and whether it is styled as a title

_BULLET = "• "  # a list's numbers are not in its text
_GAP: Line = ([], False)


def read_docx(content: io.BytesIO) -> Sheet:
    import docx
    from docx.opc.exceptions import OpcError

    try:
        return _sheet(_docx_lines(docx.Document(content)))
    except (OpcError, SyntaxError, AttributeError, TypeError):
        raise ListError(BROKEN) from None


def read_odt(content: io.BytesIO) -> list[Sheet] | None:
    """None if it is a drawing or a presentation."""
    import odfdo

    try:
        document = odfdo.Document(content)
        is_text = document.get_type().startswith("text")
        return [_sheet(_odt_lines(document.body))] if is_text else None
    except (SyntaxError, AttributeError, TypeError):
        raise ListError(BROKEN) from None


def _sheet(lines: Iterable[Line]) -> Sheet:
    rows, titles = list[list[str]](), set[int]()
    for cells, is_title in lines:
        if is_title:
            titles.add(len(rows))
        rows.append(cells)
        check_length(len(rows))
    return Sheet(rows, titles=frozenset(titles))


def _paragraph(text: str, is_title: bool, is_listed: bool) -> Iterator[Line]:
    for line in text.splitlines() or [""]:
        yield cells_of(_BULLET * bool(is_listed and line.strip()) + line), is_title


def _table(rows: Iterable[list[list[Line]]]) -> Iterator[Line]:
    """Each cell comes as its lines. A table of one column is only a box round some text."""
    yield _GAP
    for row in rows:
        if len(row) == 1:
            yield from row[0]
        else:
            texts = ("\n".join(part for cells, _ in cell for part in cells if part) for cell in row)
            yield list(texts), False
    yield _GAP


def _docx_lines(container: Any) -> Iterator[Line]:
    from docx.table import Table, _Cell
    from docx.text.paragraph import Paragraph

    # Not `iter_inner_content`, which passes over content controls.
    body = container._tc if isinstance(container, _Cell) else container.element.body
    for element in body.xpath("./w:p | ./w:tbl | ./w:sdt/w:sdtContent/*[self::w:p or self::w:tbl]"):
        if element.tag.endswith("}tbl"):
            table = Table(element, container)
            cells = ([_Cell(cell, table) for cell in row.tc_lst] for row in element.tr_lst)
            yield from _table([list(_docx_lines(cell)) for cell in row] for row in cells)
            continue
        style = element.style or ""
        runs = element.xpath("./w:r | ./*[not(self::w:del)]/w:r | ./w:sdt/w:sdtContent/w:r")
        is_listed = bool(element.xpath("./w:pPr/w:numPr")) or style.startswith(("ListB", "ListN"))
        name = Paragraph(element, container).style if style else None
        is_title = bool(
            name and (name.name or "").lower().startswith(("head", "title", "subtitle"))
        )
        yield from _paragraph("".join(run.text for run in runs), is_title, is_listed)
        # A text box is there twice, for old programs and for new.
        boxed = ".//w:txbxContent[not(ancestor::*[local-name() = 'Fallback'])]//w:p"
        for inner in element.xpath(boxed):
            yield from _paragraph(inner.text, False, False)


def _odt_lines(container: Any, is_listed: bool = False) -> Iterator[Line]:
    for child in container.children:
        if child.tag == "table:table":
            rows = child.get_elements("table:table-row | */table:table-row")
            yield from _table(list(_odt_cells(row))[:MOST_COLUMNS] for row in rows)
        elif child.tag in ("text:p", "text:h"):
            is_title = child.tag == "text:h" or child.get_attribute("text:style-name") == "Title"
            yield from _paragraph(_odt_text(child), is_title, is_listed)
            for box in child.get_elements("draw:frame/draw:text-box"):
                yield from _odt_lines(box)
        elif child.tag != "text:tracked-changes":
            yield from _odt_lines(child, is_listed or child.tag == "text:list")


def _odt_cells(row: Any) -> Iterator[list[Line]]:
    for cell in row.get_elements("table:table-cell"):
        times = int(cell.get_attribute("table:number-columns-repeated") or 1)
        yield from [list(_odt_lines(cell))] * min(times, MOST_COLUMNS)


def _odt_text(element: Any) -> str:
    if element.tag in ("office:annotation", "text:note", "draw:frame"):
        return ""
    if element.tag == "text:s":
        return " " * min(4, int(element.get_attribute("text:c") or 1))
    own = {"text:tab": "\t", "text:line-break": "\n"}.get(element.tag) or element.text or ""
    return own + "".join(_odt_text(child) + (child.tail or "") for child in element.children)
