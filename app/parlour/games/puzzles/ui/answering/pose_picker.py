"""A pose picked on the screen, if nobody can judge it: first the finger, then the spot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Hand, Mark
from parlour.games.puzzles.kinds.coordination import FINGERS, HANDS, SPOTS
from parlour.games.puzzles.logic.names import FINGER_NAMES, SPOT_NAMES
from parlour.games.puzzles.ui.panel import SHEET
from parlour.ui.audio import narrator, sound
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.widgets.buttons import BACK, round_button

# The back of a right hand, round its middle: where each finger begins and ends.
_FINGERS = {
    1: QLineF(-34, 26, -112, 6),
    2: QLineF(-28, -8, -66, -84),
    3: QLineF(0, -12, -2, -106),
    4: QLineF(26, -8, 62, -86),
    5: QLineF(38, 12, 110, -24),
}
_HANDS_AT = {"left": QPointF(1040, 378), "right": QPointF(1114, 574)}
_SKIN, _SKIN_EDGE = "#E9B98F", "#A9703F"


class PosePicker(Piece):
    """The hands show neither numbers nor colours, unless it `is_helped`."""

    def __init__(
        self, owner: Piece, choose: Callable[[str], object] | None, is_helped: bool = False
    ) -> None:
        super().__init__(owner)
        self._choose, self._is_helped = choose, is_helped
        self.fingers: dict[tuple[Hand, int], Piece] = {}
        self.keep_direction(about=SHEET.center().x())  # left hands stay left hands
        self.ask_finger()

    def ask_finger(self) -> None:
        self.clear()
        Drawing(self, SHEET, _draw_hands)
        for hand in HANDS:
            for finger in FINGERS[:: -1 if hand == "left" else 1]:
                draw = partial(self._draw_tip, hand, finger)
                self.fingers[hand, finger] = key = Drawing(self, paint.centred(62, 62), draw)
                key.setPos(_HANDS_AT[hand] + _line(hand, finger).p2())
                key.corner, key.label = 31, FINGER_NAMES[hand, finger]
                key.on_click = self._choose and partial(self._ask_spot, hand, finger)

    def _ask_spot(self, hand: Hand, finger: int) -> None:
        sound.play("tap")
        self.clear()
        middle = QPointF(SHEET.center().x(), 428)
        Drawing(self, SHEET, lambda p: art.draw(p, "puzzles/child", middle.x(), middle.y(), 0.92))
        for spot, place in SPOTS.items():
            key = Drawing(self, paint.centred(62, 62), _draw_spot)
            key.setPos(middle + QPointF(*place) * 0.92)
            key.label = SPOT_NAMES[spot]
            key.on_click = partial(self._pick, Mark(hand, finger, spot))
        narrator.announce(phrase("puzzles", "Where does that finger go? Tap the spot."))
        round_button(self, 934, 290, BACK, "back", self.ask_finger, theme.SAND)

    def _pick(self, mark: Mark) -> None:
        assert self._choose
        self._choose(mark.code)
        if not self.removed:
            self.ask_finger()

    def _draw_tip(self, hand: Hand, finger: int, painter: QPainter) -> None:
        if self._is_helped:
            faces.draw_mark(painter, hand, finger, QPointF(), 46)
        else:
            _draw_spot(painter)


def _line(hand: Hand, finger: int) -> QLineF:
    line, side = _FINGERS[finger], -1 if hand == "left" else 1
    return QLineF(side * line.x1(), line.y1(), side * line.x2(), line.y2())


def _draw_hands(painter: QPainter) -> None:
    for hand in HANDS:
        at = _HANDS_AT[hand]
        for colour, more in ((_SKIN_EDGE, 4), (_SKIN, 0)):
            for finger in FINGERS:
                painter.setPen(paint.pen(colour, (38 if finger == 1 else 31) + 2 * more))
                painter.drawLine(_line(hand, finger).translated(at))
            paint.box(
                painter, paint.grown(QRectF(-48, -24, 96, 74), more).translated(at), 36, colour
            )


def _draw_spot(painter: QPainter) -> None:
    paint.disc(painter, QPointF(), 20, theme.see_through(theme.SUN, 0.7), paint.pen(theme.WHITE, 4))
