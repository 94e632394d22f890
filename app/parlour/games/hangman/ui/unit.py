"""The play unit's body, racks and tiles."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath

from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.input.drag import Movable
from parlour.words.alphabet import LONGEST

BODY = QRectF(124, 88, 1032, 526)
UPPER_Y, LOWER_Y = 169, 501  # the middles of the racks
_RACK_WIDTH, _LONG_RACK_WIDTH = 800, 960
PITCH = _RACK_WIDTH / LONGEST  # from one slot to the next
TILE = paint.centred(0.84 * PITCH, 92)
SLOT = paint.centred(0.96 * PITCH, 110)
BRASS, BRASS_EDGE = "#F1D08A", "#B6986B"
BRASS_LINE, GOLD_EDGE, PALE_INK = "#A67B3C", "#B9801C", "#CFDDE0"
_HOLLOW, _HOLLOW_SHADE = "#9A6638", "#744724"
_TILE_EDGE, _TILE_BACK, _TILE_BACK_LINE, _TILE_STAR = "#C4A574", "#F7BE43", "#FFE3A0", "#FFE9B0"


class Paintwork(NamedTuple):
    light: str
    main: str
    dark: str
    deep: str


# Each side has a unit of its own.
PAINTWORK = (
    Paintwork("#52B3B6", "#2F8C95", "#256F78", "#1B4F57"),
    Paintwork("#A083CC", "#7C5AB0", "#5F4390", "#402B66"),
)


def pitch(count: int) -> float:
    """From one slot to the next, on a rack of so many."""
    return min(PITCH, _LONG_RACK_WIDTH / max(1, count))


def slot(place: int, y: float, count: int = LONGEST) -> QPointF:
    return QPointF(BODY.center().x() + pitch(count) * (place - (count - 1) / 2), y)


def tile_area(count: int) -> QRectF:
    step = pitch(count)
    return paint.centred(
        max(0.84 * step, step - 4 - (step - 40) / 5), min(TILE.height(), 1.7 * step)
    )


def slot_area(count: int) -> QRectF:
    return paint.centred(0.96 * pitch(count), tile_area(count).height() + 18)


def rack_area(y: float, count: int) -> QRectF:
    return paint.centred(pitch(count) * count + 36, 126).translated(BODY.center().x(), y)


def draw_body(painter: QPainter, colours: Paintwork) -> None:
    paint.panel(painter, BODY, 56, colours.main, 14, colours.deep)
    sheen = QLinearGradient(BODY.topLeft(), BODY.bottomLeft())
    sheen.setColorAt(0, QColor(colours.light).darker(106))
    sheen.setColorAt(1, QColor(colours.main))
    paint.box(painter, BODY, 56, QBrush(sheen))
    shine = QPainterPath(QPointF(142, 150))
    shine.quadTo(142, 106, 186, 104)
    painter.strokePath(shine, paint.pen(theme.see_through(theme.WHITE, 0.45), 5))
    for x in (166, 1114):
        paint.disc(painter, QPointF(x, 166), 8, BRASS, paint.pen(colours.dark, 1))
        painter.setPen(paint.pen(BRASS_LINE, 2))
        painter.drawLine(x - 4, 163, x + 4, 169)


def draw_rack(painter: QPainter, y: float, count: int = LONGEST) -> None:
    paint.panel(painter, rack_area(y, count), 24, BRASS, 6, BRASS_EDGE, shadow=False)
    for place in range(count):
        hollow = paint.grown(slot_area(count), -pitch(count) / 33).translated(slot(place, y, count))
        paint.box(painter, hollow, 15, _HOLLOW_SHADE)
        paint.box(painter, hollow.adjusted(0, 9, 0, 0), 15, _HOLLOW)


def draw_tile(
    painter: QPainter,
    rect: QRectF,
    letter: str | None,
    fill: str = theme.CREAM,
    ink: str = theme.INK,
) -> None:
    """Draw a tile, or with no letter, its back."""
    face = rect.translated(0, -3)
    size = min(1, rect.width() / TILE.width())
    if letter is None:
        paint.panel(painter, face, 13 * size, _TILE_BACK, 6, GOLD_EDGE, shadow=False)
        paint.box(
            painter, paint.grown(face, -8 * size), 8 * size, None, paint.pen(_TILE_BACK_LINE, 2.5)
        )
        art.fit(painter, "star", face.center(), 42 * size, _TILE_STAR)
    else:
        edge = _TILE_EDGE if fill == theme.CREAM else None
        paint.panel(painter, face, 13 * size, fill, 6, edge, shadow=False)
        height = min(rect.height() * 0.68, rect.width() * (0.75 if size == 1 else 0.88))
        draw_text(painter, face, letter, round(height), ink)


def draw_article(painter: QPainter, article: str, y: float, count: int) -> None:
    """Beside the rack, or on its corner if that leaves no room."""
    rack = rack_area(y, count)
    label = paint.centred(min(320, text_width(article, 30) + 34), 46)
    if rack.left() - label.width() > BODY.left() - 10:
        label.moveCenter(QPointF(rack.left() - label.width() / 2 + 6, y))
    else:
        label.moveBottomLeft(rack.topLeft() + QPointF(0, 13))
    paint.panel(painter, label, 16, theme.SUN, 3, shadow=False)
    draw_text(painter, paint.grown(label, -4), article, 30, shorten=True)


class Tile(Movable):
    repeats = True
    corner = 13

    def __init__(self, owner: Piece, letter: str | None, home: QPointF) -> None:
        super().__init__(owner, TILE, 6)
        self.letter = letter
        self.missed = False
        self.home = home
        self.setPos(home)

    def show_letter(self, letter: str | None, missed: bool = False) -> None:
        self.letter, self.missed = letter, missed
        self.update()

    def go_home(self) -> None:
        motion.glide(self, self.home, done=lambda: self.setZValue(layers.GROUND))

    def draw(self, painter: QPainter) -> None:
        if self.letter == " ":
            return
        look = (theme.PAPER, theme.MISS) if self.missed else (theme.CREAM, theme.INK)
        draw_tile(painter, self.area, self.letter, *look)
