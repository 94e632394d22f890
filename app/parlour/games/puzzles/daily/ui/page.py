"""One person's brain, medals and best, and the ghosts that they can race today."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player, Value
from parlour.engine.text import Text, phrase, sentences
from parlour.games.puzzles.daily import notes
from parlour.games.puzzles.daily.ui.brain import Brain
from parlour.games.puzzles.daily.ui.medals import medal_art
from parlour.games.puzzles.daily.ui.track import draw_ghost
from parlour.storage.family import LARGEST_FAMILY, Member
from parlour.storage.store import Store
from parlour.ui.audio import narrator, sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater, corner_of
from parlour.ui.canvas.piece import Drawing, Piece, Sprite
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import BACK, Button, round_button
from parlour.ui.widgets.label import Label

TODAYS = phrase("daily", "Today's puzzles")
AGAIN = phrase("results", "Play again")
GO_ON = phrase("menus", "Continue")
_FILL_IT = phrase("daily", "Every puzzle that you solve adds colour to your brain.")
_PRESS_GREEN = phrase("daily", "Press the green button to play.")
_DONE_TODAY = phrase("daily", "You have done today's puzzles. There is a new medal tomorrow.")
_RACE = phrase("daily", "Race a ghost")
_MEDAL_COUNTS = {
    "gold": lambda count: phrase("daily", "%n gold medal(s)", "", count),
    "silver": lambda count: phrase("daily", "%n silver medal(s)", "", count),
    "bronze": lambda count: phrase("daily", "%n bronze medal(s)", "", count),
}


class GhostRow(Record, frozen=True):
    player: Player
    points: int
    is_chosen: bool


class BrainPage(Page):
    backdrop = "puzzles/table"

    def __init__(
        self,
        store: Store,
        member: Member,
        is_begun: bool,
        play: Callable[[dict[str, Value]], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self.member, self._leave = member, leave
        own = member.notes.get(notes.KEY, {})
        self._today = notes.medal_on(own, date.today().toordinal())
        self.is_due = is_begun or not self._today
        self.label = _FILL_IT if self.is_due else _DONE_TODAY
        head, body = layout.column(
            layout.inset(theme.STAGE, 30, top=14, bottom=26), 96, layout.REST, gap=16
        )
        self._sign = self.notice_area = layout.place(head, 1020, 88)
        self._paper, side = layout.row(body, 780, layout.REST, gap=20)
        self._shelf, button = layout.column(side, layout.REST, 124, gap=24)
        Drawing(self, theme.STAGE, self._draw_panels, 0)
        Repeater(self, self._sign)
        back = corner_of(theme.STAGE, "start", 25, 17)
        round_button(self, back.x(), back.y(), BACK, "back", leave)
        rungs = notes.highest_rungs(own)
        Brain(self, notes.solved_in(own), rungs).setPos(self._paper.center() - QPointF(0, 14))
        medals, best, title, self._ghosts_room = layout.column(
            layout.inset(self._shelf, 12, 14), 150, 56, 40, layout.REST, gap=4
        )
        counts = notes.medals_in(own)
        for medal, cell in zip(
            reversed(notes.MEDALS), layout.row(medals, *[layout.REST] * 3), strict=True
        ):
            shown = Drawing(self, cell, partial(self._draw_medal, medal, counts[medal], cell), 0)
            shown.label = _MEDAL_COUNTS[medal](counts[medal])
        if own.get("best"):
            Label(
                self,
                best,
                phrase("results", "Your best so far is {score}.").fill(score=own["best"]),
                26,
                theme.FOREST,
            )
        # Another's ghost first, and the one who played last. A run that is begun keeps its own.
        self._rivals = sorted(
            (one for one in store.family.members[:LARGEST_FAMILY] if _run_of(one) and not is_begun),
            key=lambda one: (one.number == member.number, -one.notes[notes.KEY].get("day", 0)),
        )
        self._rival = self._rivals[0].number if self._rivals else None
        self.ghosts = RecordModel(GhostRow)
        self._publish()
        if self._rivals:
            Label(self, title, _RACE, 24, theme.SOFT_INK)
        else:
            Sprite(self, "common/host", 0.8).setPos(
                self._ghosts_room.center().x(), self._ghosts_room.bottom() - 10
            )
        ListView(self, self.ghosts, self._arrange, self._build)
        words = GO_ON if is_begun else AGAIN if self._today else TODAYS
        self.suggested = Button(
            self, button, words, "play", lambda: play({"rival": self._rival or 0}), theme.GO, 38
        )

    def prompt_text(self) -> Text:
        return sentences(self.label, _PRESS_GREEN)

    def escape(self) -> None:
        self._leave()

    def _publish(self) -> None:
        def row(one: Member) -> GhostRow:
            player, points = one.as_player(), _run_of(one)
            label = phrase("daily", "The ghost of {name} has %n point(s).", "", points)
            return GhostRow(
                one.number, label.fill(name=player.title), player, points, one.number == self._rival
            )

        self.ghosts.publish(list(map(row, self._rivals)))

    def _arrange(self, rows: list[GhostRow]) -> list[QRectF]:
        return layout.grid(
            self._ghosts_room, len(rows), max(1, min(5, len(rows))), layout.Share(most=130)
        )

    def _build(self, owner: Piece, row: GhostRow, area: QRectF) -> Piece:
        ghost = Drawing(owner, area, partial(_draw_rival, row, area), 4)
        ghost.label, ghost.has_tooltip, ghost.on_click = row.label, True, partial(self._choose, row)
        ghost.is_checked = row.is_chosen
        return ghost

    def _choose(self, row: GhostRow) -> None:
        """Pressing the chosen one again means no ghost."""
        sound.play("tap")
        self._rival = None if row.is_chosen else int(row.key)
        self._publish()
        if not row.is_chosen:
            narrator.announce(row.label)

    def _draw_medal(self, medal: notes.Medal, count: int, cell: QRectF, painter: QPainter) -> None:
        picture, number = layout.column(cell, layout.REST, 40)
        if medal == self._today:
            paint.glow(painter, picture.center() + QPointF(0, 4), 54, theme.SUN)
        painter.setOpacity(1 if count else 0.3)
        art.fit(painter, medal_art(medal), picture.center(), 100)
        painter.setOpacity(1)
        draw_text(painter, number, str(count), 30)

    def _draw_panels(self, painter: QPainter) -> None:
        paint.sign(painter, self._sign, 7, 9)
        face, words = layout.row(layout.inset(self._sign, end=36), 100, layout.REST)
        paint.avatar(painter, self.member.as_player(), face.center(), 46)
        draw_text(painter, layout.inset(words, 6, 10), self.label, 34, theme.CREAM)
        paint.panel(painter, self._paper, 34, theme.SKY)
        paint.panel(painter, self._shelf, 34)


def _run_of(member: Member) -> int:
    """The points of their latest run."""
    return sum(answer.points for answer in notes.latest_run(member.notes.get(notes.KEY, {})))


def _draw_rival(row: GhostRow, area: QRectF, painter: QPainter) -> None:
    if row.is_chosen:
        paint.box(painter, layout.inset(area, 3, 3), 20, theme.SUN)
    figure, points = layout.column(layout.inset(area, 4, 6), layout.REST, 28)
    radius = min(figure.width(), figure.height() / 1.1) / 2
    draw_ghost(painter, row.player, figure.center(), radius)
    draw_text(painter, points, str(row.points), 22)
    if row.is_chosen:
        paint.verdict(painter, figure.center() + QPointF(radius, -radius) * 0.72, 13, True)
