"""Telling what a file is by its content, whatever its name, and decoding it."""

import codecs
import re
from pathlib import Path

from parlour.disk import cause_of
from parlour.engine.text import phrase
from parlour.words.importing import kvtml, plain, workbooks
from parlour.words.importing.sheet import MOST_BYTES, TOO_BIG, ListError, Sheet
from parlour.words.languages import Language, languages

__all__ = ["decode", "read_bytes", "read_file"]

NO_SUCH_FILE = phrase("import", "There is no file {file}.")
IS_A_FOLDER = phrase("import", "{file} is a folder. Choose a file.")
CANNOT_READ = phrase("import", "The file {file} cannot be read ({cause}).")
NOT_TEXT = phrase(
    "import", "That kind of file cannot be read. Copy its words, and paste them instead."
)
OLD_OFFICE = phrase(
    "import", "That is an old or locked Office file. Save it as xlsx or CSV, with no password."
)

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What "CSV (Macintosh)" is saved in, where Windows would use the first.
_MAC_PAGES = {"cp1250": "mac_latin2", "cp1251": "mac_cyrillic", "cp1254": "mac_turkish"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b]")


def read_file(path: Path, code: str) -> list[Sheet]:
    """Raises ListError."""
    try:
        if path.is_dir():
            raise ListError(IS_A_FOLDER.fill(file=path.name))
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise ListError(NO_SUCH_FILE.fill(file=str(path))) from None
    except OSError as error:
        raise ListError(CANNOT_READ.fill(file=path.name, cause=cause_of(error))) from None
    return read_bytes(raw, code, path.suffix.lower() in (".csv", ".tsv"))


def read_bytes(raw: bytes, code: str, named_as_table: bool = False) -> list[Sheet]:
    if len(raw) > MOST_BYTES:
        raise ListError(TOO_BIG)
    if raw.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        sheets = workbooks.read(raw)
        if sheets is None:
            raise ListError(NOT_TEXT)
        return sheets
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise ListError(OLD_OFFICE)
    text = decode(raw, languages()[code]).rstrip("\x00\x1a")
    start = text.lstrip()[:20].lower()
    if start.startswith(("<?xml", "<!doctype kvtml", "<kvtml", "<!--")) and "<kvtml" in text:
        return [kvtml.read(text, code)]
    foreign = ("%pdf-", "{\\rtf", "<?xml", "<!doctype", "<html")
    if start.startswith(foreign) or _CONTROL.search(text):
        raise ListError(NOT_TEXT)
    return [plain.read(text, named_as_table)]


def decode(raw: bytes, language: Language) -> str:
    """Guessing from a few short words is unreliable, so only likely encodings are tried."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding, "replace")
    # The high bytes of Latin and Cyrillic letters in UTF-16 with no mark.
    for high, encoding in ((raw[1::2], "utf-16-le"), (raw[::2], "utf-16-be")):
        if high and sum(map(high.count, range(5))) > 0.8 * len(high):
            return raw.decode(encoding, "replace")
    text = raw.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    if damaged <= len(text) - len(text.encode("ascii", "ignore")) - damaged:
        return text
    letters = language.alphabet.letters + language.alphabet.accented
    own = [letter for letter in letters + language.alphabet.lower(letters) if not letter.isascii()]
    windows, mac = (
        raw.decode(page, "replace")
        for page in (language.code_page, _MAC_PAGES.get(language.code_page, "mac_roman"))
    )
    is_mac = b"\n" not in raw and sum(map(mac.count, own)) > sum(map(windows.count, own))
    return mac if is_mac and b"\r" in raw else windows
