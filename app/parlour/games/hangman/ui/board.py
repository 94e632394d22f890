"""The unit, its tray and its signs, kept in step with the models. It takes no decisions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from parlour.engine.setup import Setup
from parlour.games.hangman import options
from parlour.games.hangman.logic.little_ones import LONGEST_WORD
from parlour.games.hangman.state import Clue
from parlour.games.hangman.ui import unit
from parlour.games.hangman.ui.clue import ClueCard
from parlour.games.hangman.ui.guesser_side import GuesserSide
from parlour.games.hangman.ui.model import HangmanModels
from parlour.games.hangman.ui.setter.side import SetterSide
from parlour.games.hangman.ui.tray import Key, Tray
from parlour.ui.animation import motion
from parlour.ui.animation.turn_around import swing_round
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.input.drag import Target
from parlour.ui.widgets.prompts import Prompt
from parlour.words.languages import languages

Side = TypeVar("Side", SetterSide, GuesserSide)
Row = TypeVar("Row")


class Hands(NamedTuple):
    """What the board's pieces ask of the scene."""

    type_letters: Callable[[str], None]
    pick_up: Callable[[Key], Sequence[Target] | None]
    spell: Callable[[str], object]
    go_on: Callable[[], object]
    pick_picture: Callable[[], object]
    next_language: Callable[[], object]
    faced: Callable[[], None]  # the unit has come to rest, showing the other side
    pick_listed: Callable[[], object] | None = None


class Board:
    def __init__(self, owner: Piece, models: HangmanModels, setup: Setup, hands: Hands) -> None:
        self._owner, self._models, self._setup, self._hands = owner, models, setup, hands
        self._clue: ClueCard | None = None
        self._clue_shown: tuple[Clue, bool, str] | None = None
        self._facing: tuple[type[Piece], int] | None = None  # the side that shows, and its round
        self._colours = unit.PAINTWORK[0]
        self._unit = Drawing(owner, unit.BODY, lambda p: unit.draw_body(p, self._colours), 30)
        self.side: SetterSide | GuesserSide | None = None
        self.is_swinging = False
        self.has_languages: Callable[[str], bool] = lambda code: False  # other than this one
        self.tray = Tray(owner, hands.type_letters, hands.pick_up)
        self.prompt = Prompt(owner, 1000)
        models.lower_rack.follow(
            self._for(SetterSide, SetterSide.show_tile), self._for(SetterSide, SetterSide.drop_tile)
        )
        models.round.follow(self._for(SetterSide, lambda side, row: side.show_rack(row.is_long)))
        models.round.follow(self._for(GuesserSide, GuesserSide.show_round))
        models.upper_rack.follow(self._for(GuesserSide, GuesserSide.show_tile))
        models.sides.follow(
            self._for(GuesserSide, lambda side, _: side.show_sides(models.sides.records()))
        )
        models.letters.follow(self.tray.mark)

    def turn_to_the_round(self) -> bool:
        """Swing the unit round if the round calls for its other side. True if it is at rest."""
        if self.side is None:
            self._face()
        elif self._facing != self._side_wanted() and not self.is_swinging:
            self.is_swinging = True
            swing = partial(swing_round, self._unit, self._face)
            if isinstance(self.side, SetterSide):
                self.side.climb(swing)
            else:
                swing()
        return not self.is_swinging

    def cover(self, covered: bool) -> None:
        if isinstance(self.side, SetterSide):
            self.side.word.setVisible(not covered)

    def show_phase(self, has_letters: bool, reminder: str = "") -> None:
        """`reminder` is a picture of the word, for its setter."""
        now = self._models.round.record()
        letters = self._models.letters.records() if has_letters else []
        self.tray.fill(letters, self._colours, now.phase == "guessing", bool(now.few_letters))
        self._follow_the_word()
        clue = Clue(picture=reminder) if reminder else replace(now.clue, article="")
        self._show_clue(clue, bool(now.few_letters or reminder))
        if isinstance(self.side, SetterSide):
            self.side.show_waiting(now.phase == "look_away")
            self.side.show_language(
                now.language,
                self._hands.next_language if self.has_languages(now.language) else None,
            )

    def _show_clue(self, clue: Clue, is_helped: bool) -> None:
        has_room = len(self._models.upper_rack.records()) <= LONGEST_WORD
        is_big = bool(clue.picture) and is_helped and has_room
        wanted = (clue, is_big, self._models.round.record().language)
        if wanted != self._clue_shown:
            self._clue_shown = wanted
            if self._clue:
                self._clue.remove()
            self._clue = None if clue == Clue() else ClueCard(self._owner, *wanted)
            if self._clue:
                self._clue.appear_in_turn()
        line = layout.column(layout.inset(theme.STAGE, 99, 12), 62)[0]
        is_shared = clue != Clue() and not clue.picture
        area = layout.row(line, 610, align="start")[0] if is_shared else layout.row(line, 1000)[0]
        self.prompt.set_area(paint.centred(area.width(), area.height()))
        self.prompt.setPos(area.center())

    def _face(self) -> None:
        """Show the side of the unit that the round calls for."""
        now, models, setup = self._models.round.record(), self._models, self._setup
        if self.side:
            self.side.remove()
        self.is_swinging = False
        self._facing = self._side_wanted()
        self._colours = unit.PAINTWORK[now.setting_side % len(unit.PAINTWORK)]
        self._unit.update()
        with motion.still():
            if self._facing[0] is SetterSide:
                asks = (self._hands.spell, self._hands.go_on, self._hands.pick_picture)
                masked = bool(options.MASKED.read(setup.options))
                guesser, others = setup.players[now.guesser], now.other_guessers
                self.side = SetterSide(
                    self._unit, guesser, *asks, masked, self._hands.pick_listed, others
                )
                self.side.show_rack(now.is_long)
                for tile in models.lower_rack.records():
                    self.side.show_tile(tile)
            else:
                picture = str(options.PICTURE.read(setup.options))
                self.side = GuesserSide(self._unit, setup.players, picture, self._colours)
                self.side.show_round(now)
                for tile in models.upper_rack.records():
                    self.side.show_tile(tile)
                self.side.show_sides(models.sides.records())
        self._follow_the_word()
        self._hands.faced()

    def _follow_the_word(self) -> None:
        """The racks and the letters run the way that its language does, whatever the app's is."""
        is_right_to_left = languages()[self._models.round.record().language].is_right_to_left
        self.tray.keep_letters_running(is_right_to_left)
        if self.side:
            self.side.word.keep_direction(is_right_to_left)

    def _side_wanted(self) -> tuple[type[Piece], int]:
        now = self._models.round.record()
        return SetterSide if now.phase in ("look_away", "setting") else GuesserSide, now.number

    def _for(self, kind: type[Side], show: Callable[[Side, Row], None]) -> Callable[[Row], None]:
        """Pass rows to a side of this kind. One that is on its way out stays as it was."""

        def pass_on(row: Row) -> None:
            if isinstance(self.side, kind) and self._side_wanted() == self._facing:
                show(self.side, row)

        return pass_on
