"""The end of a game: a place, a prize and a true word of praise for everyone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity
from parlour.engine.recap import PLAYED_ON, Recap
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, Text, listed, phrase
from parlour.family.records import Best
from parlour.family.village_things import Thing
from parlour.screens.results_card import Card
from parlour.screens.shell.navigator import Navigator
from parlour.ui.animation import motion
from parlour.ui.animation.confetti import Confetti
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.dealing import dealer
from parlour.ui.play.ending import Ending, count_out
from parlour.ui.play.guide import Gesture, Guide
from parlour.ui.system.language import in_each, languages_of
from parlour.ui.widgets.buttons import HOME, PRESS_GREEN, Button

PLAY_AGAIN = phrase("results", "Play again")
_AGAIN_OR_HOME = phrase("results", "Press the green button to play again, or the house to go home.")


class Onward(NamedTuple):
    label: Text
    go: Callable[[], None]


def headline(setup: Setup, result: Result, best: Best | None) -> Phrase:
    names = [setup.players[seat].title for seat in result.winners]
    if len(setup.players) == 1:
        if best and best.is_new:
            return phrase("results", "A new best, {name}!").fill(name=names[0])
        if best and best.score:
            return phrase("results", "Your best so far is {score}.").fill(score=best.score)
        return phrase("results", "Keep practising, {name}!").fill(name=names[0])
    if len(names) == len(setup.players):
        return phrase("results", "A tie! You all share first place.")
    if len(names) == 1:
        return phrase("results", "{name} wins!").fill(name=names[0])
    if len(names) == 2:
        return phrase("results", "{one} and {other} win together!").fill(
            one=names[0], other=names[1]
        )
    return phrase("results", "%n player(s) win together!", "", len(names))


class Results(Page):
    """On a game night, `onward` takes the place of "Play again".

    `gifts` are what the game has brought to the villages, by seat.
    """

    def __init__(
        self,
        parlour: Navigator,
        game: Activity,
        setup: Setup,
        result: Result,
        best: Best | None = None,
        onward: Onward | None = None,
        title: Text = "",
        other: Onward | None = None,
        recap: Recap | None = None,
        gifts: Mapping[int, Sequence[Thing]] | None = None,
    ) -> None:
        super().__init__()
        self._navigator = parlour
        self.result = result
        self._next_step = PRESS_GREEN if onward else _AGAIN_OR_HOME
        codes = languages_of(setup.players, parlour.family_language)
        seats = len(setup.players)
        recap = recap or Recap((PLAYED_ON,) * seats, ((),) * seats)
        self.label = title or in_each(recap.headline or headline(setup, result, best), codes)
        self._again = partial(
            Results, parlour, game, setup, result, best, onward, title, other, recap, gifts
        )
        self._game, self._said = game, list[Text]()
        head, middle, foot = layout.column(
            layout.inset(theme.STAGE, 24, top=14, bottom=20), 88, layout.REST, 104
        )
        banner = layout.place(head, 1020, 88)
        Drawing(self, banner, partial(self._draw_banner, banner))
        Repeater(self, banner)
        self.cards: dict[int, Card] = {}
        self._lay_cards(layout.inset(middle, top=46, bottom=6), setup, recap, gifts)
        home, again, change = layout.row(
            layout.inset(foot, 66, top=16), 320, layout.REST, 320, gap=30
        )
        Button(
            self, layout.inset(home, top=10, bottom=6), HOME, "home", parlour.go_home, theme.CREAM
        )
        if onward:
            area = layout.inset(again | change, end=130 if other else 60)
            if other:
                more = layout.place(change, 88, 88, "end")
                Button(self, more, other.label, "bed", other.go, theme.CREAM)
            self.suggested = Button(self, area, onward.label, "play", onward.go, theme.GO, 42)
        else:
            rematch = partial(parlour.start, game, game.rematch(setup))
            dealer(self, game, partial(game.rematch, setup))()
            self.suggested = Button(self, again, PLAY_AGAIN, "again", rematch, theme.GO, 42)
            label, area = (
                phrase("results", "Change players"),
                layout.inset(change, top=10, bottom=6),
            )
            Button(self, area, label, "people", partial(parlour.set_up, game), theme.CREAM, 26)
        Confetti(self)
        sound.play("cheer")

    def prompt_text(self) -> Text:
        return listed(self.label, *self._said, self._next_step)

    def escape(self) -> None:
        self._navigator.go_home()

    def _lay_cards(
        self, area: QRectF, setup: Setup, recap: Recap, gifts: Mapping[int, Sequence[Thing]] | None
    ) -> None:
        game, result, seats = self._game, self.result, len(setup.players)
        ending: Ending = game.load_ending() if game.load_ending else Ending()
        self.backdrop = ending.backdrop
        ranked = sorted(range(seats), key=result.places.__getitem__)
        rooms = layout.row(area, *[layout.Share(most=760 if seats == 1 else 440)] * seats, gap=14)
        things = []
        for seat, room in zip(ranked, rooms, strict=True):
            place = None if result.is_shared or seats == 1 else result.places[seat]
            card = self.cards[seat] = Card(
                self, room, setup.players[seat], place, recap.praise[seat]
            )
            things.append(
                ending.pieces(card, card.winnings, result.scores[seat], recap.winnings[seat])
            )

        def show_scores(counted: int) -> None:
            is_counting = ending.counts_up and counted < max(map(len, things))
            for seat, card in self.cards.items():
                score = result.scores[seat]
                card.score.change(game.score(min(counted, score) if is_counting else score))

        counted_at = count_out(self, things, show_scores) + motion.COUNT_MS
        for number, (seat, card) in enumerate(self.cards.items()):
            player, delay = setup.players[seat], counted_at + number * motion.STAGGER_MS
            card.award(delay)
            self._said += [] if player.bot else [player.title, recap.praise[seat]]
            if gifts and gifts.get(seat):
                card.give(gifts[seat], partial(self._visit, player.member), delay + motion.WALK_MS)
                self._said.append(card.prize.label)
            else:
                card.give_treat(seat, delay + motion.WALK_MS)
        self._invite_to_village(setup, gifts or {}, counted_at + 2 * motion.WALK_MS)

    def _invite_to_village(
        self, setup: Setup, gifts: Mapping[int, Sequence[Thing]], delay: int
    ) -> None:
        """The hand shows the way to whoever has never been there."""
        taps = []
        for seat, card in self.cards.items():
            member = self._navigator.store.family.find(setup.players[seat].member)
            if gifts.get(seat) and member and not member.village:
                taps.append(Gesture("tap", card.prize.middle(), ""))
        self.guide = Guide(self)
        if taps:
            show = partial(self.guide.demonstrate, taps)
            motion.animate(self, "invite", 1, lambda _: None, show, delay)

    def _visit(self, number: int | None) -> None:
        parlour, again, game = self._navigator, self._again, self._game

        def come_back() -> None:
            with motion.still():  # the present has been opened
                parlour.show_page(again(), game)

        if member := parlour.store.family.find(number):
            from parlour.screens.village.page import Village  # late, for a quick start

            parlour.show_page(Village(parlour, member, come_back), None)

    def _draw_banner(self, banner: QRectF, painter: QPainter) -> None:
        paint.sign(painter, banner, 7, 9)
        draw_text(painter, layout.inset(banner, 44, 8), self.label, 52, theme.CREAM)
