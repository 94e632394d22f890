"""Hangman on the stage: which side of the unit shows, and what letters and buttons do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from parlour.engine.rules import NOT_YOUR_TURN, Event
from parlour.engine.text import Phrase, Text, listed, phrase
from parlour.games.hangman import options
from parlour.games.hangman.logic import stock
from parlour.games.hangman.rules import word_length
from parlour.games.hangman.state import Begin, Call, Clue, Declare, Hide, NextRound, Rule, Spell
from parlour.games.hangman.ui import tray, unit
from parlour.games.hangman.ui.clue import ClueCard
from parlour.games.hangman.ui.guesser_side import GuesserSide
from parlour.games.hangman.ui.guide import gestures
from parlour.games.hangman.ui.model import HangmanModels, RoundRow
from parlour.games.hangman.ui.round_end import RoundEnd
from parlour.games.hangman.ui.setter_dialogs import PicturePicker, SecondThoughts
from parlour.games.hangman.ui.setter_side import SetterSide
from parlour.games.hangman.ui.spell_check import SpellCheck
from parlour.games.hangman.ui.tray import Key, Tray
from parlour.games.hangman.ui.word_entry import WordEntry
from parlour.ui.animation import motion
from parlour.ui.animation.turn_around import swing_round
from parlour.ui.audio import narrator, sound
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.input.drag import Target
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.widgets.buttons import Button
from parlour.ui.widgets.prompts import Prompt
from parlour.words.alphabet import SHORTEST, UnplayableError
from parlour.words.languages import languages
from parlour.words.referee import Verdict

SAY_THE_WORD = phrase("hangman", "Say the word")
SAY_IT = phrase("hangman", "That's it!")
WHOLE_WORD = phrase("hangman", "{name}, what is the word?")

Side = TypeVar("Side", SetterSide, GuesserSide)
Row = TypeVar("Row")


class HangmanScene(TableScene):
    backdrop = "hangman/room"
    takes_text = True
    goal = phrase("hangman guide", "Get the word before the picture is finished, and win a peg!")
    sounds: ClassVar = {
        "spelled": "tap",
        "hit": "flip",
        "miss": "slide",
        "wrong_word": "wrong",
        "hidden": "lift",
        "peg": "right",
    }

    def __init__(self, table: MatchController, host: Host) -> None:
        super().__init__(table, host)
        self._code: str = table.view().language
        self._alphabet = languages()[self._code].alphabet
        self._people = [seat for seat, player in enumerate(self.players) if not player.bot]
        self._masked = bool(options.MASKED.read(table.setup.options))
        self._referee = SpellCheck(self, self._code, table.store.words)
        self._clue: ClueCard | None = None
        self._facing: tuple[type[Piece], int] | None = None  # the side that shows, and its round
        self.models = models = HangmanModels(self.players)
        self._unit = Drawing(self, unit.BODY, lambda p: unit.draw_body(p, self._colours), 30)
        self._colours = unit.PAINTWORK[0]
        self.side: SetterSide | GuesserSide | None = None
        self.declaring: WordEntry | None = None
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
        models.sides.follow(
            self._for(GuesserSide, lambda side, _: side.show_sides(models.sides.records()))
        )
        models.letters.follow(self.tray.mark)
        self.lay_out()
        QTimer.singleShot(motion.MOVE_MS, self._referee.warm_up)

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        if self.side is None:
            self._face()
        elif self._facing != self._side_wanted() and not self._is_swinging:
            self._is_swinging = True
            swing = partial(swing_round, self._unit, self._face)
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
        elif event.name in ("hit", "miss"):
            called = (row for row in self.models.letters.records() if row.key == event.subject)
            narrator.announce(next(called).label)
        elif event.name == "peg" and self.players[self.round.setter].bot:
            stock.mark_used(self.table.store, self.table.setup, self.round.word)

    def prompt_text(self) -> Text:
        return listed(self.round.label, self._alphabet.lower(self.round.word))

    def gestures(self) -> Sequence[Gesture]:
        now = self.round
        is_busy = self.declaring or (now.phase == "guessing" and self.players[now.guesser].bot)
        return () if is_busy or self._is_swinging else gestures(now.phase)

    def ends_guide(self, event: Event) -> bool:
        calls = sum(row.called is not None for row in self.models.letters.records())
        is_person = event.name in ("hit", "miss") and event.seat in self._people
        return is_person and (calls > 1 or self.round.phase != "guessing")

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
        elif isinstance(self.side, SetterSide) and now.phase == "setting":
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
        self._facing = self._side_wanted()
        self._colours = unit.PAINTWORK[now.setting_side % len(unit.PAINTWORK)]
        self._unit.update()
        with motion.still():
            if self._facing[0] is SetterSide:
                guesser = self.players[now.guesser]
                self.side = SetterSide(
                    self._unit, guesser, self._spell, self._go_on, self._pick_picture, self._masked
                )
                for tile in models.lower_rack.records():
                    self.side.show_tile(tile)
            else:
                picture = str(options.PICTURE.read(self.table.setup.options))
                self.side = GuesserSide(self._unit, self.players, picture, self._colours)
                self.side.show_round(now)
                for tile in models.upper_rack.records():
                    self.side.show_tile(tile)
                self.side.show_sides(models.sides.records())
        self.cover()
        self._show_controls()
        self.refresh_guide()

    def _side_wanted(self) -> tuple[type[Piece], int]:
        is_setting = self.round.phase in ("look_away", "setting")
        return SetterSide if is_setting else GuesserSide, self.round.number

    def _for(self, kind: type[Side], show: Callable[[Side, Row], None]) -> Callable[[Row], None]:
        """A side that is on its way out stays as it was."""

        def pass_on(row: Row) -> None:
            if isinstance(self.side, kind) and self._side_wanted() == self._facing:
                show(self.side, row)

        return pass_on

    def _show_prompt(self) -> None:
        speaker = self.players[self.round.speaker]
        words = WHOLE_WORD.fill(name=speaker.title) if self.declaring else self.round.label
        self.prompt.tell(words, speaker)

    def _show_controls(self) -> None:
        now = self.round
        self._show_prompt()
        if self._shown == (now.number, now.phase):
            return
        self._shown = (now.number, now.phase)
        has_letters = now.phase in ("choosing", "look_away", "setting", "guessing")
        letters = self.models.letters.records() if has_letters else []
        self.tray.fill(letters, self._colours, leave_room=now.phase == "guessing")
        self._buttons.clear()
        self._show_clue(now.clue)
        if isinstance(self.side, SetterSide):
            self.side.show_waiting(now.phase == "look_away")
            self.suggested = self.side.ready
        elif has_letters:
            self._stop_declaring()
        else:
            self._end_round(now)

    def _show_clue(self, clue: Clue) -> None:
        if self._clue:
            self._clue.remove()
        self._clue = None if clue == Clue() else ClueCard(self, clue)
        is_shared = clue != Clue() and not clue.picture
        self.prompt.set_area(paint.centred(610 if is_shared else 1000, 62))
        self.prompt.setX(404 if is_shared else 640)

    def _end_round(self, now: RoundRow) -> None:
        judge = self._people[0] if self._people else now.guesser

        def rule(right: bool) -> None:
            if self.play(Rule(judge, right)) and right:
                self._referee.accept(now.word)

        def advise(verdict: Verdict) -> None:
            ruling.advise(verdict)
            self.suggested = ruling.first

        go_on = partial(self.play, NextRound(judge))
        ruling = RoundEnd(self._buttons, now, self.players, rule, go_on)
        self.suggested = ruling.first
        if now.setter in self._people:
            self._referee.ask(ruling, now.word, advise)

    def _offer(self, label: Phrase, icon: str, click: Callable[[], None], fill: str) -> None:
        """The button beside the guesser's letters."""
        self._buttons.clear()
        area = tray.INSIDE.adjusted(self.tray.well.width() + 16, 4, 0, -12)
        self.suggested = button = Button(self._buttons, area, label, icon, click, fill)
        button.stacked = True

    def _start_declaring(self) -> None:
        if self.round.guesser not in self._people:
            self.nudge(NOT_YOUR_TURN)
            return
        self.declaring = WordEntry(self, self.models.upper_rack.rowCount(), self._stop_declaring)
        motion.fade_in(self.declaring)
        self._offer(SAY_IT, "tick", self._declare, theme.GO)
        self._show_prompt()
        self.refresh_guide()

    def _stop_declaring(self) -> None:
        if self.declaring:
            self.declaring.remove()
            self.declaring = None
            self._show_prompt()
        if self.round.phase == "guessing":
            self._offer(SAY_THE_WORD, "speech", self._start_declaring, theme.SUN)

    def _declare(self) -> None:
        assert self.declaring
        if self.play(Declare(self.round.guesser, "".join(self.declaring.tiles))):
            self._stop_declaring()

    def _spell(self, text: str) -> None:
        self.play(Spell(self.round.setter, text))

    def _go_on(self) -> None:
        now = self.round
        word = "".join(str(tile.letter) for tile in self.models.lower_rack.records())
        if now.phase == "look_away":
            self.play(Begin(now.setter))
        elif len(word) >= SHORTEST and options.CHECK.read(self.table.setup.options):
            self._referee.ask(self, word, partial(self._check, word, self.table.move))
        else:
            self.play(Hide(now.setter))

    def _check(self, word: str, move: int, verdict: Verdict) -> None:
        if move != self.table.move or self.covered:
            return
        if verdict.kind == "right":
            self.play(Hide(self.round.setter))
        else:
            self.host.lay_over(
                SecondThoughts(self._code, word, verdict, self._masked, self._hide, self.host.pause)
            )

    def _hide(self, word: str) -> None:
        self._spell(word)
        self.play(Hide(self.round.setter))

    def _pick_picture(self) -> None:
        self.host.lay_over(PicturePicker(self._code, self._spell, self.host.pause))

    def _pick_up(self, key: Key) -> Sequence[Target] | None:
        side = self.side
        if not isinstance(side, SetterSide) or self.round.phase != "setting":
            return None

        def drop(place: int) -> None:
            key.setPos(key.home)  # the tray never runs out of a letter
            side.add(key.row.letter, place)

        # A click that slips a little is still a click.
        return [*side.slot_targets(drop), Target(key.stage_area(), lambda _: None, key.activate)]
