"""Settings: sound, reading aloud, and the helps that are for everyone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Phrase, listed, phrase
from parlour.screens.dialogs.about import ABOUT, About
from parlour.screens.dialogs.menus import SETTINGS
from parlour.screens.shell.navigator import Navigator
from parlour.storage.store import LOUDEST
from parlour.ui.audio import sound, voice
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button, close_button

FULL_SCREEN = phrase("settings", "Full screen")
SWITCHES = {
    "sound": (phrase("settings", "Sound"), "sound"),
    "read_aloud": (phrase("settings", "Read aloud"), "voice"),
    "larger_text": (phrase("settings", "Larger text"), "text"),
    "less_motion": (phrase("settings", "Less motion"), "motion"),
    "longer_clocks": (phrase("settings", "Longer clocks"), "clock"),
}


class Switch(Button):
    def __init__(
        self,
        owner: Piece,
        area: QRectF,
        name: Phrase,
        icon: str,
        is_on: bool,
        flip: Callable[[], None],
    ) -> None:
        state = phrase("options", "On") if is_on else phrase("options", "Off")
        super().__init__(owner, area, listed(name, state), icon, flip)
        self.words, self.is_on = name, is_on

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        y = room.center().y()
        art.fit(painter, self.icon, QPointF(room.left() + 30, y), 42, ink)
        draw_text(painter, room.adjusted(64, 0, -100, 0), self.words, 30, ink, align="left")
        track = QRectF(room.right() - 90, y - 21, 84, 42)
        paint.box(painter, track, 21, theme.GO if self.is_on else theme.SOFT_INK)
        knob = QPointF(track.center().x() + (21 if self.is_on else -21), y)
        paint.disc(painter, knob, 17, theme.WHITE)
        art.fit(painter, "tick" if self.is_on else "cross", knob, 20)


class SettingsSheet(Overlay):
    def __init__(self, parlour: Navigator) -> None:
        super().__init__(SETTINGS, 1100, 610)
        self._navigator = parlour
        self._content = Piece(self)
        self.suggested = close_button(self)

    def shown(self) -> None:
        parlour, owner = self._navigator, self._content
        settings = parlour.store.settings
        owner.clear()
        cells = [QRectF(510 * (n % 2) - 500, 94 * (n // 2) - 190, 490, 74) for n in range(8)]
        volume = cells.pop(1)
        for key, (name, icon) in SWITCHES.items():
            is_on = getattr(settings, key)
            Switch(
                owner, cells.pop(0), name, icon, is_on, partial(self._change, **{key: not is_on})
            )
        Switch(
            owner, cells.pop(0), FULL_SCREEN, "expand", parlour.isFullScreen(), self._fill_screen
        )
        Button(
            owner, cells.pop(0), ABOUT, "info", lambda: parlour.lay_over(About(parlour)), size=30
        )
        for level in range(1, LOUDEST + 1):
            area = QRectF(volume.left() + 98 * (level - 1), volume.top(), 98, volume.height() + 6)
            is_lit = settings.sound and level <= settings.volume
            bar = Drawing(owner, area, partial(_draw_bar, area, level, is_lit))
            bar.label = phrase("settings", "Volume {level} of {most}").fill(
                level=level, most=LOUDEST
            )
            bar.on_click, bar.has_tooltip = partial(self._change, volume=level, sound=True), True
        troubles = [sound.trouble(), voice.trouble() if settings.read_aloud else None]
        for line, trouble in enumerate(filter(None, troubles)):
            room = QRectF(-500, 190 + 42 * line, 1000, 40)
            draw = partial(draw_text, rect=room, text=trouble, size=23, colour=theme.SOFT_INK)
            Drawing(owner, room, draw).label = trouble

    settings_changed = shown

    def _change(self, **changes: object) -> None:
        self._navigator.change_settings(**changes)
        sound.play("peg")
        self.shown()

    def _fill_screen(self) -> None:
        self._navigator.toggle_full_screen()
        self.shown()


def _draw_bar(area: QRectF, level: int, is_lit: bool, painter: QPainter) -> None:
    bar = area.adjusted(8, 11 * (LOUDEST - level), -8, 0)
    paint.box(
        painter, bar, 14, theme.GO if is_lit else None, paint.pen(theme.SOFT_INK, 2, not is_lit)
    )
    art.fit(
        painter, "sound", bar.center(), 16 + 5 * level, theme.WHITE if is_lit else theme.SOFT_INK
    )
