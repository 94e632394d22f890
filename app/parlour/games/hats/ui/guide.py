"""What the guiding hand shows at the hat table."""

from PySide6.QtCore import QPointF

from parlour.engine.text import phrase
from parlour.games.hats.ui.board import Board
from parlour.games.hats.ui.model import TurnRow
from parlour.ui.canvas.piece import Piece
from parlour.ui.play.guide import Gesture, choosing
from parlour.ui.widgets.buttons import PRESS_GREEN

LIFT = phrase("hat guide", "The hats are muddled up! Tap one to lift it.")
LOOK_AWAY = phrase("hat guide", "Tap here when the others are looking away.")
RUB = phrase("hat guide", "Rub here to feel inside the hat.")
RUB_AGAIN = phrase("hat guide", "You still feel the first hat here.")
COMPARE = phrase("hat guide", "Is it like this pixie's pattern?")
PUT_ON = phrase("hat guide", "The same? Put the hat on the pixie.")
GIVE = phrase("hat guide", "Find the pixie with that pattern, and put the hat on it.")
ANOTHER = phrase("hat guide", "Not the same? Try one more pixie.")
PUT_BACK = phrase("hat guide", "Not the same? Put the hats back.")
CHOOSE_ANOTHER = phrase("hats", "Choose another pixie, and its hat comes off.")
_WORDS = QPointF(1106, 455)  # over the mat's own caption
_BEYOND = 17  # a pixie, to take in its pattern and its name


def gestures(
    turn: TurnRow, board: Board, pad: Piece, yes: Piece, no: Piece, has_felt: bool = False
) -> list[Gesture]:
    """It goes by the board alone, and not by what was felt."""
    every = _gestures(turn, board, pad, yes, no)
    return [one._replace(words_at=_WORDS) for one in every if not (has_felt and one.words is RUB)]


def towards_another(board: Board) -> list[Gesture]:
    """Once the player has said no to the first pixie."""
    resting = [hat for hat in board.hats.values() if hat.row.where == "place"]
    hat = max(resting, key=lambda hat: hat.home.y())
    return [Gesture("tap", hat.home - QPointF(0, 20), CHOOSE_ANOTHER, words_at=_WORDS)]


def _gestures(turn: TurnRow, board: Board, pad: Piece, yes: Piece, no: Piece) -> list[Gesture]:
    resting = [hat for hat in board.hats.values() if hat.row.where == "place"]
    if turn.phase == "pick":
        hat = max(resting, key=lambda hat: hat.home.y())
        return [Gesture("tap", hat.home - QPointF(0, 20), LIFT)]
    if turn.phase == "look_away":
        return [Gesture("tap", yes.middle(), LOOK_AWAY)]
    if turn.phase == "claimed":
        return [Gesture("tap", yes.middle(), PRESS_GREEN)]
    held = board.hat_in_hand()
    if held is None:
        return []
    shown = [Gesture("rub", pad.middle(), RUB_AGAIN if turn.phase == "second" else RUB)]
    if not turn.bared:
        waiting = [number for number, pixie in board.pixies.items() if pixie.row.owner is None]
        areas = [
            board.glade.pixie_area(number).adjusted(0, -_BEYOND, 0, _BEYOND) for number in waiting
        ]
        return [*shown, choosing(areas, GIVE, _WORDS, are_apart=True)]
    pixie = turn.bared[-1][0]
    shown.append(Gesture("rub", board.bubbles[pixie].place, COMPARE))
    shown.append(Gesture("drag", held.home, PUT_ON, board.glade.crown(pixie)))
    if turn.phase == "second":
        shown.append(Gesture("tap", no.middle(), PUT_BACK))
    elif resting:
        other = min(resting, key=lambda hat: (hat.home - held.home).manhattanLength())
        shown.append(Gesture("drag", held.home, ANOTHER, other.home))
    return shown
