"""What is printed after the cards: the rules, the jigsaws, and the answers with their reasons.

Each function draws a page after each yield, round the middle of the sheet.
"""

from collections.abc import Container, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, listed, phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.card_art.solutions import draw_solution
from parlour.games.puzzles.cards import PUZZLE_KINDS, Card, Kind, Pose
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.names import picture_name, pose_name
from parlour.ui.canvas import layout
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text

_PAGE = paint.centred(1300, 1760)  # what fits on both A4 and Letter
_TITLE, _BODY = layout.column(_PAGE, 90, layout.REST, gap=14)
_ANSWER_COLUMNS, _ANSWER_ROWS = 5, 4
_PLAYERS = 6
_RULES = (
    phrase(
        "print",
        "Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the "
        "other cards into one pile, face down. The youngest turns the first card.",
    ),
    phrase(
        "print",
        "Whoever knows the answer covers the card with their hand, says the answer, and uncovers "
        "it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.",
    ),
    phrase(
        "print",
        "Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at "
        "most. The first to have four pieces wins.",
    ),
    phrase(
        "print",
        "A challenge card goes to whoever won the last puzzle. The others choose a touch card. "
        "Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the "
        "last puzzle, shuffle the challenge card back in.",
    ),
)


def rules(painter: QPainter, kinds: Container[Kind]) -> Iterator[None]:
    """On the front of a sheet, with nothing behind the jigsaws that follow."""
    yield
    draw_text(painter, _TITLE, phrase("menus", "How to play"), 56)
    steps, types = layout.column(_BODY, 640, layout.REST, gap=20)
    for number, area in enumerate(layout.column(steps, *[layout.REST] * len(_RULES)), 1):
        mark, words = layout.row(area, 110, layout.REST, gap=16)
        paint.disc(painter, mark.center(), 36, theme.SUN)
        draw_text(painter, mark, str(number), 40)
        draw_text(painter, words, _RULES[number - 1], 29, bold=False, align="start")
    lines = layout.column(types, *[layout.REST] * len(PUZZLE_KINDS))
    for kind, area in zip((one for one in PUZZLE_KINDS if one in kinds), lines, strict=False):
        back, name, words = layout.row(area, 110, 290, layout.REST, gap=16)
        faces.draw_back(painter, kind, back.center(), 0.25)
        draw_text(painter, name, TYPES[kind].name, 32, align="start")
        how = TYPES[kind].on_paper or TYPES[kind].explanation
        draw_text(painter, words, how, 27, bold=False, align="start")
    yield  # its back


def jigsaws(painter: QPainter) -> Iterator[None]:
    yield
    how = phrase("print", "Cut out a brain for each player, and cut it into its four pieces.")
    draw_text(painter, _TITLE, how, 36)
    for cell in layout.grid(_BODY, _PLAYERS, 2):
        art.fit(painter, "puzzles/brain", cell.center(), 630)
    yield  # so that no answer is cut up


def answers(painter: QPainter, deck: Sequence[Card]) -> Iterator[None]:
    puzzles = [(number, card) for number, card in enumerate(deck, 1) if card.face]
    cells = layout.grid(_BODY, _ANSWER_COLUMNS * _ANSWER_ROWS, _ANSWER_COLUMNS)
    for start in range(0, len(puzzles), len(cells)):
        yield
        draw_text(painter, _TITLE, phrase("print", "Answers"), 56)
        for (number, card), cell in zip(puzzles[start:], cells, strict=False):
            _draw_answer(painter, layout.inset(cell, 6, 4), number, card)


def _draw_answer(painter: QPainter, cell: QRectF, number: int, card: Card) -> None:
    assert card.face
    picture, words = layout.column(cell, 262, layout.REST, gap=4)
    painter.save()
    painter.translate(picture.center())
    painter.scale(0.52, 0.52)
    faces.draw_front(painter, card.kind, card.face)
    draw_solution(painter, card.kind, card.face, card.answer, (), 1)
    painter.restore()
    tab = paint.centred(52, 34).translated(picture.topLeft() + QPointF(24, 10))
    paint.box(painter, tab, 12, theme.NIGHT)
    draw_text(painter, tab, str(number), 24, theme.WHITE)
    reason = TYPES[card.kind].reason(card)
    answer, why = layout.column(words, 52 if reason else words.height(), layout.REST)
    draw_text(painter, answer, _answer_of(card), 21)
    if reason:
        draw_text(painter, why, reason, 20, bold=False)


def _answer_of(card: Card) -> Text:
    if isinstance(card.face, Pose):
        return pose_name(card.face)
    return listed(*map(picture_name, card.answer))
