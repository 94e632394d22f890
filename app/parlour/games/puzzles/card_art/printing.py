"""A new deck as a PDF: sheets of faces, each followed by its backs, and then the answers."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice
from parlour.engine.setup import Value
from parlour.engine.text import phrase
from parlour.games.puzzles import options
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.card_art.faces import CARD
from parlour.games.puzzles.cards import TOUCH_CARDS, Card, Level, Pose, Touch
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.deck import new_deck
from parlour.games.puzzles.logic.names import SPOT_NAMES, TOUCH_NAMES, picture_name
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.pdf import write_pdf
from parlour.ui.drawing.text import draw_text
from parlour.ui.system.language import say

COLUMNS, ROWS = 3, 3
_UNITS_PER_INCH = 176  # which makes a card 62 by 69 mm
_ANSWER_ROWS = 19
_CUTTING_LINE = "#BBBBBB"


def print_deck(path: Path, chosen: dict[str, Value], seed: int, paper: str) -> None:
    """Write the deck that a game with this seed and level starts with. Raises ExplainedError."""
    deck = new_deck(Dice(seed), cast(Level, options.LEVEL.read(chosen)))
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
    answered = [(number, card) for number, card in enumerate(deck, 1) if card.face]
    for start in range(0, len(answered), 2 * _ANSWER_ROWS):
        yield
        draw_text(painter, QRectF(-600, -860, 1200, 80), phrase("print", "Answers"), 56)
        for index, (number, card) in enumerate(answered[start : start + 2 * _ANSWER_ROWS]):
            column, row = divmod(index, _ANSWER_ROWS)
            _draw_answer(
                painter, QRectF(-640 + 650 * column, -760 + 84 * row, 630, 80), number, card
            )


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
        faces.painter_of(card.kind).draw_face(painter, card.face)
        tab = paint.centred(54, 26).translated(0, 233)
        paint.box(painter, tab, 13, theme.WHITE, paint.pen(colour, 2))
        draw_text(painter, tab, str(number), 19)
    else:
        art.draw(painter, "common/hand", -20, -170, 1.7)
        draw_text(painter, QRectF(-190, 90, 380, 110), TYPES["touch"].name, 44)


def _draw_answer(painter: QPainter, line: QRectF, number: int, card: Card) -> None:
    painter.setPen(paint.pen(theme.PAPER_EDGE, 1.5))
    painter.drawLine(line.bottomLeft(), line.bottomRight())
    draw_text(painter, QRectF(line.left(), line.top(), 56, 80), str(number), 30)
    kind = QRectF(line.left() + 64, line.top(), 190, 80)
    draw_text(painter, kind, TYPES[card.kind].name, 22, bold=False, align="start")
    at = QPointF(line.left() + 292, line.center().y())
    if isinstance(card.face, Pose):
        for mark in card.face.marks:
            faces.draw_mark(painter, mark.hand, mark.finger, at, 50)
            room = QRectF(at.x() + 32, line.top(), 120, 80)
            draw_text(painter, room, SPOT_NAMES[mark.spot], 22, bold=False, align="start")
            at += QPointF(180, 0)
        return
    for index, picture in enumerate(card.answer):
        art.fit(painter, f"pictures/{picture}", at + QPointF(76 * index, 0), 64)
    if len(card.answer) == 1:
        room = QRectF(at.x() + 46, line.top(), 280, 80)
        draw_text(painter, room, picture_name(card.answer[0]), 24, bold=False, align="start")
