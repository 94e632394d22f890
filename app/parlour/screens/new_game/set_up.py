"""Set-up: who plays, who starts, and the game's options."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity
from parlour.engine.setup import ANIMALS, Player, Setup, Value
from parlour.engine.text import ExplainedError, phrase
from parlour.family import records
from parlour.family.seating import Seating, free_animal
from parlour.screens.dialogs.menus import RULES
from parlour.screens.dialogs.rule_book import RuleBook
from parlour.screens.lobby.player_editor import PlayerEditor, remember
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.new_game.choosers import MoreOptions, SeatPicker
from parlour.screens.new_game.model import OptionRow, SeatRow, SetupModels
from parlour.screens.new_game.print_menu import PRINT, print_menu
from parlour.screens.new_game.seat_card import SeatCard
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, corner_of
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import ListView
from parlour.ui.play.extension import SetupContext, SetupExtension
from parlour.ui.system import language
from parlour.ui.widgets.buttons import HOME, Button, round_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.menu import Choice
from parlour.ui.widgets.option_button import OptionButton, option_menu
from parlour.ui.widgets.prompts import Hint

PLAY = phrase("setup", "Play!")


class SetUp(Page):
    def __init__(self, parlour: Navigator, game: Activity, replacing: bool) -> None:
        super().__init__()
        self._navigator, self._game, self._replacing = parlour, game, replacing
        store = parlour.store
        last = store.settings.last_setups.get(game.key)
        self.seating = Seating(game, store.family, last, language.current())
        self.seating.take_as_youngest(store.settings.youngest)
        self._as_found = self.seating.as_chosen()
        self.label = game.title
        self._extension: SetupExtension | None = game.load_shelf() if game.load_shelf else None
        if extension := self._extension:
            self.seating.widen = lambda option, setup: extension.widen(option, store, setup)
        self.models = SetupModels(game, self.seating)
        stage = layout.inset(theme.STAGE, 24, top=12, bottom=24)
        head, self._sheet, foot = layout.column(stage, 72, layout.REST, 94, gap=12)
        self._sign = layout.place(head, 580, 72)
        self._seats, self._options = layout.column(self._sheet, 434, layout.REST)
        Drawing(self, self._sheet | head, self._draw_sheet)
        ListView(self, self.models.seats, self._arrange_seats, self._build_seat)
        ListView(self, self.models.options, self._arrange_options, self._build_option)
        if not game.options:
            Label(self, layout.inset(self._options, 46, 17), game.pages[0].text, 28, bold=False)
        self.hint = Hint(self, 900).at(self._sheet.center().x(), self._sheet.bottom() - 6)
        home = corner_of(theme.STAGE, "start", 25, 17)
        round_button(self, home.x(), home.y(), HOME, "home", self.escape)
        self._build_foot(layout.inset(foot, top=8))

    def shown(self) -> None:
        self.seating.language = language.current()
        self.models.publish()

    def escape(self) -> None:
        if self.seating.as_chosen() != self._as_found:
            records.keep_setup(self._navigator.store, self._game, self.seating.as_chosen())
        self._navigator.go_home()

    def open_shelf(self, dropped: Path | None = None) -> None:
        parlour, seating = self._navigator, self.seating
        assert self._extension

        def setup() -> Setup:
            # What was left alone goes on following its default, but a list needs the language.
            return replace(seating.as_chosen(), options=seating.options | seating.to_play().options)

        def play(chosen: Setup) -> None:
            seating.become(chosen)
            self.models.publish()
            self._play()

        desk = SetupContext(parlour.store, parlour.lay_over, parlour.tell, setup, play)
        self._extension.open(desk, dropped)

    def _build_foot(self, foot: QRectF) -> None:
        parlour, game = self._navigator, self._game
        extras = [Choice(RULES, "book", lambda: parlour.lay_over(RuleBook(game)))]
        if game.practice:
            extras.append(
                Choice(game.practice.title, "star", partial(parlour.open_box, game.practice))
            )
        if self._extension:
            extras.append(Choice(self._extension.title, "list", self.open_shelf))
        if game.load_printer:
            extras.append(Choice(PRINT, "cards", self._print))
        others, play = layout.row(foot, layout.REST, 340, gap=16)
        sizes = [layout.Share(most=270)] * len(extras)
        areas = layout.row(layout.inset(others, top=10, bottom=4), *sizes, gap=16, align="start")
        for (label, icon, click, _), area in zip(extras, areas, strict=True):
            Button(self, area, label, icon, click, theme.CREAM, 26)
        self.suggested = Button(self, play, PLAY, "play", self._play, theme.GO, 44)

    def _draw_sheet(self, painter: QPainter) -> None:
        paint.panel(painter, self._sheet, 34)
        paint.sign(painter, self._sign, 5, 7)
        draw_text(painter, layout.inset(self._sign, 30, 6), self._game.title, 42, theme.CREAM)
        painter.setPen(paint.pen(theme.PAPER_EDGE, 2, True))
        line = layout.inset(self._options, 32)
        painter.drawLine(line.topLeft(), line.topRight())

    def _arrange_seats(self, rows: list[SeatRow]) -> list[QRectF]:
        sizes = [layout.Share(most=240)] * len(rows)
        return layout.row(layout.inset(self._seats, 21, 18), *sizes, gap=10)

    def _arrange_options(self, rows: list[OptionRow]) -> list[QRectF]:
        weights = [2.4 if row.option and row.option.several else 1 for row in rows]
        line = layout.inset(self._options, 24, top=48, bottom=24)
        areas = layout.row(line, *(layout.Share(weight, 380 * weight) for weight in weights))
        return [layout.inset(area, 8) for area in areas]

    def _build_seat(self, owner: Piece, row: SeatRow, area: QRectF) -> Piece:
        if row.player is None:
            add = Portrait(owner, None, area.width(), row.label).stand_in(
                layout.inset(area, top=121)
            )
            add.on_click = self._pick_player
            return add
        card = SeatCard(owner, area, row.player)
        card.portrait.on_click = partial(self._edit, row.seat)
        card.cross.on_click = partial(self._change, self.seating.remove, row.seat)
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
        bots = [Player("", ANIMALS[0], level) for level in self._game.bots]
        self._navigator.lay_over(SeatPicker(bench, bots, self.seating.add, self._new_player))

    def _new_player(self) -> None:
        def keep(player: Player) -> None:
            self.seating.add(player)
            self.seating.change(-1, remember(self._navigator, player))

        animal = free_animal([player.animal for player in self.seating.players])
        self._navigator.lay_over(PlayerEditor(self._navigator, Player("", animal), keep))

    def _print(self) -> None:
        options = self.seating.to_play().options
        self._navigator.lay_over(print_menu(self._navigator, self._game, options))

    def _play(self) -> None:
        parlour, seating = self._navigator, self.seating
        seating.players = [
            remember(parlour, player) if player.member is None else player
            for player in seating.players
        ]
        try:
            parlour.start(self._game, seating.to_play(), replacing=self._replacing)
        except ExplainedError as error:
            self.hint.tell(error.reason)
            return
        records.keep_setup(parlour.store, self._game, seating.as_chosen())
