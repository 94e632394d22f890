"""Drawing with no display."""

import os

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from parlour import systems
from parlour.paths import RESOURCES


def application() -> QCoreApplication:
    """Fonts need one. Keep it for as long as anything is drawn."""
    if systems.current is systems.WINDOWS:
        # Off screen, Qt does not ask Windows for its fonts, and warns if it has no folder of them.
        os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))
    return QApplication.instance() or QApplication(["", "-platform", "offscreen"])
