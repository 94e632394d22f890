"""Sheets that only the setter sees. Nothing on them is named, or read aloud."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice, fresh_seed
from parlour.engine.text import Text, listed, phrase, word_in
from parlour.games.hangman.logic.little_ones import suits
from parlour.games.hangman.ui import unit
from parlour.games.hangman.ui.setter.side import FROM_THE_LIST, PICK_A_PICTURE
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.pager import Pager
from parlour.words.articles import with_article
from parlour.words.builtin import THEMES, Word, builtin_words
from parlour.words.dictionary import has_hunspell
from parlour.words.languages import languages
from parlour.words.referee import NO_HUNSPELL, Verdict

IS_THAT_RIGHT = phrase("hangman", "Is that right?")
ONE_OF_THESE = phrase("hangman", "The dictionary does not know it. Is it one of these?")
KEEP_IT = phrase("hangman", "Keep it as it is")
CHANGE_IT = phrase("hangman", "Let me change it")
OTHER_LANGUAGE = phrase(
    "hangman",
    "The word was to be in this language: {language}. It is a good word in another: {other}.",
)
PICTURE = phrase("hangman", "Picture {number}")
PLAY_IN = phrase("hangman", "Play it in this language: {language}")
SHOW_THEM = phrase("hangman", "Show the suggestions")


class _Secret(Overlay):
    def __init__(self, title: Text, width: float, height: float, pause: Callable[[], None]) -> None:
        super().__init__(title, width, height)
        self._pause = pause
        close_button(self)

    def window_left(self) -> None:
        self.close_then(self._pause)


class _PictureButton(Button):
    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        art.fit(painter, self.icon, room.center(), min(room.width() + 10, room.height()) * 0.9)


class PicturePicker(_Secret):
    def __init__(
        self,
        code: str,
        spell: Callable[[str], object],
        pause: Callable[[], None],
        only_short: bool = False,
        is_secret: bool = True,
    ) -> None:
        """With only the computer to guess, the pictures keep their places and have names."""
        super().__init__(PICK_A_PICTURE, 1180, 740, pause)
        self._code, self._spell, self._is_secret = code, spell, is_secret
        # Shuffled, so that where the pointer is left gives nothing away.
        shuffled = Dice(fresh_seed() if is_secret else 0).shuffled(builtin_words(code))
        self._words = sorted(
            (word for word in shuffled if word.picture and (suits(word) or not only_short)),
            key=lambda w: w.level,
        )
        themes = [key for key in THEMES if sum(word.theme == key for word in self._words) > 3]
        self._tabs = {}
        tabs, self._room = layout.column(
            layout.inset(self.body, -10, top=-6, bottom=-10), 72, layout.REST, gap=20
        )
        for key, area in zip(themes, layout.row(tabs, *[92] * len(themes), gap=8), strict=True):
            name, picture = THEMES[key]
            show = partial(self._show, key)
            self._tabs[key] = _PictureButton(self, area, name, f"pictures/{picture}", show)
            self._tabs[key].is_spoken = not is_secret
        self._pictures = Piece(self)
        self._show(themes[0])

    def _show(self, chosen: str) -> None:
        for key, tab in self._tabs.items():
            tab.change(tab.label, tab.icon, theme.SUN if key == chosen else theme.SAND)
        self._pictures.clear()
        words = [word for word in self._words if word.theme == chosen]
        self.pages = Pager(
            self._pictures, self._room, (7, 3), len(words), partial(self._build, words)
        )

    def _build(self, words: list[Word], owner: Piece, index: int, area: QRectF) -> None:
        label = PICTURE.fill(number=index + 1)
        if not self._is_secret:
            label = listed(word_in(self._code, words[index].text))
        choose = partial(self.close_then, partial(self._spell, words[index].text))
        _PictureButton(
            owner, area, label, f"pictures/{words[index].picture}", choose, theme.PAPER
        ).is_spoken = not self._is_secret


class ListPicker(_Secret):
    """The words of the family's newest lists."""

    def __init__(
        self, words: Sequence[Word], pick: Callable[[Word], object], pause: Callable[[], None]
    ) -> None:
        super().__init__(FROM_THE_LIST, 1180, 740, pause)

        def build(owner: Piece, index: int, area: QRectF) -> None:
            label = phrase("hangman", "Word {number}").fill(number=index + 1)
            choose = partial(self.close_then, partial(pick, words[index]))
            button = Button(owner, area, label, "", choose, theme.PAPER, 32)
            button.words = with_article(words[index].article, words[index].text)
            button.is_spoken = False

        self.pages = Pager(self, self.body, (3, 6), len(words), build)


