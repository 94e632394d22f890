"""Changing how the game is played, from Pause."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from parlour.engine.setup import Option, Setup, Value
from parlour.engine.text import listed, phrase
from parlour.games.puzzles import options
from parlour.games.puzzles.logic.house_rules import FOR_A_SEAT, FOR_THE_TABLE
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.option_button import OptionButton, option_menu

CHANGE_THE_GAME = phrase("puzzles", "Change the game")
_FROM_THE_NEXT_CARD = phrase("helps", "Changes hold from the next card on.")


class RuleRow(Record, frozen=True):
    seat: int | None  # None for the table's
    option: Option
    value: Value


class HouseRulesSheet(Overlay):
    def __init__(
        self, setup: Setup, change: Callable[[Setup], None], lay_over: Callable[[Overlay], None]
    ) -> None:
        super().__init__(CHANGE_THE_GAME, 1230, 750)
        self._setup, self._change, self._lay_over = setup, change, lay_over
        self._model = RecordModel(RuleRow)
        close_button(self)
        self._table, seats, foot = layout.column(
            layout.inset(self.body, -14, top=34), 190, layout.REST, 72, gap=22
        )
        people = [seat for seat, player in enumerate(setup.players) if not player.bot]
        columns = layout.row(seats, *[layout.Share(most=250)] * len(people), gap=10)
        self._slots: dict[int, list[QRectF]] = {}
        for seat, column in zip(people, columns, strict=True):
            player = setup.players[seat]
            face, name, *self._slots[seat] = layout.column(column, 72, 34, 64, 64, gap=8)
            Drawing(self, face, partial(paint.avatar, player=player, at=face.center(), radius=34))
            Label(self, name, player.title, 24)
        self._publish()
        ListView(self, self._model, self._arrange, self._build)
        note, done = layout.row(foot, layout.REST, 300, gap=20)
        Label(self, note, _FROM_THE_NEXT_CARD, 22, theme.SOFT_INK, False)
        self.suggested = Button(self, done, DONE, "tick", self.close, theme.GO)

    def _publish(self) -> None:
        setup = self._setup
        rows = [
            RuleRow(one.key, one.title, None, one, one.read(setup.options))
            for one in FOR_THE_TABLE
            if len(self._slots) >= one.min_people
        ]
        has_own_cards = options.EVERYONE.read(setup.options)
        for seat in self._slots:
            player = setup.players[seat]
            for one in (one for one in FOR_A_SEAT if has_own_cards or not one.only_if):
                label, value = listed(player.title, one.title), one.read(player.options)
                rows.append(RuleRow(f"{seat}/{one.key}", label, seat, one, value))
        self._model.publish(rows)

    def _arrange(self, rows: list[RuleRow]) -> list[QRectF]:
        count = sum(row.seat is None for row in rows)
        table = layout.grid(self._table, count, 3, layout.Share(most=68), (18, 50))
        return table + [
            self._slots[row.seat][FOR_A_SEAT.index(row.option)]
            for row in rows
            if row.seat is not None
        ]

    def _build(self, owner: Piece, row: RuleRow, area: QRectF) -> Piece:
        button = OptionButton(owner, area, row.option, row.value, titled=row.seat is None)
        menu = partial(option_menu, row.option, row.value, partial(self._choose, row))
        button.on_click = lambda: self._lay_over(menu())
        return button

    def _choose(self, row: RuleRow, value: Value) -> None:
        setup, chosen = self._setup, {row.option.key: value}
        players = tuple(
            replace(one, options=one.options | chosen) if seat == row.seat else one
            for seat, one in enumerate(setup.players)
        )
        table = setup.options | (chosen if row.seat is None else {})
        self._setup = replace(setup, players=players, options=table)
        self._change(self._setup)
        self._publish()
