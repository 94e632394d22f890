"""A pixie that blinks, glances, giggles and has a habit. It knows nothing of any game."""

import random
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.characters import PIXIE_NAMES
from parlour.ui.animation.fidget import Lively
from parlour.ui.audio import sound
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, pixmap_cache

BRIM = -149  # where a worn hat's origin goes, at full size
_BODY = QRectF(-88, -276, 176, 300)  # from its feet, hat and all
_EYES = QRectF(-46, -142, 92, 40)  # whichever way they look
_NEW_LAYER_MS = 1
_IN_FRONT = ("hug", "tummy")  # arms that lie over the body


class _Layer(NamedTuple):
    name: str
    x: int
    y: int


class Pose(NamedTuple):
    arms: str = "down"
    eyes: str = "open"
    mouth: str = "calm"
    gaze: tuple[int, int] = (0, 0)  # each -1, 0 or 1
    habit: int = 0  # a frame of its own habit, in place of the rest
    shift: int = 0  # sideways, as it shakes


CALM = Pose()
HAPPY = Pose(eyes="glad", mouth="glad")
CHEERING = Pose("up", "glad", "glad")
SHRUGGING = Pose("shrug", "open", "unsure")
SURPRISED = Pose(eyes="wide", mouth="oh")
CHILLY = Pose("hug", "open", "oh")
_SHIVERING = Pose("hug", "squeezed", "chatter")
_GIGGLING = Pose("tummy", "squeezed", "giggle")


def draw_pixie(painter: QPainter, character: int, pose: Pose, size: float, hat: bool) -> None:
    """With its feet at the origin."""
    for layer in _layers(character, pose, hat):
        _draw_layer(layer, size, painter)


def _layers(character: int, pose: Pose, hat: bool) -> list[_Layer]:
    """From the back to the front."""

    def part(name: str, x: int = 0, y: int = 0) -> _Layer:
        return _Layer(f"{art_of(character)}#{name}", x + pose.shift, y)

    worn = [_Layer("hats/hat", pose.shift, BRIM)] * hat
    if pose.habit:
        return [part("body"), part(f"habit-{pose.habit}"), *worn]
    trunk = [part("body"), part(f"arms-{pose.arms}")][:: 1 if pose.arms in _IN_FRONT else -1]
    eyes = part(f"eyes-{pose.eyes}", x=5 * pose.gaze[0], y=4 * pose.gaze[1])
    return [*trunk, eyes, part(f"mouth-{pose.mouth}"), part("front"), *worn]


def _draw_layer(layer: _Layer, size: float, painter: QPainter) -> None:
    art.draw(painter, layer.name, layer.x * size, layer.y * size, size)


@cache
def _stamp_of(layer: _Layer, size: float) -> tuple[str, QRectF, pixmap_cache.Painting]:
    bounds = art.part_bounds if "#" in layer.name else art.bounds
    whole = bounds(layer.name).translated(layer.x, layer.y)
    # Either way round, since it may be seen mirrored.
    half = max(-whole.left(), whole.right())
    reach = paint.grown(QRectF(-half, whole.top(), 2 * half, whole.height()), 4)
    return f"{layer} {size}", _scaled(reach, size), partial(_draw_layer, layer, size)


def _scaled(area: QRectF, size: float) -> QRectF:
    return QRectF(area.topLeft() * size, area.size() * size)


def art_of(character: int) -> str:
    return f"pixies/{character + 1:02}"


def area_of(size: float) -> QRectF:
    return _scaled(_BODY, size)


def giggles() -> list[tuple[Pose, int]]:
    return [*_shaking(_GIGGLING, 6), (HAPPY, 350)]


def shivers() -> list[tuple[Pose, int]]:
    return _shaking(_SHIVERING, 5)


def _shaking(pose: Pose, times: int) -> list[tuple[Pose, int]]:
    return [(pose._replace(shift=3 if beat % 2 else -3), 95) for beat in range(times)]


class PixieFigure(Lively[Pose]):
    """Its origin is at its feet."""

    has_tooltip = True

    def __init__(self, owner: Piece, character: int, size: float, wears_hat: bool = True) -> None:
        super().__init__(owner, area_of(size), CALM, 18 * size)
        self.character, self._size = character, size
        self.wears_hat = wears_hat
        self.label = PIXIE_NAMES[character]
        self._drawn: set[_Layer] = set()

    def giggle(self) -> None:
        sound.play(f"giggle-{self.character % 3 + 1}")
        self.perform(giggles())

    def look_at(self, point: QPointF | None) -> None:
        """A point of the stage, or with None, straight ahead."""
        gaze = (0, 0)
        if point is not None:
            way = point - self.scenePos() + QPointF(0, 120 * self._size)
            reach = max(abs(way.x()), abs(way.y()), 40)
            gaze = (round(way.x() / reach), round(way.y() / reach))
        if gaze != self.resting.gaze:
            self.rest_as(self.resting._replace(gaze=gaze))

    def fidget(self) -> None:
        chance, resting = random.random(), self.resting
        if resting.arms == "hug" and chance < 0.3:
            self.perform(shivers())
        elif resting in (CALM, HAPPY) and chance < 0.2:
            self.show_habit()
        elif resting.gaze == (0, 0) and resting.eyes == "open" and chance < 0.55:
            self.perform([(resting._replace(gaze=(random.choice((-1, 1)), 0)), 1100)])
        else:
            self.perform([(resting._replace(eyes="shut"), 130)])

    def show_habit(self) -> None:
        self.perform([*((Pose(habit=frame), 320) for frame in (1, 2, 1, 2)), (Pose(habit=3), 900)])

    def show_change(self, before: Pose) -> None:
        if before._replace(eyes=self.look.eyes, gaze=self.look.gaze) == self.look:
            self.update(_scaled(_EYES, self._size))
        else:
            super().show_change(before)

    def _present_layers(self) -> list[_Layer]:
        return _layers(self.character, self.look._replace(shift=0), self.wears_hat)

    def unusual_ms(self) -> float:
        return _NEW_LAYER_MS * sum(layer not in self._drawn for layer in self._present_layers())

    def draw(self, painter: QPainter) -> None:
        """Each part is drawn only once, since a whole crowd may dance, or watch a drag."""
        layers = self._present_layers()
        self._drawn.update(layers)
        stamps = [_stamp_of(layer, self._size) for layer in layers]
        pixmap_cache.stamp_layers(painter, self.look.shift * self._size, stamps)


class Host(PixieFigure):
    """The pixie who keeps a page company."""

    def __init__(self, owner: Piece, size: float, character: int = 0) -> None:
        super().__init__(owner, character, size)
        self.on_click = self.giggle
