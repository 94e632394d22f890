"""Settings: sound, reading aloud, and the helps that are for everyone."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Phrase, phrase
from parlour.screens.dialogs.about import ABOUT, About
from parlour.screens.dialogs.menus import SETTINGS
from parlour.screens.dialogs.removed import BRING_BACK, RemovedSheet
from parlour.screens.dialogs.shortcuts import COMMAND_NAMES, SHORTCUTS, Shortcuts
from parlour.screens.models import SwitchRow, VolumeRow, switch_row
from parlour.screens.shell.navigator import Navigator
from parlour.storage.store import LOUDEST
from parlour.ui.audio import sound, voice
from parlour.ui.audio.voice import GET_A_VOICE, VOICES
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay, corner_of
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.commands import Command
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import Button, close_button, round_button
from parlour.ui.widgets.label import Label

QUIT = COMMAND_NAMES[Command.QUIT]
WORD_LISTS = phrase("lists", "Word lists")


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
        super().__init__(owner, area, name, icon, flip)
        self.show_row(switch_row("", name, icon, is_on))

    def show_row(self, row: SwitchRow) -> None:
        self.words, self.is_on = row.name, row.is_on
        self.is_checked, self.bare_name = row.is_on, row.name
        self.change(row.label, row.icon)

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        icon, words, end = layout.row(room, 60, layout.REST, 96, gap=4)
        art.fit(painter, self.icon, icon.center(), 42, ink)
        draw_text(painter, words, self.words, 30, ink, align="start")
        track = layout.place(end, 84, 42)
        paint.box(painter, track, 21, theme.GO if self.is_on else theme.SOFT_INK)
        knob = layout.place(track, 42, 42, "end" if self.is_on else "start").center()
        paint.disc(painter, knob, 17, theme.WHITE)
        art.fit(painter, "tick" if self.is_on else "cross", knob, 20)


class _VolumeBar(Piece):
    has_tooltip = True
    is_one_of_several = True

    def __init__(self, owner: Piece, area: QRectF, row: VolumeRow) -> None:
        super().__init__(owner, area)
        self.show_row(row)

    def show_row(self, row: VolumeRow) -> None:
        self._row, self.label = row, row.label
        self.is_checked = row.is_chosen
        self.update()

    def draw(self, painter: QPainter) -> None:
        level, is_lit = self._row.level, self._row.is_lit
        bar = layout.inset(self.area, 8, top=11 * (LOUDEST - level))
        edge = paint.pen(theme.SOFT_INK, 2, not is_lit)
        paint.box(painter, bar, 14, theme.GO if is_lit else None, edge)
        ink = theme.WHITE if is_lit else theme.SOFT_INK
        art.fit(painter, "sound", bar.center(), 16 + 5 * level, ink)


class SettingsSheet(Overlay):
    def __init__(self, parlour: Navigator) -> None:
        super().__init__(SETTINGS, 1100, 720)
        self._navigator, models = parlour, parlour.models
        self.suggested = close_button(self)
        corner = corner_of(self.sheet, "end", 100)
        round_button(
            self, corner.x(), corner.y(), SHORTCUTS, "keyboard", self._show_shortcuts, theme.SAND
        )
        choices, notes = layout.column(layout.inset(self.body, top=7), 450, layout.REST, gap=20)
        switches, foot = layout.column(choices, layout.REST, 74, gap=20)
        first, volume, *others = layout.grid(switches, 8, 2, gap=(20, 20))
        lists, back, about, leave = layout.row(foot, 276, 250, layout.REST, layout.REST, gap=14)
        bars = layout.row(layout.inset(volume, bottom=-6), *[layout.REST] * LOUDEST)
        self.switches = ListView(self, models.switches, lambda _: [first, *others], self._switch)
        show_lists = partial(parlour.gate.guard, parlour.show_lists)
        Button(self, lists, WORD_LISTS, "list", show_lists, size=30)
        bring_back = partial(parlour.gate.guard, lambda: parlour.lay_over(RemovedSheet(parlour)))
        Button(self, back, BRING_BACK, "restore", bring_back, size=30)
        Button(self, about, ABOUT, "info", lambda: parlour.lay_over(About(parlour)), size=30)
        Button(self, leave, QUIT, "power", partial(parlour.gate.guard, parlour.close), size=30)
        ListView(self, models.volume, lambda _: bars, self._bar)
        self._notes = [
            Label(self, line, "", 23, theme.SOFT_INK)
            for line in layout.column(notes, 40, 40, gap=2)
        ]
        models.switches.watch(self, self.shown)

    def shown(self) -> None:
        reads_aloud = self._navigator.models.switches.find("read_aloud").is_on
        which = VOICES.get(voice.source() or "") or GET_A_VOICE.fill(trouble=voice.trouble() or "")
        is_heard = not (sound.trouble() and voice.source() in ("clip", "espeak"))
        troubles = filter(None, [sound.trouble(), which if reads_aloud and is_heard else None])
        for note in self._notes:
            note.change(next(troubles, ""))

    def _show_shortcuts(self) -> None:
        self._navigator.lay_over(Shortcuts())

    def _switch(self, owner: Piece, row: SwitchRow, area: QRectF) -> Piece:
        return Switch(owner, area, row.name, row.icon, row.is_on, partial(self._flip, str(row.key)))

    def _bar(self, owner: Piece, row: VolumeRow, area: QRectF) -> Piece:
        bar = _VolumeBar(owner, area, row)
        bar.on_click = partial(self._change, volume=row.level, sound=True)
        return bar

    def _flip(self, key: str) -> None:
        if key == "full_screen":
            self._navigator.toggle_full_screen()
        elif key in ("gate", "read_aloud") and self._navigator.models.switches.find(key).is_on:
            self._navigator.gate.guard(partial(self._change, **{key: False}))
        else:
            self._change(**{key: not self._navigator.models.switches.find(key).is_on})

    def _change(self, **changes: object) -> None:
        self._navigator.change_settings(**changes)
        sound.play("peg")
