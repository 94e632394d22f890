"""Telling what a file is by its content, whatever its name."""

import os
import re
from pathlib import Path

from parlour.disk import cause_of
from parlour.engine.text import phrase
from parlour.words.importing.decoding import decode
from parlour.words.importing.formats import archives, json_lists, kvtml, plain
from parlour.words.importing.sheet import (
    MOST_BYTES,
    MOST_DOCUMENT_BYTES,
    TOO_BIG,
    TOO_BIG_A_DOCUMENT,
    ListError,
    Sheet,
)
from parlour.words.languages import languages

__all__ = ["decode", "read_bytes", "read_file"]

NO_SUCH_FILE = phrase("import", "There is no file {file}.")
IS_A_FOLDER = phrase("import", "{file} is a folder. Choose a file.")
CANNOT_READ = phrase("import", "The file {file} cannot be read ({cause}).")
NOT_TEXT = phrase(
    "import", "That kind of file cannot be read. Copy its words, and paste them instead."
)
OLD_OFFICE = phrase(
    "import", "That is an old or locked Office file. Save it as docx or xlsx, with no password."
)

_ARCHIVE, _PDF = (b"PK\x03\x04", b"PK\x05\x06"), b"%PDF-"
_OPENING = 1024  # bytes, within which a PDF must say that it is one
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b]")


def read_file(path: Path, code: str) -> list[Sheet]:
    """Raises ListError."""
    try:
        if path.is_dir():
            raise ListError(IS_A_FOLDER.fill(file=path.name))
        with path.open("rb") as file:
            raw = file.read(_OPENING)
            _check_size(raw, os.fstat(file.fileno()).st_size)
            raw += file.read(MOST_DOCUMENT_BYTES)  # a pipe has no size
    except FileNotFoundError:
        raise ListError(NO_SUCH_FILE.fill(file=str(path))) from None
    except OSError as error:
        raise ListError(CANNOT_READ.fill(file=path.name, cause=cause_of(error))) from None
    return read_bytes(raw, code, path.suffix.lower() in (".csv", ".tsv"))


def read_bytes(raw: bytes, code: str, named_as_table: bool = False) -> list[Sheet]:
    _check_size(raw, len(raw))
    if _is_pdf(raw):
        from parlour.words.importing.formats import pdf

        return [pdf.read(raw)]
    if raw.startswith(_ARCHIVE):
        sheets = archives.read(raw)
        if sheets is None:
            raise ListError(NOT_TEXT)
        return sheets
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise ListError(OLD_OFFICE)
    text = decode(raw, languages()[code]).rstrip("\x00\x1a")
    start = text.lstrip()[:20].lower()
    if start.startswith(("<?xml", "<!doctype kvtml", "<kvtml", "<!--")) and "<kvtml" in text:
        return [kvtml.read(text, code)]
    foreign = ("{\\rtf", "<?xml", "<!doctype", "<html")
    if start.startswith(foreign) or _CONTROL.search(text):
        raise ListError(NOT_TEXT)
    return [json_lists.read(text) or plain.read(text, named_as_table)]


def _is_pdf(raw: bytes) -> bool:
    return raw[:_OPENING].lstrip(b"\xef\xbb\xbf\0\r\n\t ").startswith(_PDF)


def _check_size(opening: bytes, size: int) -> None:
    is_document = opening.startswith(_ARCHIVE) or _is_pdf(opening)
    if size > (MOST_DOCUMENT_BYTES if is_document else MOST_BYTES):
        raise ListError(TOO_BIG_A_DOCUMENT if is_document else TOO_BIG)
