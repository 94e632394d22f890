"""Drawing text so that it always fits. It is only ever plain text, whatever a user typed."""

import functools
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, qWarning
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from parlour.engine.text import Text
from parlour.ui.drawing import paint, theme
from parlour.ui.system.language import say

_LEADING = 1.22  # Andika's own is made for stacked accents, and is too loose
_BASELINE = 0.35  # below the middle of a line
_SMALLEST = 14


class _Layout(NamedTuple):
    size: int
    lines: tuple[str, ...]
    fits: bool


_LARGER = 1.3
_growth = 1.0


def enlarge_text(larger: bool) -> None:
    """Text is then as much larger as its place has room for."""
    global _growth
    _growth = _LARGER if larger else 1


def text_width(text: Text, size: int, bold: bool = True) -> float:
    return QFontMetricsF(theme.font(round(size * _growth), bold)).horizontalAdvance(say(text))


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    size: int,
    colour: str = theme.INK,
    bold: bool = True,
    align: Literal["centre", "left"] = "centre",
    outline: str | None = None,
    shorten: bool = False,
) -> None:
    """Wrapped, and made smaller if need be. Only a user's own text may be cut short."""
    layout = _lay_out(say(text), rect.width(), rect.height(), size, bold, _growth)
    if not layout.fits and not shorten:
        qWarning(f"Text does not fit: {'(typed text)' if isinstance(text, str) else text.source}")
    font = theme.font(layout.size, bold)
    step = layout.size * _LEADING
    y = rect.center().y() - step * (len(layout.lines) - 1) / 2 + layout.size * _BASELINE
    painter.setFont(font)
    painter.setPen(QColor(colour))
    for line in layout.lines:
        spare = rect.width() - QFontMetricsF(font).horizontalAdvance(line)
        start = QPointF(rect.left() + (spare / 2 if align == "centre" else 0), y)
        if outline:
            path = QPainterPath()
            path.setFillRule(Qt.FillRule.WindingFill)
            path.addText(start, font, line)
            painter.strokePath(path.translated(0, 2), paint.pen(outline, layout.size / 5.5))
            painter.fillPath(path, QColor(colour))
        else:
            painter.drawText(start, line)
        y += step


@functools.lru_cache(maxsize=1024)
def _lay_out(
    words: str, room: float, height: float, size: int, bold: bool, growth: float
) -> _Layout:
    largest = max(size, round(min(size * growth, height / 1.05)))
    for tried in range(largest, min(size, max(_SMALLEST, round(size * 0.55))) - 1, -1):
        metrics = QFontMetricsF(theme.font(tried, bold))
        lines = _wrap(words, room, metrics)
        most = max(1, int(height / (tried * _LEADING) + 0.2))
        if len(lines) <= most and all(metrics.horizontalAdvance(one) <= room for one in lines):
            return _Layout(tried, tuple(lines), True)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    cut = (metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in kept)
    return _Layout(tried, tuple(cut), False)


def _wrap(words: str, room: float, metrics: QFontMetricsF) -> list[str]:
    lines: list[str] = []
    for word in words.split(" "):
        if lines and metrics.horizontalAdvance(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
