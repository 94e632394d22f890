"""The tray at the end of a round: the family's ruling on the spelling (G10), and going on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, phrase, word_in
from parlour.games.hangman.ui import tray
from parlour.games.hangman.ui.model import RoundRow
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button
from parlour.words.dictionary import has_hunspell
from parlour.words.referee import NO_HUNSPELL, Verdict

NEXT_ROUND = phrase("hangman", "Next round")
SPELLED_RIGHT = phrase("hangman", "Spelled right: a peg for {name}")
MISSPELLED = phrase("hangman", "Misspelled: a peg for {name}")
LAST_PEG = phrase("hangman", "That was the last peg!")


def advice(verdict: Verdict, code: str = "") -> Text:
    if verdict.kind == "unknown" and not has_hunspell():
        return NO_HUNSPELL
    if verdict.kind == "right":
        return phrase("hangman", "The dictionary knows this word.")
    if verdict.kind == "accent":
        words = phrase("hangman", "It is written “{word}”, but an accent alone is no misspelling.")
    elif verdict.suggestions:
        words = phrase("hangman", "The dictionary does not know this word. It has “{word}”.")
    else:
        return phrase("hangman", "The dictionary does not know this word.")
    return words.fill(
        word=word_in(code, verdict.suggestions[0]) if code else verdict.suggestions[0]
    )


class RoundEnd(Piece):
    """The buttons. `first` is the one to press: for the spelling, there is none until `advise`."""

    def __init__(
        self,
        owner: Piece,
        row: RoundRow,
        players: tuple[Player, ...],
        rule: Callable[[bool], object],
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(owner, layout.inset(tray.INSIDE, 58))
        self._choices, self._advice = layout.column(layout.inset(self.area, top=14), 88, 38, gap=18)
        self._row = row
        self.first: Button | None = None
        self.buttons: dict[bool, Button] = {}
        if row.phase == "scored":
            area = layout.place(self._choices, 440, 88).translated(0, 10)
            self.first = Button(self, area, NEXT_ROUND, "next", go_on, theme.GO, 40)
        halves = layout.row(self._choices, layout.REST, layout.REST, gap=28)
        for area, right in (
            zip(halves, (True, False), strict=True) if row.phase == "spelling" else ()
        ):
            name = players[row.setter if right else row.guesser].title
            label = (SPELLED_RIGHT if right else MISSPELLED).fill(name=name)
            icon = "tick" if right else "cross"
            self.buttons[right] = Button(self, area, label, icon, partial(rule, right))

    def advise(self, verdict: Verdict) -> None:
        if self.buttons:
            self.first = button = self.buttons[verdict.kind != "unknown"]
            button.change(button.label, button.icon, theme.GO)
        if self.buttons or (verdict.kind != "right" and self._row.ending != "hanged"):
            self.label = advice(verdict, self._row.language)
            narrator.announce(self.label)
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._row.phase == "over":
            draw_text(painter, self._choices, LAST_PEG, 46, theme.CREAM)
        draw_text(painter, self._advice, self.label, 27, theme.CREAM)
