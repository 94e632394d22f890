"""Bytes to text. Guessing from a few short words is unreliable, so only likely ways are tried."""

import codecs
import re

from parlour.words.importing import tongues
from parlour.words.languages import Language, languages

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What "CSV (Macintosh)" is saved in, where Windows would use the first.
_MAC_PAGES = {"cp1250": "mac_latin2", "cp1251": "mac_cyrillic", "cp1254": "mac_turkish"}
_BEYOND_ASCII = re.compile(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*")
_MOST_TO_WEIGH = 40


def decode(raw: bytes, language: Language) -> str:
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
    return mac if is_mac and b"\r" in raw else _with_foreign_words(raw, language.code_page)


def _with_foreign_words(raw: bytes, page: str) -> str:
    """Hints may be in the family's own language, and so the file in that one's code page."""
    runs = list(dict.fromkeys(_BEYOND_ASCII.findall(raw)))[:_MOST_TO_WEIGH]
    pages = dict.fromkeys([page, *(one.code_page for one in languages().values())])
    readings = {one: [run.decode(one, "replace").lower() for run in runs] for one in pages}
    known = tongues.commonness_in_each({word for words in readings.values() for word in words})

    def sense(other: str) -> int:
        own = (known[code] for code, one in languages().items() if one.code_page == other)
        return max(sum(word in words for word in readings[other]) for words in own)

    ours = {
        word for code, one in languages().items() if one.code_page == page for word in known[code]
    }
    best = max(pages, key=sense)

    def read(run: re.Match[bytes]) -> bytes:
        usual = run[0].decode(page, "replace")
        is_ours = len(usual) > 2 and usual.lower() in ours
        return (usual if is_ours else run[0].decode(best, "replace")).encode()

    return _BEYOND_ASCII.sub(read, raw).decode()
