"""The app's language. Needs no display."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from parlour.engine.text import Text
from parlour.paths import CATALOGUES
from parlour.words.languages import FALLBACK, first_known

_ours = QTranslator()
_qts = QTranslator()
translate = _ours.translate
_current = FALLBACK


def current() -> str:
    return _current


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


def say(text: Text | int) -> str:
    if isinstance(text, str | int):
        return str(text)
    words = translate(text.context, text.source, text.note, text.count) or text.source
    values = {name: say(value) for name, value in text.values}
    # In one pass, so that braces or a percent sign in someone's name stay as they are.
    return re.sub(r"%n|\{(\w+)\}", lambda hit: values[hit[1]] if hit[1] else str(text.count), words)
