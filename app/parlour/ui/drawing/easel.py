"""Large drawings, painted on other threads while the window's own paints the rest of a new page.

Qt's SVG renderer keeps all of Python waiting, but its image reader does not, and reads SVG too.
"""

import functools
import re
import threading
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform

from parlour.paths import RESOURCES
from parlour.ui.drawing import art, pixmap_cache

_VIEW_BOX = re.compile(rb'viewBox="([^"]*)"([^>]*)>')


class Commission:
    """One drawing being painted. `placed` takes it to the pixels of a picture of this size."""

    def __init__(self, name: str, placed: QTransform, size: QSize) -> None:
        self._name, self._placed, self._size = name, placed, size
        self._picture = QImage()
        matrix = (placed.m11(), placed.m12(), placed.m21(), placed.m22(), placed.dx(), placed.dy())
        root = (
            rf'width="{size.width()}" height="{size.height()}"\2>'
            f'<g transform="matrix({" ".join(f"{one:.6f}" for one in matrix)})">'
        )
        source = _VIEW_BOX.sub(root.encode(), _source(name), 1).rpartition(b"</svg>")[0]
        self._thread = threading.Thread(target=self._paint, args=(source + b"</g></svg>",))
        self._thread.start()

    def picture(self) -> QImage:
        """Waits for it."""
        self._thread.join()
        if self._picture.isNull():  # Qt has no plugin for it
            self._picture = QImage(self._size, QImage.Format.Format_ARGB32_Premultiplied)
            self._picture.fill(0)
            with QPainter(self._picture) as painter:
                painter.setTransform(self._placed)
                art.draw(painter, self._name, is_scenery=True)
        return self._picture

    def _paint(self, source: bytes) -> None:
        self._picture = _read(source)


def list_fonts() -> None:
    """Qt lists the system's fonts when it first writes, which on Linux is slow. Have that done."""
    threading.Thread(target=_read, args=(b'<svg viewBox="0 0 1 1"><text>a</text></svg>',)).start()


def _read(source: bytes) -> QImage:
    file = QBuffer()
    file.setData(source)
    return QImageReader(file, b"svg").read()


@functools.cache
def bounds(name: str) -> QRectF:
    """As `art.bounds`, without the cost of understanding the drawing."""
    found = _VIEW_BOX.search(_source(name))
    return QRectF(*map(float, found[1].split())) if found else art.bounds(name)


def _source(name: str) -> bytes:
    return (RESOURCES / "art" / f"{name}.svg").read_bytes()


class _Page:
    is_sketched = False
    commissions: dict[str, Commission] = {}  # noqa: RUF012 (one page is painted at a time)
    to_redraw: list[Callable[[], object]] = []  # noqa: RUF012


def paint_twice(paint: Callable[[], object]) -> None:
    """The first time, large drawings are only begun. All else stays cached for the second."""
    try:
        _Page.is_sketched = True
        paint()
        _Page.is_sketched = False
        for redraw in _Page.to_redraw:
            redraw()
        paint()
    finally:
        _Page.is_sketched, _Page.commissions, _Page.to_redraw = False, {}, []


def is_sketching() -> bool:
    return _Page.is_sketched


def draw(painter: QPainter, name: str, redraw: Callable[[], object]) -> None:
    """As `art.draw` does scenery. If it is only begun, `redraw` must ask for it again."""
    to_device = painter.deviceTransform()
    pixels: QRect = to_device.mapRect(bounds(name)).toAlignedRect()
    placed = to_device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
    key = f"{name} {placed.m11():.4f} {placed.m12():.4f} {placed.dx():.2f} {placed.dy():.2f}"
    if _Page.is_sketched:
        _Page.commissions[key] = Commission(name, placed, pixels.size())
        _Page.to_redraw.append(redraw)
    elif key in _Page.commissions:
        with pixmap_cache.in_pixels(painter):
            painter.drawImage(pixels.topLeft(), _Page.commissions[key].picture())
    else:
        art.draw(painter, name, is_scenery=True)
