"""A whole screen, or something laid over one."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.setup import Value
from parlour.engine.text import Text
from parlour.ui.animation import fidget, motion
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input import commands
from parlour.ui.input.commands import Request
from parlour.ui.system import garbage

CORNER_BUTTON = 62
_NOTICE_HEIGHT = 76
NOTICE_STRIP = layout.column(layout.inset(theme.STAGE, 96, 8), _NOTICE_HEIGHT)[0]  # along the top
_LARGEST_THAT_FADES = 0.4 * theme.STAGE.width() * theme.STAGE.height()
_JUST_SEEN = 0.02  # so that a sheet is drawn as it opens, and not in the middle of its fade


class Page(Piece):
    """What fills the stage. Most of its methods are hooks, which the stage calls."""

    backdrop = "home/wall"
    takes_text = False  # so that dead keys and input methods compose

    def __init__(self) -> None:
        super().__init__(None)
        self.suggested: Piece | None = None  # where the keyboard's focus should go next
        self.globe_at: QPointF | None = corner_of(theme.STAGE, "end", 25, 17)  # None for no globe
        foot = layout.inset(theme.STAGE, 50, 20)
        self.notice_area = layout.column(foot, _NOTICE_HEIGHT, align="end")[0]
        self._waiting: list[Callable[[], object]] = []
        self.is_on_top = False
        # The move during which the gesture in hand began, if the page counts moves.
        self.answering: int | None = None

    def moment(self) -> int | None:
        """The number of the move that a press would answer, if the page counts moves."""
        return None

    def prompt_text(self) -> Text:
        """What is read out when the page appears."""
        return self.label

    def options_in_play(self) -> Mapping[str, Value]:
        """Of a game that has begun, so that the rule book fits it."""
        return {}

    def say_again(self) -> None:
        narrator.announce(self.prompt_text())

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. True if the page took it."""
        return False

    def touchable(self) -> list[Piece]:
        return in_reading_order([piece for piece in self.walk() if piece.is_touchable()])

    def when_on_top(self, act: Callable[[], object]) -> None:
        """Do it now, or else as soon as nothing lies over the page."""
        self._waiting.append(act)
        self.set_on_top(self.is_on_top)

    def set_on_top(self, is_on_top: bool) -> None:
        """For the stage."""
        self.is_on_top = is_on_top
        while self.is_on_top and self._waiting:
            self._waiting.pop(0)()

    def shown(self) -> None:
        """It is on top, for the first time or again."""

    def hidden(self) -> None:
        """It is covered, or about to go."""

    def fitted(self) -> None:
        """Follow the window, whose size has changed."""

    def escape(self) -> None:
        """Go one step back."""

    def window_left(self) -> None:
        """Another window has the focus."""

    def in_use(self) -> None:
        """Someone is dragging, rubbing or pressing keys, whether or not it makes a move."""
        garbage.postpone()
        fidget.hold_still()

    def clicked_nothing(self) -> None:
        """A press hit no piece."""

    def key(self, event: QKeyEvent) -> bool:
        """Take a key before it becomes a command or text. True if it used it."""
        return False

    def request_for(self, event: QKeyEvent) -> Request | None:
        """The command that a key stands for on this page."""
        return commands.request_for(event)

    def key_released(self, event: QKeyEvent) -> None:
        """For pages that care what is held down."""

    def take_pad(self, request: Request) -> bool:
        """Take a gamepad's press or release before it is obeyed. True if it used it."""
        return False

    def typed(self, text: str) -> None:
        """Characters from the keyboard or an input method, if it takes text."""


def in_reading_order(pieces: list[Piece]) -> list[Piece]:
    """From the back to the front, except that numbered pieces stand together, in their order."""
    numbered = [piece for piece in pieces if piece.reading_order is not None]
    if not numbered:
        return pieces
    first, others = pieces.index(numbered[0]), [one for one in pieces if one.reading_order is None]
    numbered.sort(key=lambda piece: piece.reading_order or 0)
    return others[:first] + numbered + others[first:]


def corner_of(area: QRectF, side: layout.Side, across: float = 23, down: float = 23) -> QPointF:
    """The middle of a round button in one of the area's top corners."""
    room = layout.inset(area, across, down)
    return layout.place(room, CORNER_BUTTON, CORNER_BUTTON, side, "start").center()


class Repeater(Piece):
    """A place that says its page's prompt again when it is pressed. F2 does so for the keyboard."""

    is_spoken = False

    def __init__(self, owner: Piece, area: QRectF) -> None:
        super().__init__(owner, area)
        if type(self).draw is Piece.draw:  # or Qt would keep, and blend, a blank picture
            self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)

    def takes_input(self) -> bool:
        return voice.is_on()

    def takes_focus(self) -> bool:
        return False

    def activate(self) -> None:
        page = self.topLevelItem()
        assert isinstance(page, Page)
        page.say_again()


class Overlay(Page):
    """A titled sheet over a veil. Its parts are placed round the middle of the stage."""

    def __init__(self, title: Text, width: float, height: float) -> None:
        super().__init__()
        self.title = self.label = title
        self.on_close: Callable[[], None] = self.remove  # the stage puts its own here
        self.sheet = paint.centred(width, height)
        self.setPos(theme.STAGE.center())
        self.globe_at = corner_of(self.sheet, "start")
        self.body = layout.inset(self.sheet, 50, top=108, bottom=36)  # the room below the title
        far = paint.centred(20_000, 20_000)
        shade = theme.see_through(theme.NIGHT, 0.66)
        veil = Drawing(self, far, lambda painter: painter.fillRect(far, shade))
        veil.setCacheMode(self.CacheMode.NoCache)
        self.background = Drawing(self, self.sheet, self._draw_sheet)
        self._title_area = layout.column(layout.inset(self.sheet, 96, 26), 64)[0]
        Repeater(self, self._title_area)

    def appear(self) -> None:
        """The veil and a large sheet come at once: to fade would repaint most of the window."""
        if self.sheet.width() * self.sheet.height() <= _LARGEST_THAT_FADES:
            for part in self.parts[1:]:
                motion.fade_in(part, start=_JUST_SEEN)

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        if not self.removed:
            self.on_close()

    def close_then(self, then: Callable[[], object]) -> None:
        self.close()
        then()

    def draw_content(self, painter: QPainter) -> None:
        """What is printed on the sheet."""

    def _draw_sheet(self, painter: QPainter) -> None:
        sheet = self.sheet
        paint.panel(painter, sheet, 34, lip=7)
        paint.box(painter, paint.grown(sheet, -12), 24, None, paint.pen(theme.PAPER_EDGE, 2, True))
        draw_text(painter, self._title_area, self.title, 42, shorten=isinstance(self.title, str))
        self.draw_content(painter)
