"""Hangman on the stage: letters and buttons become actions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QTimer

from parlour.engine.rules import NOT_YOUR_TURN, Event
from parlour.engine.text import Phrase, Text, listed, phrase, word_in
from parlour.games.hangman import options
from parlour.games.hangman.logic import stock
from parlour.games.hangman.rules import word_length
from parlour.games.hangman.state import (
    Call,
    Declare,
    NextRound,
    Rule,
)
from parlour.games.hangman.ui import tray
from parlour.games.hangman.ui.board import Board, Hands
from parlour.games.hangman.ui.guide import LISTEN, gestures
from parlour.games.hangman.ui.model import HangmanModels, RoundRow, verdict_on
from parlour.games.hangman.ui.round_end import RoundEnd
from parlour.games.hangman.ui.setter.hiding import Hiding
from parlour.games.hangman.ui.setter.side import NO_PEEKING, WORD_LANGUAGE, SetterSide
from parlour.games.hangman.ui.spell_check import SpellCheck
from parlour.games.hangman.ui.tray import Key
from parlour.games.hangman.ui.word_entry import WordEntry
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, sound, voice
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.input.commands import Command, Request
from parlour.ui.input.drag import Target
from parlour.ui.input.surprises import unprompted
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.play.warm_up import when_still
from parlour.ui.system import background
from parlour.ui.system.language import on_two_lines
from parlour.ui.widgets.buttons import PRESS_GREEN, Button
from parlour.words.alphabet import SHORTEST, SIGNS, Alphabet, UnplayableError, letters_of
from parlour.words.builtin import picture_for
from parlour.words.languages import languages
from parlour.words.referee import Verdict
from parlour.words.vocabulary import vocabulary

SAY_THE_WORD = phrase("hangman", "I know the word!")
SAY_IT = phrase("hangman", "That's it!")
_BLANK = phrase("screen reader", "blank", "a letter that is still hidden")
WHOLE_WORD = phrase("hangman", "{name}, what is the word?")


class HangmanScene(TableScene):
    backdrop = "hangman/room"
    takes_text = True
    before_results_ms = None  # the last word stays, to be talked over
    goal = phrase("hangman guide", "Get the word with few mistakes, and win a peg!")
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
        self._people = [seat for seat, player in enumerate(self.players) if not player.bot]
        self._pictures_offered = 0  # in this round
        self._last_spelled = (0, "")  # in which round, and what
        self._is_small = bool(options.SMALL.read(table.setup.options))
        self.models = HangmanModels(self.players, self._is_small)
        self.models.for_everyone = self.for_everyone
        self._hiding = Hiding(self, self.models, self._people)
        hands = Hands(
            self.typed,
            self._pick_up,
            self._hiding.spell,
            self._hiding.go_on,
            self._hiding.pick_picture,
            self._hiding.next_language,
            self._faced,
            self._hiding.pick_listed if self._hiding.has_listed else None,
        )
        self.board = Board(self, self.models, table.setup, hands)
        self.board.has_languages = lambda code: bool(self._hiding.other_languages(code))
        self.declaring: WordEntry | None = None
        self._shown: tuple[object, ...] = ()  # what the tray is set for
        self._buttons = Piece(self)
        self.lay_out()
        if len(self._people) < len(self.players):
            when_still(self, self._loading_vocabulary())

    def _loading_vocabulary(self) -> Iterator[None]:
        """Its thread would slow the table's first pictures by half, if it began with them."""
        background.run(self, partial(vocabulary, self._code))
        yield

    @property
    def round(self) -> RoundRow:
        return self.models.round.record()

    @property
    def alphabet(self) -> Alphabet:
        return languages()[self._code].alphabet

    @property
    def _code(self) -> str:
        return self.round.language

    @property
    def _referee(self) -> SpellCheck:
        return SpellCheck(self, self._code, self.table.store.words)

    def shown(self) -> None:
        super().shown()
        self._offer_pictures()

    def publish(self) -> None:
        self.models.publish(self.table.view())
        if self.round.phase == "setting":
            self._last_spelled = (self.round.number, "".join(filter(None, self.table.view().rack)))
        if self.board.turn_to_the_round():
            self._show_controls()

    def cover(self) -> None:
        self.board.cover(self.covered)

    def react(self, event: Event) -> None:
        if event.name == "wrong_word":
            self.hint.tell(
                phrase("hangman", "No, it is not {word}.").fill(
                    word=word_in(self._code, str(event.subject))
                )
            )
        elif event.name in ("hit", "miss"):
            letter = str(event.subject)
            verdict = verdict_on(letter, self._code, event.name == "hit")
            narrator.tell_screen_reader(verdict)
            narrator.tell_screen_reader(self._standing(event.name == "hit"))
            # The computer calls too quickly for whole sentences.
            voice.speak(verdict if event.seat in self._people else word_in(self._code, letter))
        elif event.name == "peg" and self.players[self.round.setter].bot:
            stock.mark_used(self.table.store, self.table.setup, self.round.word)

    def _standing(self, was_hit: bool) -> Text:
        """What a glance would show after a call: the word so far, or how far the picture is."""
        now = self.round
        if now.phase != "guessing":
            return ""
        if not was_hit:
            return phrase("screen reader", "%n step(s) left", "", now.steps - now.slider)
        return listed(*(row.letter or _BLANK for row in self.models.upper_rack.records()))

    def prompt_text(self) -> Text:
        if self.round.phase == "look_away":  # a little one does not know whose team she is in
            little = (one for one in self.round.other_guessers if one.age == "little")
            return listed(self._news(), *(NO_PEEKING.fill(name=one.title) for one in little))
        goes_on = self.round.phase in ("scored", "over") and self._people
        return listed(self._news(), PRESS_GREEN) if goes_on else self._news()

    def brief_prompt(self) -> Text:
        is_calling = self.round.phase == "guessing"
        return self.players[self.round.guesser].title if is_calling else self._news()

    def _news(self) -> Text:
        return listed(self._label(), word_in(self._code, self.alphabet.lower(self.round.word)))

    def _label(self) -> Text:
        """At a table with several languages, a guesser must know which the word is in."""
        if self.round.phase != "guessing" or not self._hiding.other_languages(self._code):
            return self.round.label
        name = word_in(self._code, languages()[self._code].name)
        return on_two_lines(self.round.label, WORD_LANGUAGE.fill(language=name))

    def gestures(self) -> Sequence[Gesture]:
        now = self.round
        is_busy = self.declaring or (now.phase == "guessing" and self.players[now.guesser].bot)
        if is_busy or self.board.is_swinging:
            return ()
        is_little = now.sets_by_picture if now.phase == "setting" else bool(now.few_letters)
        has_word = len(self.models.lower_rack.records()) > SHORTEST
        return gestures(now.phase, is_little, self.board.tray.uncalled(), has_word)

    def ends_guide(self, event: Event) -> bool:
        calls = sum(row.called is not None for row in self.models.letters.records())
        is_person = event.name in ("hit", "miss") and event.seat in self._people
        return is_person and (calls > 1 or self.round.phase != "guessing")

    def escape(self) -> None:
        if self.declaring:
            self._stop_declaring()
        else:
            super().escape()

    def obey(self, request: Request) -> bool:
        if request.command is not Command.RUB_OUT:
            return False
        if self.declaring:
            self.declaring.take_last()
        elif isinstance(self.board.side, SetterSide) and self.round.phase == "setting":
            self.board.side.take_last()
        return True

    def typed(self, text: str) -> None:
        now = self.round
        if now.phase == "look_away":
            self.nudge(phrase("hangman", "First press the green button, when nobody is looking."))
        elif isinstance(self.board.side, SetterSide) and now.phase == "setting":
            self.board.side.add(text)
        elif now.phase == "guessing":
            try:
                tiles = letters_of(self.alphabet.tiles(text, bool(self.declaring) and now.is_long))
            except UnplayableError as error:
                self.nudge(error.reason)
                return
            self._guess(tiles)

    def _guess(self, tiles: tuple[str, ...]) -> None:
        if self.declaring is None:
            for tile in tiles:
                if self.round.phase == "guessing":
                    self._call(tile)
        elif self.declaring.add(tiles):
            sound.play("tap")
        else:
            self.nudge(word_length(self.declaring.length))

    def _call(self, tile: str) -> None:
        key = self.board.tray.keys.get(self.alphabet.call(tile))
        if key is None:  # typed, and not among a little one's few
            self.nudge(LISTEN)
        elif not self.play(Call(self.round.guesser, tile)):
            motion.shake(key)

    def _faced(self) -> None:
        self.cover()
        self._show_controls()
        self.refresh_guide()

    def _show_prompt(self) -> None:
        speaker = self.players[self.round.speaker]
        words = WHOLE_WORD.fill(name=speaker.title) if self.declaring else self._label()
        self.board.prompt.tell(words, speaker)

    def _show_controls(self) -> None:
        now = self.round
        self._show_prompt()
        is_watched = now.phase == "guessing" and now.guesser not in self._people
        self.board.tray.letters.setOpacity(0.6 if is_watched else 1)
        has_choice = now.phase == "setting" and self.board.has_languages(now.language)
        wanted = (now.number, now.phase, now.language, now.few_letters, is_watched, has_choice)
        if self._shown == wanted:
            return
        self._shown = wanted
        self.hint.setPos(640, 486 if now.phase == "look_away" else 280)  # off the green button
        has_letters = now.phase in ("choosing", "look_away", "setting", "guessing")
        self._buttons.clear()
        self.board.show_phase(has_letters, self._reminder())
        if isinstance(self.board.side, SetterSide):
            is_by_picture = now.sets_by_picture and now.phase == "setting"
            self.suggested = self.board.side.pictures if is_by_picture else self.board.side.ready
            # Once this move has been shown, since a sheet would cut it short.
            QTimer.singleShot(0, self._offer_pictures)
        elif has_letters:
            self._stop_declaring()
        else:
            self._end_round(now)

    def _reminder(self) -> str:
        """The picture that a little one has hidden, if no person is there to guess it."""
        now, (number, word) = self.round, self._last_spelled
        sides = [row for row in self.models.sides.records() if row.role != "setting"]
        is_alone = not any(seat in self._people for row in sides for seat in row.seats)
        is_hers = now.phase == "guessing" and now.sets_by_picture and number == now.number
        return picture_for(self._code, word) if is_hers and is_alone else ""

    def _end_round(self, now: RoundRow) -> None:
        judge = self._people[0] if self._people else now.guesser

        def remember() -> None:
            self._referee.accept(now.word, partial(self._referee.ask, ruling, now.word, advise))

        def advise(verdict: Verdict) -> None:
            ruling.advise(verdict)
            self.suggested = ruling.first

        go_on = self.host.finish if now.phase == "over" else partial(self.play, NextRound(judge))
        asks = (
            lambda right: self.play(Rule(judge, right)),
            go_on,
            partial(self.host.guard, remember),
        )
        ruling = RoundEnd(self._buttons, now, self.players, *asks)
        ruling.appear_in_turn()
        self.suggested = ruling.first
        if now.setter in self._people:
            self._referee.ask(ruling, now.word, advise)

    def _offer(self, label: Phrase, icon: str, click: Callable[[], None], fill: str) -> None:
        """Put a button beside the guesser's letters."""
        self._buttons.clear()
        area = layout.inset(tray.INSIDE, start=self.board.tray.well.width() + 16, top=4, bottom=12)
        self.suggested = button = Button(self._buttons, area, label, icon, click, fill)
        button.stacked, button.dimmed = True, self.round.guesser not in self._people

    def _start_declaring(self) -> None:
        if self.round.guesser not in self._people:
            self.nudge(NOT_YOUR_TURN)
            return
        tiles = self.models.upper_rack.records()
        signs = {one.place: one.letter for one in tiles if one.letter and one.letter in SIGNS}
        face = self.alphabet.lower if self._is_small else str
        self.declaring = WordEntry(self, len(tiles) - len(signs), self._stop_declaring, signs, face)
        self.declaring.keep_direction(languages()[self._code].is_right_to_left)
        motion.fade_in(self.declaring)
        self._offer(SAY_IT, "tick", self._declare, theme.GO)
        self._show_prompt()
        self.refresh_guide()

    def _stop_declaring(self) -> None:
        if self.declaring:
            self.declaring.remove()
            self.declaring = None
            self._show_prompt()
        if self.round.few_letters:
            self.suggested = next(iter(self.board.tray.keys.values()), None)
        elif self.round.phase == "guessing":
            self._offer(SAY_THE_WORD, "speech", self._start_declaring, theme.SUN)

    def _declare(self) -> None:
        assert self.declaring
        if self.play(Declare(self.round.guesser, "".join(self.declaring.tiles))):
            self._stop_declaring()

    def _offer_pictures(self) -> None:
        if self.removed or self.covered or self.board.is_swinging:
            return
        now = self.round
        is_wanted = now.phase == "setting" and (now.sets_by_picture or now.is_for_little_ones)
        if is_wanted and self._pictures_offered != now.number:
            self._pictures_offered = now.number
            with unprompted(self):
                self._hiding.pick_picture()

    def _pick_up(self, key: Key) -> Sequence[Target] | None:
        side = self.board.side
        if not isinstance(side, SetterSide) or self.round.phase != "setting":
            return None

        def drop(place: int) -> None:
            key.setPos(key.home)  # the tray never runs out of a letter
            side.add(key.row.letter, place)

        # A click that slips a little is still a click.
        return [*side.slot_targets(drop), Target(key.stage_area(), lambda _: None, key.activate)]
