"""Sheets over the set-up: someone for a seat, and the less usual options."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from parlour.engine.game import BOT_NAMES
from parlour.engine.setup import ANIMALS, GUEST, Option, Player
from parlour.engine.text import phrase
from parlour.screens.lobby.portrait import Portrait
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.widgets.buttons import DONE, Button, close_button

MORE_OPTIONS = phrase("setup", "More options")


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
        step = min(170, 1110 // (len(bench) + 2))
        for index, player in enumerate([*bench, guest, None]):
            caption = phrase("setup", "Guest") if player is guest else phrase("setup", "New player")
            portrait = Portrait(self, None if player is guest else player, step, caption)
            portrait.icon = "people" if player is guest else "plus"
            portrait.setPos(step * (index - (len(bench) + 1) / 2), self.sheet.top() + 170)
            portrait.on_click = partial(
                self._end, partial(seat, player) if player else None, new_player
            )
            self.suggested = self.suggested or portrait
        for index, bot in enumerate(bots):
            area = QRectF(340 * (index - len(bots) / 2) + 10, 88, 320, 76)
            click = partial(self._end, partial(seat, bot), new_player)
            Button(self, area, BOT_NAMES[str(bot.bot)], "robot", click, size=26)

    def _end(self, seat: Callable[[], None] | None, new_player: Callable[[], None]) -> None:
        if seat:
            seat()
        self.close()
        if not seat:
            new_player()


class MoreOptions(Overlay):
    def __init__(
        self, options: Sequence[Option], build: Callable[[Piece, Option, QRectF], None]
    ) -> None:
        rows = -(-len(options) // 3)
        super().__init__(MORE_OPTIONS, 1200, 240 + 136 * rows)
        self._options, self._build = options, build
        self._buttons = Piece(self)
        close_button(self)
        area = QRectF(-150, self.sheet.bottom() - 112, 300, 72)
        self.suggested = Button(self, area, DONE, "tick", self.close, theme.GO)

    def shown(self) -> None:
        self._buttons.clear()
        for index, option in enumerate(self._options):
            row, column = divmod(index, 3)
            in_row = min(3, len(self._options) - 3 * row)
            area = QRectF(
                374 * (column - in_row / 2) + 9, self.sheet.top() + 150 + 136 * row, 356, 68
            )
            self._build(self._buttons, option, area)
