"""One player's village, where everything can be poked and moved."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, listed, phrase
from parlour.family import village
from parlour.family.village_things import Thing
from parlour.screens.shell.navigator import Navigator
from parlour.screens.village.pieces import Inhabitant, restack, sowing
from parlour.storage.family import Member
from parlour.ui.animation import motion
from parlour.ui.audio import narrator
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.page import Page, corner_of
from parlour.ui.canvas.piece import Drawing, Piece, Pointer, Sprite
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.commands import Command, Request
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.widgets.buttons import BACK, round_button

_HOW = phrase("village", "Poke things, and move them about. Every game brings something new.")
_HELD = phrase("village", "The arrow keys move it. Press Enter to put it down.")
_MOST_SPARKLES = 8
_IN_A_FRAME = 2  # things


class ThingRow(Record, frozen=True):
    thing: Thing
    place: tuple[int, int]
    is_new: bool


class Village(Page):
    backdrop = "village/meadow"

    def __init__(self, parlour: Navigator, member: Member, back: Callable[[], None]) -> None:
        super().__init__()
        self._navigator, self._member, self._back = parlour, member, back
        self.label = phrase("village", "{name}, this is your village!").fill(
            name=member.as_player().title
        )
        self.inhabitants: dict[int | str, Inhabitant] = {}
        self._chosen: Inhabitant | None = None  # the last poked, which a click on the grass calls
        _Ground(self, self._call_to)
        self._sign = layout.place(layout.inset(theme.STAGE, top=12), 540, 68, down="start")
        self.notice_area = layout.inset(self._sign, -160)
        Drawing(self, self._sign, self._draw_sign).setZValue(layers.CORNER_BUTTON)
        corner = corner_of(theme.STAGE, "start", 25, 17)
        self.suggested = round_button(self, corner.x(), corner.y(), BACK, "back", back, theme.GO)
        self.suggested.setZValue(layers.CORNER_BUTTON)
        self._arrivals = 0
        self.things = RecordModel(ThingRow)
        self.things.follow(self._show_thing)
        rows = [
            ThingRow(
                one.key,
                one.name,
                one,
                member.village.get(one.key, one.home),
                one.key not in member.village,
            )
            for one in village.things_of(member)
        ]
        motion.spread(self, "filling", self._filling(rows))
        seen = {row.thing.key: row.place for row in rows if row.is_new}
        village.keep_places(parlour.store, member.number, seen)

    def prompt_text(self) -> Text:
        return listed(self.label, _HOW)

    def shown(self) -> None:
        self._navigator.use_language(self._member.language)

    def escape(self) -> None:
        if not self._put_down():
            self._back()

    def obey(self, request: Request) -> bool:
        focused = self.suggested
        if request.command in (Command.NEXT, Command.PREVIOUS):
            self._put_down()
        elif request.command is Command.PRESS and isinstance(focused, Inhabitant):
            if not (request.is_repeat or self._put_down()):
                self._poke(focused)
                focused.is_held = True
                focused.setScale(1.15)
                narrator.announce(_HELD)
            return True
        return False

    def _put_down(self) -> bool:
        held = [one for one in self.inhabitants.values() if one.is_held]
        for one in held:
            one.is_held = False
            one.setScale(1)
        return bool(held)

    def _filling(self, rows: Sequence[ThingRow]) -> Iterator[None]:
        """A few at a time, so that a full village opens as quickly as a new one."""
        for count in range(_IN_A_FRAME, len(rows) + _IN_A_FRAME, _IN_A_FRAME):
            self.things.publish(rows[:count])
            yield
        restack(self.inhabitants.values())
        yield
        yield from sowing(self, village.wildflowers_of(self._member))

    def _show_thing(self, row: ThingRow) -> None:
        one = Inhabitant(self, row.thing, QPointF(*row.place), partial(self._keep, row.thing))
        one.on_click = partial(self._poke, one)
        one.setZValue(one.home.y())
        self.inhabitants[row.key] = one
        if row.is_new and self._arrivals < _MOST_SPARKLES:
            self._arrivals += 1
            motion.pop_in(one, motion.FLIGHT_MS + motion.STAGGER_MS * self._arrivals)
            Sprite(one, "common/sparkle", 1.3).setPos(one.area.topRight() + QPointF(-6, 14))

    def _poke(self, one: Inhabitant) -> None:
        self._put_down()
        self._chosen = one
        one.poke()
        narrator.announce(one.label)

    def _call_to(self, place: QPointF) -> None:
        if self._chosen:
            self._chosen.send_to(place)
        self._chosen = None

    def _keep(self, thing: Thing, place: QPointF) -> None:
        self._chosen = None
        restack(self.inhabitants.values())
        places = {thing.key: (round(place.x()), round(place.y()))}
        village.keep_places(self._navigator.store, self._member.number, places)

    def _draw_sign(self, painter: QPainter) -> None:
        paint.sign(painter, self._sign, 5, 7)
        face, words = layout.row(layout.inset(self._sign, end=26), 72, layout.REST)
        paint.avatar(painter, self._member.as_player(), face.center(), 36)
        draw_text(painter, layout.inset(words, 6, 6), self.label, 30, theme.CREAM)


class _Ground(Piece):
    is_spoken = False
    pointer_shape = Qt.CursorShape.ArrowCursor

    def __init__(self, owner: Piece, clicked: Callable[[QPointF], None]) -> None:
        super().__init__(owner)
        self.set_area(QRectF(theme.STAGE))
        self._clicked = clicked

    def takes_input(self) -> bool:
        return True

    def takes_focus(self) -> bool:
        return False

    def hover(self, pointer: Pointer | None) -> None:
        """It has nothing to repaint."""

    def press(self, pointer: Pointer) -> None:
        self._clicked(pointer.at)
