"""Office files, which are zip archives: which kind one is, and the limit on what it unpacks to."""

import io
import lzma
import zipfile
import zlib

from parlour.engine.text import phrase
from parlour.words.importing.sheet import MOST_BYTES, TOO_BIG_UNPACKED, ListError, Sheet

BROKEN = phrase("import", "That file is damaged, cut off or locked with a password.")
_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)
_MOST_MEMBERS = 5000


def read(raw: bytes) -> list[Sheet] | None:
    """None if the archive is something else."""
    from parlour.words.importing.formats import documents, workbooks

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            names, members = archive.namelist(), archive.infolist()
            size = sum(member.file_size for member in members if is_text(member.filename))
            if size > MOST_BYTES or len(members) > _MOST_MEMBERS:
                raise ListError(TOO_BIG_UNPACKED)
            if "xl/workbook.xml" in names:
                return workbooks.read_xlsx(archive)
            if any(name.startswith("word/document") for name in names):
                return [documents.read_docx(_without_pictures(archive))]
            if "content.xml" in names:
                sheets = workbooks.read_ods(archive)
                return (
                    sheets if sheets is not None else documents.read_odt(_without_pictures(archive))
                )
    except (*_ERRORS, LookupError, ValueError, OverflowError):
        raise ListError(BROKEN) from None
    return None


def is_text(name: str) -> bool:
    # An embedded chart or drawing may be large, and is never read.
    return name.endswith((".xml", ".rels", "mimetype")) and not name.startswith(
        ("Object", "word/charts")
    )


def _without_pictures(archive: zipfile.ZipFile) -> io.BytesIO:
    """The libraries unpack every member, so they get a copy in which all but the text is empty."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as member:
                copy.writestr(name, member.read(MOST_BYTES if is_text(name) else 0))
    return content
