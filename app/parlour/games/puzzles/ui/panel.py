"""What stands at the right of the table: the host pixie, or something to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.engine.text import Text, phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Hand, Mark
from parlour.games.puzzles.kinds.coordination import FINGERS, HANDS, SPOTS
from parlour.games.puzzles.logic.names import FINGER_NAMES, SPOT_NAMES
from parlour.games.puzzles.ui.model import RoundRow
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Repeater
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import BACK, Button, round_button

SHEET = QRectF(896, 152, 360, 486)
CLOCK_AT = QPointF(1202, 204)
BUTTON = layout.place(layout.inset(SHEET, bottom=28), 216, 104, "end", "end")
_KEY_EDGE = "#EAD5A8"


class Speech(Repeater):
    def __init__(self, owner: Piece, row: RoundRow) -> None:
        super().__init__(owner, layout.column(SHEET, 250)[0])
        self._row = row
        self.label = row.label
        Sprite(self, "common/host", 0.74).setPos(958, 604)

    def draw(self, painter: QPainter) -> None:
        row = self._row
        bubble = layout.inset(self.area, bottom=44)
        paint.panel(painter, bubble, 28)
        tail = QPainterPath()
        tail.addPolygon(QPolygonF([QPointF(1010, 352), QPointF(996, 402), QPointF(1062, 352)]))
        painter.fillPath(tail, paint.pen(theme.CREAM, 1).color())
        words = layout.inset(bubble, 20, 10)
        if row.right is not None:
            paint.verdict(painter, bubble.topLeft() + QPointF(8, 12), 24, row.right)
        if row.detail:
            painter.setPen(paint.pen(theme.PAPER_EDGE, 2, True))
            line = layout.inset(words, 20, top=108)
            painter.drawLine(line.topLeft(), line.topRight())
            draw_text(painter, layout.inset(words, top=112), row.detail, 24, theme.SOFT_INK)
        draw_text(painter, layout.inset(words, 10, bottom=82 if row.detail else 0), row.label, 32)


class Sheet(Piece):
    def __init__(self, owner: Piece, row: RoundRow, has_clock: bool) -> None:
        super().__init__(owner, SHEET)
        self._row, self._has_clock = row, has_clock
        self.label = row.label
        self.keys: dict[str, PadKey] = {}
        Repeater(self, layout.column(SHEET, 96)[0])

    def add_keys(
        self, keys: Sequence[tuple[str, Text, str]], choose: Callable[[str], object]
    ) -> None:
        """Fill the pad. Each key is a choice, its name and its picture."""
        columns = 3 if len(keys) > 8 else 2
        room = layout.inset(SHEET, 12, top=104, bottom=10)
        areas = layout.grid(room, len(keys), columns, layout.Share(most=126))
        for index, ((choice, name, picture), area) in enumerate(zip(keys, areas, strict=True)):
            self.keys[choice] = key = PadKey(self, area, picture)
            key.label, key.on_click = name, partial(choose, choice)
            motion.fade_in(key, motion.FRAME_MS, delay=2 * motion.FRAME_MS + 6 * index)
        # Part by part, so that the frame of the slap has only the paw to draw.
        motion.fade_in(self, 1, delay=motion.FRAME_MS)

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, SHEET, 28)
        words = layout.column(layout.inset(SHEET, 18, 8, end=86 * self._has_clock), 90)[0]
        if self._row.detail:
            draw_text(painter, layout.inset(words, top=46), self._row.detail, 20, theme.SOFT_INK)
        draw_text(painter, layout.inset(words, bottom=42 * bool(self._row.detail)), self.label, 28)


class PadKey(Piece):
    def __init__(self, owner: Piece, area: QRectF, picture: str) -> None:
        super().__init__(owner, area, 4)
        self._picture = picture
        self.picked = False

    def draw(self, painter: QPainter) -> None:
        face = layout.inset(self.area, 5, top=5, bottom=8).translated(0, 2 * self.pressed)
        paint.box(painter, face.translated(0, 4), 18, theme.PAPER_EDGE)
        fill = theme.SUN if self.picked else theme.PAPER if self.hovered else theme.WHITE
        paint.box(painter, face, 18, fill, paint.pen(_KEY_EDGE, 2))
        art.fit(painter, self._picture, face.center(), min(face.width(), face.height()) * 0.82)
        if self.picked:
            paint.verdict(painter, face.topRight() + QPointF(-12, 12), 13, True)


class PosePicker(Piece):
    """A pose picked on the screen, if nobody can judge it: first the finger, then the spot."""

    def __init__(self, owner: Piece, choose: Callable[[str], object]) -> None:
        super().__init__(owner)
        self._choose = choose
        self.ask_finger()

    def ask_finger(self) -> None:
        self.clear()
        for line, hand in enumerate(HANDS):
            for finger in FINGERS:
                column = 5 - finger if hand == "left" else finger - 1
                at = QPointF(942 + 67 * column, 350 + 150 * line + 11 * abs(finger - 3) ** 1.5)
                draw = partial(_draw_finger, hand, finger)
                key = Drawing(self, paint.centred(64, 76), draw).at(at.x(), at.y())
                key.label = FINGER_NAMES[hand, finger]
                key.on_click = partial(self._ask_spot, hand, finger)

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
        self._choose(mark.code)
        if not self.removed:
            self.ask_finger()


def _draw_finger(hand: Hand, finger: int, painter: QPainter) -> None:
    faces.draw_mark(painter, hand, finger, QPointF(), 58)


def _draw_spot(painter: QPainter) -> None:
    paint.disc(painter, QPointF(), 20, theme.see_through(theme.SUN, 0.7), paint.pen(theme.WHITE, 4))


def speech_button(
    owner: Piece, label: Text, icon: str, click: Callable[[], object], fill: str = theme.GO
) -> Button:
    button = Button(owner, BUTTON, label, icon, click, fill, 26)
    button.stacked = True
    return button
