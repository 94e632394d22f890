"""Lighting height maps from the side. Pillow is slow to load, so that waits for the first one."""

import functools
import math
from typing import TYPE_CHECKING

from PySide6.QtGui import QColor, QImage

from parlour.paths import RESOURCES

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

# Slopes that face the top left are bright, and what is low lies in shade.
_SLOPE, _HEIGHT, _AMBIENT = 0.9, 0.46, 70
# Pillow reads a kernel's rows from the bottom up.
_LIGHT = (0, _SLOPE, _SLOPE, -_SLOPE, _HEIGHT, _SLOPE, -_SLOPE, -_SLOPE, 0)


def lit(name: str, side: int, degrees: int = 0, shift: tuple[int, int] = (0, 0)) -> "Picture":
    """A square of a repeating map. It is turned before it is lit, so the light never turns."""
    from PIL import Image, ImageFilter, ImageOps

    with Image.open(RESOURCES / f"{name}.png") as heights:
        tile = heights.convert("L")
    reach = math.ceil(side * math.sqrt(2)) + 8 if degrees else side + 2
    sheet = Image.new("L", (reach, reach))
    for x in range(-1 - shift[0] % tile.width, reach, tile.width):
        for y in range(-1 - shift[1] % tile.height, reach, tile.height):
            sheet.paste(tile, (x + 2, y + 2))
    edge = (reach - side) // 2 - 1
    sheet = sheet.rotate(degrees, Image.Resampling.BILINEAR)
    light = ImageFilter.Kernel((3, 3), _LIGHT, scale=1, offset=_AMBIENT)
    return ImageOps.crop(
        sheet.crop((edge, edge, edge + side + 2, edge + side + 2)).filter(light), 1
    )


def as_felt(name: str, side: int, degrees: int = 0, shift: tuple[int, int] = (0, 0)) -> "Picture":
    """Brighter and sharper, since it is seen a patch at a time against the dark."""
    from PIL import ImageFilter

    sharp = lit(name, side, degrees, shift).filter(ImageFilter.UnsharpMask(3, 70, 0))
    return sharp.point([min(255, round(285 * (level / 255) ** 0.75)) for level in range(256)])


@functools.lru_cache(maxsize=14)
def in_grey(name: str, side: int, degrees: int = 0, shift: tuple[int, int] = (0, 0)) -> QImage:
    grey = as_felt(name, side, degrees, shift)
    return QImage(grey.tobytes(), side, side, side, QImage.Format.Format_Grayscale8).copy()


@functools.lru_cache(maxsize=14)
def in_colour(
    name: str, side: int, colour: str, degrees: int = 0, shift: tuple[int, int] = (0, 0)
) -> QImage:
    from PIL import ImageOps

    shade, light = QColor(colour).darker(290).name(), QColor(colour).lighter(165).name()
    tinted = ImageOps.colorize(lit(name, side, degrees, shift), shade, light, colour, midpoint=145)
    return QImage(tinted.tobytes(), side, side, 3 * side, QImage.Format.Format_RGB888).copy()
