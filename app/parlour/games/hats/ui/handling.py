"""What a press or a drag on a hat, a pixie or a pattern means."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.engine.text import phrase
from parlour.games.hats.state import Claim, Lift, Settle
from parlour.games.hats.ui.board import Board
from parlour.games.hats.ui.model import HatModels, HatRow, PixieRow, TurnRow
from parlour.games.hats.ui.offer import Offer
from parlour.games.hats.ui.pieces import Hat
from parlour.games.hats.ui.positions import GRASS_AREA
from parlour.ui.audio import screen_reader, sound
from parlour.ui.input.drag import Target
from parlour.ui.play.scene import TableScene

_DRAG_IT = phrase("hats", "If the hat fits, drag it onto this pixie.")


class Handling:
    """`show_how` is for whoever has left out a step."""

    def __init__(
        self,
        scene: TableScene,
        models: HatModels,
        board: Board,
        offer: Offer,
        show_how: Callable[[], None],
    ) -> None:
        self._scene, self._models, self._board, self._offer = scene, models, board, offer
        self._show_how = show_how
        self._easy: bool = scene.table.view().easy
        models.pixies.follow(self._wire_pixie)
        models.hats.follow(self._wire_hat)

    @property
    def _turn(self) -> TurnRow:
        return self._models.turn.record()

    def _wire_pixie(self, row: PixieRow) -> None:
        self._board.pixies[row.pixie].on_click = partial(self._click_pixie, row.pixie)
        if medallion := self._board.medallions.get(row.pixie):
            medallion.on_click = partial(self._click_pattern, row.pixie)

    def _wire_hat(self, row: HatRow) -> None:
        hat = self._board.hats[row.key]
        hat.on_click = partial(self._click_hat, hat)
        hat.pick_up = partial(self._pick_up, hat)
        hat.on_carried = lambda: self._board.follow_with_eyes(hat.pos())
        hat.on_put_down = self._put_down

    def _put_down(self) -> None:
        self.clear_rings()
        self._board.follow_with_eyes(None)

    def _click_hat(self, hat: Hat) -> None:
        turn = self._turn
        if self._offer.take_back():
            return
        if hat.row.where == "place":
            self._lift(hat.row.place)
        elif turn.phase == "claimed":
            self._scene.play(Settle())
        elif hat.row.where == "grass":
            self._scene.nudge(phrase("hats", "That hat waits on the grass. Nobody feels it."))
        elif turn.felt is None:
            self._scene.play(Claim(turn.seat, hat.row.place))  # for the reason why not
        elif not self.disarm():
            hat.armed = True
            hat.go_home()
            reachable = self._reachable()
            self.ring(reachable)
            self._scene.suggested = self._board.pixies[
                turn.bared[-1][0] if turn.bared else reachable[0]
            ]

    def _click_pixie(self, pixie: int) -> None:
        turn, hat, figure = self._turn, self._board.hat_in_hand(), self._board.pixies[pixie]
        is_bare = figure.row.surface is not None
        if (
            figure.row.owner is not None
            or turn.phase == "over"
            or (is_bare and turn.phase == "pick")
        ):
            figure.giggle()
        elif self._scene.players[turn.seat].bot and turn.phase != "claimed":
            figure.giggle()
            self._scene.play(Lift(turn.seat, pixie))  # for the reason why not
        elif not is_bare:
            self._lift(pixie)
        elif turn.phase == "claimed":
            self._scene.play(Settle())
        elif self._easy or turn.felt is None or (hat and hat.armed) or pixie != turn.bared[-1][0]:
            self._put_on(pixie)
        else:
            figure.giggle()
            self._scene.hint.tell(_DRAG_IT)

    def _click_pattern(self, pixie: int) -> None:
        """It is pressed to be seen or heard, unless a clicked hat is waiting for its place."""
        if (hat := self._board.hat_in_hand()) and hat.armed:
            self._put_on(pixie)
            return
        sound.stroke(self._board.medallions[pixie].surface)
        if not self._turn.felt:
            self._click_pixie(pixie)
        elif not screen_reader.is_running():  # whose words would drown the sound
            self._scene.hint.tell(_DRAG_IT)

    def _put_on(self, pixie: int) -> None:
        claim = Claim(self._turn.seat, pixie)
        is_current = self._scene.answering in (None, self._scene.table.move)
        if is_current and self._turn.felt and claim in self._scene.table.match.choices(claim.seat):
            self._offer.make(pixie, claim.seat in self._scene.table.view().little)
        else:
            self._scene.play(claim)  # for the reason why not

    def _lift(self, place: int) -> bool:
        self._offer.take_back()
        # The next player need not wait for the last claim to be cleared away.
        if self._turn.phase == "claimed" and not self._scene.play(Settle()):
            return False
        return self._scene.play(Lift(self._turn.seat, place))

    def _pick_up(self, hat: Hat) -> Sequence[Target] | None:
        self._offer.take_back()
        turn, row = self._turn, hat.row
        if row.where == "hand" and turn.felt:
            reachable = self._reachable()
            self.ring(reachable)
            # Pixies that it cannot go on do not glow, but a drop there is told why not.
            pixies = [self._target(pixie, pixie in reachable) for pixie in self._standing()]
            # A click that slips a little is still a click, and never a claim.
            return [*pixies, Target(hat.stage_area(), lambda _: None, hat.activate)]
        if row.where == "place" and turn.phase == "first" and turn.felt and not self._easy:
            self._board.grass_halo.ring(True)
            lift = partial(self._scene.play, Lift(turn.seat, row.place))
            return [Target(GRASS_AREA, self._board.grass_halo.glow, lift)]
        if row.where == "place":
            # The first drag only lifts, wherever it ends.
            if not self._lift(row.place):
                return None
            # Whoever takes it straight to a bare pixie is shown what comes first.
            areas = map(self._board.glade.pixie_area, self._standing() if self._easy else ())
            return [Target(area, lambda _: None, self._show_how) for area in areas]
        return None

    def _target(self, pixie: int, glows: bool) -> Target:
        def glow(on: bool) -> None:
            self._board.glow(pixie, on and glows)
            if medallion := self._board.medallions.get(pixie):
                medallion.magnify(on)

        is_bare = self._models.pixies.record(pixie).surface is not None
        drop = partial(self._put_on if is_bare else self._lift, pixie)
        return Target(self._board.glade.pixie_area(pixie), glow, drop)

    def _standing(self) -> list[int]:
        return [row.pixie for row in self._models.pixies.records() if row.owner is None]

    def _reachable(self) -> list[int]:
        return [self._turn.bared[-1][0]] if self._turn.phase == "second" else self._standing()

    def ring(self, pixies: Sequence[int]) -> None:
        for pixie, halo in enumerate(self._board.halos):
            halo.ring(pixie in pixies)

    def clear_rings(self) -> None:
        self.ring(())
        self._board.grass_halo.ring(False)

    def disarm(self) -> bool:
        hat = self._board.hat_in_hand()
        if not (hat and hat.armed):
            return False
        hat.armed = False
        hat.go_home()
        self.clear_rings()
        return True
