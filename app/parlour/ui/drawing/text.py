"""Drawing text so that it always fits. It is only ever plain text, whatever a user typed."""

import functools
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, qWarning
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QTextLayout, QTextOption

from parlour.engine import directions
from parlour.engine.text import Text
from parlour.ui.canvas import layout
from parlour.ui.drawing import mirroring, paint, pixmap_cache, theme
from parlour.ui.system import language
from parlour.ui.system.language import NEW_LINE, say

LEADING = 1.22  # Andika's own is made for stacked accents, and is too loose
_BASELINE = 0.35  # below the middle of a line
_SMALLEST = 14
_LARGER = 1.3
_FROM_THE_RIGHT = "\u200f"
_growth = 1.0


class Fitting(NamedTuple):
    """Words broken into lines, at the size that suits their room."""

    size: int
    bold: bool
    lines: tuple[str, ...]
    widths: tuple[float, ...]
    fits: bool


def enlarge_text(larger: bool) -> None:
    """Make all text as much larger as its place has room for, or put it back."""
    global _growth
    _growth = _LARGER if larger else 1


def text_width(text: Text, size: int, bold: bool = True) -> float:
    words = say(text)
    return max(_width(line, round(size * _growth), bold) for line in words.split(NEW_LINE))


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    size: int,
    colour: str = theme.INK,
    bold: bool = True,
    align: Literal["centre", "start"] = "centre",
    outline: str | None = None,
    shorten: bool = False,
) -> None:
    """Draw it wrapped, and smaller if need be. Only a user's own text may be cut short."""
    fitting = _fit(_marked(say(text)), rect.width(), rect.height(), size, bold, _growth)
    if not fitting.fits and not shorten:
        qWarning(f"Text does not fit: {'(typed text)' if isinstance(text, str) else text.source}")
    height = fitting.size * LEADING * len(fitting.lines)
    side: layout.Side = "centre" if align == "centre" else "start"
    block = layout.place(rect, max(fitting.widths), height, side)
    draw_fitting(painter, block, text, fitting, side, colour, outline)


def draw_title(
    painter: QPainter, rect: QRectF, text: Text, size: int, colour: str, outline: str | None
) -> None:
    """An outline is slow to draw, so its picture is kept from page to page."""
    painting = functools.partial(
        draw_text, rect=rect, text=text, size=size, colour=colour, outline=outline
    )
    name = f"{say(text)} {size} {colour} {outline} {rect.getRect()} {look_of_text()}"
    pixmap_cache.stamp(painter, name, paint.grown(rect, size / 8), painting, lasts=True)


def look_of_text() -> str:
    """For the name of a picture that has words in it."""
    return f"{language.current()} {_growth}"


def draw_fitting(
    painter: QPainter,
    block: QRectF,
    text: Text,
    fitting: Fitting,
    side: layout.Side,
    colour: str,
    outline: str | None,
) -> None:
    """Draw lines that fill `block` exactly."""
    painter.setPen(QColor(colour))
    for number, (words, width) in enumerate(zip(fitting.lines, fitting.widths, strict=True)):
        lines = _broken(words, fitting.size, fitting.bold, width + 1, wraps=False)
        line = lines.lineAt(0)
        baseline = block.top() + fitting.size * (LEADING * (number + 0.5) + _BASELINE)
        place = layout.row(block, width, align=side)[0]
        corner = QPointF(place.left(), baseline - line.ascent())
        with mirroring.unreversed(painter, place.center().x()):
            if outline:
                # One at a time is twice as quick as one path of them all.
                paths = [path.translated(corner) for path in _outlines_of(lines)]
                for path in paths:
                    painter.strokePath(
                        path.translated(0, 2), paint.pen(outline, fitting.size / 5.5)
                    )
                for path in paths:
                    path.setFillRule(Qt.FillRule.WindingFill)
                    painter.fillPath(path, QColor(colour))
            else:
                line.draw(painter, corner)


def _marked(words: str) -> str:
    """With a mark before each paragraph that runs from the right."""
    is_usual = language.is_right_to_left()
    if not (is_usual or directions.is_mixed(words)):
        return words
    ways = ((one, directions.runs_from_the_right(one)) for one in words.split(NEW_LINE))
    return NEW_LINE.join(
        _FROM_THE_RIGHT * (is_usual if way is None else way) + one for one, way in ways
    )


def _width(line: str, size: int, bold: bool) -> float:
    return QFontMetricsF(theme.font(size, bold, line)).horizontalAdvance(line)


def _outlines_of(lines: QTextLayout) -> list[QPainterPath]:
    return [
        run.rawFont().pathForGlyph(glyph).translated(at)
        for run in lines.glyphRuns()
        for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True)
    ]


def _broken(words: str, size: int, bold: bool, room: float, wraps: bool = True) -> QTextLayout:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WordWrap if wraps else QTextOption.WrapMode.NoWrap)
    ways = Qt.LayoutDirection
    option.setTextDirection(
        ways.RightToLeft if words.startswith(_FROM_THE_RIGHT) else ways.LeftToRight
    )
    lines = QTextLayout(words, theme.font(size, bold, words))
    lines.setTextOption(option)
    lines.setCacheEnabled(True)
    lines.beginLayout()
    while (line := lines.createLine()).isValid():
        line.setLineWidth(room)
    lines.endLayout()
    return lines


def _wrapped(words: str, size: int, bold: bool, room: float) -> list[str]:
    broken = _broken(words, size, bold, room)
    units = words.encode("utf-16-le", "replace")  # Qt counts in these
    first, *others = [
        units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le").rstrip(" ")
        for line in map(broken.lineAt, range(broken.lineCount()))
    ] or [""]
    return [first, *(_FROM_THE_RIGHT * words.startswith(_FROM_THE_RIGHT) + one for one in others)]


@functools.lru_cache(maxsize=1024)
def _fit(words: str, room: float, height: float, size: int, bold: bool, growth: float) -> Fitting:
    largest = max(size, round(min(size * growth, height / 1.05)))
    paragraphs = words.split(NEW_LINE)
    smallest = min(size, max(_SMALLEST, round(size * 0.55 / len(paragraphs))))
    for tried in range(largest, smallest - 1, -1):
        most = max(1, int(height / (tried * LEADING) + 0.2))
        lines = []
        for one in paragraphs:
            is_one_line = most == 1 or _width(one, tried, bold) <= room
            lines += [one] if is_one_line else _wrapped(one, tried, bold, room)
        widths = tuple(_width(line, tried, bold) for line in lines)
        if len(lines) <= most and max(widths) <= room:
            return Fitting(tried, bold, tuple(lines), widths, True)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    metrics = QFontMetricsF(theme.font(tried, bold, words))
    cut = tuple(metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in kept)
    return Fitting(tried, bold, cut, tuple(_width(line, tried, bold) for line in cut), False)
