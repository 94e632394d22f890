"""A whole screen, or something laid over one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.system import garbage


class Page(Piece):
    backdrop = "home/wall"
    takes_text = False  # so that dead keys and input methods compose

    def __init__(self) -> None:
        super().__init__(None)
        self.suggested: Piece | None = None  # where the keyboard's focus should go next
        self.globe_at: QPointF | None = QPointF(1224, 48)  # the window puts its globe here
        # The move during which the gesture in hand began, if the page counts moves.
        self.answering: int | None = None

    def moment(self) -> int | None:
        return None

    def prompt_text(self) -> Text:
        """What is read out when the page appears."""
        return self.label

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. True if the page took it."""
        return False

    def touchable(self) -> list[Piece]:
        """From the back to the front."""
        return [piece for piece in self.walk() if piece.is_touchable()]

    def shown(self) -> None:
        """It is on top, for the first time or again."""

    def hidden(self) -> None:
        """It is covered, or about to go."""

    def fitted(self) -> None:
        """The window's size has changed."""

    def settings_changed(self) -> None:
        """By a shortcut."""

    def escape(self) -> None:
        """Esc was pressed."""

    def window_left(self) -> None:
        """Another window has the focus."""

    def in_use(self) -> None:
        """Someone is dragging, rubbing or pressing keys, whether or not it makes a move."""
        garbage.postpone()

    def clicked_nothing(self) -> None:
        """A press hit no piece."""

    def key_released(self, event: QKeyEvent) -> None:
        """For pages that care what is held down."""

    def typed(self, text: str) -> None:
        """Characters from the keyboard or an input method, if it takes text."""


class Overlay(Page):
    """A titled sheet over a veil. Its parts are placed round the middle of the stage."""

    def __init__(self, title: Text, width: float, height: float) -> None:
        super().__init__()
        self.title = self.label = title
        self.on_close: Callable[[], None] = self.remove  # the stage puts its own here
        self.sheet = paint.centred(width, height)
        self.setPos(theme.STAGE.center())
        self.globe_at = self.sheet.topLeft() + QPointF(54, 54)
        far = paint.centred(20_000, 20_000)
        shade = theme.see_through(theme.NIGHT, 0.66)
        veil = Drawing(self, far, lambda painter: painter.fillRect(far, shade))
        veil.setCacheMode(self.CacheMode.NoCache)
        self.background = Drawing(self, self.sheet, self._draw_sheet)

    def appear(self) -> None:
        """The veil falls at once: to fade it would repaint the whole window in every frame."""
        for part in self.parts[1:]:
            motion.fade_in(part)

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
        heading = QRectF(sheet.left() + 96, sheet.top() + 26, sheet.width() - 192, 64)
        draw_text(painter, heading, self.title, 42, shorten=isinstance(self.title, str))
        self.draw_content(painter)
