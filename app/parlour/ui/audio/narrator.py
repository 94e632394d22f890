"""Tells prompts and hints to those who cannot see or read them."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from parlour.engine.text import Text
from parlour.ui.audio import voice
from parlour.ui.system.language import say


def announce(text: Text) -> None:
    if text and QAccessible.isActive() and (window := QApplication.activeWindow()):
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, say(text)))
    voice.speak(text)
