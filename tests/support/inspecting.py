"""What text is on the screen, where, and on what ground."""

import itertools
import math
import statistics
from typing import NamedTuple
from unittest import mock

from PIL import Image, ImageChops
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from parlour.games.hangman.ui.word_entry import WordEntry
from parlour.ui.animation import motion
from parlour.ui.drawing import art, pixmap_cache, text
from parlour.ui.play.guide import Guide
from parlour.ui.system.language import say
from parlour.ui.widgets.prompts import Hint


class Writing(NamedTuple):
    words: str
    area: QRectF  # on the stage
    colour: str
    outline: str | None
    piece: object
    is_users_own: bool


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


def writings(page, only=None):
    """`only` limits it to some of the page's pieces. Art is left undrawn, since it is slow."""
    found = []

    def note(painter, block, words, fitting, side, colour, outline):
        area = painter.transform().mapRect(
            block.adjusted(0, 0.2 * fitting.size, 0, -0.2 * fitting.size)
        )
        if block.width() and not any(area.intersects(cover) for cover in covers):
            found.append(Writing(say(words), area, colour, outline, piece, isinstance(words, str)))

    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with (
        mock.patch.object(text, "draw_fitting", note),
        mock.patch.object(art, "draw", lambda *_, **__: None),
        # Or pictures without their art would be kept.
        mock.patch.object(
            pixmap_cache, "stamp", lambda painter, _, __, paint, **___: paint(painter)
        ),
    ):
        for piece, covers in _pieces(page):  # noqa: B007 (`note` reads it)
            if only is None or piece in only:
                with QPainter(scratch) as painter:
                    painter.setTransform(piece.sceneTransform())
                    piece.draw(painter)
    return found


def litter(window):
    """Where the window, as it was painted bit by bit, differs from a fresh painting of it."""
    QApplication.processEvents()
    motion.skip_the_queue("redraw")  # as the fresh painting will
    for _ in range(4):  # without timers, or the guiding hand might move on before it was shown
        QApplication.sendPostedEvents()
    pictures = [
        one.toImage() for one in (window.screen().grabWindow(window.winId()), window.grab())
    ]
    if pictures[0] == pictures[1]:
        return None
    shown, fresh = (
        Image.frombytes("RGB", one.size().toTuple(), bytes(one.constBits()), "raw", "BGRX")
        for one in pictures
    )
    differs = (
        ImageChops.difference(shown, fresh).convert("L").point(lambda level: 255 * (level > 24))
    )
    # A turning piece's edge may be smoothed differently, but never over a whole 2 by 2 block.
    return differs.reduce(2).point(lambda level: 255 * (level == 255)).getbbox()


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
