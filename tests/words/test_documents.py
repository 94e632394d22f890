"""Office files and PDFs, against their specifications and at their limits."""

import datetime
import io
import random
import subprocess
import sys
import zipfile
import zlib

import docx
import pypdf
import pytest
from PIL import Image
from pypdf.generic import NameObject, StreamObject
from xlsxwriter import Workbook

from parlour.words.importing import files, picking, sheet
from parlour.words.importing.formats import pdf
from parlour.words.importing.sheet import ListError
from parlour.words.referee import referee


def taken(raw):
    return [
        one[:2]
        for one in picking.pick(files.read_bytes(raw, "en"), "en", referee("en").knows).taken
    ]


def saved(save):
    content = io.BytesIO()
    save(content)
    return content.getvalue()


def large_picture():
    noise = Image.frombytes("RGB", (1600, 1600), random.Random(1).randbytes(3 * 1600**2))
    return io.BytesIO(saved(lambda content: noise.save(content, "PNG", compress_level=0)))


def xlsx(fill):
    def save(content):
        with Workbook(content, {"in_memory": True}) as book:
            fill(book, book.add_worksheet())

    return saved(save)


def test_xlsx_is_read_as_it_is_shown():
    def fill(book, page):
        page.write_row("A1", ["Word", "Hint", "Notes"])
        page.write_row("A2", ["cat", "it\rpurrs", "yes"])
        page.write_row("A3", ["filtered", "out"])
        page.write("A4", "spring")
        page.write_datetime(
            "B4", datetime.date(2026, 3, 1), book.add_format({"num_format": "d mmm"})
        )
        page.write_row("A5", ["dog\npony", "pets"])
        page.set_row(2, options={"hidden": True})
        page.insert_image("F1", "x.png", {"image_data": large_picture()})

    raw = xlsx(fill)
    assert len(raw) > sheet.MOST_BYTES
    assert taken(raw) == [
        ("cat", "it purrs"),
        ("spring", "2026-03-01"),
        ("dog", "pets"),
        ("pony", "pets"),
    ]


def test_an_ods_files_hidden_sheets_and_rows_are_not_read():
    def table(style, *rows):
        cells = "".join(
            f'<table-row visibility="{shown}"><table-cell><p>{text}</p></table-cell></table-row>'
            for text, shown in rows
        )
        return f'<table style-name="{style}">{cells}</table>'

    content = (
        '<doc><style name="off"><table-properties display="false"/></style><body><spreadsheet>'
        + table("on", ("cat", "visible"), ("dog", "filter"))
        + table("off", ("secret", "visible"))
        + "</spreadsheet></body></doc>"
    )
    assert taken(archive({"content.xml": content})) == [("cat", "")]


def archive(members):
    def save(content):
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
            for name, text in members.items():
                file.writestr(name, text)

    return saved(save)


def test_a_word_file_with_a_large_picture_is_an_ordinary_file():
    document = docx.Document()
    document.add_heading("Pets")
    document.add_picture(large_picture())
    for word in ("cat", "dog"):
        document.add_paragraph(word, "List Number")
    assert taken(saved(document.save)) == [("cat", ""), ("dog", "")]


def pdf_of(pages=1, packed=None):
    writer = pypdf.PdfWriter()
    for _ in range(pages):
        page = writer.add_blank_page(100, 100)
    if packed:
        stream = StreamObject()
        stream.set_data(packed)
        stream[NameObject("/Filter")] = NameObject("/FlateDecode")
        page[NameObject("/Contents")] = writer._add_object(stream)
    return saved(writer.write)


def bomb(megabytes):
    packer = zlib.compressobj(1)
    return b"".join(packer.compress(b" " * 2**20) for _ in range(megabytes)) + packer.flush()


REFUSED = {
    "a scan": (
        lambda: saved(lambda content: Image.new("L", (60, 60)).save(content, "PDF")),
        pdf.NO_TEXT,
    ),
    "too many pages": (lambda: pdf_of(pdf.MOST_PAGES + 1), pdf.TOO_MANY_PAGES),
    "a packed page": (lambda: pdf_of(packed=bomb(6)), sheet.TOO_BIG_UNPACKED),
    "a packed text": (
        lambda: archive({"word/document.xml": " " * 6 * 2**20}),
        sheet.TOO_BIG_UNPACKED,
    ),
    "a large file": (lambda: b"%PDF-" + bytes(sheet.MOST_DOCUMENT_BYTES), sheet.TOO_BIG_A_DOCUMENT),
    "half a docx": (lambda: archive({"word/document.xml": "<w"}), pdf.BROKEN),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_document_that_cannot_be_read_is_refused_with_its_cause(case):
    make, reason = REFUSED[case]
    with pytest.raises(ListError) as caught:
        taken(make())
    assert caught.value.reason == reason


@pytest.mark.skipif(sys.platform != "linux", reason="caps the memory with ulimit")
def test_a_file_that_unpacks_to_more_than_the_memory_is_refused_under_a_cap(tmp_path):
    (tmp_path / "list.pdf").write_bytes(pdf_of(packed=bomb(600)))
    command = 'ulimit -v 500000; "$0" -m parlour words import list.pdf --dry-run --lang en'
    done = subprocess.run(
        ["sh", "-c", command, sys.executable], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "more than 5 MB" in done.stderr) == (2, True)
