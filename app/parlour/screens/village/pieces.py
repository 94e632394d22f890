"""What stands in a village: things to poke and to move, and the wild flowers."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.dice import Dice
from parlour.family.village_things import WILDFLOWER, Thing
from parlour.ui.animation import motion
from parlour.ui.animation.fidget import Lively
from parlour.ui.audio import sound
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.characters import pixie
from parlour.ui.drawing import art, mirroring, paint, pixmap_cache, theme
from parlour.ui.input.commands import DIRECTIONS, Request
from parlour.ui.input.drag import Movable

_PIXIE_SIZE = 0.39
_BELOW_THE_SIGN, _LOWEST = 84, 792
_OPEN_SKY = ((100, 370), (910, 1180))  # between the sign and the buttons
_MEADOW = QRectF(20, 280, 1240, 510)
_KEY_STEP = 28
_MOST_FLOWERS = 400
_FLOWERS = [f"village/wildflowers#flower-{kind}" for kind in range(1, 7)]
_BED = 170  # a third of the meadow, which is as much as one frame can draw


def area_of(thing: Thing) -> QRectF:
    if thing.character is not None:
        return pixie.area_of(_PIXIE_SIZE)
    return art.part_bounds(_art_of(thing))


def draw_thing(painter: QPainter, thing: Thing) -> None:
    """At rest, with its foot at the origin."""
    if thing.character is not None:
        pixie.draw_pixie(painter, thing.character, pixie.CHEERING, _PIXIE_SIZE, hat=True)
    else:
        art.draw(painter, _art_of(thing))


def _art_of(thing: Thing, is_poked: bool = False) -> str:
    part = "flower-1" if thing == WILDFLOWER else "poked" if is_poked else "still"
    return f"village/{thing.key}#{part}"


class _Picture(Lively[bool]):
    """Its look is whether it has been poked."""

    def __init__(self, owner: Piece, thing: Thing) -> None:
        # Seen in a mirror, it turns back about this line, and so stays where it is touched.
        self._middle, whole = area_of(thing).center().x(), art.bounds(_art_of(thing))
        turned = whole.translated(2 * (self._middle - whole.center().x()), 0)
        super().__init__(owner, whole | turned, False, 2)
        self._thing = thing

    def giggle(self) -> None:
        sound.play("poke")
        self.perform([(True, 1400)])

    def fidget(self) -> None:
        if random.random() < 0.12:
            self.perform([(True, 1400)])

    def draw(self, painter: QPainter) -> None:
        with mirroring.unreversed(painter, self._middle):
            art.draw(painter, _art_of(self._thing, self.look))


class Inhabitant(Movable):
    """A thing in its place. `moved` hears of each new one."""

    repeats = True
    has_tooltip = True

    def __init__(
        self, owner: Piece, thing: Thing, at: QPointF, moved: Callable[[QPointF], None]
    ) -> None:
        area = area_of(thing)
        super().__init__(owner, area | paint.centred(60, 60).translated(area.center()), 0)
        self.label, self._moved = thing.name, moved
        self.is_held = False  # by the keyboard, whose arrows then move it
        self.figure: _Picture | pixie.PixieFigure = (
            _Picture(self, thing)
            if thing.character is None
            else pixie.PixieFigure(self, thing.character, _PIXIE_SIZE)
        )
        self.home = _within_reach(at, self.area)
        self.setPos(self.home)
        self.pick_up = list
        self.on_put_down = self._stay

    def poke(self) -> None:
        self.figure.giggle()
        motion.hop(self, 1)

    def lifted(self) -> None:
        sound.play("lift")

    def send_to(self, place: QPointF) -> None:
        self.home = _within_reach(place, self.area)
        self._moved(self.home)
        self.go_home()

    def go_home(self) -> None:
        motion.glide(self, self.home, hop=14)

    def obey(self, request: Request) -> bool:
        if not (self.is_held and request.command in DIRECTIONS):
            return False
        self.send_to(self.home + mirroring.on_stage(DIRECTIONS[request.command]) * _KEY_STEP)
        return True

    def _stay(self) -> None:
        sound.play("drop")
        self.send_to(self.pos())


def _within_reach(place: QPointF, area: QRectF) -> QPointF:
    """Whole on the stage, and clear of the sign and the corner buttons."""
    x = min(max(place.x(), -area.left()), theme.STAGE.right() - area.right())
    is_open = any(start < x + area.left() and x + area.right() < end for start, end in _OPEN_SKY)
    top = 0 if is_open else _BELOW_THE_SIGN
    return QPointF(round(x), round(min(max(place.y(), top - area.top()), _LOWEST)))


def restack(things: Collection[Inhabitant]) -> None:
    """Each stands before whatever is further up, but none is lost behind something larger."""
    placed: list[tuple[QRectF, float]] = []
    for one in sorted(things, key=lambda one: -one.area.width() * one.area.height()):
        area = one.area.translated(one.home)
        middle = area.center()
        hiding = (depth + 0.01 for other, depth in placed if other.contains(middle))
        one.setZValue(max([one.home.y(), *hiding]))
        placed.append((area, one.zValue()))


def sowing(owner: Piece, count: int) -> Iterator[None]:
    """A flower for each game. Once the meadow is full, each new one takes the oldest's place."""
    beds: defaultdict[int, list[tuple[QPointF, str]]] = defaultdict(list)
    for number in range(max(0, count - _MOST_FLOWERS), count):
        dice = Dice(Dice(number).roll())
        across, down = dice.below(int(_MEADOW.width())), dice.below(int(_MEADOW.height()))
        beds[down // _BED].append((_MEADOW.topLeft() + QPointF(across, down), dice.pick(_FLOWERS)))
    for bed, flowers in sorted(beds.items()):
        yield
        area = QRectF(_MEADOW.left(), _MEADOW.top() + bed * _BED, _MEADOW.width(), _BED)
        Drawing(owner, area, partial(_draw_flowers, flowers), 30).setZValue(layers.ON_THE_GROUND)


def _draw_flowers(flowers: Sequence[tuple[QPointF, str]], painter: QPainter) -> None:
    area, scale = art.bounds(_FLOWERS[0]), pixmap_cache.scale_of(painter)
    for at, name in flowers:
        picture = pixmap_cache.kept(name, area, scale, partial(art.draw, name=name))
        pixmap_cache.copy(painter, area.topLeft() + at, picture)
