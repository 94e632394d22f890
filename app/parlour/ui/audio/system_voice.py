"""The system's own voices, which speak by themselves and not through the mixer."""

import contextlib
import functools
import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory

from parlour import systems

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# Windows' newer engine has all the installed voices, and its older one a few poor ones.
_BEST_FIRST = ("winrt", "darwin", "speechd", "sapi")
_HUSHED = "qt.multimedia*=false\nqt.speech*=false"  # to have no voice is ordinary

_speaking: "QTextToSpeech | None" = None


def _is_wine() -> bool:
    """Its stand-ins for Windows' voices hang or crash."""
    is_windows = systems.current is systems.WINDOWS
    return is_windows and hasattr(systems.windows_library("ntdll"), "wine_get_version")


def load_a_little() -> bool:
    """A part of what `engines` would load, which takes a few frames. False once all is there."""
    return next(_loading(), False)


@functools.cache
def _loading() -> Iterator[bool]:
    QLoggingCategory.setFilterRules(_HUSHED)
    for name in ("QtNetwork", "QtTextToSpeech"):
        with contextlib.suppress(ImportError):
            importlib.import_module(f"PySide6.{name}")
        yield True
    engines()
    yield True


@functools.cache
def engines() -> "list[QTextToSpeech]":
    """Those that work, the best first."""
    return [engine for engine in _every_engine() if engine.state() != engine.State.Error]


@functools.cache
def _every_engine() -> "list[QTextToSpeech]":
    """One that failed is kept too: as it goes, it would take half a frame to try again."""
    QLoggingCategory.setFilterRules(_HUSHED)
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return []
    names = () if _is_wine() else QTextToSpeech.availableEngines()
    return [QTextToSpeech(name) for name in _BEST_FIRST if name in names]


@functools.cache
def voice_of(code: str) -> "tuple[QTextToSpeech, QLocale] | None":
    """The best engine that has this language, and its nearest accent."""
    wanted = QLocale(code)
    home = (QLocale.system().territory(), wanted.territory())
    for engine in engines():
        if spoken := [
            one for one in engine.availableLocales() if one.language() == wanted.language()
        ]:
            return engine, min(spoken, key=lambda one: [one.territory() != own for own in home])
    return None


def speaks(code: str) -> bool:
    return voice_of(code) is not None


def say(text: str, code: str, volume: float) -> None:
    global _speaking
    if found := voice_of(code):
        _speaking, locale = found
        if _speaking.locale() != locale:
            _speaking.setLocale(locale)
        _speaking.setVolume(volume)
        _speaking.say(text)


def is_speaking() -> bool:
    return _speaking is not None and _speaking.state() == _speaking.State.Speaking


def stop() -> None:
    if _speaking and is_speaking():
        _speaking.stop()
