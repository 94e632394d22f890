"""Hangman on the stage: which side of the unit shows, and what letters and buttons do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.rules import Event
from parlour.engine.text import Phrase, phrase
from parlour.games.hangman import options, tray, unit
from parlour.games.hangman.declaring import Declaring
from parlour.games.hangman.guesser_side import GuesserSide
from parlour.games.hangman.model import HangmanModels, RoundRow
from parlour.games.hangman.rules import word_length
from parlour.games.hangman.setter_side import SetterSide
from parlour.games.hangman.state import Begin, Call, Declare, Hide, NextRound, Rule, Spell
from parlour.games.hangman.tray import Key, Tray
from parlour.ui import lettering, motion, sound, theme
from parlour.ui.controls import Button
from parlour.ui.drag import Target
from parlour.ui.piece import Drawing, Piece
from parlour.ui.signs import Prompt
from parlour.ui.table import Table
from parlour.ui.table_scene import Host, TableScene
from parlour.words.alphabet import UnplayableError
from parlour.words.languages import languages

SAY_THE_WORD = phrase("hangman", "Say the word")
SAY_IT = phrase("hangman", "That's it!")
NEXT_ROUND = phrase("hangman", "Next round")
SPELLED_RIGHT = phrase("hangman", "Spelled right: a peg for {name}")
MISSPELLED = phrase("hangman", "Misspelled: a peg for {name}")

Side = TypeVar("Side", SetterSide, GuesserSide)
Row = TypeVar("Row")


class HangmanScene(TableScene):
    backdrop = "hangman/room"
    takes_text = True
    sounds: ClassVar = {
        "spelled": "tap",
        "hit": "flip",
        "miss": "slide",
        "wrong_word": "wrong",
        "hidden": "lift",
        "peg": "right",
    }

    def __init__(self, table: Table, host: Host) -> None:
        super().__init__(table, host)
        self._alphabet = languages()[table.view().language].alphabet
        self.models = models = HangmanModels(self.players)
        self._pivot = Piece(self).at(640, 0)
        self._unit = Drawing(self._pivot, unit.BODY, lambda p: unit.draw_body(p, self._colours), 30)
        self._unit.setX(-640)
        self._colours = unit.PAINTWORK[0]
        self.side: SetterSide | GuesserSide | None = None
        self.declaring: Declaring | None = None
        self._is_swinging = False
        self._shown: tuple[int, str] | None = None  # the round and phase that the tray is set for
        self.tray = Tray(self, self.typed, self._pick_up)
        self._buttons = Piece(self)
        self.prompt = Prompt(self, 1000).at(640, 43)
        self.hint.setPos(640, 280)
        models.lower_rack.follow(
            self._for(SetterSide, SetterSide.show_tile), self._for(SetterSide, SetterSide.drop_tile)
        )
        models.round.follow(self._for(GuesserSide, GuesserSide.show_round))
        models.upper_rack.follow(self._for(GuesserSide, GuesserSide.show_tile))
        models.sides.follow(self._for(GuesserSide, GuesserSide.show_side))
        models.letters.follow(self.tray.mark)
        self.lay_out()

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        if self.side is None:
            self._face()
        elif not isinstance(self.side, self._side_wanted()) and not self._is_swinging:
            self._is_swinging = True
            swing = partial(motion.flip, self._pivot, self._face, motion.SWING_ROUND_MS)
            if isinstance(self.side, SetterSide):
                self.side.climb(swing)
            else:
                swing()
        elif not self._is_swinging:
            self._show_controls()

    def cover(self) -> None:
        if isinstance(self.side, SetterSide):
            self.side.word.setVisible(not self.covered)

    def react(self, event: Event) -> None:
        if event.name == "wrong_word":
            self.hint.tell(phrase("hangman", "No, it is not {word}.").fill(word=str(event.subject)))

    def escape(self) -> None:
        if self.declaring:
            self._stop_declaring()
        else:
            super().escape()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Backspace:
            return False
        motion.finish()
        if self.declaring:
            self.declaring.take_last()
        elif isinstance(self.side, SetterSide) and self.round.phase == "setting":
            self.side.take_last()
        return True

    def typed(self, text: str) -> None:
        now = self.round
        if now.phase == "look_away":
            self.nudge(phrase("hangman", "First press the green button, when nobody is looking."))
        elif isinstance(self.side, SetterSide):
            self.side.add(text)
        elif now.phase == "guessing":
            try:
                tiles = self._alphabet.tiles(text)
            except UnplayableError as error:
                self.nudge(error.reason)
                return
            self._guess(tiles)

    def _guess(self, tiles: tuple[str, ...]) -> None:
        if self.declaring is None:
            for tile in tiles:
                if self.round.phase == "guessing" and not self.play(Call(self.round.guesser, tile)):
                    motion.shake(self.tray.keys[self._alphabet.call(tile)])
        elif self.declaring.add(tiles):
            sound.play("tap")
        else:
            self.nudge(word_length(self.declaring.length))

    def _face(self) -> None:
        """Show the side of the unit that the round calls for."""
        now, models = self.round, self.models
        if self.side:
            self.side.remove()
        self._is_swinging = False
        self._colours = unit.PAINTWORK[now.setting_side]
        self._unit.update()
        with motion.still():
            if self._side_wanted() is SetterSide:
                guesser = self.players[now.guesser]
                self.side = SetterSide(self._unit, guesser, self._spell, self._go_on)
                for tile in models.lower_rack.records():
                    self.side.show_tile(tile)
            else:
                picture = str(options.PICTURE.read(self.table.setup.options))
                self.side = GuesserSide(self._unit, self.players, picture, self._colours)
                self.side.show_round(now)
                for tile in models.upper_rack.records():
                    self.side.show_tile(tile)
                for side in models.sides.records():
                    self.side.show_side(side)
        self.cover()
        self._show_controls()

    def _side_wanted(self) -> type[Piece]:
        return SetterSide if self.round.phase in ("look_away", "setting") else GuesserSide

    def _for(self, kind: type[Side], show: Callable[[Side, Row], None]) -> Callable[[Row], None]:
        """A side that is on its way out stays as it was."""

        def pass_on(row: Row) -> None:
            if isinstance(self.side, kind) and self._side_wanted() is kind:
                show(self.side, row)

        return pass_on

    def _show_controls(self) -> None:
        now = self.round
        self.prompt.tell(now.label, self.players[now.speaker])
        if self._shown == (now.number, now.phase):
            return
        self._shown = (now.number, now.phase)
        has_letters = now.phase in ("look_away", "setting", "guessing")
        letters = self.models.letters.records() if has_letters else []
        self.tray.fill(letters, self._colours, leave_room=now.phase == "guessing")
        self._buttons.clear()
        if isinstance(self.side, SetterSide):
            self.side.show_waiting(now.phase == "look_away")
            self.suggested = self.side.ready
        elif now.phase == "guessing":
            self._stop_declaring()
        elif now.phase == "spelling":
            self._ask_about_spelling(now)
        elif now.phase == "scored":
            area, go_on = QRectF(420, 630, 440, 102), partial(self.play, NextRound(now.guesser))
            self.suggested = Button(self._buttons, area, NEXT_ROUND, "next", go_on, theme.GO, 40)
        else:
            words = phrase("hangman", "That was the last peg!")
            Drawing(self._buttons, tray.INSIDE, partial(_write_in_tray, tray.INSIDE, words, 46))

    def _ask_about_spelling(self, now: RoundRow) -> None:
        for left, right in ((654, False), (96, True)):
            seat = now.setter if right else now.guesser
            label = (SPELLED_RIGHT if right else MISSPELLED).fill(name=self.players[seat].title)
            look = ("tick", theme.GO) if right else ("cross", theme.SAND)
            rule = partial(self.play, Rule(seat, right))
            area = QRectF(left, 618, 530, 88)
            self.suggested = Button(self._buttons, area, label, look[0], rule, look[1], 28)
        note = phrase("hangman", "A missing or wrong accent alone is not a misspelling.")
        room = QRectF(96, 720, 1088, 38)
        Drawing(self._buttons, room, partial(_write_in_tray, room, note, 22))

    def _offer(self, label: Phrase, icon: str, click: Callable[[], None], fill: str) -> None:
        """The button beside the guesser's letters."""
        self._buttons.clear()
        area = tray.INSIDE.adjusted(self.tray.well.width() + 16, 4, 0, -12)
        self.suggested = button = Button(self._buttons, area, label, icon, click, fill)
        button.stacked = True

    def _start_declaring(self) -> None:
        self.declaring = Declaring(self, self.models.upper_rack.rowCount(), self._stop_declaring)
        motion.fade_in(self.declaring)
        self._offer(SAY_IT, "tick", self._declare, theme.GO)

    def _stop_declaring(self) -> None:
        if self.declaring:
            self.declaring.remove()
            self.declaring = None
        if self.round.phase == "guessing":
            self._offer(SAY_THE_WORD, "speech", self._start_declaring, theme.SUN)

    def _declare(self) -> None:
        assert self.declaring
        if self.play(Declare(self.round.guesser, "".join(self.declaring.tiles))):
            self._stop_declaring()

    def _spell(self, text: str) -> None:
        self.play(Spell(self.round.setter, text))

    def _go_on(self) -> None:
        self.play((Begin if self.round.phase == "look_away" else Hide)(self.round.setter))

    def _pick_up(self, key: Key) -> Sequence[Target] | None:
        side = self.side
        if not isinstance(side, SetterSide) or self.round.phase != "setting":
            return None

        def drop(place: int) -> None:
            key.setPos(key.home)  # the tray never runs out of a letter
            side.add(key.row.letter, place)

        # A click that slips a little is still a click.
        return [*side.slot_targets(drop), Target(key.stage_area(), lambda _: None, key.activate)]


def _write_in_tray(room: QRectF, words: Phrase, size: int, painter: QPainter) -> None:
    lettering.write(painter, room, words, size, theme.CREAM)
