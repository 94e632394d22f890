"""The computer's hint, beside the unit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase, word_in
from parlour.games.hangman.state import Clue
from parlour.games.hangman.ui.guide import LISTEN
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.words.builtin import THEMES
from parlour.words.languages import FALLBACK, languages

HEAR_IT = phrase("hangman", "Hear the word")
_AFTER_A_SHORT_WORD = QRectF(880, 76, 200, 176)


class ClueCard(Piece):
    """The hint: a theme's name and emblem, a picture alone, a list's hint, or a voice."""

    def __init__(
        self, owner: Piece, clue: Clue, beside_the_word: bool = False, code: str = ""
    ) -> None:
        size = (122, 122) if clue.picture else (540, 66)
        corner = layout.place(layout.inset(theme.STAGE, 10, 10), *size, "end", "start")
        super().__init__(owner, _AFTER_A_SHORT_WORD if beside_the_word else corner)
        if beside_the_word:
            self.keep_direction(
                languages()[code or FALLBACK].is_right_to_left, theme.STAGE.center().x()
            )
            self.on_click = lambda: narrator.announce(LISTEN)
        self._clue = clue
        self.label = phrase("hangman", "A picture of the word")
        if clue.theme in THEMES:
            self.label = phrase("hangman", "Theme: {theme}").fill(theme=THEMES[clue.theme][0])
        elif clue.heard:
            self.label = HEAR_IT
            self.on_click = lambda: voice.speak(word_in(code, clue.heard))
        elif not clue.picture:
            self.label = clue.text

    def draw(self, painter: QPainter) -> None:
        clue, area = self._clue, self.area
        paint.panel(painter, area, 26, theme.SUN if not clue.picture else theme.CREAM)
        if clue.picture:
            art.fit(painter, f"pictures/{clue.picture}", area.center(), area.height() - 18)
            return
        emblem = f"pictures/{THEMES[clue.theme][1]}" if clue.theme in THEMES else "speech"
        art.fit(
            painter,
            "ear" if clue.heard else emblem,
            layout.row(area, 80, align="start")[0].center(),
            48,
        )
        words = layout.inset(area, 0, 2, start=74, end=16)
        draw_text(painter, words, self.label, 28, shorten=bool(clue.text))