class SecondThoughts(_Secret):
    """The private "is that right?"."""

    def __init__(
        self,
        code: str,
        word: str,
        verdict: Verdict,
        masked: bool,
        hide: Callable[[str], object],
        pause: Callable[[], None],
        elsewhere: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        """`elsewhere` is another language of the table that has the word, and what plays it so."""
        super().__init__(IS_THAT_RIGHT, 1060, 560, pause)
        self._is_right_to_left = languages()[code].is_right_to_left
        self._word, self._masked = word, masked
        self._note = phrase("hangman", "The dictionary does not know this word.")
        if verdict.kind == "accent":
            self._note = phrase("hangman", "Nearly! The dictionary has it with other accents.")
        elif verdict.kind == "doubtful":
            self._note = phrase(
                "hangman", "That is a rare word or a name. Did you mean one of these?"
            )
        elif verdict.suggestions:
            self._note = ONE_OF_THESE
        if not has_hunspell():
            self._note = NO_HUNSPELL
        name = languages()[elsewhere[0] if elsewhere else code].name
        if elsewhere:
            self._note = OTHER_LANGUAGE.fill(language=languages()[code].name, other=name)
            verdict = Verdict("unknown")
        self.label = listed(self.label, self._note)
        self._rack, self._words, others, foot = layout.column(
            layout.inset(self.body, 10, top=5, bottom=12), 98, 92, layout.REST, 80
        )
        others = layout.column(others, 84)[0]
        self.suggestions = []
        areas = layout.row(others, *[224] * len(verdict.suggestions), gap=16)
        for index, (other, area) in enumerate(zip(verdict.suggestions, areas, strict=True)):
            label = phrase("hangman", "Suggestion {number}").fill(number=index + 1)
            button = Button(
                self, area, label, "", partial(self.close_then, partial(hide, other)), theme.SUN, 36
            )
            button.words = "".join(languages()[code].alphabet.tiles(other, long=True))
            button.setVisible(not masked)
            self.suggestions.append(button)
        self._unmask = Button(
            self, layout.place(others, 500, 76), SHOW_THEM, "eye", self._show_them
        )
        self._unmask.setVisible(masked and bool(self.suggestions))
        keep = partial(self.close_then, partial(hide, word))
        change, as_it_is = layout.row(foot, 440, 440, gap=40)
        Button(self, as_it_is, KEEP_IT, "tick", keep)
        self.suggested = Button(self, change, CHANGE_IT, "pencil", self.close, theme.GO)

        if elsewhere:
            play = partial(self.close_then, elsewhere[1])
            self.suggested.fill = theme.SAND
            area = layout.place(others, 640, 84)
            self.suggested = Button(
                self, area, PLAY_IN.fill(language=name), "letters", play, theme.GO
            )

    def _show_them(self) -> None:
        self._masked = False
        self._unmask.hide()
        self.background.update()
        for button in self.suggestions:
            button.show()

    def draw_content(self, painter: QPainter) -> None:
        tiles = layout.row(
            layout.column(self._rack, 78)[0],
            *[layout.Share(most=78)] * len(self._word),
            gap=min(8, 80 / len(self._word)),
        )
        if self._is_right_to_left != self.is_mirrored():
            tiles.reverse()
        for tile, letter in zip(tiles, self._word, strict=True):
            unit.draw_tile(painter, tile, None if self._masked else letter, theme.PAPER)
        draw_text(painter, layout.inset(self._words, bottom=16), self._note, 28, theme.SOFT_INK)
