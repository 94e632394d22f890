"""The stage's size, the colours and the type."""

import functools

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont

from parlour.engine.setup import Animal
from parlour.ui.drawing import fonts

# Everything is laid out on this stage, which is scaled to fit the window. At 1024×600 the
# scale is 0.75, so a target of 60 is the 44 pixels that a finger needs.
STAGE = QRectF(0, 0, 1280, 800)
SMALLEST_WINDOW = (800, 480)  # a small screen also holds a title bar and a task bar

INK = "#43302B"
SOFT_INK = "#74563F"
CREAM = "#FFF8E8"
PAPER = "#F6E6C4"
PAPER_EDGE = "#DFC394"
SAND = "#F5D597"
WHITE = "#FFFFFF"
NIGHT = "#28232F"
SUN = "#FFC845"
GO = "#27753F"
MISS = "#B82B27"
HAT_RED, HAT_EDGE = "#DF4638", "#8F2428"
FOREST = "#2A6148"
GRASS = "#A6D26A"
TEAL = "#2F8C95"
SHADOW = "#3A1E10"
ORANGE = "#E8742A"
SKY = "#BFE2F0"
GLOW = "#FFF3A8"
STITCH = "#B59560"  # dashes round an empty place
HOLLOW = "#C4A670"  # what would go in one
SIGN, SIGN_STITCH, SIGN_EDGE = "#2F7555", "#8CC98B", "#1F5A40"
GOOD, DOUBTFUL = "#DDEFC0", "#FFE9A8"  # grounds for a word

PLAYER_COLOURS: dict[Animal, str] = {
    "fox": "#E8742A",
    "frog": "#1B7A5A",
    "owl": "#5E3A82",
    "penguin": "#55A8F7",
    "rabbit": "#F2A0C8",
    "chick": "#F8D840",
    "mouse": "#9AA3AD",
    "bear": "#8A5A32",
    "dragon": "#B82B4F",
}


def see_through(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def darker(colour: str, percent: int = 128) -> str:
    return PAPER_EDGE if colour in (CREAM, WHITE) else QColor(colour).darker(percent).name()


def font(size: int, bold: bool = True, words: str = "") -> QFont:
    """One that can write these words."""
    return _font(size, bold, fonts.further_for(words))


@functools.cache
def _font(size: int, bold: bool, further: tuple[str, ...]) -> QFont:
    result = QFont([fonts.family(name) for name in (*further, fonts.USUAL)])
    result.setPixelSize(size)
    result.setBold(bold)
    # Unhinted text keeps its proportions at every scale, so what fits once always fits.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result
