"""Choosing at set-up: an option's value, or someone for a seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import BOT_NAMES
from parlour.engine.setup import Option, Player, Setting, Value
from parlour.engine.text import phrase
from parlour.screens.menus import Choice, Menu
from parlour.screens.people import Portrait
from parlour.ui import art, lettering, theme
from parlour.ui.controls import DONE, Button, close_button
from parlour.ui.page import Overlay
from parlour.ui.piece import Drawing, Piece


def _chosen(option: Option, value: Value) -> list[Setting]:
    values = str(value).split(",") if option.several else [value]
    return [setting for setting in option.settings if setting.value in values]


class OptionButton(Button):
    """Shows what is chosen, under the option's title if there is room for one."""

    def __init__(
        self, owner: Piece, area: QRectF, option: Option, value: Value, titled: bool
    ) -> None:
        self._settings = _chosen(option, value)
        self._several = option.several
        shown = self._settings[0]
        label = option.title if option.several else shown.label
        fill = theme.SAND if titled or value != option.default else theme.CREAM
        super().__init__(owner, area, label, shown.icon, lambda: None, fill, 26 if titled else 19)
        if titled:
            title = QRectF(area.left(), area.top() - 40, area.width(), 36)
            Drawing(
                self, title, lambda p: lettering.write(p, title, option.title, 22, theme.SOFT_INK)
            )

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        if not self._several:
            super().draw_face(painter, room, ink)
            return
        for index, setting in enumerate(self._settings):
            across = 62 * (index - (len(self._settings) - 1) / 2)
            art.fit(painter, setting.icon, room.center() + QPointF(across, 0), 60)


def option_menu(option: Option, value: Value, choose: Callable[[Value], None]) -> Menu:
    menu = Menu(option.title, len(option.settings) + option.several)
    chosen = _chosen(option, value)

    def show() -> None:
        for setting, button in zip(option.settings, menu.buttons, strict=False):
            on = setting in chosen
            icon = "tick" if on and not option.several else setting.icon
            button.change(setting.label, icon, theme.GO if on else theme.SAND)

    def pick(picked: Setting) -> None:
        if not option.several:
            choose(picked.value)
            menu.close()
        elif chosen != [picked]:
            chosen[:] = [one for one in option.settings if (one in chosen) != (one == picked)]
            choose(",".join(str(setting.value) for setting in chosen))
            show()

    menu.offer([Choice(one.label, one.icon, partial(pick, one)) for one in option.settings])
    if option.several:
        menu.offer([Choice(DONE, "tick", menu.close, theme.SUN)])
    menu.suggested = menu.buttons[option.settings.index(chosen[0])]
    show()
    return menu


class SeatPicker(Overlay):
    def __init__(
        self,
        bench: list[Player],
        bots: list[Player],
        seat: Callable[[Player], None],
        new_player: Callable[[], None],
    ) -> None:
        super().__init__(phrase("setup", "Who else is playing?"), 1100, 430 if bots else 310)
        close_button(self)
        step = min(170, 1020 // (len(bench) + 1))
        for index, player in enumerate([*bench, None]):
            portrait = Portrait(self, player, step, phrase("setup", "New player"))
            portrait.setPos(step * (index - len(bench) / 2), self.sheet.top() + 170)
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
