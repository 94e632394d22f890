"""Spelling practice on the stage: letters and buttons become actions."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QRectF

from parlour.engine.rules import Event
from parlour.engine.text import Text, listed, phrase, word_in
from parlour.games.hangman.lists.extension import WORD_LISTS
from parlour.games.hangman.spelling import options, plan
from parlour.games.hangman.spelling.state import Call, Check, Cover, GoOn, Look, View, Write
from parlour.games.hangman.spelling.ui.board import CLUE, COLOURS, MIDDLE, Board
from parlour.games.hangman.spelling.ui.extension import can_hear, today
from parlour.games.hangman.spelling.ui.model import SpellingModels
from parlour.games.hangman.ui import guide, tray
from parlour.games.hangman.ui.clue import HEAR_IT
from parlour.games.hangman.ui.model import verdict_on
from parlour.games.hangman.ui.tray import Tray
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, sound, voice
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.input.commands import Command, Request
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.widgets import keyboard
from parlour.ui.widgets.buttons import NEXT, PRESS_GREEN, Button
from parlour.ui.widgets.menu import Choice
from parlour.ui.widgets.prompts import Prompt
from parlour.words.languages import languages

COVER = phrase("spelling", "Cover it")
CHECK = phrase("spelling", "Check it")
LOOK = phrase("spelling", "Show me the word")
NO_LIST = phrase("lists", "Your own words go in under Word lists.")
_KEYS = QRectF(70, 576, 1140, keyboard.HEIGHT + 22)
_LISTS = QRectF(1126, 12, 146, 94)


class SpellingScene(TableScene):
    backdrop = "hangman/room"
    takes_text = True
    before_results_ms = motion.WALK_MS  # the last word has been looked at already
    goal = phrase("spelling", "A word that you miss comes back, until you know it.")
    sounds: ClassVar = {
        "written": "tap",
        "covered": "flip",
        "hit": "flip",
        "miss": "slide",
        "right": "right",
        "wrong": "nudge",
    }

    def __init__(self, table: MatchController, host: Host) -> None:
        super().__init__(table, host)
        self.models = SpellingModels()
        self.board = Board(self, self.models)
        self.prompt = Prompt(self, 950).at(640, 43)
        self.hint.setPos(self.prompt.pos())
        self.hint.set_area(self.prompt.area)
        self.hint.narrowest = self.prompt.area.width()
        self.tray = Tray(self, self.typed, lambda _: None)
        self.models.letters.follow(self.tray.mark)
        self._keys = Drawing(self, _KEYS, lambda p: paint.panel(p, _KEYS, 30, COLOURS.dark, 3))
        view = table.view()
        self.keyboard = keyboard.Keyboard(self._keys, _KEYS.top() + 8, self, view.language, "-'.")
        self.keyboard.setX(_KEYS.center().x())
        self._has_list = bool(table.setup.options.get(options.LIST.key))
        self._to_lists = Choice(WORD_LISTS, "list", partial(host.guard, host.show_lists))
        if not self._has_list:
            Button(self, _LISTS, *self._to_lists._replace(fill=theme.CREAM), size=20).stacked = True
        self._buttons = Piece(self)
        self._shown: tuple[object, ...] = ()  # what the buttons are set for
        self.lay_out()

    @property
    def view(self) -> View:
        return self.models.sitting.record().view

    def publish(self) -> None:
        self.models.publish(self.table.view())
        self.prompt.tell(self.models.sitting.record().label, self.players[0])
        view = self.view
        if self._shown != (wanted := (view.phase, view.clue, len(view.firsts))):
            self._shown = wanted
            self._show_controls(view)

    def cover(self) -> None:
        """Nothing here is timed, or secret from another player."""

    def shown(self) -> None:
        super().shown()
        voice.hush(False)  # even a good reader must hear the word
        if not (self.table.move or self._has_list):
            self.hint.tell(NO_LIST, motion.NOTICE_MS)

    def prompt_text(self) -> Text:
        return listed(self.models.sitting.record().label, self._spoken_word())

    def brief_prompt(self) -> Text:
        is_news = self.view.answer and not self.view.answer.is_right
        return self.prompt_text() if is_news else self._spoken_word()

    def react(self, event: Event) -> None:
        view = self.view
        if event.name in ("right", "wrong") and view.answer:
            is_audible = can_hear(view.clue.text, view.language)
            plan.note(self.table.store.words, self.players[0], view.answer, today(), is_audible)
        elif event.name in ("hit", "miss") and not view.answer:
            narrator.announce(verdict_on(str(event.subject), view.language, event.name == "hit"))

    def pause_choices(self) -> Sequence[Choice]:
        return [self._to_lists]

    def gestures(self) -> Sequence[Gesture]:
        if self.view.phase == "calling":
            return guide.gestures("guessing", keys=self.tray.uncalled())[:1]
        is_writing = self.view.phase == "write" and not self.view.written
        return () if is_writing else [Gesture("tap", self.main.middle(), PRESS_GREEN)]

    def ends_guide(self, event: Event) -> bool:
        return event.name == "covered" or (event.name == "hit" and len(self.view.hits) > 2)

    def obey(self, request: Request) -> bool:
        if request.command is Command.RUB_OUT:
            self.rub_out()
        return request.command is Command.RUB_OUT

    def typed(self, text: str) -> None:
        if self.view.phase == "calling":
            self.play(Call(0, text))
        elif self.view.phase == "write":
            self.play(Write(0, self.view.written + text))
        else:
            self.nudge(PRESS_GREEN)

    def insert(self, text: str) -> None:
        self.typed(text)

    def rub_out(self) -> None:
        if self.view.phase == "write":
            self.play(Write(0, self.view.written[:-1]))

    def _spoken_word(self) -> Text:
        return word_in(self.view.language, self.view.clue.text)

    def _say_the_word(self) -> None:
        if trouble := sound.trouble():
            self.hint.tell(trouble, motion.NOTICE_MS)
        voice.speak(self._spoken_word())

    def _show_controls(self, view: View) -> None:
        self._buttons.clear()
        is_hangman = view.step == "hangman"
        self.tray.setVisible(is_hangman)
        self._keys.setVisible(not is_hangman)
        self.tray.fill(self.models.letters.records(), COLOURS, leave_room=False)
        self.tray.keep_letters_running(languages()[view.language].is_right_to_left)
        main, other = layout.column(layout.inset(MIDDLE, 20), 88, 62, gap=14)
        if is_hangman:
            main = layout.place(tray.INSIDE, 440, 88)
            ear = look = layout.below(CLUE, 76, 22)
        else:
            ear, look = layout.row(layout.inset(other, -20), layout.REST, layout.REST, gap=12)
        if can_hear(view.clue.text, view.language):
            ear = ear if is_hangman or view.phase == "write" else other
            Button(
                self._buttons, ear, HEAR_IT, "ear", self._say_the_word, theme.SUN, 22
            ).is_spoken = False
        if view.phase == "write":
            Button(self._buttons, look, LOOK, "eye", partial(self.play, Look(0)), theme.CREAM, 22)
        if view.phase == "calling":
            self.suggested = next(iter(self.tray.keys.values()))
            return
        label, icon, action = {
            "look": (COVER, "eye-shut", Cover(0)),
            "write": (CHECK, "tick", Check(0)),
        }.get(view.phase, (NEXT, "next", GoOn(0)))
        self.suggested = self.main = Button(
            self._buttons, main, label, icon, partial(self.play, action), theme.GO, 38
        )
