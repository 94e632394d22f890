"""What every game's scene has: its table, the pause button, hints, sounds and the way out."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QTimer

from parlour.engine.rules import Event
from parlour.engine.setup import Player, Value
from parlour.engine.text import Phrase, Text, phrase
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, sound, voice
from parlour.ui.canvas import layers
from parlour.ui.canvas.page import NOTICE_STRIP, Overlay, Page
from parlour.ui.drawing import theme
from parlour.ui.input.surprises import unprompted
from parlour.ui.play.commentary import Commentary
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture, Guide
from parlour.ui.system import language
from parlour.ui.system.language import in_each, languages_of
from parlour.ui.widgets.buttons import round_button
from parlour.ui.widgets.menu import Choice
from parlour.ui.widgets.prompts import Hint

PAUSE = phrase("pause", "Pause")
SKIP_GUIDE = phrase("guide", "Stop showing me")


class Host(NamedTuple):
    """What a scene may ask of the window."""

    pause: Callable[[], None]
    finish: Callable[[], None]
    lay_over: Callable[[Overlay], None]
    follow_language: Callable[[str | None], None]  # a player's own, or None for the family's
    family_language: Callable[[], str] = language.current
    guard: Callable[[Callable[[], object]], object] = lambda act: act()  # for a grown-up only
    show_lists: Callable[[], None] = lambda: None


class TableScene(Page):
    """A game on the stage. A subclass fills its models in `publish`, and a board follows them."""

    goal: Text  # how to win, told as the guided turn ends
    before_results_ms: int | None = motion.BEFORE_RESULTS_MS  # None waits for a person
    sounds: ClassVar[Mapping[str, str]] = {}  # by event
    buttons_at = (46, 44, 74)  # x, top and step of the column of round buttons

    def __init__(self, table: MatchController, host: Host) -> None:
        super().__init__()
        self.table = table
        self.host = host
        self.players = table.setup.players
        self.covered = True
        self.hint = Hint(self, 760)
        # Over the prompt, where it hides nothing that is played with.
        self.notice_area = NOTICE_STRIP
        x, top, step = self.buttons_at
        self.pause_button = round_button(self, x, top, PAUSE, "pause", host.pause)
        self.globe_at = QPointF(x, top + step)
        self._skip = round_button(
            self, x, top + 2 * step, SKIP_GUIDE, "skip", self.end_guide, theme.SUN
        )
        self._skip.hide()
        for button in (self.pause_button, self._skip):
            button.setZValue(layers.CORNER_BUTTON)
        self.guide = Guide(self)
        self.guide.make_way_for(self.hint)
        self.is_guided = False
        self.is_waiting = False  # for an opening to end
        self.may_teach = True  # not in a game started from the command line
        self._speaker: Player | None = None
        self._announced: Text = ""
        self._commentary = Commentary(table.store)
        self._was_verdict = False
        self.languages = languages_of(self.players, host.family_language())
        self.long_pause = QTimer(singleShot=True, interval=motion.LONG_PAUSE_MS)
        self.long_pause.timeout.connect(self._hint_by_hand)
        self._ending = QTimer(
            singleShot=True, interval=self.before_results_ms or motion.BEFORE_RESULTS_MS
        )
        self._ending.timeout.connect(self._finish_unprompted)
        table.changed.connect(self._changed)
        table.refused.connect(self.nudge)

    @classmethod
    def warm_up(cls) -> None:
        """Load what the table will need, while the family is still setting it up."""

    @classmethod
    def warming_up(cls) -> Iterator[None]:
        """In place of `warm_up`, if that would take more than a frame: the same in steps."""
        cls.warm_up()
        yield

    def publish(self) -> None:
        """Pass the table's view to the models."""
        raise NotImplementedError

    def cover(self) -> None:
        """Hide, or show again, whatever is timed or secret, as `covered` says."""
        raise NotImplementedError

    def react(self, event: Event) -> None:
        """After the models have changed."""

    def for_everyone(self, words: Phrase, turn: int = 0) -> Phrase:
        """In each language at the table. `turn` says which of them comes first."""
        first = turn % len(self.languages)
        return in_each(words, self.languages[first:] + self.languages[:first])

    def sequel(self) -> Text:
        """What to say in place of the prompt, after the one before, if it only adds to that."""
        return ""

    def brief_prompt(self) -> Text:
        """What is enough for someone who has often heard the prompt."""
        return self.prompt_text()

    def cannot_wait(self) -> bool:
        """Whether the prompt must be said at once, even over a verdict."""
        return False

    def pause_choices(self) -> Sequence[Choice]:
        """What the game adds to the pause sheet."""
        return ()

    def gestures(self) -> Sequence[Gesture]:
        """Everything that a person could do now, whether it is right or not."""
        raise NotImplementedError

    def ends_guide(self, event: Event) -> bool:
        """Whether a person has now played a whole turn."""
        raise NotImplementedError

    def start_guide(self) -> None:
        self.is_guided = True
        self.refresh_guide()

    def end_guide(self) -> None:
        self.is_guided = False
        self.refresh_guide()

    def refresh_guide(self) -> None:
        is_away = self.covered or self.is_waiting
        self._skip.setVisible(self.is_guided and not self.is_waiting)
        is_shown = self.is_guided and not is_away
        self.guide.demonstrate(self.gestures() if is_shown else (), stays=True)
        self.long_pause.stop()
        if not (is_away or self.is_guided):
            self.long_pause.start()

    def stop_waiting(self) -> None:
        """The opening is over, and play begins."""
        self.is_waiting = False
        if not self.covered:
            self.table.run(True)
            self._announced = self.prompt_text()
            narrator.announce_next(self._announced)
            self.refresh_guide()

    def lay_out(self) -> None:
        with motion.still():
            self.publish()
            self.cover()

    def play(self, action: object) -> bool:
        played = self.table.play(action, self.answering)
        if played:
            self.answering = None  # whatever else this gesture does follows on from here
        return played

    def nudge(self, reason: Text) -> None:
        sound.play("nudge")
        self.hint.tell(reason)

    def options_in_play(self) -> Mapping[str, Value]:
        return self.table.setup.options

    def moment(self) -> int:
        return self.table.move

    def shown(self) -> None:
        self.covered = False
        if self.languages != (now := languages_of(self.players, self.host.family_language())):
            self.languages = now
            self.lay_out()
        people = [player for player in self.players if not player.bot]
        voice.hush(bool(people) and all(player.is_read_to is False for player in people))
        self.cover()
        self.table.run(not self.is_waiting)
        self._follow_speaker()
        self._announced = self.prompt_text()
        self.refresh_guide()
        self._plan_results()

    def hidden(self) -> None:
        self.covered = True
        voice.hush(False)
        self._ending.stop()
        self.hint.dismiss()
        self.table.run(False)
        self.refresh_guide()
        self.cover()

    def escape(self) -> None:
        self.host.pause()

    def window_left(self) -> None:
        if not self.table.result():
            self.host.pause()

    def in_use(self) -> None:
        super().in_use()
        if self.long_pause.isActive() and not self.guide.isVisible():
            self.long_pause.start()
        elif not self.is_guided:
            self.refresh_guide()

    def clicked_nothing(self) -> None:
        if self.answering == self.table.move:
            self._finish()

    def _plan_results(self) -> None:
        if self.table.result() and (self.before_results_ms or all(one.bot for one in self.players)):
            self._ending.start()

    def _hint_by_hand(self) -> None:
        self.guide.demonstrate(self.gestures())

    def _changed(self, events: tuple[Event, ...]) -> None:
        with unprompted(self) if self.table.moves_by_itself else contextlib.nullcontext():
            self._show_move(events)

    def _show_move(self, events: tuple[Event, ...]) -> None:
        motion.expect_drawing(motion.FRAME_MS)  # a move takes so long that drawing must wait
        self.hint.dismiss()
        self.publish()
        for event in events:
            if event.name in self.sounds:
                sound.play(self.sounds[event.name])
            self.react(event)
        self._follow_speaker()
        if not self.covered:
            self._comment(events)
        if self.is_guided and any(map(self.ends_guide, events)):
            self.end_guide()
            self.hint.tell(self.goal, motion.NOTICE_MS)
        self.refresh_guide()
        self._plan_results()

    def _comment(self, events: tuple[Event, ...]) -> None:
        verdicts = {self.sounds.get(event.name): event.seat for event in events}
        if (seat := verdicts.get("right")) is not None and not self.players[seat].bot:
            self._commentary.praise()
        is_bots = bool((actor := self.table.in_charge()) and actor.bot)
        if self._announced != (prompt := self.prompt_text()):
            self._announced = prompt
            people = [player for player in self.players if not player.bot]
            listeners = [self._speaker] if self._speaker else people
            # A clock does not cut a verdict short, and a computer player interrupts nothing.
            waits = self.table.moves_by_itself and (self._was_verdict or is_bots)
            waits = waits and not self.cannot_wait()
            if sequel := self.sequel():
                self._commentary.prompt(sequel, "", listeners, waits=True)
            else:
                self._commentary.prompt(prompt, self.brief_prompt(), listeners, waits)
        self._was_verdict = bool({"right", "wrong"} & verdicts.keys())

    def _follow_speaker(self) -> None:
        player = self.table.in_charge()
        if player is not self._speaker and not (player and player.bot):
            self._speaker = player
            self.host.follow_language(player.language if player else None)

    def _finish_unprompted(self) -> None:
        with unprompted(self):
            self._finish()

    def _finish(self) -> None:
        if self.table.result():
            self.host.finish()
