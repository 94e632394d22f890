"""The app's language. Needs no display."""

import functools
import re
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from parlour.engine import directions
from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text
from parlour.paths import CATALOGUES
from parlour.words.languages import FALLBACK, first_known, languages

MOST_AT_ONCE = 3  # languages: more would be too small to read
NEW_LINE = "\u2028"

_ours = QTranslator()
_qts = QTranslator()
translate = _ours.translate
_current = FALLBACK
_times_asked = 0


def current() -> str:
    global _times_asked
    _times_asked += 1
    return _current


def times_asked() -> int:
    """What was drawn while this stayed the same looks alike in every language."""
    return _times_asked


def is_right_to_left() -> bool:
    return languages()[current()].is_right_to_left


def of_the_system() -> str:
    return first_known(QLocale.system().uiLanguages()) or FALLBACK


def use(code: str) -> None:
    """Even English has a catalogue, for its plurals."""
    global _current
    _current = code
    _ours.load(str(CATALOGUES / f"{code}.qm"))
    QLocale.setDefault(QLocale(code))
    if QCoreApplication.instance():
        QCoreApplication.removeTranslator(_qts)
        if code != FALLBACK and _qts.load(QLocale(code), "qtbase", "_", qt_catalogues()):
            QCoreApplication.installTranslator(_qts)


def qt_catalogues() -> str:
    """The folder with the words of Qt's own dialogs."""
    return QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)


@functools.lru_cache(maxsize=6)
def _catalogue(code: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(str(CATALOGUES / f"{code}.qm"))
    return catalogue


def wording(text: Phrase, code: str) -> str:
    """Its translation, with the placeholders still in it."""
    look_up = translate if code == _current else _catalogue(code).translate
    return look_up(text.context, text.source, text.note, text.count) or text.source


def languages_of(players: Sequence[Player], family: str) -> tuple[str, ...]:
    own = (first_known([player.language or ""]) or family for player in players if not player.bot)
    return tuple(dict.fromkeys(own)) or (family,)


def on_two_lines(first: Text, second: Text) -> Phrase:
    return Phrase("", f"{{first}}{NEW_LINE}{{second}}").fill(first=first, second=second)


def in_each(text: Phrase, codes: tuple[str, ...]) -> Phrase:
    """A line for each language, if there are several."""
    return replace(text, languages=codes[:MOST_AT_ONCE]) if len(codes) > 1 else text


def say(text: Text | int, code: str | None = None) -> str:
    """Word it, in the app's language unless another is given."""
    if isinstance(text, str | int):
        return str(text)
    if text.languages:
        wordings = (say(replace(text, languages=()), one) for one in text.languages)
        return NEW_LINE.join(dict.fromkeys(wordings))
    words = wording(text, code or current())
    if not text.context:  # it only joins other texts
        words = words.replace(",", languages()[code or _current].comma)
    values = {name: say(value, code) for name, value in text.values}
    if directions.is_mixed(words, *values.values()):
        own = (name for name, value in text.values if isinstance(value, str) and value)
        values |= {name: directions.isolated(values[name]) for name in own}
    # In one pass, so that braces or a percent sign in someone's name stay as they are.
    return re.sub(r"%n|\{(\w+)\}", lambda hit: values[hit[1]] if hit[1] else str(text.count), words)
