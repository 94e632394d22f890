"""Buttons."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from parlour.engine.text import Text, phrase
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import CORNER_BUTTON, Overlay, corner_of
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width

BACK = phrase("buttons", "Back")
CLOSE = phrase("buttons", "Close")
NEXT = phrase("buttons", "Next")
HOME = phrase("buttons", "Home")
PRESS_GREEN = phrase("buttons", "Press the green button to play on.")
DONE = phrase("buttons", "Done")
RUB_OUT = phrase("keyboard", "Rub out")
_NARROW = 190


class Button(Piece):
    """A button with a picture and words.

    A `stacked` one has the picture above, and a round one has only the picture.
    """

    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        label: Text,
        icon: str,
        on_click: Callable[[], object],
        fill: str = theme.SAND,
        size: int = 28,
    ) -> None:
        super().__init__(owner, area)
        self.label = label
        self.on_click = on_click
        self.words: Text = ""  # if what it shows is not what it is called, such as a secret
        self.icon = icon
        self.fill = fill
        self.size = size
        self.dimmed = False  # it still answers, with the reason why not
        self.stacked = False
        self.shows_tick = False  # while it is checked
        self.picture_share = 0.5  # of a stacked one's height
        self.has_tooltip = self._is_round()
        self.corner = area.height() / 2 if self._is_round() else min(30, area.height() / 2)

    def change(self, label: Text, icon: str, fill: str | None = None, dimmed: bool = False) -> None:
        look = (label, icon, fill or self.fill, dimmed)
        if look != (self.label, self.icon, self.fill, self.dimmed):
            self.label, self.icon, self.fill, self.dimmed = look
            self.update()

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def draw(self, painter: QPainter) -> None:
        fill = theme.PAPER if self.dimmed else self.fill
        ink = theme.WHITE if QColor(fill).lightnessF() < 0.52 else theme.INK
        ink = theme.SOFT_INK if self.dimmed else ink
        sink = 4 if self.pressed or self.dimmed else 0
        face = self.area.translated(0, sink)
        lit = QColor(fill).lighter(107).name() if self.hovered and not self.dimmed else fill
        edge = theme.PAPER_EDGE if self.dimmed else theme.darker(fill)
        paint.panel(painter, face, self.corner, lit, 6 - sink, edge, not self.dimmed)
        if self._is_round():
            art.fit(painter, self.icon, face.center(), face.height() * 0.62, ink)
            return
        if face.height() > 70 and not self.dimmed:
            shine = QPainterPath(face.topLeft() + QPointF(13, 26))
            shine.quadTo(face.topLeft() + QPointF(17, 11), face.topLeft() + QPointF(36, 10))
            painter.strokePath(shine, paint.pen(theme.see_through(theme.WHITE, 0.5), 4))
        self.draw_face(painter, layout.inset(face, 14, 5), ink)
        if self.is_checked and self.shows_tick:
            paint.verdict(painter, face.topRight() + QPointF(-14, 8), 15, True)

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        side = min(self.size * 1.35, room.height()) if self.icon else 0
        if self.stacked and room.width() < 100:
            art.fit(painter, self.icon, room.center(), room.width() * 0.9, ink)
            self.has_tooltip = True
            return
        if self.stacked:
            above, words = layout.column(room, room.height() * self.picture_share, layout.REST)
            picture = layout.inset(above, top=room.height() * 0.06)
            art.fit(
                painter, self.icon, picture.center(), min(above.height() * 0.84, room.width()), ink
            )
        else:
            wanted = text_width(self.words or self.label, self.size)
            if room.width() < _NARROW and wanted > 1.5 * (room.width() - side):
                side = 0  # the words need the room more
            gap = side + 10 if side else 0
            width = min(wanted + 1, room.width() - gap)
            picture, words = layout.row(room, side, width, gap=gap - side)
            if side:
                art.fit(painter, self.icon, picture.center(), side, ink)
        shown = self.words or self.label
        draw_text(painter, words, shown, self.size, ink, shorten=isinstance(shown, str))

    def _is_round(self) -> bool:
        return abs(self.area.width() - self.area.height()) < 0.01


def close_button(overlay: Overlay) -> Button:
    corner = corner_of(overlay.sheet, "end")
    return round_button(overlay, corner.x(), corner.y(), CLOSE, "cross", overlay.close, theme.SAND)


def round_button(
    owner: Piece,
    x: float,
    y: float,
    label: Text,
    icon: str,
    on_click: Callable[[], object],
    fill: str = theme.CREAM,
) -> Button:
    return Button(owner, paint.square(x, y, CORNER_BUTTON), label, icon, on_click, fill)
