"""Make the touch cards' height maps, resources/touch/NAME.png (white is high).

Outlines come from the named groups of resources/art/touch/NAME.svg, so a relief always matches
its picture. A fingertip shows about a fifth of the card's width, so each card also has a texture
that no other has. Run this again after changing a drawing; the result is repeatable.
"""

import math
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageDraw, ImageFilter
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
SIZE = 512
BOX = (SIZE, SIZE)
GROUND = 20
# A texture is a map in which this grey leaves the height as it is.
LEVEL = 128
# Pillow draws without antialiasing, so textures are drawn larger and then reduced.
FINE = 3

Point = tuple[float, float]


def blur(image: Image.Image, radius: float) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(radius))


def remap(image: Image.Image, curve: Callable[[int], float]) -> Image.Image:
    return image.point([min(255, max(0, round(curve(value)))) for value in range(256)])


def add(image: Image.Image, texture: Image.Image) -> Image.Image:
    return ImageChops.add(image, texture, offset=-LEVEL)


def field(height: Callable[[float, float], float]) -> Image.Image:
    """A texture from a formula for the rise at each pixel."""
    rises = (height(x, y) for y in range(SIZE) for x in range(SIZE))
    return Image.frombytes("L", BOX, bytes(min(255, max(0, round(LEVEL + r))) for r in rises))


def lattice(across: float, down: float) -> Iterator[Point]:
    """Staggered rows that cover the card, from the top."""
    for row in range(-1, int(SIZE / down) + 2):
        for column in range(-1, int(SIZE / across) + 2):
            yield (column + row % 2 / 2) * across, row * down


class Sketch:
    """A texture drawn mark by mark."""

    def __init__(self) -> None:
        self._image = Image.new("L", (SIZE * FINE, SIZE * FINE), LEVEL)
        self._draw = ImageDraw.Draw(self._image)

    def oval(self, x: float, y: float, rx: float, ry: float, rise: float) -> None:
        box = [side * FINE for side in (x - rx, y - ry, x + rx, y + ry)]
        self._draw.ellipse(box, fill=round(LEVEL + rise))

    def line(self, points: list[Point], width: float, rise: float) -> None:
        fine = [(x * FINE, y * FINE) for x, y in points]
        self._draw.line(fine, fill=round(LEVEL + rise), width=round(width * FINE), joint="curve")

    def polygon(self, points: list[Point], rise: float) -> None:
        self._draw.polygon([(x * FINE, y * FINE) for x, y in points], fill=round(LEVEL + rise))

    def texture(self, softness: float) -> Image.Image:
        return blur(self._image.reduce(FINE), softness)


class Relief:
    """A height map built from the parts of one drawing, back to front."""

    def __init__(self, name: str) -> None:
        self._drawing = RESOURCES / "art" / "touch" / f"{name}.svg"
        self.random = random.Random(name)
        self.image = Image.new("L", BOX, GROUND)

    def mask(self, part: str) -> Image.Image:
        """Where the group with this id has paint."""
        root = ElementTree.parse(self._drawing).getroot()
        style = root[-1]
        style[:] = [group for group in style if group.get("id") == part]
        if len(style) == 0:
            raise LookupError(f"{self._drawing.name} has no group {part!r}")
        canvas = QImage(SIZE, SIZE, QImage.Format.Format_RGBA8888)
        canvas.fill(0)
        painter = QPainter(canvas)
        QSvgRenderer(QByteArray(ElementTree.tostring(root))).render(painter)
        painter.end()
        return Image.frombytes("RGBA", BOX, bytes(canvas.constBits())).getchannel("A")

    def lay(
        self, part: str, edge: int, top: int, bevel: float, texture: Image.Image | None = None
    ) -> None:
        """Lay a part on top, as a cushion that swells from its edge over about `bevel` pixels."""
        mask = self.mask(part)
        # A blurred mask is at half strength along a straight edge, and full well inside.
        cushion = remap(blur(mask, bevel), lambda v: edge + (top - edge) * max(0, v - 128) / 127)
        if texture is not None:
            cushion = add(cushion, texture)
        self.image.paste(cushion, mask=blur(mask, 1.2))

    def emboss(self, part: str, rise: int, softness: float = 2) -> None:
        """Raise or sink a part, keeping the texture that is there."""
        shape = blur(self.mask(part), softness)
        self.image = add(self.image, remap(shape, lambda v: LEVEL + rise * v / 255))

    def scatter(self, count: int) -> list[Point]:
        return [(self.random.uniform(0, SIZE), self.random.uniform(0, SIZE)) for _ in range(count)]


