"""What stands at the right of the table: the host pixie, or something to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from parlour.engine.text import Text
from parlour.games.puzzles.ui.model import RoundRow
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Repeater
from parlour.ui.canvas.piece import Piece, Sprite
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button

SHEET = QRectF(896, 152, 360, 486)
CLOCK_AT = QPointF(1202, 204)
BUTTON = layout.place(layout.inset(SHEET, bottom=28), 216, 104, "end", "end")
_KEY_EDGE = "#EAD5A8"


class Speech(Repeater):
    def __init__(self, owner: Piece, row: RoundRow) -> None:
        super().__init__(owner, layout.column(SHEET, 250)[0])
        self._row = row
        self.label = row.label
        host = Sprite(self, "common/host", 0.74).at(958, 604)
        host.share_picture("host")  # every phase has a new one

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
        self._pointed: PadKey | None = None
        Repeater(self, layout.column(SHEET, 96)[0])

    def add_keys(
        self, keys: Sequence[tuple[str, Text, str]], choose: Callable[[str], object] | None
    ) -> None:
        """Each key is a choice, its name and its picture. A computer player's are only watched."""
        columns = 3 if len(keys) > 8 else 2
        room = layout.inset(SHEET, 12, top=104, bottom=10)
        areas = layout.grid(room, len(keys), columns, layout.Share(most=126))
        for (choice, name, picture), area in zip(keys, areas, strict=True):
            self.keys[choice] = key = PadKey(self, area, picture)
            key.label, key.on_click = name, choose and partial(choose, choice)

    def point_at_next(self) -> None:
        """For choosing with one key."""
        keys = list(self.keys.values())
        self._pointed = keys[(keys.index(self._pointed) + 1) % len(keys) if self._pointed else 0]
        for key in keys:
            key.is_pointed_at = key is self._pointed
            key.update()
        if self._pointed.is_spoken:
            narrator.announce(self._pointed.label)

    def choose_pointed(self) -> None:
        if self._pointed:
            self._pointed.activate()
        else:
            self.point_at_next()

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
        self.is_pointed_at = False

    def draw(self, painter: QPainter) -> None:
        face = layout.inset(self.area, 5, top=5, bottom=8).translated(0, 2 * self.pressed)
        paint.box(painter, face.translated(0, 4), 18, theme.PAPER_EDGE)
        fill = theme.SUN if self.picked else theme.PAPER if self.hovered else theme.WHITE
        edge = paint.pen(theme.NIGHT, 7) if self.is_pointed_at else paint.pen(_KEY_EDGE, 2)
        paint.box(painter, face, 18, fill, edge)
        art.fit(painter, self._picture, face.center(), min(face.width(), face.height()) * 0.82)
        if self.picked:  # not a tick, since it may be wrong
            paint.badge(painter, face.topRight() + QPointF(-12, 12), 14, "paw", theme.NIGHT)


class KeyTag(Piece):
    """Says what a player's own key does to the thing that it is stuck on."""

    def __init__(self, owner: Piece, at: QPointF, words: Text, width: float = 176) -> None:
        super().__init__(owner, paint.centred(width, 28).translated(at), 2)
        self.label = words
        self._share = 0.0

    def fill(self, share: float) -> None:
        self._share = share
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint.box(painter, self.area, 14, theme.NIGHT)
        if self._share:
            filled = layout.inset(self.area, end=self.area.width() * (1 - self._share))
            paint.box(painter, filled, 14, theme.TEAL)
        draw_text(painter, layout.inset(self.area, 8, 0), self.label, 18, theme.CREAM)


def speech_button(
    owner: Piece, label: Text, icon: str, click: Callable[[], object], fill: str = theme.GO
) -> Button:
    button = Button(owner, BUTTON, label, icon, click, fill, 26)
    button.stacked = True
    return button
