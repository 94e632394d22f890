"""What text is on the screen, where, and on what ground."""

import contextlib
import itertools
import math
import statistics
import sys
from typing import NamedTuple
from unittest import mock

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter

from parlour.games.hangman.ui.word_entry import WordEntry
from parlour.ui.drawing import text as lettering
from parlour.ui.drawing import theme
from parlour.ui.play.guide import Guide
from parlour.ui.system.language import say
from parlour.ui.widgets.prompts import Hint


class Writing(NamedTuple):
    words: str
    area: QRectF  # on the stage
    colour: str
    outline: str | None


def _pieces(page):
    """Without what a passing sheet or bubble lies over."""
    pieces = [piece for piece in page.walk() if piece.isVisible()]
    covers = [
        piece
        for piece in pieces
        if isinstance(piece, Hint | WordEntry) or isinstance(piece.owner, Guide)
    ]
    for piece in pieces:
        yield piece, [cover.stage_area() for cover in covers if piece not in cover.walk()]


def writings(page):
    found, write = [], lettering.draw_text

    def note(
        painter,
        rect,
        text,
        size,
        colour=theme.INK,
        bold=True,
        align="centre",
        outline=None,
        shorten=False,
    ):
        write(painter, rect, text, size, colour, bold, align, outline, shorten)
        layout = lettering._lay_out(
            say(text), rect.width(), rect.height(), size, bold, lettering._growth
        )
        metrics = QFontMetricsF(theme.font(layout.size, bold))
        width = max(map(metrics.horizontalAdvance, layout.lines))
        area = QRectF(0, 0, width, layout.size * (1.22 * len(layout.lines) - 0.4))
        area.moveCenter(rect.center())
        if align == "left":
            area.moveLeft(rect.left())
        area = painter.transform().mapRect(area)
        if width and not any(area.intersects(cover) for cover in covers):
            found.append(Writing(say(text), area, colour, outline))

    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with contextlib.ExitStack() as patches:
        for module in list(sys.modules.values()):
            if module.__name__.startswith("parlour") and getattr(module, "draw_text", 0) is write:
                patches.enter_context(mock.patch.object(module, "draw_text", note))
        for piece, covers in _pieces(page):  # noqa: B007 (`note` reads it)
            with QPainter(scratch) as painter:
                painter.setTransform(piece.sceneTransform())
                piece.draw(painter)
    return found


def overlaps(found):
    pairs = itertools.combinations(found, 2)
    return [(one.words, other.words) for one, other in pairs if one.area.intersects(other.area)]


def _luminance(colour):
    parts = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(writing, window, screenshot):
    """Against the commonest other colour under the text, or against its outline."""
    ink = QColor(writing.colour)
    area = window.mapFromScene(writing.area).boundingRect()
    pixels = [
        screenshot.pixel(x, y)
        for x in range(area.left(), area.right(), 1 + area.width() // 30)
        for y in range(area.top(), area.bottom(), 2)
    ]
    if area.height() > 25 and ink.rgb() not in pixels:
        return math.inf  # it is under something, such as the hand that shows a pose
    ground = writing.outline or statistics.mode(pixel for pixel in pixels if pixel != ink.rgb())
    dark, light = sorted((_luminance(ink), _luminance(QColor(ground))))
    return (light + 0.05) / (dark + 0.05)
