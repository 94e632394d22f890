"""Write the height maps of the pixies' twelve surfaces (white is high).

Every map repeats without a seam, so that it can be turned and shifted on a hat.
"""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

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
    return cord(offset(12 * x + 0.4 * math.sin(math.tau * 5 * y)))


def zigzag(x: float, y: float) -> float:
    across = offset(10 * x + 1.7 * abs(offset(7 * y)))
    return max(0.0, 1 - abs(across) / 0.44)


def domes(x: float, y: float) -> float:
    return math.pow(cord(honeycomb(x, y), 0.4), 1.6)


def rings(x: float, y: float) -> float:
    return cord(honeycomb(x, y) - 0.3, 0.125)


def studs(x: float, y: float) -> float:
    return max(0.0, 1 - max(abs(offset(8 * x)), abs(offset(8 * y))) / 0.4)


def basket(x: float, y: float) -> float:
    across, along = (x, y) if (int(8 * x) + int(8 * y)) % 2 else (y, x)
    return cord(offset(24 * across), 0.5) * (0.35 + 0.65 * cord(offset(8 * along), 0.5))


def knit(x: float, y: float) -> float:
    across = abs(offset(8 * x)) - 0.25
    stitches = []
    for row in (-1, 0, 1):
        down = (offset(11 * y) + row) * 8 / 11
        along, beside = across * 0.5 - down * 0.866, across * 0.866 + down * 0.5
        stitches.append(cord(math.hypot(along / 0.47, beside / 0.16), 1))
    return max(stitches)


def net(x: float, y: float) -> float:
    one, other = 6 * (x + y), 6 * (x - y)
    weave = math.sin(math.pi * one) * math.sin(math.pi * other)
    return max(
        cord(offset(one), 0.16) * (0.72 + 0.28 * weave),
        cord(offset(other), 0.16) * (0.72 - 0.28 * weave),
    )


def wood(x: float, y: float) -> float:
    grain = 22 * y + 0.55 * math.sin(math.tau * (2 * x + 3 * y))
    grain += 0.12 * math.sin(math.tau * (5 * x - 2 * y)) + 0.15 * math.sin(math.tau * 7 * y)
    for knot_x, knot_y in KNOTS:
        away = math.hypot(offset(x - knot_x + 0.5) / 0.11, offset(y - knot_y + 0.5) / 0.06)
        grain += 2.6 * math.exp(-away * away)
    return 0.25 + 0.6 * math.pow(0.5 + 0.5 * math.cos(math.tau * grain), 0.6)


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


def fur() -> Image.Image:
    chance = random.Random(1)
    image = Image.new("L", (SIDE, SIDE), 60)
    draw = ImageDraw.Draw(image)
    for _ in range(1700):
        x, y = chance.uniform(0, SIDE), chance.uniform(0, SIDE)
        lean, length = chance.uniform(-0.3, 0.3), chance.randint(38, 56)
        for step in range(length):
            along = step / length
            half = 9 * math.sin(math.pi * along**0.7) + 0.5
            for tile in range(9):
                centre = x + lean * step * along + (tile % 3 - 1) * SIDE
                row = int(y) + step + (tile // 3 - 1) * SIDE
                draw.line((centre - half, row, centre + half, row), round(70 + 185 * along))
    return image


def sand() -> Image.Image:
    noise = Image.frombytes("L", (SIDE, SIDE), random.Random(2).randbytes(SIDE * SIDE))
    return ImageOps.autocontrast(softened(noise, 2.6), cutoff=0.5)


def main() -> None:
    formulas = (straight, wavy, zigzag, domes, rings, studs, basket, knit, net, wood)
    maps = {formula.__name__: from_formula(formula) for formula in formulas}
    for name, image in {**maps, "fur": fur(), "sand": sand()}.items():
        softened(image, 1.1).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
