"""A new deck as a PDF: sheets of faces, each followed by its backs, and then the other sheets."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice
from parlour.engine.setup import Setup, Value
from parlour.engine.text import phrase
from parlour.games.puzzles.card_art import faces, sheets
from parlour.games.puzzles.card_art.faces import CARD
from parlour.games.puzzles.cards import TOUCH_CARDS, Card, Touch
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.deck import new_deck
from parlour.games.puzzles.logic.house_rules import kinds_of, level_of
from parlour.games.puzzles.logic.names import TOUCH_NAMES
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.pdf import write_pdf
from parlour.ui.drawing.text import draw_text
from parlour.ui.system.language import say

COLUMNS, ROWS = 3, 3
_UNITS_PER_INCH = 176  # which makes a card 62 by 69 mm
_CUTTING_LINE = "#BBBBBB"


def print_deck(path: Path, chosen: dict[str, Value], seed: int, paper: str) -> None:
    """Write the deck that a game with this seed and level starts with. Raises ExplainedError."""
    setup = Setup((), options=chosen)
    deck = new_deck(Dice(seed), level_of(setup), kinds_of(setup))
    title = say(phrase("games", "Brain Race"))
    write_pdf(path, title, paper, _UNITS_PER_INCH, lambda painter: _pages(painter, deck))


def cell(index: int, is_back: bool) -> QPointF:
    """Backs are mirrored left to right, for a sheet that is turned on its long edge."""
    row, column = divmod(index, COLUMNS)
    across = (column - (COLUMNS - 1) / 2) * CARD.width()
    return QPointF(-across if is_back else across, (row - (ROWS - 1) / 2) * CARD.height())


def _pages(painter: QPainter, deck: Sequence[Card]) -> Iterator[None]:
    """Draws a page after each yield."""
    cards: list[Card | Touch] = [*deck, *TOUCH_CARDS]
    for start in range(0, len(cards), COLUMNS * ROWS):
        for is_back in (False, True):
            yield
            for index, card in enumerate(cards[start : start + COLUMNS * ROWS]):
                painter.save()
                painter.translate(cell(index, is_back))
                if is_back:
                    _draw_back(painter, card)
                else:
                    _draw_front(painter, card, start + index + 1)
                painter.restore()
    yield from sheets.rules(painter, {card.kind for card in deck})
    yield from sheets.jigsaws(painter)
    yield from sheets.answers(painter, deck)


def _draw_back(painter: QPainter, card: Card | Touch) -> None:
    if isinstance(card, Card):
        faces.draw_back(painter, card.kind, QPointF(), 0.92)
    else:
        paint.box(painter, paint.grown(CARD, -32), 24, theme.PAPER)
        art.fit(painter, "finger", QPointF(), 160, theme.PAPER_EDGE)


def _draw_front(painter: QPainter, card: Card | Touch, number: int) -> None:
    paint.box(painter, CARD, 0, None, paint.pen(_CUTTING_LINE, 1))
    painter.scale(0.95, 0.95)
    colour = TYPES[card.kind if isinstance(card, Card) else "touch"].colour
    paint.box(painter, paint.grown(CARD, -9), 26, theme.CREAM, paint.pen(colour, 6))
    if not isinstance(card, Card):
        art.draw(painter, f"touch/{card}", 0, -60, 1.5)
        draw_text(painter, QRectF(-190, 96, 380, 50), TOUCH_NAMES[card], 38)
        glue = phrase("print", "Glue on something that feels like this.")
        draw_text(painter, QRectF(-180, 150, 360, 64), glue, 22, theme.SOFT_INK, bold=False)
    elif card.face:
        faces.draw_face(painter, card.kind, card.face)
        tab = paint.centred(54, 26).translated(0, 233)
        paint.box(painter, tab, 13, theme.WHITE, paint.pen(colour, 2))
        draw_text(painter, tab, str(number), 19)
    else:
        art.draw(painter, "common/hand", -20, -170, 1.7)
        draw_text(painter, QRectF(-190, 90, 380, 110), TYPES["touch"].name, 44)
