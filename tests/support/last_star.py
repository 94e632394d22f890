"""Last Star, a tiny game for two, made by following "Adding a game" in docs/architecture.md.

Players take one or two of five stars in turn, and whoever takes the last one wins.
"""

from functools import partial

from msgspec import Struct

from parlour.engine.game import BoxLid, Game, RulePage
from parlour.engine.rules import NOT_YOUR_TURN, Due, Event, Outcome, Result, require
from parlour.engine.text import phrase
from parlour.ui.canvas import layout
from parlour.ui.drawing import theme
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.play.scene import TableScene
from parlour.ui.widgets.buttons import Button


class State(Struct, frozen=True):
    stars: int
    seat: int


class Take(Struct, frozen=True):
    seat: int
    count: int


class Rules:
    state_type = State

    def start(self, setup, seed):
        return State(5, setup.first)

    def apply(self, state, action):
        require(action in self.choices(state, action.seat), NOT_YOUR_TURN)
        return Outcome(State(state.stars - action.count, 1 - state.seat), (Event("took"),))

    def view(self, state, viewer):
        return state

    def choices(self, state, seat):
        return [Take(seat, n) for n in (1, 2) if seat == state.seat and n <= state.stars]

    def in_charge(self, state):
        return state.seat

    def deadline(self, state):
        return None

    def result(self, state):
        return None if state.stars else Result.ranking([state.seat, 1 - state.seat], 1)


class TakeRow(Record, frozen=True):
    action: Take


class Scene(TableScene):
    goal = phrase("last star", "Take the last star!")

    def __init__(self, table, host):
        super().__init__(table, host)
        self.takes = RecordModel(TakeRow)
        line = layout.place(theme.STAGE, 800, 120)
        ListView(
            self, self.takes, lambda rows: layout.row(line, *[300] * len(rows), gap=20), self.button
        )
        self.lay_out()

    def button(self, owner, row, area):
        return Button(owner, area, row.label, "star", partial(self.play, row.action))

    def publish(self):
        view = self.table.view()
        counts = range(1, min(2, view.stars) + 1)
        self.takes.publish([TakeRow(n, f"Take {n}", Take(view.seat, n)) for n in counts])

    def cover(self):
        """Nothing is secret."""

    def gestures(self):
        return ()

    def ends_guide(self, event):
        return True


TITLE = phrase("last star", "Last Star")
GAME = Game(
    key="star",
    title=TITLE,
    box=BoxLid("hats/box", theme.SUN, theme.NIGHT),
    rules=Rules(),
    seats=range(2, 3),
    first_question=phrase("last star", "First?"),
    first_badge=phrase("last star", "First"),
    score=lambda count: phrase("last star", "%n star(s)", "", count),
    score_art="icons/star",
    pages=(RulePage("home/night-page", TITLE, Scene.goal),),
    load_scene=lambda: Scene,
    bots={"easy": lambda view, choices, dice: Due(500, dice.pick(choices))},
)
