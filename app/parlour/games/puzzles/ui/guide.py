"""Learning Brain Race by playing: the guiding hand's gestures, and an example of each type."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice
from parlour.engine.text import Phrase, listed, phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.card_art.solutions import draw_solution
from parlour.games.puzzles.cards import Kind
from parlour.games.puzzles.kinds import TYPES, make_card
from parlour.games.puzzles.ui import panel
from parlour.games.puzzles.ui.centre_card import MIDDLE
from parlour.games.puzzles.ui.model import RoundRow
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.guide import Gesture, choosing
from parlour.ui.widgets.buttons import Button

RUB = phrase("puzzle guide", "Rub the cards. Later you must know one by touch.")
START = phrase("puzzle guide", "Press the green button when everyone is ready.")
TURN = phrase("puzzle guide", "Press the green button to turn a card.")
SLAP = phrase("puzzle guide", "When you know it, hit your key or your paw.")
HOLD = phrase("puzzle guide", "When you know it, hold your key down and say it.")
JUDGE = phrase("puzzle guide", "The others: tap your key if it was right, or hold it if not.")
ANSWER = phrase("puzzle guide", "Now tap your answer.")
FEEL = phrase("puzzle guide", "Rub the card. Which one is it?")
GOAL = phrase("puzzle guide", "Two cards of one type make a brain piece. Four pieces win!")
PRACTICE_GOAL = phrase("puzzle guide", "The quicker you are, the more points you get!")
EXAMPLE = phrase("puzzle guide", "A new kind of card! This one is just an example.")
GOT_IT = phrase("puzzle guide", "Got it!")
NO_MORE = phrase("puzzle guide", "No more examples")
_WORDS = QPointF(246, 604)  # below the deck, where it hides no card and no player
UNDER_THE_BUTTON = QPointF(1108, 738)
_AT_THE_FOOT = QPointF(640, 730)


def gestures(
    row: RoundRow,
    paws: list[QPointF],
    has_pad: bool,
    is_alone: bool = False,
    choices: Sequence[QRectF] = (),
    free_place: QPointF | None = None,
    has_room_below: bool = False,
) -> list[Gesture]:
    """`choices` are the answers or verdicts that can be pressed, and `free_place` an empty seat."""
    button, over_the_cards = panel.BUTTON.center(), free_place or _AT_THE_FOOT
    below = UNDER_THE_BUTTON if has_room_below else None
    start = Gesture("tap", button, START, words_at=below or over_the_cards)
    words_at = free_place or _WORDS
    match row.phase:
        case "study":
            return [Gesture("rub", QPointF(372, 300), RUB, words_at=over_the_cards), start]
        case "studied":
            return [start]
        case "ready":
            return [Gesture("tap", button, TURN, words_at=below or words_at)]
        case "look" if is_alone and choices:
            return [choosing(choices, row.detail, words_at)]
        case "look" if is_alone:
            return [Gesture("tap", MIDDLE + QPointF(150, 200), row.detail, words_at=words_at)]
        case "countdown" if is_alone:
            return []
        case "judge" if choices:
            return [choosing(choices, JUDGE, words_at)]
        case "countdown" | "look":
            return [Gesture("tap", paw, how_to_slap(row), words_at=words_at) for paw in paws]
        case "handed" if has_pad:
            return [Gesture("tap", MIDDLE, FEEL, words_at=words_at)]
        case "answer" | "name" if has_pad and choices:
            return [choosing(choices, ANSWER, words_at)]
    return []


def how_to_slap(row: RoundRow) -> Phrase:
    return HOLD if row.answers_aloud else SLAP


class Example(Overlay):
    """A card of this type that does not count, and then its solution."""

    def __init__(self, kind: Kind, stop_examples: Callable[[], None]) -> None:
        super().__init__(TYPES[kind].name, 1080, 660)
        self.label = listed(EXAMPLE, TYPES[kind].explanation)
        self.kind, self._card = kind, make_card(kind, Dice(7), "easy")
        self._share = 0.0
        card, side = layout.row(
            layout.inset(self.body, 10, top=12, bottom=6), 436, layout.REST, gap=74
        )
        self._face = Drawing(self, faces.CARD, self._draw_card, 60)
        self._face.setPos(card.center())
        self._face.setScale(0.96)
        self._solution = Drawing(self._face, faces.CARD, self._draw_solution, 60)
        self._solution.setCacheMode(self.CacheMode.NoCache)  # it changes in every frame
        self._heading, self._how, go_on, stop = layout.column(side, 76, layout.REST, 94, 70, gap=8)
        self.suggested = Button(
            self, layout.inset(go_on, top=10), GOT_IT, "play", self.close, theme.GO, 38
        )
        no_more = partial(self.close_then, stop_examples)
        Button(self, layout.inset(stop, top=8), NO_MORE, "skip", no_more, theme.CREAM, 24)

    def shown(self) -> None:
        motion.animate(self._face, "check", motion.CHECK_MS, self._check, delay=motion.CHECK_MS)

    def draw_content(self, painter: QPainter) -> None:
        draw_text(painter, self._heading, EXAMPLE, 26, theme.FOREST)
        draw_text(painter, self._how, TYPES[self.kind].explanation, 30, bold=False)

    def _check(self, share: float) -> None:
        self._share = share
        self._solution.update()

    def _draw_card(self, painter: QPainter) -> None:
        assert self._card.face
        faces.draw_front(painter, self.kind, self._card.face)

    def _draw_solution(self, painter: QPainter) -> None:
        card = self._card
        if card.face and self._share:
            draw_solution(painter, card.kind, card.face, card.answer, (), self._share)
