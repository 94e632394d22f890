"""The rest of a set-up, for a grown-up: each seat's helps, the options, and the game's material."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from parlour.engine.game import Activity
from parlour.engine.setup import Player, Value, computer_friend
from parlour.family.seating import Seating, free_animal
from parlour.screens.lobby.player_editor import PlayerEditor, remember
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.new_game.choosers import MoreOptions, SeatPicker
from parlour.screens.new_game.model import OptionRow, SeatRow, SetupModels
from parlour.screens.new_game.print_menu import PRINT, print_menu
from parlour.screens.new_game.seat_card import SeatCard
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.models.views import ListView
from parlour.ui.system import language
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.menu import Choice
from parlour.ui.widgets.option_button import OptionButton, option_menu


class SetupDetails(Overlay):
    def __init__(
        self,
        parlour: Navigator,
        game: Activity,
        seating: Seating,
        models: SetupModels,
        extension: Choice | None,
    ) -> None:
        super().__init__(game.title, 1256, 780)
        self._navigator, self._game, self.seating, self.models = parlour, game, seating, models
        close_button(self)
        room = layout.inset(self.sheet, 12, top=88, bottom=28)
        self._seats, self._options, foot = layout.column(room, 434, layout.REST, 72)
        ListView(self, models.seats, self._arrange_seats, self._build_seat)
        ListView(self, models.options, self._arrange_options, self._build_option)
        extras = [extension] if extension else []
        if game.practice:
            extras.append(
                Choice(game.practice.title, "star", partial(parlour.set_up, game.practice))
            )
        if game.load_printer:
            extras.append(Choice(PRINT, "cards", self._print))
        others, done = layout.row(layout.inset(foot, 32), layout.REST, 300, gap=16)
        areas = layout.row(others, *[layout.Share(most=270)] * len(extras), gap=16, align="start")
        for choice, area in zip(extras, areas, strict=True):
            Button(self, area, *choice, size=26)
        self.suggested = Button(self, done, DONE, "tick", self.close, theme.GO, 32)

    def shown(self) -> None:
        self.seating.language = language.current()
        self.models.publish()

    def _arrange_seats(self, rows: list[SeatRow]) -> list[QRectF]:
        sizes = [layout.Share(most=240)] * len(rows)
        return layout.row(layout.inset(self._seats, 21, 18), *sizes, gap=10)

    def _arrange_options(self, rows: list[OptionRow]) -> list[QRectF]:
        weights = [2.4 if row.option and row.option.several else 1 for row in rows]
        line = layout.inset(self._options, 24, top=48, bottom=self._options.height() - 116)
        areas = layout.row(line, *(layout.Share(weight, 380 * weight) for weight in weights))
        return [layout.inset(area, 8) for area in areas]

    def _build_seat(self, owner: Piece, row: SeatRow, area: QRectF) -> Piece:
        if row.player is None:
            add = Portrait(owner, None, area.width(), row.label).stand_in(
                layout.inset(area, top=121)
            )
            add.on_click = self._pick_player
            return add
        card = SeatCard(owner, area, row.player, len(row.options) + 1)
        card.portrait.on_click = None if row.player.bot else partial(self._edit, row.seat)
        card.cross.on_click = partial(self._change, self._unseat, row.seat)
        slots = iter(card.slots)
        if row.starts is not None:
            choose = partial(self._change, setattr, self.seating, "first", row.seat)
            look = ("star", choose, theme.SUN) if row.starts else ("", choose, theme.CREAM)
            Button(card, next(slots), row.question(self._game), *look, size=20)
        for option, slot in zip(row.options, slots, strict=False):
            self._build_option(card, option, slot, row.seat)
        return card

    def _build_option(
        self, owner: Piece, row: OptionRow, area: QRectF, seat: int | None = None
    ) -> Piece:
        lay_over, option = self._navigator.lay_over, row.option
        if option is None:
            more = partial(MoreOptions, self.models.extras, self._build_option)
            return Button(owner, area, row.label, "more", lambda: lay_over(more()), theme.PAPER, 26)

        def choose(value: Value) -> None:
            self._change(self.seating.choose, option, value, seat)

        button = OptionButton(owner, area, option, row.value, titled=seat is None)
        if len(option.settings) == 2:
            other = next(setting.value for setting in option.settings if setting.value != row.value)
            button.on_click = partial(choose, other)
        else:
            button.on_click = lambda: lay_over(option_menu(option, row.value, choose))
        return button

    def _change(self, change: Callable[..., None], *values: object) -> None:
        change(*values)
        self.models.publish(rearrange=self.is_on_top)

    def _edit(self, seat: int) -> None:
        def keep(player: Player) -> None:
            self.seating.change(seat, remember(self._navigator, player))

        self._navigator.lay_over(PlayerEditor(self._navigator, self.seating.players[seat], keep))

    def _pick_player(self) -> None:
        bench = self.seating.bench(self._navigator.store.family)
        bots = [
            computer_friend(level)
            for level in self._game.bots
            if all(one.bot != level for one in self.seating.players)
        ]
        self._navigator.lay_over(
            SeatPicker(bench, bots, partial(self._change, self._seat), self._new_player)
        )

    def _new_player(self) -> None:
        def keep(player: Player) -> None:
            self._seat(player)
            self.seating.change(-1, remember(self._navigator, player))

        animal = free_animal([player.animal for player in self.seating.players])
        self._navigator.lay_over(
            PlayerEditor(self._navigator, Player("", animal), keep, asks_age=True)
        )

    def _seat(self, player: Player) -> None:
        self.seating.add(player)
        self.seating.settle()

    def _unseat(self, seat: int) -> None:
        self.seating.remove(seat)
        self.seating.settle()

    def _print(self) -> None:
        options = self.seating.to_play().options
        self._navigator.lay_over(print_menu(self._navigator, self._game, options))
