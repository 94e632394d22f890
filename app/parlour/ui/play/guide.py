"""The hand that shows what can be done. It is told gestures, never answers."""

import functools
import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QElapsedTimer, QLineF, QPointF, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.prompts import Hint

_CAPTION = paint.centred(340, 100)
_TAIL = 26
_FRAME = 10
_LAPS = 2  # then the table is still again
_LOWEST = 690  # below this, the hand reaches in from above


class Gesture(NamedTuple):
    kind: Literal["tap", "rub", "drag", "choose"]
    at: QPointF
    words: Text
    to: QPointF | None = None  # where a drag ends, or how far a rub reaches
    words_at: QPointF | None = None  # if beside the hand they would be in the way
    among: tuple[QRectF, ...] = ()  # the frames round what there is to choose


def choosing(
    among: Sequence[QRectF], words: Text, words_at: QPointF, are_apart: bool = False
) -> Gesture:
    """A child presses wherever the hand is, so a frame goes round all the choices, or each."""
    whole = functools.reduce(QRectF.united, among)
    frames = tuple(paint.grown(one, 7) for one in (among if are_apart else [whole]))
    return Gesture("choose", whole.center(), words, None, words_at, frames)


class Guide(Piece):
    """The guiding hand. It keeps its own time, since a click ends other animations."""

    def __init__(self, owner: Piece) -> None:
        super().__init__(owner)
        self._gestures: Sequence[Gesture] = ()
        self._showing = -1
        self._stays = False
        self._framed: tuple[QRectF, ...] = ()
        self._pointing = QPointF()  # from the caption to the hand
        self._hint: Hint | None = None
        self._time = QElapsedTimer()
        self._waited = 0  # for the voice
        self._timer = QTimer(interval=2 * motion.FRAME_MS)
        self._timer.timeout.connect(self._step)
        self.on_removed.append(self._timer.stop)
        self._ripple = Drawing(self, paint.centred(84, 84), _draw_ripple, 4)
        self.frame = Drawing(self, QRectF(), self._draw_frame, _FRAME)
        self.caption = Drawing(self, _CAPTION, self._draw_caption, _TAIL + 2)
        self.hand = Drawing(self, QRectF(-70, -24, 140, 140), _draw_hand)
        self.setZValue(layers.GUIDE)
        self.hide()

    def demonstrate(self, gestures: Sequence[Gesture], stays: bool = False) -> None:
        """With none, it goes away. If it `stays`, it rests on the first when it has done."""
        self._gestures, self._stays, self._showing = gestures, stays, -1
        self._waited = 0
        self._timer.stop()
        self.setVisible(bool(gestures))
        if gestures:
            self._time.start()
            self._timer.start()
            self._step()

    def make_way_for(self, hint: Hint) -> None:
        """Its caption is hidden while the hint would lie over it."""
        self._hint, hint.on_change = hint, self._make_way

    def _make_way(self) -> None:
        hint = self._hint
        covered = hint.pill().translated(hint.pos()) if hint and hint.isVisible() else QRectF()
        self.caption.setOpacity(0 if covered.intersects(self.caption.stage_area()) else 1)

    def _step(self) -> None:
        number, passed = divmod(self._time.elapsed() - self._waited, motion.GESTURE_MS)
        if 0 <= self._showing < number and voice.is_speaking():
            self._waited += motion.GESTURE_MS  # the same gesture again, until its words are said
            number -= 1
        share = passed / motion.GESTURE_MS if motion.is_enabled() else 0
        if number >= _LAPS * len(self._gestures):
            self._timer.stop()
            self.setVisible(self._stays)
            number, share = 0, 0
        gesture = self._gestures[number % len(self._gestures)]
        self.caption.setVisible(bool(gesture.words))
        if number != self._showing and gesture.words:
            self._showing = number
            self._place_caption(
                gesture, is_said=number < len(self._gestures) and self._timer.isActive()
            )
        at, to = gesture.at, gesture.to or gesture.at + QPointF(36, 0)
        pulse = 2 * share % 1
        if gesture.kind == "rub":
            at = at + (to - at) * math.sin(3 * math.tau * share)
        elif gesture.kind == "drag":
            at = at + (to - at) * motion.eased(min(1, pulse * 1.4))
        self._show_frame(gesture.among, pulse)
        lift = 22 * math.sin(math.pi * pulse) ** 2 if gesture.kind == "tap" else 0
        is_from_above = gesture.kind == "tap" and at.y() > _LOWEST
        self.hand.setRotation(180 * is_from_above)
        self.hand.setPos(at + QPointF(lift / 2, lift) * (-1 if is_from_above else 1))
        self._ripple.setPos(at)
        self._ripple.setOpacity(1 - lift / 26)

    def _show_frame(self, among: tuple[QRectF, ...], pulse: float) -> None:
        self.frame.setVisible(bool(among))
        for piece in (self.hand, self._ripple):
            piece.setVisible(not among)
        if among:
            if among != self._framed:
                self._framed = among
                self.frame.set_area(functools.reduce(QRectF.united, among))
                self.frame.update_at_once()
            # It blinks, since a fade would repaint all that it holds in every frame.
            self.frame.setOpacity(1 if pulse < 0.7 else 0.3)

    def _draw_frame(self, painter: QPainter) -> None:
        for colour, width in ((theme.ORANGE, _FRAME), (theme.SUN, _FRAME / 2)):
            for area in self._framed:
                paint.box(painter, area, 26, None, paint.pen(colour, width))

    def _place_caption(self, gesture: Gesture, is_said: bool) -> None:
        if is_said and gesture.words != self.caption.label:
            narrator.announce_last(gesture.words)
        self.caption.label = gesture.words
        ends = (gesture.at.x(), (gesture.to or gesture.at).x())
        x = max(ends) + 256 if max(ends) < 840 else min(gesture.at.x(), *ends) - 256
        beside = QPointF(max(186, x), min(738, max(gesture.at.y() + 56, 140)))
        self.caption.setPos(gesture.words_at or beside)
        self._pointing = gesture.at - self.caption.pos()
        self.caption.update()
        self._make_way()

    def _draw_caption(self, painter: QPainter) -> None:
        """With a tail towards the hand, or it would be taken for a button."""
        paint.panel(painter, _CAPTION, 26, theme.SUN)
        painter.fillPath(_tail(self._pointing), QColor(theme.SUN))
        draw_text(painter, layout.inset(_CAPTION, 16, 8), self.caption.label, 25)


def _tail(target: QPointF) -> QPainterPath:
    """From the side of the caption that faces the target. None if that is right beside it."""
    tail, inner = QPainterPath(), paint.grown(_CAPTION, -_TAIL)
    if not paint.grown(_CAPTION, _TAIL).contains(target):
        root = QPointF(
            min(max(target.x(), inner.left()), inner.right()),
            min(max(target.y(), inner.top()), inner.bottom()),
        )
        way = (target - root) / QLineF(root, target).length() * _TAIL
        side = QPointF(-way.y(), way.x()) * 0.9
        tail.addPolygon(QPolygonF([root + side, root + way * 2, root - side]))
    return tail


def _draw_hand(painter: QPainter) -> None:
    art.draw(painter, "common/hand", 0, 0, 0.7, -20)


def _draw_ripple(painter: QPainter) -> None:
    paint.disc(
        painter, QPointF(), 34, theme.see_through(theme.SUN, 0.35), paint.pen(theme.WHITE, 5)
    )
