"""Saying why the app cannot start, to someone who opened it from an icon and sees no stderr."""

import contextlib
import shutil

from parlour import systems

TITLE = "Pixie Parlour"
_APPLE_SCRIPT = ("on run words", "display alert (item 1 of words) message (item 2 of words)", "end")


def alert(words: str, with_qt: bool = True) -> None:
    """Show a window with Qt, or if Qt is what failed, with whatever the system has."""
    if with_qt:
        with contextlib.suppress(Exception):
            return _by_qt(words)
    with contextlib.suppress(OSError):
        _by_the_system(words)
    return None


def _by_qt(words: str) -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QMessageBox

    _application = QApplication.instance() or QApplication(["pixie-parlour"])
    if QApplication.platformName() != "offscreen":  # there nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, TITLE, words)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _by_the_system(words: str) -> None:
    import subprocess

    if systems.current is systems.WINDOWS:
        systems.windows_library("user32").MessageBoxW(None, words, TITLE, 0x10)
        return
    commands = (
        ["osascript", *(part for line in _APPLE_SCRIPT for part in ("-e", line)), TITLE, words],
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", words],
        ["kdialog", "--title", TITLE, "--error", words],
        ["xmessage", "-center", "-title", TITLE, words],
    )
    if command := next((one for one in commands if shutil.which(one[0])), None):
        subprocess.call(command)
