"""Every platform's icons, from the one drawing."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from parlour.paths import RESOURCES
from parlour.ui.drawing import theme

DRAWING = RESOURCES / "art/home/logo.svg"
SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
_LARGEST = 1024


def make_icons(folder: Path) -> None:
    canvas = QImage(_LARGEST, _LARGEST, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(DRAWING.read_bytes()).render(painter)
    icon = Image.frombytes("RGBA", (_LARGEST, _LARGEST), bytes(canvas.constBits()))
    folder.mkdir(parents=True, exist_ok=True)
    for side in SIDES:
        icon.resize((side, side), Image.Resampling.LANCZOS).save(folder / f"{side}.png")
    icon.save(folder / "icon.ico", sizes=[(side, side) for side in SIDES if side <= 256])
    icon.save(folder / "icon.icns")
    # The strip beside the Windows installer's pages, at twice its size for sharp screens.
    strip, small = Image.new("RGB", (328, 628), theme.PAPER), icon.resize((260, 260))
    strip.paste(small, (34, 70), small)
    strip.save(folder / "installer.bmp")
