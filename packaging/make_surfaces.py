"""Write the height maps of the pixies' twelve surfaces (white is high).

Every map repeats without a seam, so that it can be turned and shifted on a hat.
"""

import itertools
import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "surfaces"
SIDE = 512
KNOTS = ((0.2, 0.15), (0.72, 0.4), (0.3, 0.65), (0.85, 0.88))


def offset(position: float) -> float:
    """From the middle of its repeat: -0.5 to 0.5."""
    return position % 1 - 0.5


def cord(across: float, half_width: float = 0.48) -> float:
    return math.sqrt(max(0.0, 1 - (across / half_width) ** 2))


def honeycomb(x: float, y: float) -> float:
    """The distance to the nearest point of a staggered grid, in columns."""
    return min(
        math.hypot(offset(8 * x + shift), offset(5 * y + shift) * 8 / 5) for shift in (0, 0.5)
    )


def straight(x: float, y: float) -> float:
    return cord(offset(12 * x))


def wavy(x: float, y: float) -> float:
    return cord(offset(8 * x + 0.36 * math.sin(math.tau * 5 * y)), 0.36)


def zigzag(x: float, y: float) -> float:
    return 0.9 * cord(offset(11 * x + 1.7 * abs(offset(6 * y))), 0.27)


def domes(x: float, y: float) -> float:
    return math.pow(cord(honeycomb(x, y), 0.4), 1.6)


def rings(x: float, y: float) -> float:
    return cord(honeycomb(x, y) - 0.3, 0.125)


def studs(x: float, y: float) -> float:
    return min(1, max(0.0, 0.44 - max(abs(offset(7 * x)), abs(offset(7 * y)))) / 0.08)


def basket(x: float, y: float) -> float:
    across, along = (x, y) if (int(8 * x) + int(8 * y)) % 2 else (y, x)
    return cord(offset(24 * across), 0.5) * (0.35 + 0.65 * cord(offset(8 * along), 0.5))


def knit(x: float, y: float) -> float:
    """Chains of long open stitches, with a deep gap between one chain and the next."""
    across, down = offset(5 * x), offset(4 * y)
    loop = cord(math.hypot(across / 0.23, down / 0.37) - 1, 0.52)
    return max(loop, cord(math.hypot(across / 0.11, offset(4 * y + 0.5) / 0.3), 1))


def net(x: float, y: float) -> float:
    one, other = 5 * (x + y), 5 * (x - y)
    weave = math.sin(math.pi * one) * math.sin(math.pi * other)
    return max(
        cord(offset(one), 0.1) * (0.88 + 0.1 * weave),
        cord(offset(other), 0.1) * (0.88 - 0.1 * weave),
    )


def wood(x: float, y: float) -> float:
    grain = 22 * y + 0.55 * math.sin(math.tau * (2 * x + 3 * y))
    grain += 0.12 * math.sin(math.tau * (5 * x - 2 * y)) + 0.15 * math.sin(math.tau * 7 * y)
    for knot_x, knot_y in KNOTS:
        away = math.hypot(offset(x - knot_x + 0.5) / 0.11, offset(y - knot_y + 0.5) / 0.06)
        grain += 2.6 * math.exp(-away * away)
    return 0.4 + 0.5 * math.pow(0.5 + 0.5 * math.cos(math.tau * grain), 0.6)


def from_formula(height: Callable[[float, float], float]) -> Image.Image:
    steps = [(step + 0.5) / SIDE for step in range(SIDE)]
    return Image.frombytes(
        "L", (SIDE, SIDE), bytes(round(255 * height(x, y)) for y in steps for x in steps)
    )


def softened(image: Image.Image, radius: float) -> Image.Image:
    """Blurred among copies of itself, so that the edges still meet."""
    sheet = Image.new("L", (3 * SIDE, 3 * SIDE))
    for tile in range(9):
        sheet.paste(image, (tile % 3 * SIDE, tile // 3 * SIDE))
    return sheet.filter(ImageFilter.GaussianBlur(radius)).crop((SIDE, SIDE, 2 * SIDE, 2 * SIDE))


def tiled(draw_one: Callable[[ImageDraw.ImageDraw, int, int], None]) -> Image.Image:
    """Drawn nine times over, so that what leaves one edge comes in at the other."""
    image = Image.new("L", (SIDE, SIDE))
    for tile in range(9):
        draw_one(ImageDraw.Draw(image), (tile % 3 - 1) * SIDE, (tile // 3 - 1) * SIDE)
    return image


def fur() -> Image.Image:
    """Tufts of three long, pointed hairs."""

    def tufts(draw: ImageDraw.ImageDraw, left: int, top: int) -> None:
        for row, column, lean in itertools.product(range(6), range(5), (-30, 30, 0)):
            x, y = left + (column + row % 2 / 2) * SIDE / 5, top + row * SIDE / 6
            for height in range(8):
                for step in range(84):
                    along = step / 84
                    half = 11 * math.sin(math.pi * (0.08 + 0.92 * along) ** 0.7) * (1 - height / 8)
                    centre, down = x + 1.3 * lean * along**1.4, y - step * (1 - abs(lean) / 170)
                    level = round(255 * cord(1 - (height + 1) / 8, 1))
                    draw.line((centre - half, down, centre + half, down), level)

    return tiled(tufts)


def sand() -> Image.Image:
    """Separate round grains, with flat ground between them."""
    chance = random.Random(2)
    grains: list[tuple[float, float]] = []
    for _ in range(6000):
        x, y = chance.random(), chance.random()
        if all(math.hypot(offset(x - a + 0.5), offset(y - b + 0.5)) > 0.058 for a, b in grains):
            grains.append((x, y))

    def scatter(draw: ImageDraw.ImageDraw, left: int, top: int) -> None:
        for (x, y), radius in itertools.product(grains, range(7, 0, -1)):
            level = round(255 * cord(radius - 1, 7))
            draw.circle((left + x * SIDE, top + y * SIDE), radius, level)

    return tiled(scatter)


def main() -> None:
    formulas = (straight, wavy, zigzag, domes, rings, studs, basket, knit, net, wood)
    maps = {formula.__name__: from_formula(formula) for formula in formulas}
    for name, image in {**maps, "fur": fur(), "sand": sand()}.items():
        softened(image, 1.1).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
