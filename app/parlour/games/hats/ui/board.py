"""The glade and its pieces, kept in step with the models. It takes no decisions."""

from PySide6.QtCore import QPointF, QRectF

from parlour.engine.setup import Player
from parlour.games.hats.ui.model import HatModels, HatRow, PixieRow, TrayRow, TurnRow
from parlour.games.hats.ui.panels import TRAY_SCALE, Tray
from parlour.games.hats.ui.pieces import (
    BUBBLE_RADIUS,
    TURNED_RADIUS,
    Bubble,
    Halo,
    Hat,
    Medallion,
    Pixie,
)
from parlour.games.hats.ui.positions import GRASS, HEAD, Positions
from parlour.ui.animation import motion
from parlour.ui.canvas import layers
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.drawing import paint


class Board:
    def __init__(
        self, owner: Piece, models: HatModels, players: tuple[Player, ...], glade: Positions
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
        self._verdict: Piece | None = None
        self.halos = [Halo(owner, glade.feet(pixie), 60) for pixie in range(glade.count)]
        self.grass_halo = Halo(owner, GRASS + QPointF(0, 24), 76)
        for number in range(glade.count):
            Sprite(owner, "hats/stone").setPos(glade.feet(number) - QPointF(0, 4))
            if glade.easy:
                Sprite(owner, "hats/spot").setPos(glade.hat_place(number))
        models.trays.follow(self._show_tray)
        models.pixies.follow(self._show_pixie)
        models.turn.follow(self._show_turn)
        models.hats.follow(self._show_hat, self._drop_hat)

    def hat_in_hand(self) -> Hat | None:
        return next((hat for hat in self.hats.values() if hat.row.where == "hand"), None)

    def _show_tray(self, row: TrayRow) -> None:
        if row.seat not in self._trays:
            self._trays[row.seat] = Tray(
                self._owner, self._players[row.seat], row, len(self._players)
            )
        tray = self._trays[row.seat]
        tray.row, tray.label = row, row.label
        tray.update()

    def _show_pixie(self, row: PixieRow) -> None:
        if row.pixie not in self.pixies:
            self.pixies[row.pixie] = pixie = Pixie(self._owner, row)
            pixie.setPos(self.glade.feet(row.pixie))
            pixie.setZValue(pixie.y())
            if self.glade.easy and row.surface:
                self.medallions[row.pixie] = medallion = Medallion(self._owner, row.surface)
                medallion.setPos(self.glade.crown(row.pixie) + QPointF(0, 6))
                medallion.setZValue(layers.MAGNIFIED)
        pixie = self.pixies[row.pixie]
        before, pixie.row, pixie.label = pixie.row, row, row.label
        pixie.update()
        if row.owner is not None:
            self._send_to_tray(pixie, self._trays[row.owner])
        elif row.mood != before.mood and row.mood != "calm":
            motion.hop(pixie, 2 if row.mood == "glad" else 1)

    def _send_to_tray(self, pixie: Pixie, tray: Tray) -> None:
        row = pixie.row
        place = tray.standing_place(row.rank, row.tray_size)
        pixie.setZValue(layers.IN_A_TRAY + row.rank / 100)
        if pixie.wears_hat:
            motion.glide(pixie, place, TRAY_SCALE)
            return
        if medallion := self.medallions.pop(row.pixie, None):
            medallion.remove()

        def set_off() -> None:
            pixie.wears_hat = True
            pixie.update()
            motion.glide(pixie, place, TRAY_SCALE, ms=motion.WALK_MS, hop=26, hops=4)

        # It waits for its hat, which `_drop_hat` is sending.
        motion.glide(pixie, pixie.pos(), done=set_off)

    def _show_turn(self, row: TurnRow) -> None:
        bared = dict(row.bared)
        for pixie in self.bubbles.keys() - bared.keys():
            self.bubbles.pop(pixie).remove()
        for pixie, surface in row.bared:
            if pixie not in self.bubbles:
                crown = self.glade.crown(pixie)
                place = self._room_near(crown, BUBBLE_RADIUS + 2)
                self.bubbles[pixie] = Bubble(self._owner, surface, place, crown)
                motion.pop_in(self.bubbles[pixie])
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

    def _show_hat(self, row: HatRow) -> None:
        if row.key not in self.hats:
            self.hats[row.key] = Hat(self._owner, row, self.glade.easy)
        hat = self.hats[row.key]
        hat.row, hat.label, hat.armed = row, row.label, False
        hat.home = self._home(row)
        hat.depth = {"place": hat.home.y() - HEAD.y() + 0.5, "turned": layers.IN_THE_AIR}.get(
            row.where, layers.LOOSE
        )
        if not hat.is_dragged():
            hat.go_home()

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
            return GRASS
        if row.beside is None:
            return glade.hat_place(row.place) - QPointF(0, 24)
        if row.where == "turned":
            bubble = self.bubbles.get(row.beside)
            return self._room_near(
                bubble.pos() if bubble else glade.crown(row.beside), TURNED_RADIUS
            )
        return self._room_near(glade.crown(row.beside), 44) + QPointF(-6, 34)

    def _room_near(self, point: QPointF, radius: float) -> QPointF:
        taken: list[QRectF] = [
            self.glade.pixie_area(row.pixie)
            for row in self._models.pixies.records()
            if row.owner is None
        ]
        taken += [
            paint.grown(bubble.area, -6).translated(bubble.pos())
            for bubble in self.bubbles.values()
        ]
        if not self.glade.easy:
            taken.append(paint.square(GRASS.x(), GRASS.y(), 90))
        return self.glade.clearing(point, radius, taken)
