"""The tray at the end of a round: the family's ruling on the spelling (G10), and going on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, listed, phrase, word_in
from parlour.games.hangman.ui import tray
from parlour.games.hangman.ui.model import RoundRow
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import NEXT, Button
from parlour.words.dictionary import has_hunspell
from parlour.words.referee import NO_HUNSPELL, Verdict

NEXT_ROUND = phrase("hangman", "Next round")
SPELLED_RIGHT = phrase("hangman", "Spelled right: a peg for {name}")
MISSPELLED = phrase("hangman", "Misspelled: a peg for {name}")
LAST_PEG = phrase("hangman", "That was the last peg!")
REMEMBER = phrase("hangman", "Remember this word")
_NOTES = {
    "right": phrase("hangman", "The dictionary knows this word."),
    "accepted": phrase("hangman", "This is one of your family's own words."),
    "listed": phrase("hangman", "This word is in one of your lists."),
    "unknown": phrase("hangman", "The dictionary does not know this word."),
}


def advice(verdict: Verdict, code: str = "") -> Text:
    """It offers every suggestion and stands by none, since the first may be the wrong one."""
    if verdict.kind == "unknown" and not has_hunspell():
        return NO_HUNSPELL
    others = listed(*(word_in(code, one) if code else one for one in verdict.suggestions))
    if verdict.kind == "accent":
        words = phrase("hangman", "It is written “{word}”, but an accent alone is no misspelling.")
        return words.fill(word=others)
    if verdict.kind == "doubtful":
        return phrase("hangman", "That is a rare word or a name. Perhaps you meant: {words}").fill(
            words=others
        )
    if verdict.suggestions:
        return phrase(
            "hangman", "The dictionary does not know it. Perhaps you meant: {words}"
        ).fill(words=others)
    return _NOTES[verdict.kind]


class RoundEnd(Piece):
    """The buttons. `first` is the one to press: for the spelling, there is none until `advise`."""

    def __init__(
        self,
        owner: Piece,
        row: RoundRow,
        players: tuple[Player, ...],
        rule: Callable[[bool], object],
        go_on: Callable[[], object],
        remember: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(owner, layout.inset(tray.INSIDE, 58))
        self._choices, self._advice = layout.column(layout.inset(self.area, top=14), 88, 38, gap=18)
        self._row, self._remember = row, remember
        self._keeping: Button | None = None
        self.first: Button | None = None
        self.buttons: dict[bool, Button] = {}
        if row.phase in ("scored", "over"):
            area = layout.place(self._choices, 440, 88).translated(0, 10)
            self.first = Button(
                self, area, NEXT if row.phase == "over" else NEXT_ROUND, "next", go_on, theme.GO, 40
            )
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
        is_overruled = verdict.kind == "unknown" and self._row.ending == "hanged"
        if self._keeping:
            self._keeping.remove()
            self._keeping = None
        if (
            verdict.kind == "unknown"
            and self._row.ending in ("hanged", "guessed")
            and self._remember
        ):
            area = layout.place(self._choices, 310, 68, "end").translated(0, 10)
            self._keeping = Button(self, area, REMEMBER, "lock", self._remember, theme.CREAM, 22)
        if self.buttons or not (verdict.kind == "right" or is_overruled):
            self.label = advice(verdict, self._row.language)
            narrator.announce(self.label)
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._row.picture not in ("", self._row.clue.picture):
            room = layout.inset(self._choices, start=110).translated(0, 10)
            card = layout.place(room, 112, 112, "start")
            paint.box(painter, card, 20, theme.CREAM)
            art.fit(painter, f"pictures/{self._row.picture}", card.center(), 100)
        last = LAST_PEG if self._row.phase == "over" else ""
        draw_text(painter, self._advice, self.label or last, 27, theme.CREAM, shorten=True)
