"""The glade and its pieces, kept in step with the models. It takes no decisions."""

from PySide6.QtCore import QPointF, QRectF

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hats.ui.model import HatModels, HatRow, MoonRow, PixieRow, TrayRow, TurnRow
from parlour.games.hats.ui.panels import TRAY_SCALE, MoonSky, Tray
from parlour.games.hats.ui.pieces import (
    BUBBLE_RADIUS,
    TURNED_RADIUS,
    Bubble,
    Halo,
    Hat,
    Medallion,
    NameTag,
    Pixie,
)
from parlour.games.hats.ui.positions import COTTAGE, GRASS, HEAD, PARENT, Positions
from parlour.games.hats.ui.watchers import Watchers
from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.characters.parent import Parent
from parlour.ui.characters.pixie import CHEERING, SHRUGGING
from parlour.ui.drawing import paint

_PATTERN = phrase("hats", "The pattern of {pixie}")
_NO_ROOM_FOR_A_TIP = QRectF(0, 0, 920, 112)  # of a turned hat, which would go under the prompt


class Board:
    def __init__(
        self,
        owner: Piece,
        models: HatModels,
        players: tuple[Player, ...],
        glade: Positions,
        with_moon: bool = False,
    ) -> None:
        self._owner = owner
        self._models = models
        self._players = players
        self.glade = glade
        self.pixies: dict[int, Pixie] = {}
        self.hats: dict[int | str, Hat] = {}
        self.bubbles: dict[int, Bubble] = {}
        self.medallions: dict[int, Medallion] = {}
        self._trays: dict[int, Tray] = {}
        self._sky = MoonSky(owner) if with_moon else None
        self.tags: dict[int, NameTag] = {}
        self._verdict: Piece | None = None
        self._watchers = Watchers(owner, self.pixies)
        self.spots = Piece(owner)
        self.cottage = Sprite(owner, "pixies/cottage", 0.76).at(COTTAGE.x(), COTTAGE.y())
        self.parent = Parent(owner).at(PARENT.x(), PARENT.y())
        self.cottage.setZValue(layers.LOOSE - 2)
        self.parent.setZValue(layers.LOOSE - 1)
        self.halos = [Halo(owner, glade.feet(pixie), 60) for pixie in range(glade.count)]
        self.grass_halo = Halo(owner, GRASS + QPointF(0, 24), 76)
        for number in range(glade.count):
            Sprite(owner, "hats/stone").setPos(glade.feet(number) - QPointF(0, 4))
            if glade.easy:
                Sprite(self.spots, "hats/spot").setPos(glade.hat_place(number))
        models.trays.follow(self._show_tray)
        models.moon.follow(self._show_moon)
        models.pixies.follow(self._show_pixie)
        models.turn.follow(self._show_turn)
        models.hats.follow(self._show_hat, self._drop_hat)

    def hat_in_hand(self) -> Hat | None:
        return next((hat for hat in self.hats.values() if hat.row.where == "hand"), None)

    def follow_with_eyes(self, point: QPointF | None) -> None:
        self._watchers.follow(point)

    def glow(self, pixie: int, on: bool) -> None:
        self.halos[pixie].glow(on)
        self._watchers.wait()

    def _show_moon(self, row: MoonRow) -> None:
        assert self._sky
        self._sky.show_row(row)

    def _show_tray(self, row: TrayRow) -> None:
        if row.seat not in self._trays:
            self._trays[row.seat] = Tray(
                self._owner, self._players[row.seat], row, len(self._players), bool(self._sky)
            )
        tray = self._trays[row.seat]
        tray.row, tray.label = row, row.label
        tray.update()

    def _show_pixie(self, row: PixieRow) -> None:
        if row.pixie not in self.pixies:
            self.pixies[row.pixie] = pixie = Pixie(self._owner, row)
            pixie.setPos(self.glade.feet(row.pixie))
            pixie.setZValue(pixie.y())
            pixie.reading_order = 2 * row.pixie + 1
            if self.glade.easy and row.surface:
                self.tags[row.pixie] = NameTag(self._owner, row.label, pixie.pos())
                self.medallions[row.pixie] = medallion = Medallion(self._owner, row.surface)
                medallion.setPos(self.glade.crown(row.pixie) + QPointF(0, 6))
                medallion.setZValue(layers.MAGNIFIED)
                medallion.label, medallion.reading_order = (
                    _PATTERN.fill(pixie=row.label),
                    2 * row.pixie,
                )
                medallion.is_spoken = False
        pixie = self.pixies[row.pixie]
        pixie.show_row(row)
        if row.owner is not None:
            self._send_to_tray(pixie, self._trays[row.owner])

    def _send_to_tray(self, pixie: Pixie, tray: Tray) -> None:
        row = pixie.row
        place = tray.standing_place(row.rank, row.tray_size)
        pixie.setZValue(layers.IN_A_TRAY + row.rank / 100)
        pixie.set_size(TRAY_SCALE)
        if pixie.wears_hat:
            motion.glide(pixie, place, TRAY_SCALE)
            return
        if medallion := self.medallions.pop(row.pixie, None):
            medallion.remove()
            self.tags.pop(row.pixie).remove()

        def set_off() -> None:
            pixie.wears_hat = True
            pixie.update()
            motion.glide(pixie, place, TRAY_SCALE, ms=motion.WALK_MS, hop=26, hops=4)

        # It waits for its hat, which `_drop_hat` is sending.
        motion.glide(pixie, pixie.pos(), done=set_off)

    def _show_turn(self, row: TurnRow) -> None:
        # Once a hat is turned over, only the pattern that it is compared with stays magnified.
        bared = {pixie: one for pixie, one in row.bared if row.named in (None, pixie)}
        for pixie in self.bubbles.keys() - bared.keys():
            self.bubbles.pop(pixie).remove()
        places = self.glade.beside(list(bared), BUBBLE_RADIUS + 2)
        for (pixie, surface), place in zip(bared.items(), places, strict=True):
            if pixie not in self.bubbles:
                self.bubbles[pixie] = Bubble(self._owner, surface, place, self.glade.crown(pixie))
                NameTag(
                    self.bubbles[pixie], self.pixies[pixie].label, QPointF(0, BUBBLE_RADIUS - 28)
                )
                self.bubbles[pixie].pad.label = _PATTERN.fill(pixie=self.pixies[pixie].label)
                motion.pop_in(self.bubbles[pixie])
            elif place != self.bubbles[pixie].place:
                self.bubbles[pixie].aim_from(place)
                motion.glide(self.bubbles[pixie], place)
        if row.named is not None:
            self._join_in(row)
        if self._verdict:
            self._verdict.remove()
            self._verdict = None
        if row.named is not None:
            self._verdict = Drawing(
                self._owner,
                paint.centred(56, 56),
                lambda painter: paint.verdict(painter, QPointF(), 26, row.right),
            )
            self._verdict.setPos(self.glade.feet(row.named) + QPointF(46, -14))
            self._verdict.setZValue(layers.VERDICT)
            motion.pop_in(self._verdict, motion.FLIP_MS)

    def _join_in(self, row: TurnRow) -> None:
        """The others have seen the verdict, as everyone has."""
        for number, pixie in self.pixies.items():
            if number != row.named:
                pixie.perform([(CHEERING if row.right else SHRUGGING, 900 + 70 * (number * 5 % 7))])

    def _show_hat(self, row: HatRow) -> None:
        if row.key not in self.hats:
            self.hats[row.key] = Hat(self._owner, row, self.glade.easy)
        hat = self.hats[row.key]
        hat.row, hat.label, hat.armed = row, row.label, False
        hat.reading_order = 2 * self.glade.count + row.place
        hat.home = self._home(row)
        hat.depth = {"place": hat.home.y() - HEAD.y() + 0.5, "turned": layers.MAGNIFIED - 1}.get(
            row.where, layers.LOOSE
        )
        if not hat.is_dragged():
            hat.go_home()
        if row.where == "turned":  # which the hat on the grass makes way for
            for other in [one.row for one in self.hats.values() if one.row.where == "grass"]:
                self._show_hat(other)

    def _drop_hat(self, row: HatRow) -> None:
        hat = self.hats.pop(row.key)
        hat.on_click = None
        assert row.beside is not None
        hat.turn_upright()
        motion.glide(hat, self.glade.feet(row.beside) + HEAD, 1, done=hat.remove)

    def _home(self, row: HatRow) -> QPointF:
        glade = self.glade
        if row.where == "place":
            return glade.hat_place(row.place)
        if row.where == "grass":
            return self._grass_place()
        if row.beside is None:
            return glade.hat_place(row.place) - QPointF(0, 24)
        if row.where == "turned":
            own = self.bubbles.get(row.beside)
            near = own.place if own else glade.crown(row.beside)
            return glade.clearing(near, TURNED_RADIUS, [*self._taken(), _NO_ROOM_FOR_A_TIP])
        taken = self._taken()
        if len(self.bubbles) > 1:
            taken.append(paint.centred(90, 90).translated(self._grass_place()))
        return glade.clearing(glade.crown(row.beside), 30, taken) + QPointF(-6, 34)

    def _grass_place(self) -> QPointF:
        turned = [hat.home for hat in self.hats.values() if hat.row.where == "turned"]
        taken = [paint.square(at.x(), at.y(), 2 * TURNED_RADIUS) for at in turned]
        return self.glade.clearing(GRASS, 48, self._taken() + taken)

    def _taken(self) -> list[QRectF]:
        taken: list[QRectF] = [
            self.glade.pixie_area(row.pixie)
            for row in self._models.pixies.records()
            if row.owner is None
        ]
        taken += [paint.grown(one.area, -6).translated(one.place) for one in self.bubbles.values()]
        return [*taken, self.parent.stage_area()]
