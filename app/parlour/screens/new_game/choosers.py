"""Sheets over the set-up: someone for a seat, and the less usual options."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from parlour.engine.game import BOT_NAMES
from parlour.engine.setup import ANIMALS, GUEST, Player
from parlour.engine.text import phrase
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.new_game.model import MORE_OPTIONS, OptionRow
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.models.records import RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import DONE, Button, close_button


class SeatPicker(Overlay):
    def __init__(
        self,
        bench: list[Player],
        bots: list[Player],
        seat: Callable[[Player], None],
        new_player: Callable[[], None],
    ) -> None:
        super().__init__(phrase("setup", "Who else is playing?"), 1180, 430 if bots else 310)
        close_button(self)
        guest = Player("", ANIMALS[0], member=GUEST)
        people, computers = layout.column(layout.inset(self.body, -15, top=7), 188, 76)
        places = layout.row(people, *[layout.Share(most=170)] * (len(bench) + 2))
        for player, place in zip([*bench, guest, None], places, strict=True):
            caption = phrase("setup", "Guest") if player is guest else phrase("setup", "New player")
            portrait = Portrait(self, None if player is guest else player, place.width(), caption)
            portrait.icon = "people" if player is guest else "plus"
            portrait.stand_in(place)
            portrait.on_click = partial(
                self._end, partial(seat, player) if player else None, new_player
            )
            self.suggested = self.suggested or portrait
        for bot, area in zip(bots, layout.row(computers, *[320] * len(bots), gap=20), strict=True):
            click = partial(self._end, partial(seat, bot), new_player)
            Button(self, area, BOT_NAMES[str(bot.bot)], f"animals/{bot.animal}", click, size=26)

    def _end(self, seat: Callable[[], None] | None, new_player: Callable[[], None]) -> None:
        if seat:
            seat()
        self.close()
        if not seat:
            new_player()


class MoreOptions(Overlay):
    def __init__(
        self, options: RecordModel[OptionRow], build: Callable[[Piece, OptionRow, QRectF], Piece]
    ) -> None:
        super().__init__(MORE_OPTIONS, 1200, 240 + 136 * -(-options.rowCount() // 3))
        close_button(self)
        self._room, foot = layout.column(
            layout.inset(self.body, -2, top=42, bottom=4), layout.REST, 72
        )
        ListView(self, options, self._arrange, build)
        self.suggested = Button(
            self, layout.place(foot, 300, 72), DONE, "tick", self.close, theme.GO
        )

    def _arrange(self, rows: list[OptionRow]) -> list[QRectF]:
        return layout.grid(self._room, len(rows), 3, layout.Share(most=68), (18, 68))
