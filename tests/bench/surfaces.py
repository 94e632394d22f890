"""How far apart the twelve surfaces are as felt: python tests/bench/surfaces.py [FOLDER]

A fingertip's patch is described by what survives turning it and a glance: how grey it is, how
coarse, and how much it runs one way. Two surfaces' distance is the root mean square difference
of those measures, in grey levels. FOLDER holds other height maps to measure.
"""

import itertools
import math
import os
import statistics
import sys

from PIL import ImageChops, ImageFilter, ImageStat

from parlour.engine.dice import Dice
from parlour.games.hats.state import SURFACES
from parlour.paths import RESOURCES
from parlour.ui.drawing import relief

SIDE, PATCHES = 140, 24  # the usual fingertip, in texels
GLANCE = ImageFilter.GaussianBlur(2.5)


def describe(patch):
    seen = patch.filter(GLANCE)
    whole = ImageStat.Stat(seen)
    features = [whole.mean[0], whole.stddev[0]]
    for lag in (5, 10, 20, 32, 46):
        ways = [
            (round(lag * math.cos(n * math.pi / 12)), round(lag * math.sin(n * math.pi / 12)))
            for n in range(12)
        ]
        changes = [change(seen, x, y) for x, y in ways]
        features += [min(changes), statistics.mean(changes), max(changes)]
    return features


def change(patch, x, y):
    """How much the patch differs from itself, moved by so much."""
    box = (max(0, x), y, SIDE + min(0, x), SIDE)
    moved = (box[0] - x, 0, box[2] - x, SIDE - y)
    return ImageStat.Stat(ImageChops.difference(patch.crop(box), patch.crop(moved))).mean[0]


def distances(folder):
    dice, means = Dice(1), {}
    for surface in SURFACES:
        patches = [
            relief.as_felt(f"{folder}/{surface}", SIDE, dice.below(360), (dice.below(512),) * 2)
            for _ in range(PATCHES)
        ]
        columns = list(zip(*map(describe, patches), strict=True))
        means[surface] = list(map(statistics.mean, columns))
    scale = math.sqrt(len(means["fur"]))
    pairs = itertools.combinations(SURFACES, 2)
    return sorted((math.dist(means[a], means[b]) / scale, a, b) for a, b in pairs)


if __name__ == "__main__":
    where = os.path.relpath(sys.argv[1], RESOURCES) if sys.argv[1:] else "surfaces"
    found = distances(where)
    for distance, one, other in found[:10]:
        print(f"{distance:4.1f}  {one}, {other}")
    print(f"{statistics.median(one[0] for one in found):4.1f}  the median pair")
