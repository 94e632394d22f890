"""Andika, and a further font for each script that it lacks, loaded when that is first seen."""

import functools

from PySide6.QtGui import QFontDatabase

from parlour.paths import RESOURCES
from parlour.words.languages import languages

USUAL = "Andika"


@functools.cache
def family(name: str) -> str:
    for style in ("Regular", "Bold"):
        # From bytes, since Qt cannot open every path that Python can.
        data = (RESOURCES / "fonts" / f"{name}-{style}.ttf").read_bytes()
        number = QFontDatabase.addApplicationFontFromData(data)
    return QFontDatabase.applicationFontFamilies(number)[0]


def further_for(words: str) -> tuple[str, ...]:
    """Scripts that we have no font for, such as Chinese, are left to the system's."""
    if words.isascii():
        return ()
    used = set(words)
    return tuple(name for name, letters in _scripts().items() if not letters.isdisjoint(used))


@functools.cache
def _scripts() -> dict[str, frozenset[str]]:
    alphabets = {one.font: one.alphabet for one in languages().values() if one.font}
    return {
        name: frozenset([*one.tray, *one.tray.lower(), *one.finals.values()])
        for name, one in alphabets.items()
    }
