"""Choosing an option's value."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Option, Setting, Value
from parlour.engine.text import listed
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import DONE, Button
from parlour.ui.widgets.menu import Choice, Menu, PictureMenu

_MOST_PICTURES = 5


def _chosen(option: Option, value: Value) -> list[Setting]:
    values = str(value).split(",") if option.several else [value]
    return [setting for setting in option.settings if setting.value in values]


class OptionButton(Button):
    """A button that shows what is chosen, under the option's title if `titled`."""

    def __init__(
        self, owner: Piece, area: QRectF, option: Option, value: Value, titled: bool
    ) -> None:
        super().__init__(owner, area, "", "", lambda: None, size=26 if titled else 19)
        self.option, self._titled = option, titled
        self.show_value(value)
        if titled:
            title = layout.above(area, 36, 4)
            Drawing(self, title, lambda p: draw_text(p, title, option.title, 22, theme.SOFT_INK))

    def show_value(self, value: Value, fill: str | None = None) -> None:
        option = self.option
        self._settings = _chosen(option, value)
        shown = self._settings[0]
        self.words = option.title if option.several else shown.label
        usual = theme.SAND if self._titled or value != option.default else theme.CREAM
        label = listed(option.title, *(one.label for one in self._settings))
        self.change(label, shown.icon, fill or usual)

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        is_roomy = self.option.is_up_front and room.width() > 240
        if not (self.option.several or is_roomy):
            super().draw_face(painter, room, ink)
            return
        places = layout.row(room, *[layout.Share(most=62)] * len(self._settings))
        if not self.option.several:
            *places, words = layout.row(room, 62, layout.REST)
            draw_text(painter, words, self.words, self.size, ink)
        for setting, place in zip(self._settings, places, strict=True):
            art.fit(painter, setting.icon, place.center(), place.width() - 2)


def option_menu(option: Option, value: Value, choose: Callable[[Value], None]) -> Overlay:
    count = len(option.settings) + option.several
    in_pictures = option.is_up_front and count <= _MOST_PICTURES
    menu = PictureMenu(option.title, count) if in_pictures else Menu(option.title, count)
    chosen = _chosen(option, value)

    def show() -> None:
        for setting, button in zip(option.settings, menu.buttons, strict=False):
            on = setting in chosen
            icon = "tick" if on and not (option.several or in_pictures) else setting.icon
            button.is_checked, button.is_one_of_several = on, not option.several
            button.shows_tick = option.several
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
    menu.suggest(menu.buttons[option.settings.index(chosen[0])])
    show()
    return menu
