"""A game's rules, a picture to a page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Game
from parlour.engine.text import listed
from parlour.ui.audio import narrator
from parlour.ui.canvas.page import Overlay
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import BACK, DONE, NEXT, Button, close_button


class RuleBook(Overlay):
    def __init__(self, game: Game) -> None:
        super().__init__(game.title, 1140, 680)
        self._pages = game.pages
        self.number = 0
        close_button(self)
        self._back = Button(self, QRectF(-520, 226, 230, 72), BACK, "back", lambda: self._turn(-1))
        self._next = Button(
            self, QRectF(290, 226, 230, 72), NEXT, "next", lambda: self._turn(1), theme.GO
        )
        self.suggested = self._next
        self._turn(0)

    def _turn(self, by: int) -> None:
        if self.number + by == len(self._pages):
            self.close()
            return
        self.number += by
        is_last = self.number == len(self._pages) - 1
        self._back.setVisible(self.number > 0)
        self._next.change(*((DONE, "tick") if is_last else (NEXT, "next")))
        self.background.update()
        page = self._pages[self.number]
        self.label = listed(page.title, page.text)
        if by:
            narrator.announce(self.label)

    def draw_content(self, painter: QPainter) -> None:
        page = self._pages[self.number]
        painter.save()
        painter.translate(-520, -212)
        (page.load_painter() if page.load_painter else art.draw)(painter, page.art)
        painter.restore()
        draw_text(painter, QRectF(40, -216, 480, 96), page.title, 38, theme.FOREST, align="left")
        draw_text(painter, QRectF(40, -116, 480, 300), page.text, 30, bold=False, align="left")
        for number in range(len(self._pages)):
            at = QPointF(34 * (number - (len(self._pages) - 1) / 2), 264)
            here = number == self.number
            paint.disc(painter, at, 11 if here else 7, theme.FOREST if here else theme.PAPER_EDGE)
