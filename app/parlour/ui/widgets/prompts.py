"""What the table says: the prompt, passing hints, and clocks."""

import math
from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.page import Repeater
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width


class Prompt(Repeater):
    """A sign that says who is to do what, with their avatar."""

    def __init__(self, owner: Piece, widest: float) -> None:
        super().__init__(owner, paint.centred(widest, 62))
        self._player: Player | None = None

    def tell(self, text: Text, player: Player | None) -> None:
        if (text, player) != (self.label, self._player):
            self.label, self._player = text, player
            self.update()

    def draw(self, painter: QPainter) -> None:
        lead = 78 if self._player else 32
        width = min(self.area.width(), text_width(self.label, 30) + lead + 33)
        pill = paint.centred(width, self.area.height())
        paint.panel(painter, pill, 31)
        if self._player:
            paint.avatar(painter, self._player, layout.row(pill, 68, align="start")[0].center(), 26)
        draw_text(painter, layout.inset(pill, 0, 3, start=lead, end=32), self.label, 30)


class Hint(Piece):
    """A gentle word that goes away by itself."""

    narrowest = 0.0

    def __init__(self, owner: Piece | None, widest: float, height: float = 54) -> None:
        super().__init__(owner, paint.centred(widest, height))
        self._timer = QTimer(singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.on_change: Callable[[], None] = lambda: None  # as it comes or goes
        self.setZValue(layers.HINT)
        self.hide()

    def tell(self, text: Text, ms: int = motion.HINT_MS) -> None:
        self.write(text, ms)
        voice.speak(text)

    def write(self, text: Text, ms: int = motion.HINT_MS) -> None:
        """Without the voice."""
        self.label = text
        self.update()
        self.show()
        motion.pop_in(self)
        self._timer.start(ms)
        self.on_change()
        narrator.tell_screen_reader(text)

    def change(self, text: Text) -> None:
        """Quietly, and for no longer."""
        self.label = text
        self.update()

    def dismiss(self) -> None:
        if not self.removed and shiboken6.isValid(self):  # its timer may outlive the window
            self.hide()
            self.on_change()

    def pill(self) -> QRectF:
        """The part of its area that the words need."""
        width = min(self.area.width(), max(self.narrowest, text_width(self.label, 24) + 92))
        return paint.centred(width, self.area.height())

    def draw(self, painter: QPainter) -> None:
        pill = self.pill()
        paint.panel(painter, pill, 27, theme.SUN)
        art.fit(painter, "speech", layout.row(pill, 72, align="start")[0].center(), 32)
        draw_text(painter, layout.inset(pill, 0, 3, start=64, end=26), self.label, 24, shorten=True)


def draw_ring(painter: QPainter, rect: QRectF, share: float, colour: str, width: float) -> None:
    """Draw a ring, filled clockwise from the top."""
    paint.box(painter, rect, rect.width(), None, paint.pen(theme.PAPER_EDGE, width))
    painter.setPen(paint.pen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawArc(rect, 90 * 16, -round(share * 360 * 16))


class ClockFace(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, paint.centred(84, 84), 2)
        self._left_ms, self._total_ms = 0, 1

    def set_time(self, left_ms: int, total_ms: int) -> None:
        self._left_ms, self._total_ms = max(0, left_ms), total_ms
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint.disc(painter, QPointF(), 36, theme.CREAM)
        draw_ring(painter, paint.centred(70, 70), self._left_ms / self._total_ms, theme.ORANGE, 13)
        draw_text(painter, paint.centred(52, 52), str(math.ceil(self._left_ms / 1000)), 36)
