"""The version, the credits and licences, and the way to the data folder."""

from PySide6.QtCore import QPointF, QRectF, QUrl
from PySide6.QtGui import QDesktopServices, QPainter

from parlour import __version__
from parlour.engine.text import listed, phrase
from parlour.paths import licence_files
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import art, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.text_field import Form, TextBox

ABOUT = phrase("about", "About")
LICENCES = phrase("about", "Licences")
OPEN_FOLDER = phrase("about", "Open the data folder")
_VERSION = phrase("about", "Pixie Parlour {version} is free software (GPL 3 or later).")
_CREDITS = (
    phrase("about", "Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International."),
    phrase("about", "Spelling: Hunspell, with dictionaries by the people named under Licences."),
    phrase("about", "Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock's list."),
    phrase("about", "Made with Python, Qt for Python and Pillow."),
    phrase("about", "The translations and built-in words were written by a language model."),
)


class About(Overlay):
    def __init__(self, parlour: Navigator) -> None:
        super().__init__(ABOUT, 1140, 640)
        self._navigator = parlour
        self._version = _VERSION.fill(version=__version__)
        self.label = listed(self._version, *_CREDITS)
        self.suggested = close_button(self)
        Button(
            self, QRectF(-480, 204, 460, 74), LICENCES, "book", lambda: parlour.lay_over(Licences())
        )
        Button(self, QRectF(20, 204, 460, 74), OPEN_FOLDER, "folder", self._open_folder)

    def draw_content(self, painter: QPainter) -> None:
        art.fit(painter, "home/logo", QPointF(-410, -20), 220)
        draw_text(painter, QRectF(-270, -216, 790, 70), self._version, 30, align="left")
        for line, credit in enumerate(_CREDITS):
            room = QRectF(-270, 62 * line - 136, 790, 60)
            draw_text(painter, room, credit, 23, theme.SOFT_INK, False, "left")

    def _open_folder(self) -> None:
        folder = self._navigator.store.folder
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        self._navigator.tell(
            phrase("about", "The family's data is in {folder}").fill(folder=str(folder))
        )


class Licences(Form):
    def __init__(self) -> None:
        super().__init__(LICENCES, 1180, 760)
        self.suggested = close_button(self)
        texts = (
            f"=== {path.name} ===\n\n{path.read_text('utf-8', 'replace')}"
            for path in licence_files()
        )
        self.field = box = TextBox(
            self, QRectF(-550, -274, 1100, 620), LICENCES, "\n\n".join(texts)
        )
        box.read_only, box.size = True, 20
