"""Reading aloud with the system's voice. Without one, all is silent."""

import functools
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory

from parlour.engine.text import Phrase, Text, phrase
from parlour.ui.system import language

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

NO_VOICE = phrase("sound", "Nothing can be read aloud, because this computer has no voice.")
WRONG_VOICE = phrase("sound", "This computer has no voice for this language.")

_volume = 0.0


def set_volume(share: float) -> None:
    """0 is off."""
    global _volume
    if _volume and not share and (system := engine()):
        system.stop()
    _volume = share


def is_on() -> bool:
    return _volume > 0


def _is_wine() -> bool:
    """Its stand-ins for Windows' voices hang or crash."""
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False


@functools.cache
def engine() -> "QTextToSpeech | None":
    if _is_wine():
        return None
    QLoggingCategory.setFilterRules(
        "qt.multimedia*=false\nqt.speech*=false"
    )  # having none is ordinary
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return None
    for name in sorted(set(QTextToSpeech.availableEngines()) - {"mock", "flite"}):
        found = QTextToSpeech(name)
        if found.state() != QTextToSpeech.State.Error:
            return found
    return None


@functools.cache
def _locale(code: str) -> QLocale | None:
    system, wanted = engine(), QLocale(code)
    offered = system.availableLocales() if system else []
    spoken = [one for one in offered if one.language() == wanted.language()]
    home = (QLocale.system().territory(), wanted.territory())
    return min(spoken, key=lambda one: [one.territory() != own for own in home], default=None)


def trouble() -> Phrase | None:
    return NO_VOICE if engine() is None else None if _locale(language.current()) else WRONG_VOICE


def speak(text: Text) -> None:
    # Another language's voice would teach a child the wrong sounds.
    if _volume and text and (system := engine()) and (locale := _locale(language.current())):
        if system.locale() != locale:
            system.setLocale(locale)
        system.setVolume(_volume)
        system.say(language.say(text))
