"""How the twelve surfaces look and feel. Hats and heads are drawn to one scale."""

import functools
from concurrent.futures import Future

from PySide6.QtGui import QImage

from parlour.games.hats.state import Lining, Surface
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import relief
from parlour.ui.play.feel_pad import Texture
from parlour.ui.system import background

MAT_DISC = 320
BUBBLE_DISC = 128
TEXELS_PER_UNIT = 2.0
FINGERTIPS = {"large": 0.4 * MAT_DISC, "usual": 0.235 * MAT_DISC, "small": 0.17 * MAT_DISC}

_COLOURS: dict[Surface, str] = {
    "straight": "#3F8FDB",
    "wavy": "#35B0B0",
    "zigzag": "#8460D0",
    "domes": "#EBB02E",
    "rings": "#E8803A",
    "studs": "#E56A9E",
    "basket": "#C9A05C",
    "knit": "#D84F48",
    "net": "#4AA35C",
    "fur": "#B48CCB",
    "wood": "#A06C45",
    "sand": "#A9BE48",
}


def unturned(surface: Surface) -> Lining:
    return Lining(surface, 0, (0, 0))


def seen(lining: Lining) -> QImage:
    side = round(BUBBLE_DISC * TEXELS_PER_UNIT)
    colour = _COLOURS[lining.surface]
    return relief.in_colour(
        f"surfaces/{lining.surface}", side, colour, lining.degrees, lining.shift
    )


def seen_if_lit(lining: Lining, asker: Piece) -> QImage | None:
    """Lighting takes a frame, so it is done on another thread. The asker is then drawn again."""
    lighting = _lighting(lining)
    if lighting.done():
        return lighting.result()
    background.run(asker, lighting.result, lambda _: asker.update(), is_quick=True)
    return None


def light(lining: Lining) -> None:
    """Begin now on what is about to be seen."""
    _lighting(lining)


@functools.lru_cache(maxsize=14)
def _lighting(lining: Lining) -> Future[QImage]:
    return background.begin(lambda: seen(lining))


def felt(lining: Lining, disc: float, fingertip: float, secret: bool = False) -> Texture:
    return _texture(_in_grey(lining, disc), lining, fingertip, secret)


@functools.lru_cache(maxsize=8)  # so that asking again gives an equal one
def felt_soon(lining: Lining, disc: float, fingertip: float, secret: bool = False) -> Texture:
    """Lit on another thread, since that takes longer than a frame."""
    return _texture(background.begin(lambda: _in_grey(lining, disc)), lining, fingertip, secret)


def _in_grey(lining: Lining, disc: float) -> QImage:
    side = round(disc * TEXELS_PER_UNIT)
    return relief.in_grey(f"surfaces/{lining.surface}", side, lining.degrees, lining.shift)


def _texture(
    grey: QImage | Future[QImage], lining: Lining, fingertip: float, secret: bool
) -> Texture:
    lasts = fingertip == FINGERTIPS["large"]
    return Texture(grey, "plain" if secret else lining.surface, fingertip, lasts)
