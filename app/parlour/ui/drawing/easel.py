"""Large drawings, painted on other threads while the window's own paints the rest of a new page.

Qt's SVG renderer keeps all of Python waiting, but its image reader does not, and reads SVG too.
"""

import functools
import os
import re
import threading
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QRectF, QSize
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


def spare_a_small_computer() -> None:
    """Qt shares out even small blends. With two cores, waking a thread costs more than it saves."""
    if (os.cpu_count() or 1) <= 2:
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # read when Qt first paints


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


_is_sketching = False


def paint_twice(paint: Callable[[], object]) -> None:
    """The first time, large drawings are only begun. All else stays cached for the second."""
    global _is_sketching
    try:
        _is_sketching = True
        paint()
    finally:
        _is_sketching = False
    paint()


def is_sketching() -> bool:
    return _is_sketching


class LargeDrawing:
    """Keeps its own picture. Say whether the piece that draws it `is_cached` too."""

    def __init__(self, name: str, is_cached: bool = False) -> None:
        self._name, self._is_cached = name, is_cached
        self._scale = 0.0
        self._commission: Commission | None = None

    def begin(self, scale: float) -> Commission:
        """Ahead of time, if the scale is known."""
        area, scale = bounds(self._name), round(scale, 4)
        if self._commission is None or scale != self._scale:
            placed = QTransform.fromScale(scale, scale).translate(-area.x(), -area.y())
            size = placed.mapRect(area).toAlignedRect().size()
            self._scale, self._commission = scale, Commission(self._name, placed, size)
        return self._commission

    def forget(self) -> None:
        """When its piece goes, or the picture would stay until the garbage is collected."""
        self._commission = None

    def draw(self, painter: QPainter) -> None:
        """With its own origin at the painter's, which must be upright and not reversed."""
        commission = self.begin(pixmap_cache.scale_of(painter))
        if self._is_cached or not _is_sketching:  # or the cache would keep a blank
            corner = painter.deviceTransform().map(bounds(self._name).topLeft()).toPoint()
            with pixmap_cache.in_pixels(painter):
                painter.drawImage(corner, commission.picture())