def towel(card: Relief) -> None:
    """Rows of thread loops, two woven bands and a fringe."""
    loops = Sketch()
    for x, y in lattice(21, 21):
        lean = card.random.uniform(-0.35, 0.35)
        turns = [step * math.tau / 16 for step in range(17)]
        ring = [(6.5 * math.sin(t), 10 * math.cos(t)) for t in turns]
        loops.line([(x + dx + lean * dy, y + dy) for dx, dy in ring], 4.4, 72)
    pile = loops.texture(1.1)
    card.lay("rail", 60, 150, 7)
    card.lay("back", 55, 70, 6, pile)
    card.lay("fringe", 60, 170, 4)
    card.lay("front", 100, 135, 8, pile)
    card.lay("bands", 150, 190, 4, field(lambda x, _: 18 * math.sin(x * math.tau / 9)))


def candy(card: Relief) -> None:
    """The only glassy card: broad stripes, and pleats that fan out from two twists."""

    def pleats(x: float, y: float) -> float:
        along = abs((x - 256) * 0.72 + (y - 256) * 0.69)
        across = (x - 256) * 0.69 - (y - 256) * 0.72
        return 32 * math.asin(math.cos(math.atan2(across, along - 118) * 22))

    card.lay("ends", 90, 115, 5, field(pleats))
    card.lay("sweet", 80, 170, 30)
    # The stripes run across a light from the top left; along it they would not show.
    card.emboss("stripes", 80, 2)
    card.lay("twists", 150, 245, 6)


def cow(card: Relief) -> None:
    """Long hair combed downwards, raised patches and a bare muzzle."""
    hair = Sketch()
    # Lower locks go first, so that the tips above lie over their roots.
    for x, y in sorted(card.scatter(2600), key=lambda point: -point[1]):
        length = card.random.uniform(30, 46)
        sweep = (x - 256) / 600 + card.random.uniform(-0.15, 0.15)
        tip = (x + sweep * length, y + length)
        middle, waist = x + sweep * length * 0.3, y + length * 0.45
        lock = [(x, y), (middle - 4, waist), tip, (middle + 4, waist)]
        hair.polygon(lock, card.random.uniform(-36, 40))
    coat = hair.texture(0.9)
    pores = Sketch()
    for x, y in card.scatter(500):
        pores.oval(x, y, 2.2, 2.2, -30)
    card.lay("horns", 70, 170, 8)
    card.lay("ears", 70, 105, 9, coat)
    card.lay("head", 85, 115, 16, coat)
    card.emboss("patches", 90, 1.2)
    card.lay("tuft", 160, 205, 8, coat)
    card.lay("eyes", 70, 235, 10)
    card.lay("muzzle", 140, 225, 18, pores.texture(1))
    card.emboss("nostrils", -120, 3)


