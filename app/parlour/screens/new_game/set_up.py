"""Set-up: who plays, who starts, and the game's options."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import BOT_NAMES, Game
from parlour.engine.setup import ANIMALS, Option, Player, Setup, Value
from parlour.engine.text import ExplainedError, Phrase, phrase
from parlour.family import records
from parlour.family.seating import Seating, free_animal
from parlour.screens.dialogs.menus import RULES
from parlour.screens.dialogs.rule_book import RuleBook
from parlour.screens.lobby.player_editor import PlayerEditor, remember
from parlour.screens.lobby.portrait import ADD, Portrait
from parlour.screens.new_game.choosers import MORE_OPTIONS, MoreOptions, SeatPicker
from parlour.screens.new_game.print_menu import PRINT, print_menu
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.extension import SetupContext, SetupExtension
from parlour.ui.system import language
from parlour.ui.widgets.buttons import HOME, Button, round_button
from parlour.ui.widgets.option_button import OptionButton, option_menu
from parlour.ui.widgets.prompts import Hint

PLAY = phrase("setup", "Play!")
_SHEET = QRectF(24, 96, 1232, 574)


class SetUp(Page):
    def __init__(self, parlour: Navigator, game: Game, replacing: bool) -> None:
        super().__init__()
        self._navigator, self._game, self._replacing = parlour, game, replacing
        store = parlour.store
        last = store.settings.last_setups.get(game.key)
        self.seating = Seating(game, store.family, last, language.current())
        self.seating.take_as_youngest(store.settings.youngest)
        self._as_found = self.seating.as_chosen()
        self._in_view: str | None = None
        self.label = game.title
        self._extension: SetupExtension | None = game.load_shelf() if game.load_shelf else None
        if shelf := self._extension:
            self.seating.widen = lambda option, setup: shelf.widen(option, store, setup)
        Drawing(self, _SHEET.adjusted(0, -86, 0, 0), self._draw_sheet)
        self._choices = Piece(self)
        self.hint = Hint(self, 900).at(640, 664)
        round_button(self, 56, 48, HOME, "home", self.escape)
        extras: list[tuple[Phrase, str, Callable[[], None]]] = [
            (RULES, "book", lambda: parlour.lay_over(RuleBook(game)))
        ]
        if game.practice:
            extras.append((game.practice.title, "star", partial(parlour.open_box, game.practice)))
        if shelf:
            extras.append((shelf.title, "list", self.open_shelf))
        if game.load_printer:
            extras.append((PRINT, "cards", self._print))
        for index, (label, icon, click) in enumerate(extras):
            area = QRectF(24 + 286 * index, 700, 270, 72)
            Button(self, area, label, icon, click, theme.CREAM, 26)
        play = QRectF(916, 690, 340, 86)
        self.suggested = Button(self, play, PLAY, "play", self._play, theme.GO, 44)

    def shown(self) -> None:
        self._rebuild()

    def escape(self) -> None:
        if self.seating.as_chosen() != self._as_found:
            records.keep_setup(self._navigator.store, self._game, self.seating.as_chosen())
        self._navigator.go_home()

    def open_shelf(self, dropped: Path | None = None) -> None:
        parlour, seating = self._navigator, self.seating
        assert self._extension

        def setup() -> Setup:
            # What was left alone goes on following its default, but the shelf needs the language.
            return replace(seating.as_chosen(), options=seating.options | seating.to_play().options)

        def play(chosen: Setup) -> None:
            seating.become(chosen)
            self._rebuild()
            self._play()

        desk = SetupContext(parlour.store, parlour.lay_over, parlour.tell, setup, play)
        self._extension.open(desk, dropped)

    def _draw_sheet(self, painter: QPainter) -> None:
        paint.panel(painter, _SHEET, 34)
        sign = QRectF(350, 12, 580, 72)
        paint.panel(painter, sign, 36, "#2F7555")
        paint.box(painter, paint.grown(sign, -7), 30, None, paint.pen("#8CC98B", 2, True))
        draw_text(painter, sign.adjusted(30, 6, -30, -6), self._game.title, 42, theme.CREAM)
        painter.setPen(paint.pen(theme.PAPER_EDGE, 2, True))
        painter.drawLine(56, 530, 1224, 530)

    def _rebuild(self) -> None:
        self._choices.clear()
        game, players = self._game, self.seating.players
        self.seating.language = language.current()
        has_room = len(players) < game.seats[-1]
        count = len(players) + has_room
        step = min(250, 1200 // count)
        left = 640 - step * count / 2
        for seat in range(len(players)):
            self._build_seat(seat, QRectF(left + step * seat + 5, 114, step - 10, 398))
        if has_room:
            add = Portrait(self._choices, None, step - 10, ADD).at(left + step * (count - 0.5), 290)
            add.on_click = self._pick_player
        offered = self.seating.offered(game.options)
        # An option that overrules the seats must be in plain view, and stays there.
        self._in_view = self.seating.first_is_settled_by or self._in_view
        extras = [option for option in offered if option.is_extra and option.key != self._in_view]
        usual = [option for option in offered if option not in extras]
        shares = [2.4 if option.several else 1 for option in usual]
        total = sum(shares) + bool(extras)
        unit = min(380, 1184 / max(1, total))
        left = 640 - unit * total / 2
        for option, share in zip(usual, shares, strict=True):
            self._build_option(self._choices, option, QRectF(left + 8, 578, unit * share - 16, 68))
            left += unit * share
        if extras:
            area = QRectF(left + 8, 578, unit - 16, 68)
            more = partial(MoreOptions, extras, self._build_option)
            Button(
                self._choices,
                area,
                MORE_OPTIONS,
                "more",
                lambda: self._navigator.lay_over(more()),
                theme.PAPER,
                26,
            )
        if not offered:
            room, words = QRectF(70, 546, 1140, 106), game.pages[0].text
            Drawing(self._choices, room, lambda p: draw_text(p, room, words, 28, bold=False))

    def _build_seat(self, seat: int, card: QRectF) -> None:
        game, seating, owner = self._game, self.seating, self._choices
        player = seating.players[seat]

        def draw(painter: QPainter) -> None:
            paint.panel(
                painter, card, 26, theme.PAPER, 6, theme.PLAYER_COLOURS[player.animal], False
            )
            if player.bot:
                level = QRectF(card.left() + 8, card.top() + 160, card.width() - 16, 26)
                draw_text(painter, level, BOT_NAMES[player.bot], 19, theme.SOFT_INK, False)

        Drawing(owner, card, draw)
        portrait = Portrait(owner, player, card.width() - 12).at(card.center().x(), card.top() + 70)
        portrait.on_click = partial(self._edit, seat)
        pencil = QRectF(-84, -56, 34, 34)
        Drawing(
            portrait, pencil, lambda p: art.fit(p, "pencil", pencil.center(), 28, theme.SOFT_INK)
        )
        rows = [card.adjusted(10, 186 + 70 * row, -10, 70 * row - 152) for row in range(3)]
        if game.seats[-1] > 1 and not seating.first_is_settled_by:
            starts = seat == seating.first
            label = game.first_badge if starts else game.first_question
            choose = partial(self._change, setattr, seating, "first", seat)
            look = ("star", choose, theme.SUN) if starts else ("", choose, theme.CREAM)
            Button(owner, rows.pop(0), label, *look, size=20)
        for option in seating.offered(game.seat_options):
            if not player.bot or option.alternates:
                self._build_option(owner, option, rows.pop(0), seat)
        leave = phrase("setup", "{name} is not playing").fill(name=player.title)
        cross = _Cross(owner, leave).at(card.right() - 24, card.top() + 24)
        cross.on_click = partial(self._change, seating.remove, seat)

    def _build_option(
        self, owner: Piece, option: Option, area: QRectF, seat: int | None = None
    ) -> None:
        def choose(value: Value) -> None:
            self.seating.choose(option, value, seat)

        value = self.seating.value(option, seat)
        button = OptionButton(owner, area, option, value, titled=seat is None)
        if len(option.settings) == 2:
            other = next(setting.value for setting in option.settings if setting.value != value)
            button.on_click = partial(self._change, choose, other, page=owner.owner)
        else:
            button.on_click = lambda: self._navigator.lay_over(option_menu(option, value, choose))

    def _change(
        self, change: Callable[..., None], *values: object, page: Piece | None = None
    ) -> None:
        change(*values)
        (page if isinstance(page, Page) else self).shown()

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


class _Cross(Piece):
    corner = 30

    def __init__(self, owner: Piece, label: Phrase) -> None:
        super().__init__(owner, paint.centred(60, 60))
        self.label = label

    def draw(self, painter: QPainter) -> None:
        paint.disc(painter, self.area.center(), 17, theme.SAND if self.hovered else theme.CREAM)
        art.fit(painter, "cross", self.area.center(), 20, theme.SOFT_INK)
