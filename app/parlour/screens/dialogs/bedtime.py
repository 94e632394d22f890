"""Choosing who leaves a game night."""

from collections.abc import Callable
from functools import partial

from parlour.engine.text import Text, listed, phrase
from parlour.family import game_night
from parlour.screens.lobby.portrait import Portrait
from parlour.storage.night import Night
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import theme
from parlour.ui.widgets.buttons import close_button
from parlour.ui.widgets.label import Label

KEEPS_STARS = phrase("night", "They keep their stars, and the others play on.")
STARTS_AGAIN = phrase("night", "They keep their stars. This game starts again without them.")


class Bedtime(Overlay):
    def __init__(self, night: Night, note: Text, to_bed: Callable[[int], object]) -> None:
        super().__init__(phrase("night", "Who is going to bed?"), 1140, 400)
        self.label = listed(self.title, note)
        self.suggested = close_button(self)
        faces, foot = layout.column(self.body, layout.REST, 70)
        seats = [seat for seat in game_night.awake(night) if not night.setup.players[seat].bot]
        for seat, area in zip(seats, layout.row(faces, *[170] * len(seats)), strict=True):
            portrait = Portrait(self, night.setup.players[seat], area.width()).stand_in(area)
            portrait.on_click = partial(self.close_then, partial(to_bed, seat))
        Label(self, foot, note, 24, theme.SOFT_INK, False)
