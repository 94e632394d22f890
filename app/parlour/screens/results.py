"""The end of a game: a podium with a place for everyone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity
from parlour.engine.rules import Result
from parlour.engine.setup import Player, Setup
from parlour.engine.text import Phrase, Text, listed, phrase
from parlour.family.records import Best
from parlour.screens.shell.navigator import Navigator
from parlour.ui.animation import motion
from parlour.ui.animation.confetti import Confetti
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.system.language import in_each, languages_of
from parlour.ui.widgets.buttons import HOME, PRESS_GREEN, Button

PLAY_AGAIN = phrase("results", "Play again")
_STEP_COLOURS = (theme.SUN, theme.SILVER, theme.BRONZE)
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
    """The podium. On a game night, `onward` takes the place of "Play again"."""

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
    ) -> None:
        super().__init__()
        self._navigator = parlour
        self.result = result
        self._next_step = PRESS_GREEN if onward else _AGAIN_OR_HOME
        codes = languages_of(setup.players, parlour.family_language)
        self.label = title or in_each(headline(setup, result, best), codes)
        head, podium, foot = layout.column(
            layout.inset(theme.STAGE, 70, top=52, bottom=26), 104, layout.REST, 124
        )
        banner = layout.place(head, 900, 104)
        Drawing(self, banner, partial(self._draw_banner, banner))
        Repeater(self, banner)
        ranked = sorted(range(len(setup.players)), key=lambda seat: result.places[seat])
        # The best in the middle, as on a podium.
        order = ranked[1::2][::-1] + ranked[::2]
        for seat, room in zip(
            order, layout.row(podium, *[layout.Share(most=250)] * len(order)), strict=True
        ):
            place, score = result.places[seat], game.score(result.scores[seat])
            step = _Step(self, setup.players[seat], place, score, game.score_art, room.width())
            step.setPos(room.center().x(), room.bottom())
            motion.pop_in(step, motion.STAGGER_MS * (len(order) - ranked.index(seat)))
        if len(order) < 4:
            for room in layout.row(podium, 120, layout.REST, 120)[::2]:
                Sprite(self, "common/host", 0.9).setPos(room.center().x(), room.bottom() + 10)
        home, again, change = layout.row(
            layout.inset(foot, 20, top=36), 320, layout.REST, 320, gap=30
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
            self.suggested = Button(self, again, PLAY_AGAIN, "again", rematch, theme.GO, 42)
            label, area = (
                phrase("results", "Change players"),
                layout.inset(change, top=10, bottom=6),
            )
            Button(self, area, label, "people", partial(parlour.set_up, game), theme.CREAM, 26)
        Confetti(self)
        sound.play("cheer")

    def prompt_text(self) -> Text:
        return listed(self.label, self._next_step)

    def escape(self) -> None:
        self._navigator.go_home()

    def _draw_banner(self, banner: QRectF, painter: QPainter) -> None:
        paint.sign(painter, banner, 7, 10)
        draw_text(painter, layout.inset(banner, 44, 12), self.label, 58, theme.CREAM)


class _Step(Piece):
    """One step of the podium. Its origin is on the floor."""

    def __init__(
        self, owner: Piece, player: Player, place: int, score: Text, token: str, width: float
    ) -> None:
        self._height = max(150, 270 - 40 * (place - 1))
        super().__init__(
            owner, QRectF(-width / 2, -self._height - 200, width, self._height + 200), 30
        )
        self._player, self._place, self._score, self._token = player, place, score, token
        ranked = phrase("results", "Place {place}: {name}").fill(place=place, name=player.title)
        self.label = listed(ranked, score)

    def draw(self, painter: QPainter) -> None:
        block = layout.column(layout.inset(self.area, 5), self._height, align="end")[0]
        colour = _STEP_COLOURS[self._place - 1] if self._place <= 3 else theme.PAPER
        radius = 70 if self._place == 1 else 58
        head = QPointF(0, block.top() - radius - 4)
        if self._place == 1:
            paint.glow(painter, head, 124, theme.WHITE)
        paint.panel(painter, block, 22, colour, 8)
        paint.avatar(painter, self._player, head, radius)
        if self._place == 1:
            art.draw(painter, "home/crown", 0, head.y() - radius + 12, 1, -6)
        medal, name, score = layout.column(layout.inset(block, 8, top=2), 68, 40, 40, gap=-2)
        paint.disc(painter, medal.center(), 28, theme.CREAM, paint.pen(theme.darker(colour), 3))
        draw_text(painter, layout.place(medal, 50, 50), str(self._place), 38)
        draw_text(painter, name, self._player.title, 30, shorten=True)
        draw_text(painter, score, self._score, 23, bold=False)
        if self._height >= 230:
            art.fit(painter, self._token, layout.inset(block, top=146).center(), 70)
