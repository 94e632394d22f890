"""One player at the end of a game: their place, what they won, what they did well, their prize."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, listed, phrase
from parlour.family.village_things import Thing
from parlour.screens.village.pieces import area_of, draw_thing
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button
from parlour.ui.widgets.label import Label

_FOR_THE_VILLAGE = phrase("results", "New in your village: {things}")
# Of their drawings.
_ROSETTE, _CROWN = QRectF(-40, -40, 80, 102), QRectF(-50, -70, 100, 80)
_TREATS = ("cupcake", "lollipop", "doughnut", "balloon", "ice-cream", "cookie")


class Card(Piece):
    """`place` is None where nobody has beaten anybody."""

    def __init__(
        self, owner: Piece, area: QRectF, player: Player, place: int | None, praise: Text
    ) -> None:
        super().__init__(owner, area, 24)
        self._player, self._place = player, place
        ranked = phrase("results", "Place {place}: {name}").fill(
            place=place or 1, name=player.title
        )
        self.label = ranked if place else player.title
        self._board = layout.inset(area, top=60)
        self._name, score, self.winnings, words, self._prize = layout.column(
            layout.inset(self._board, 10, top=50, bottom=12), 38, 30, layout.REST, 92, 100, gap=2
        )
        self.score = Label(self, score, "", 22, theme.SOFT_INK)
        Label(
            self,
            layout.inset(words, min(14, area.width() / 40)),
            praise,
            23 if area.width() > 260 else 20,
        )
        self._head = QPointF(area.center().x(), self._board.top() - 4)

    def award(self, delay: int) -> None:
        """Pin the rosette on, and crown a winner."""
        rosette = Drawing(self, _ROSETTE, self._draw_rosette, 2)
        rosette.setPos(self._head + QPointF(min(84, self.area.width() / 2 - 24), 2))
        motion.pop_in(rosette, delay)
        if self._place == 1:
            crown = Drawing(self, _CROWN, _draw_crown, 4)
            crown.setPos(self._head - QPointF(0, 42))
            motion.pop_in(crown, delay)

    def give(self, things: Sequence[Thing], visit: Callable[[], None], delay: int) -> None:
        self.prize = _Prize(
            self, layout.place(self._prize, min(330, self._prize.width()), 94), things, visit
        )
        self.prize.unwrap(delay)

    def give_treat(self, seat: int, delay: int) -> None:
        """For whoever has no village."""
        name = f"pictures/{_TREATS[seat % len(_TREATS)]}"
        treat = Drawing(self, paint.centred(84, 84), lambda p: art.fit(p, name, QPointF(), 80))
        treat.setPos(self._prize.center())
        motion.pop_in(treat, delay)

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self._board, 28, lip=7)
        paint.avatar(painter, self._player, self._head, 52)
        draw_text(painter, self._name, self._player.title, 30, shorten=True)

    def _draw_rosette(self, painter: QPainter) -> None:
        art.draw(painter, "pixies/rosette", scale=0.8)
        if self._place:
            draw_text(painter, paint.centred(40, 44), str(self._place), 30)
        else:
            art.fit(painter, "pixies/heart", QPointF(), 30)


def _draw_crown(painter: QPainter) -> None:
    art.draw(painter, "home/crown", 0, 0, 0.75, -6)


class _Prize(Button):
    """A present that opens. Pressing it leads to the village."""

    def __init__(
        self, owner: Piece, area: QRectF, things: Sequence[Thing], visit: Callable[[], None]
    ) -> None:
        label = _FOR_THE_VILLAGE.fill(things=listed(*(thing.name for thing in things)))
        super().__init__(owner, area, label, "", visit, theme.SUN)
        self._things = things
        self._is_wrapped = True
        self.has_tooltip = True

    def unwrap(self, delay: int) -> None:
        def opened() -> None:
            self._is_wrapped = False
            self.update()
            motion.hop(self, 2)

        motion.animate(self, "unwrap", 1, lambda _: None, opened, delay)

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        if self._is_wrapped:
            art.fit(painter, "pixies/gift", room.center(), room.height())
            return
        *cells, arrow = layout.row(room, *[layout.Share(most=110)] * len(self._things), 30)
        art.fit(painter, "next", arrow.center(), 28)
        for thing, cell in zip(self._things, cells, strict=True):
            whole = area_of(thing)
            scale = min(2, cell.width() / whole.width(), cell.height() / whole.height())
            painter.save()
            painter.translate(cell.center() - whole.center() * scale)
            painter.scale(scale, scale)
            draw_thing(painter, thing)
            painter.restore()
