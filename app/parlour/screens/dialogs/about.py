"""The version, the credits and licences, and the way to the data folder."""

from collections.abc import Iterator

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QPainter

from parlour import __version__
from parlour.engine.text import listed, phrase
from parlour.paths import licence_files
from parlour.screens.shell.navigator import Navigator
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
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
    phrase(
        "about", "Its source code is beside this download, as pixie-parlour-{version}.tar.gz."
    ).fill(version=__version__),
    phrase("about", "Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International."),
    phrase("about", "Spelling: Hunspell, with dictionaries by the people named under Licences."),
    phrase("about", "Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock's list."),
    phrase("about", "Made with Python, Qt for Python and Pillow."),
    phrase("about", "The translations and built-in words were written by a language model."),
    phrase("about", "The voices are synthetic: Kokoro, SVOX Pico and RHVoice."),
)
_LINES_AT_A_TIME = 100


class About(Overlay):
    def __init__(self, parlour: Navigator) -> None:
        super().__init__(ABOUT, 1140, 700)
        self._navigator = parlour
        self._version = _VERSION.fill(version=__version__)
        self.label = listed(self._version, *_CREDITS)
        self.suggested = close_button(self)
        self._top, foot = layout.column(layout.inset(self.body, 40, bottom=6), layout.REST, 74)
        licences, folder = layout.row(foot, layout.REST, layout.REST, gap=40)
        Button(self, licences, LICENCES, "book", lambda: parlour.lay_over(Licences()))
        Button(self, folder, OPEN_FOLDER, "folder", lambda: parlour.gate.guard(self._open_folder))

    def draw_content(self, painter: QPainter) -> None:
        logo, words = layout.row(layout.inset(self._top, -40, top=-4), 220, layout.REST, gap=30)
        art.fit(painter, "home/logo", layout.inset(logo, bottom=28).center(), 220)
        version, credits = layout.column(words, 70, layout.REST, gap=10)
        draw_text(painter, version, self._version, 30, align="start")
        lines = layout.column(credits, *[layout.Share(most=60)] * len(_CREDITS), gap=2)
        for line, credit in zip(lines, _CREDITS, strict=True):
            draw_text(painter, line, credit, 23, theme.SOFT_INK, False, "start")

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
        stretches = _stretches_of_licences()
        self.field = box = TextBox(
            self, layout.inset(self.body, -10, -2), LICENCES, next(stretches)
        )
        box.read_only, box.size = True, 20
        motion.spread(self, "reading", motion.in_slices(map(box.append, stretches)))


def _stretches_of_licences() -> Iterator[str]:
    """A few lines at a time: all of them would take several frames to lay out."""
    for path in licence_files():
        lines = [f"=== {path.name} ===", "", *path.read_text("utf-8", "replace").split("\n"), ""]
        for start in range(0, len(lines), _LINES_AT_A_TIME):
            yield "\n".join(lines[start : start + _LINES_AT_A_TIME])
