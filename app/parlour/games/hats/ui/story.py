"""The gust that muddles the hats, and the way home. Both are show: a press ends either at once."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from parlour.games.hats.ui.board import Board
from parlour.games.hats.ui.pieces import Pixie
from parlour.games.hats.ui.positions import COTTAGE, GRASS, HEAD, PARENT
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.characters.parent import WAITING, WELCOMING
from parlour.ui.characters.pixie import CALM, CHEERING, HAPPY, SURPRISED, Pose
from parlour.ui.drawing import art, paint, theme

_EYE = GRASS - QPointF(0, 24)  # of the whirlwind
_DOOR, _DOORSTEP = GRASS + QPointF(0, 6), GRASS + QPointF(0, 72)
_LEAVES = 12
_EVERYWHERE, _MIDNIGHT = paint.centred(20_000, 20_000), "#1E2466"


def _part(share: float, start: float, end: float) -> float:
    """How far along this part of the story is."""
    return min(1, max(0, (share - start) / (end - start)))


def _turned(way: QPointF, angle: float) -> QPointF:
    cos, sin = math.cos(angle), math.sin(angle)
    return QPointF(way.x() * cos - way.y() * sin, way.x() * sin + way.y() * cos)


def _strike(pixie: Pixie, pose: Pose) -> None:
    if pixie.resting != pose:
        pixie.rest_as(pose)


def _grow(piece: Piece, scale: float, at_last: float = 1) -> None:
    """On the way it shows a picture of itself, or it would be drawn afresh in every frame."""
    if scale != piece.scale():
        is_there = math.isclose(scale, at_last)
        if is_there or not piece.shows_kept_picture:
            piece.keep_picture(None if is_there else at_last * piece.stage_scale())
        piece.setScale(scale)


def _draw_night(painter: QPainter) -> None:
    painter.fillRect(_EVERYWHERE, theme.see_through(_MIDNIGHT, 0.55))


def _draw_moon(painter: QPainter) -> None:
    paint.glow(painter, QPointF(), 110)
    art.draw(painter, "pixies/moon#smiling", scale=1.4)


class Gust(Piece):
    """Every hat vanishes into one whirlwind. No path depends on what is inside a hat."""

    def __init__(self, owner: Piece, board: Board, done: Callable[[], None]) -> None:
        super().__init__(owner)
        self._board, self._done = board, done
        self.has_begun = False
        self._poses = {pixie: pixie.resting for pixie in board.pixies.values()}
        self._cloud = Sprite(self, "pixies/gust")
        self._whirl = Sprite(self, "pixies/whirlwind").at(_EYE.x(), _EYE.y())
        self._leaves = [Sprite(self, "pixies/leaf") for _ in range(_LEAVES)]
        self.setZValue(layers.VERDICT)
        self._show_heads(False)
        self._step(0)
        motion.animate(self, "story", motion.OPENING_MS, self._step, self._end)

    def _step(self, share: float) -> None:
        if 0 < share < 1 and not self.has_begun:
            self.has_begun = True
            sound.play("gust")
            self._whirl.keep_picture(self.stage_scale())
        blown = motion.eased(_part(share, 0.02, 0.18)) - motion.eased(_part(share, 0.4, 0.56))
        self._cloud.setPos(QPointF(-60 + 250 * blown, 380 + 8 * math.sin(40 * share)))
        self._cloud.setOpacity(blown)
        size = motion.eased(_part(share, 0.14, 0.28)) - motion.eased(_part(share, 0.8, 0.92))
        self._whirl.setVisible(size > 0)
        self._whirl.setScale(max(0.01, size))
        self._whirl.setRotation(1500 * share)
        for number, leaf in enumerate(self._leaves):
            angle = number * math.tau / _LEAVES + (14 + 4 * (number % 3)) * share
            way = _turned(QPointF(150 + 45 * (number % 4), 0), angle)
            leaf.setPos(_EYE + QPointF(way.x(), 0.7 * way.y()) * (0.4 + 0.6 * size))
            leaf.setOpacity(size)
        self._fly_hats(share)

    def _fly_hats(self, share: float) -> None:
        board = self._board
        for hat in board.hats.values():
            place, count = hat.row.place, board.glade.count
            taken = _part(share - 0.08 * place / count, 0.18, 0.38)
            # They come out in another order than they went in.
            given = _part(share - 0.08 * (place * 5 % count) / count, 0.64, 0.88)
            head = board.glade.feet(place) + HEAD
            away = motion.eased(given) if given else 1 - motion.eased(taken)
            way = ((hat.home if given else head) - _EYE) * away
            hat.setPos(_EYE + _turned(way, 2.2 * (away - 1 if given else 1 - away)))
            hat.setRotation(360 * (1 - away) % 360)
            if bool(hat.rotation()) != hat.shows_kept_picture:
                hat.keep_picture(hat.stage_scale() if hat.rotation() else None)
            hat.setVisible(away > 0.1)
            hat.setZValue(layers.IN_THE_AIR)
            pixie = board.pixies[place]
            _strike(pixie, self._poses[pixie] if given == 1 else SURPRISED if taken else HAPPY)
        board.spots.setOpacity(_part(share, 0.6, 0.7))
        board.parent.rest_as(WAITING if share > 0.3 else WELCOMING)

    def _show_heads(self, shown: bool) -> None:
        for number, pixie in self._board.pixies.items():
            pixie.shows_surface = shown
            pixie.update()
            if medallion := self._board.medallions.get(number):
                medallion.setVisible(shown)
                if shown:
                    motion.pop_in(medallion)

    def _end(self) -> None:
        for hat in self._board.hats.values():
            hat.setPos(hat.home)
            hat.setZValue(hat.depth)
        self._show_heads(True)
        self.remove()
        self._done()


class Homecoming(Piece):
    """The cottage comes to the middle. Each pixie runs up for a hug, and then they all dance."""

    def __init__(self, owner: Piece, board: Board, is_night: bool) -> None:
        super().__init__(owner)
        self._board = board
        if is_night:
            night = Drawing(owner, _EVERYWHERE, _draw_night)
            night.setCacheMode(night.CacheMode.NoCache)
            night.setZValue(layers.ON_THE_GROUND)
            night.appear_in_turn()  # it needs a frame to itself
            moon = Drawing(owner, paint.centred(240, 240), _draw_moon).at(880, 150)
            moon.setZValue(layers.ON_A_PICTURE)
            motion.pop_in(moon)
        self._starts: dict[int, tuple[QPointF, float]] = {}
        self._hearts = [Sprite(self, "pixies/heart") for _ in board.pixies]
        self._hugged = 0
        self._is_dancing = False
        self.setZValue(layers.VERDICT)
        self.hide()
        # After the last pixie has been given its hat.
        delay = motion.MOVE_MS + motion.QUICK_MS
        motion.animate(self, "story", motion.HOMECOMING_MS, self._step, delay=delay)

    def _begin(self) -> None:
        board = self._board
        self.show()
        for piece in (
            *board.hats.values(),
            *board.medallions.values(),
            *board.tags.values(),
            board.spots,
        ):
            piece.hide()
        for number, pixie in board.pixies.items():
            motion.stop(pixie, "place")
            self._starts[number] = (pixie.pos(), pixie.scale())
            pixie.wears_hat = True
            pixie.rest_as(CALM)
            pixie.update()

    def _step(self, share: float) -> None:
        if not self._starts:
            self._begin()
        board, come = self._board, motion.eased(_part(share, 0, 0.1))
        board.cottage.setPos(COTTAGE + (_DOOR - COTTAGE) * come)
        _grow(board.cottage, 1 + 0.15 * come, 1.15)
        board.parent.setPos(PARENT + (_DOORSTEP - PARENT) * come)
        for piece in (board.cottage, board.parent):
            piece.setZValue(piece.y())
        dance = _part(share, 0.6, 1)
        beat = int(dance * 10)
        if 0 < dance < 1 and not self._is_dancing:
            self._is_dancing = True
            sound.play("dance")
        board.parent.rest_as(f"dancing-{beat % 2 + 1}" if 0 < dance < 1 else WELCOMING)
        for number in board.pixies:
            late = 0.3 * number / len(board.pixies)
            self._move(
                number, _part(share - late, 0.04, 0.19), _part(share - late, 0.22, 0.32), dance
            )
            rise, heart = _part(share - late, 0.19, 0.33), self._hearts[number]
            heart.setPos(_DOORSTEP + QPointF(70 * math.sin(2.4 * number) * rise, -130 - 110 * rise))
            heart.setOpacity(math.sin(math.pi * rise) if rise < 1 else 0)
            if rise and number == self._hugged and share < 1:
                self._hugged += 1
                sound.play("poke")

    def _move(self, number: int, going: float, leaving: float, dance: float) -> None:
        pixie, glade, (start, size) = (
            self._board.pixies[number],
            self._board.glade,
            self._starts[number],
        )
        hug = _DOORSTEP + QPointF(44 if number % 2 else -44, 12)
        if dance:
            # Round the ring, from stone to stone.
            steps, between = divmod(3 * dance, 1)
            here, there = (glade.feet((number + int(steps) + one) % glade.count) for one in (0, 1))
            at, hops = here + (there - here) * between, 10 * dance
        elif leaving:
            at, hops = hug + (glade.feet(number) - hug) * motion.eased(leaving), 2 * leaving
        else:
            at, hops = start + (hug - start) * motion.eased(going), 4 * going
        pixie.setPos(at - QPointF(0, round(20 * abs(math.sin(math.pi * hops)))))
        _grow(pixie, size + (1 - size) * going)
        pixie.setZValue(at.y() if going > 0.4 else layers.IN_A_TRAY)
        is_up = (int(hops) + number) % 2 if dance else going == 1 and not leaving
        _strike(pixie, CHEERING if is_up else HAPPY)
