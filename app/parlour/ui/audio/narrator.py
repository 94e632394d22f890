"""Tells prompts and hints to those who cannot see or read them."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from parlour.engine.text import Text
from parlour.ui.audio import voice
from parlour.ui.system.language import say


def announce(text: Text) -> None:
    tell_screen_reader(text)
    voice.speak(text)


def announce_next(text: Text) -> None:
    """Like `announce`, but the voice first finishes what it is saying."""
    tell_screen_reader(text)
    voice.speak_next(text)


def announce_last(text: Text) -> None:
    """Like `announce_next`, but a prompt that is waiting to be said comes first."""
    tell_screen_reader(text)
    voice.speak_last(text)


def tell_screen_reader(text: Text) -> None:
    if text and QAccessible.isActive() and (window := QApplication.activeWindow()):
        stage = QAccessible.queryAccessibleInterface(window)
        if hasattr(stage, "announce"):  # and not a file dialog
            stage.announce(say(text))