def ball(card: Relief) -> None:
    """A tangle of fine fibres, parted by a wide smooth seam."""
    fuzz = Sketch()
    for x, y in card.scatter(4200):
        start, radius = card.random.uniform(0, math.tau), card.random.uniform(6, 14)
        turns = [start + step * 0.35 for step in range(6)]
        fibre = [(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns]
        fuzz.line(fibre, 1.8, card.random.choice((24, 36, 48)))
    card.lay("ball", 70, 175, 44, fuzz.texture(0.6))
    card.lay("seam", 50, 95, 4)


def sand(card: Relief) -> None:
    """Loose grains on soft wind ripples."""
    grains = Sketch()
    for x, y in card.scatter(8000):
        radius = card.random.uniform(1.4, 2.6)
        grains.oval(x, y, radius, radius, 46)
    ripples = field(lambda x, y: 36 * math.sin((y + 0.2 * x + 8 * math.sin(x / 24)) / 7.5))
    card.lay("spade", 70, 120, 4)
    card.lay("heap", 70, 145, 22, add(ripples, grains.texture(0.8)))
    card.lay("bucket", 170, 210, 9)
    card.emboss("star", 45, 1.5)


def footprint(card: Relief) -> None:
    """Skin ridges that whorl round the ball, the heel and each toe."""

    def whorls(*centres: Point) -> Image.Image:
        def ridge(x: float, y: float) -> float:
            # A soft minimum lets the rings of two centres flow into each other.
            pull = sum(math.exp(-math.hypot(x - cx, y - cy) / 12) for cx, cy in centres)
            return 19 * math.cos(-12 * math.log(pull) * math.tau / 11)

        return field(ridge)

    card.lay("sole", 85, 190, 20, whorls((210, 205), (212, 425)))
    card.lay("toes", 85, 220, 11, whorls((154, 66), (246, 74), (314, 104), (367, 145), (406, 200)))


def snake(card: Relief) -> None:
    """Diamond scales, each lifting towards its tip."""

    def scales(x: float, y: float) -> float:
        u, v = (x / 36 + y / 25) % 1, (x / 36 - y / 25) % 1
        return -38 + 76 * min(1, 6 * min(u, v, 1 - u, 1 - v)) * (0.45 + 0.35 * (u + v))

    skin = field(scales)
    card.lay("tongue", 90, 150, 3)
    card.lay("body", 80, 170, 16, skin)
    card.lay("head", 130, 205, 14, remap(skin, lambda v: (v + LEVEL) / 2))
    card.lay("eyes", 130, 250, 9)
    card.emboss("mouth", -90)


def strawberry(card: Relief) -> None:
    """Smooth skin with a pointed seed in every dimple, under a crown of leaves."""
    dimples, seeds = Sketch(), Sketch()
    for x, y in lattice(52, 43):
        dimples.oval(x, y, 14, 18, -75)
        seeds.oval(x, y - 3, 6.5, 7, 90)
        seeds.polygon([(x - 6.2, y), (x + 6.2, y), (x, y + 13)], 90)
    card.lay("berry", 90, 185, 30, add(dimples.texture(4), seeds.texture(1.3)))
    card.lay("stalk", 90, 190, 6)
    card.lay("leaves", 195, 245, 7)
    card.emboss("veins", -60, 1.5)


def turtle(card: Relief) -> None:
    """Big angular plates, stepped with growth rings, and pebbly legs."""
    pebbles = Sketch()
    for x, y in lattice(17, 15):
        pebbles.oval(x, y, 6.5, 6, 36)
    skin = pebbles.texture(1.4)
    card.lay("limbs", 65, 115, 9, skin)
    card.lay("head", 65, 135, 12, skin)
    card.lay("eyes", 130, 210, 4)
    card.lay("shell", 100, 150, 7)
    card.lay("dome", 110, 120, 6)
    # Shrinking the plates again and again gives terraces that keep their corners.
    plates = ImageChops.subtract(card.mask("dome"), card.mask("plates"))
    for _ in range(4):
        plates = remap(blur(plates, 5), lambda v: (v - 244) * 32)
        step = remap(blur(plates, 1), lambda v: LEVEL + 33 * v / 255)
        card.image = add(card.image, step)
    card.emboss("plates", -75, 1.8)


def sea(card: Relief) -> None:
    """Smooth rolling waves, and a breaker of bubbles."""

    def waves(x: float, y: float) -> float:
        # Long unbroken lines: short scallops would pass for the snake's scales.
        swell = 13 * math.cos((x - 256) * math.tau / 88 + y / 45)
        return 52 - 104 * ((y + swell) / 32 % 1)

    foam = Sketch()
    for x, y in card.scatter(900):
        radius = card.random.uniform(6, 13)
        for shrink in range(6):
            ring = radius * math.cos(shrink / 4)
            foam.oval(x, y, ring, ring, 70 * math.sin(shrink / 4) - 30)
    water = blur(field(waves), 1.6)
    card.lay("wave", 95, 150, 12, water)
    card.lay("foam", 170, 210, 8, foam.texture(0.9))
    card.lay("spray", 80, 200, 6)


CARDS = (towel, candy, cow, ball, sand, footprint, snake, strawberry, turtle, sea)


def main() -> None:
    folder = RESOURCES / "touch"
    folder.mkdir(exist_ok=True)
    for build in CARDS:
        card = Relief(build.__name__)
        build(card)
        card.image.save(folder / f"{build.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
