"""The SVG drawings. A name is a path under resources/art, with `#id` for one part of a file."""

import functools

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from parlour.paths import RESOURCES
from parlour.ui.drawing import mirroring, theme

_POINTING = {
    *(f"icons/{name}" for name in ("back", "next", "undo", "backspace", "skip", "list")),
    *("common/hand", "pixies/gust"),
}


def _read(file: str, ink: str) -> QSvgRenderer:
    folder = RESOURCES if file.startswith("pictures/") else RESOURCES / "art"
    source = (folder / f"{file}.svg").read_bytes().replace(theme.INK.encode(), ink.encode())
    return QSvgRenderer(QByteArray(source))


# Each takes about 90 KB. A village's many are kept apart, or they would push all others out.
_usual, _of_a_village = (functools.lru_cache(maxsize=most)(_read) for most in (112, 16))


def _renderer(file: str, ink: str) -> QSvgRenderer:
    is_in_a_village = file.startswith("village/") and file != "village/village"  # its button
    return (_of_a_village if is_in_a_village else _usual)(file, ink)


def bounds(name: str) -> QRectF:
    return _renderer(name.partition("#")[0], theme.INK).viewBoxF()


def part_bounds(name: str) -> QRectF:
    file, _, part = name.partition("#")
    return _renderer(file, theme.INK).boundsOnElement(part)


def draw(
    painter: QPainter,
    name: str,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    tilt: float = 0,
    ink: str = theme.INK,
    is_scenery: bool = False,
) -> None:
    """With the drawing's own origin at (x, y). Only scenery and arrows mirror with the stage."""
    file, _, part = name.partition("#")
    renderer = _renderer(file, ink)
    painter.save()
    painter.translate(x, y)
    painter.rotate(tilt)
    painter.scale(scale, scale)
    if not (is_scenery or name in _POINTING):
        mirroring.turn_back(painter, renderer.viewBoxF().center().x())
    if part:
        renderer.render(painter, part, renderer.boundsOnElement(part))
    else:
        renderer.render(painter, renderer.viewBoxF())
    painter.restore()


def fit(painter: QPainter, name: str, at: QPointF, size: float, ink: str = theme.INK) -> None:
    """Centred in a square of this size. A bare name is an icon's. Only an icon takes the ink."""
    name = name if "/" in name else f"icons/{name}"
    ink = ink if name.startswith("icons/") else theme.INK
    box = bounds(name)
    scale = size / max(box.width(), box.height())
    origin = at - box.center() * scale
    draw(painter, name, origin.x(), origin.y(), scale, ink=ink)
