"""Drawing a card, round (0, 0): on the table, in the rules and on paper."""

from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from parlour.engine.dice import Dice
from parlour.engine.text import phrase
from parlour.games.puzzles.cards import Face, Kind, Labyrinth, Line, Logic, Mark, Placed, Pose
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.kinds.coordination import SPOTS
from parlour.games.puzzles.kinds.labyrinth import HOLDER_Y, STRING_WIDTH
from parlour.games.puzzles.kinds.logic import GAP_Y
from parlour.games.puzzles.logic.geometry import Arc, arcs
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width

CARD = paint.centred(430, 480)
KIND_COLOURS: dict[Kind, str] = {
    "memory": "#8460B8",
    "labyrinth": "#E5822B",
    "odd": "#2F8C95",
    "coordination": "#F6CB4A",
    "pair": "#D8507E",
    "frequency": "#4E9A48",
    "logic": "#3674C4",
    "touch": "#3A3344",
}
# Fill, outline, and the figure's corner radius.
LOGIC_STYLES = (
    ("#6FA8E8", "#2F5FA4", 110),
    ("#F2B45C", "#A8681C", 34),
    ("#8CCB78", "#3F7F38", 70),
    ("#F0A0BC", "#A83E63", 110),
)


def draw_back(painter: QPainter, kind: Kind, at: QPointF, scale: float, tilt: float = 0) -> None:
    art.draw(painter, f"puzzles/back-{kind}", at.x(), at.y(), scale, tilt)


def draw_blank(painter: QPainter, kind: Kind, fill: str = theme.CREAM) -> None:
    paint.panel(painter, CARD, 34, lip=6)
    paint.box(painter, paint.grown(CARD, -9), 26, fill, paint.pen(KIND_COLOURS[kind], 6))


def draw_face(painter: QPainter, face: Face) -> None:
    if isinstance(face, Pose):
        _draw_pose(painter, face)
        return
    if isinstance(face, Labyrinth):
        _draw_strings(painter, face)
    elif isinstance(face, Logic):
        _draw_shapes(painter, face)
    for placed in face.pictures:
        if isinstance(face, Labyrinth | Logic):
            ring = paint.pen(theme.PAPER_EDGE, 2.5)
            paint.disc(painter, QPointF(placed.x, placed.y), placed.size * 0.69, "#FBEFD3", ring)
        draw_picture(painter, placed)


def draw_picture(painter: QPainter, placed: Placed) -> None:
    name = f"pictures/{placed.picture}"
    art.draw(painter, name, placed.x, placed.y, placed.size / art.bounds(name).width(), placed.tilt)


def draw_mark(painter: QPainter, hand: str, finger: int, at: QPointF, size: float) -> None:
    """The hands differ by shape as well as colour."""
    rect = paint.square(at.x(), at.y(), size)
    radius, colour = (size, "#2F6FC4") if hand == "left" else (size / 7, "#C2500F")
    paint.box(painter, rect, radius, colour, paint.pen(theme.WHITE, size / 11))
    draw_text(painter, rect, str(finger), round(size * 0.76), theme.WHITE)


def spot_of(mark: Mark) -> QPointF:
    return QPointF(*SPOTS[mark.spot])


def draw_piece(painter: QPainter, outline: Line, style: int, lit: str | None = None) -> None:
    fill, edge, _ = LOGIC_STYLES[style]
    painter.setBrush(QColor(lit or fill))
    painter.setPen(paint.pen(edge, 3))
    painter.drawPolygon(_polygon(outline))


def curve(parts: list[Arc]) -> QPainterPath:
    path = QPainterPath(QPointF(*parts[0][0]))
    for _, control, end in parts:
        path.quadTo(QPointF(*control), QPointF(*end))
    return path


def draw_example(painter: QPainter, name: str) -> None:
    """A back and a face, for the rules."""
    kind = cast(Kind, name)
    face = make_card(kind, Dice(7), "medium").face
    assert face
    paint.box(painter, QRectF(0, 0, 520, 400), 28, "#EFD8A8")
    draw_back(painter, kind, QPointF(102, 118), 0.39, -4)
    art.fit(painter, "next", QPointF(110, 290), 70, "#B99A5C")
    painter.translate(352, 204)
    painter.scale(0.72, 0.72)
    draw_blank(painter, kind)
    draw_face(painter, face)


def _polygon(outline: Line) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in outline])


def _draw_pose(painter: QPainter, face: Pose) -> None:
    art.draw(painter, "puzzles/child")
    words = phrase("puzzles", "Like a mirror")
    width = min(330, text_width(words, 22) + 2)
    art.fit(painter, "mirror", QPointF(-width / 2 - 4, -205), 30, theme.SOFT_INK)
    draw_text(painter, QRectF(18 - width / 2, -222, width, 34), words, 22, theme.SOFT_INK)
    for mark in face.marks:
        draw_mark(painter, mark.hand, mark.finger, spot_of(mark), 56)


def _draw_strings(painter: QPainter, face: Labyrinth) -> None:
    # Arc by arc, so that strings go over and under in turn, with a gap in the lower one.
    layers = sorted(
        ((index + number) % 3, arc)
        for number, string in enumerate(face.strings)
        for index, arc in enumerate(arcs(string))
    )
    for _, arc in layers:
        for colour, extra, cap in (
            (theme.CREAM, 8, Qt.PenCapStyle.FlatCap),
            ("#9C3028", 0, Qt.PenCapStyle.FlatCap),
            ("#EC5C48", -4, Qt.PenCapStyle.RoundCap),
        ):
            pen = paint.pen(colour, STRING_WIDTH + extra)
            pen.setCapStyle(cap)
            painter.strokePath(curve([arc]), pen)
    for string in face.strings:
        if string[0][0] != face.figure.x:
            art.draw(
                painter, "puzzles/yarn", string[0][0], HOLDER_Y, face.figure.size / 94, string[3][0]
            )
    draw_picture(painter, face.figure)


def _draw_shapes(painter: QPainter, face: Logic) -> None:
    fill, edge, radius = LOGIC_STYLES[face.style]
    figure = paint.square(0, GAP_Y, 204)
    paint.box(painter, figure, radius, fill, paint.pen(edge, 3))
    dots = paint.pen(theme.see_through(theme.WHITE, 0.75), 7)
    dots.setDashPattern([0.01, 4.5])
    paint.box(painter, paint.grown(figure, -13), radius - 13, None, dots)
    painter.setBrush(QColor(theme.CREAM))
    painter.setPen(paint.pen(edge, 3))
    painter.drawPolygon(_polygon(face.gap))
    for piece in face.pieces:
        draw_piece(painter, piece, face.style)
