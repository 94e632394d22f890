"""A Right Muddle! on the stage: its story, its prompts, and the mat's two buttons."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.rules import Event
from parlour.engine.text import Text, phrase
from parlour.games.hats import options
from parlour.games.hats.state import Claim, PutBack, Settle, StartFeeling
from parlour.games.hats.ui import surfaces
from parlour.games.hats.ui.board import Board
from parlour.games.hats.ui.guide import CHOOSE_ANOTHER, gestures, towards_another
from parlour.games.hats.ui.handling import Handling
from parlour.games.hats.ui.mat_controls import MatControls
from parlour.games.hats.ui.model import HatModels, TurnRow
from parlour.games.hats.ui.offer import Offer
from parlour.games.hats.ui.panels import NO_PEEKING, FeelMat
from parlour.games.hats.ui.pieces import Hat, Pixie
from parlour.games.hats.ui.positions import Positions
from parlour.games.hats.ui.story import Gust, Homecoming
from parlour.ui.animation import motion
from parlour.ui.audio import narrator
from parlour.ui.canvas import layers
from parlour.ui.characters.pixie import art_of
from parlour.ui.drawing import art
from parlour.ui.input.surprises import unprompted
from parlour.ui.play.controller import MatchController
from parlour.ui.play.guide import Gesture
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.widgets.buttons import round_button
from parlour.ui.widgets.prompts import Prompt

SKIP_STORY = phrase("hats", "Skip the story")
OPENING = phrase("hats", "Whoosh! The hats are in a muddle. What will Mama Pixie say?")
_BY_EAR = phrase(
    "screen reader", "Press the feel mat, and then a pattern, to hear if they sound alike."
)
_BEAT_THE_MOON = phrase("hat guide", "Get every pixie home before the moon is up!")
_FIRST_SEEN = (
    *(f"pixies/{name}" for name in ("parent", "cottage", "gust", "whirlwind", "leaf")),
    *("hats/hat", "hats/stone"),
)
_STROKES_TO_FEEL = 30  # more than a pointer makes in crossing the mat


class HatScene(TableScene):
    backdrop = "hats/glade"
    goal = phrase("hat guide", "Each right hat wins its pixie. Whoever has most pixies wins!")
    before_results_ms = motion.HOMECOMING_MS + motion.WALK_MS
    sounds: ClassVar = {
        "lifted": "lift",
        "right": "right",
        "wrong": "wrong",
        "put_back": "drop",
        "kept": "peg",
        "moon_rose": "moon",
    }

    def __init__(self, table: MatchController, host: Host) -> None:
        super().__init__(table, host)
        view = table.view()
        self._easy: bool = view.easy
        self._secret: bool = view.secret
        self.models = HatModels(self.players)
        self.models.for_everyone = self.for_everyone
        self.board = Board(
            self,
            self.models,
            self.players,
            Positions(len(view.surfaces), view.easy),
            bool(view.moon_steps),
        )
        if view.moon_steps:
            self.goal = _BEAT_THE_MOON
        self.offer = Offer(self.board, self._claim_unprompted, self._show_buttons)
        self._said_no_in: int | None = None  # the move in which "No, try another" was pressed
        self._has_opened = table.move > 0
        self._gust: Gust | None = None
        self._homecoming: Homecoming | None = None
        self._skip_story = round_button(self, 906, 124, SKIP_STORY, "skip", motion.finish)
        self._skip_story.setZValue(layers.CORNER_BUTTON)
        self._skip_story.hide()
        self.prompt = Prompt(self, 850).at(520, 45)
        self.prompt.setZValue(layers.PROMPT)
        # In the prompt's place, where it hides no hat and no tray.
        self.hint.setPos(self.prompt.pos())
        self.hint.set_area(self.prompt.area)
        self.hint.narrowest = self.prompt.area.width()
        self.mat = FeelMat(self)
        self.mat.pad.on_touch = self._count_stroke
        self._strokes = 0  # on the mat, since its hat was lifted
        self._controls = MatControls(self.mat, self._easy, self._say_yes, self._say_no)
        self.yes, self.no = self._controls.yes, self._controls.no
        self._handling = Handling(
            self, self.models, self.board, self.offer, self._hint_unless_guided
        )
        self.lay_out()
        for number, pixie in self.board.pixies.items():
            pixie.appear_in_turn()
            for hat in self.board.hats.values():
                if (hat.row.where, hat.row.place) == ("place", number):
                    hat.appear_in_turn()

    @classmethod
    def warming_up(cls) -> Iterator[None]:
        for name in (*_FIRST_SEEN, *map(art_of, range(len(PIXIE_NAMES)))):
            art.bounds(name)  # which reads the file
            yield
        surfaces.light(surfaces.unturned("straight"))  # which loads Pillow

    @property
    def turn(self) -> TurnRow:
        return self.models.turn.record()

    @property
    def _is_bots_turn(self) -> bool:
        return bool(self.players[self.turn.seat].bot)

    def publish(self) -> None:
        self.models.publish(self.table.view())
        self._show_turn(self.turn)
        if self.turn.phase == "over" and not self._homecoming:
            self._homecoming = Homecoming(self, self.board, self.table.view().moon_is_up)

    def shown(self) -> None:
        if not self._has_opened and motion.is_enabled():
            self.is_waiting = True
            self._gust = Gust(self, self.board, self._open)
            self._show_turn(self.turn)
        super().shown()

    def hidden(self) -> None:
        self.offer.take_back()
        super().hidden()

    def _open(self) -> None:
        # A story that was covered before anyone saw it is told when the table is next shown.
        self._has_opened = bool(self._gust and self._gust.has_begun) or self.table.move > 0
        with unprompted(self):
            self.stop_waiting()
            self._show_turn(self.turn)

    def cover(self) -> None:
        turn = self.turn
        size = options.FINGERTIP.read(self.players[turn.seat].options)
        feel = partial(surfaces.felt_soon, fingertip=surfaces.FINGERTIPS[str(size)])
        lining = None if self.covered else turn.felt
        self.mat.pad.lay(feel(lining, surfaces.MAT_DISC, secret=self._secret) if lining else None)
        for bubble in self.board.bubbles.values():
            bubble.pad.lay(feel(surfaces.unturned(bubble.surface), surfaces.BUBBLE_DISC))

    def prompt_text(self) -> Text:
        return OPENING if self.is_waiting else self.turn.label

    def brief_prompt(self) -> Text:
        player = self.players[self.turn.seat]
        if self.turn.phase == "pick":
            return player.title
        if self.turn.phase not in ("first", "second"):
            return self.prompt_text()
        if player.bot:
            return ""
        return phrase("hats", "Whose is it?") if self._easy else phrase("hats", "Does it fit?")

    def react(self, event: Event) -> None:
        # A guided turn ends with the same words.
        if (
            event.name == "moon_rose"
            and self.models.moon.record().risen == 1
            and not self.is_guided
        ):
            self.hint.tell(_BEAT_THE_MOON)
        if event.name == "lifted" and self.turn.phase != "second":
            self._strokes = 0
        if event.name == "lifted" and self.turn.felt and not self._secret:
            narrator.tell_screen_reader(_BY_EAR)

    def gestures(self) -> Sequence[Gesture]:
        if self._is_bots_turn and self.turn.phase != "claimed":
            return ()
        if self.offer.pixie is not None:
            return ()
        if self._said_no_in == self.table.move:
            return towards_another(self.board)
        has_felt = self._strokes >= _STROKES_TO_FEEL
        return gestures(self.turn, self.board, self.mat.pad, self.yes, self.no, has_felt)

    def _count_stroke(self) -> None:
        self._strokes += 1
        if self._strokes == _STROKES_TO_FEEL:
            self.refresh_guide()

    def refresh_guide(self) -> None:
        is_reveal = self.turn.phase == "claimed"
        self.long_pause.setInterval(motion.SHORT_PAUSE_MS if is_reveal else motion.LONG_PAUSE_MS)
        super().refresh_guide()
        self.mat.pad.invite(not self.is_guided)  # one hand is enough

    def ends_guide(self, event: Event) -> bool:
        is_over = event.name in ("put_back", "kept")
        return is_over and event.seat is not None and not self.players[event.seat].bot

    def escape(self) -> None:
        if not (self.offer.take_back() or self._handling.disarm()):
            super().escape()

    def clicked_nothing(self) -> None:
        if self.turn.phase == "claimed":
            self.play(Settle())
        elif not self._handling.disarm():
            super().clicked_nothing()

    def _show_turn(self, turn: TurnRow) -> None:
        player = self.players[turn.seat]
        is_story = turn.phase == "over" or self.is_waiting
        self.prompt.tell(self.prompt_text(), None if is_story else player)
        self._skip_story.setVisible(self.is_waiting)
        holding = turn.phase in ("first", "second") and not player.bot
        self.mat.show_sign(self.for_everyone(NO_PEEKING), len(self.players) > 1)
        self.mat.show_state(self._controls.caption(turn, self._is_bots_turn), holding)
        self._show_buttons()
        self.cover()
        waiting = turn.phase in ("claimed", "look_away", "over")
        self.suggested = self.mat.pad if holding else self.yes if waiting else self._first_hat()

    def _show_buttons(self) -> None:
        is_offered = self.offer.pixie is not None
        self._controls.show_buttons(self.turn, self._is_bots_turn, is_offered)
        self._handling.clear_rings()
        if is_offered:
            self.suggested = self.no
            self.refresh_guide()

    def _first_hat(self) -> Hat | Pixie | None:
        if self._easy:
            return next(iter(self.board.hats.values()), None)
        return next((pixie for pixie in self.board.pixies.values() if pixie.takes_focus()), None)

    def _say_yes(self) -> None:
        turn = self.turn
        if self.offer.pixie is not None:
            self.offer.confirm()
        elif turn.phase == "over":
            self.host.finish()
        elif turn.phase == "claimed":
            self.play(Settle())
        elif turn.phase == "look_away":
            self.play(StartFeeling(turn.seat))
        else:
            self.play(Claim(turn.seat, turn.bared[-1][0] if turn.bared else 0))

    def _say_no(self) -> None:
        turn = self.turn
        if self.offer.take_back():
            return
        if turn.phase != "first" or self._is_bots_turn:
            self.play(PutBack(turn.seat))
        elif turn.can_go_on:
            hatted = [row.place for row in self.models.hats.records() if row.where == "place"]
            self._handling.ring(hatted)
            self.suggested = self.board.pixies[hatted[0]]
            self.hint.tell(CHOOSE_ANOTHER)
            self._said_no_in = self.table.move
            self.refresh_guide()
        else:
            self.nudge(phrase("hats", "This is the last pixie, so it must fit!"))

    def _claim_unprompted(self, pixie: int) -> None:
        with unprompted(self) if self.answering is None else contextlib.nullcontext():
            self.play(Claim(self.turn.seat, pixie))

    def _hint_by_hand(self) -> None:
        super()._hint_by_hand()
        self.mat.pad.invite(not self.guide.isVisible())

    def _hint_unless_guided(self) -> None:
        if not self.is_guided:
            self._hint_by_hand()
