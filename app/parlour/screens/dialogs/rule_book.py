"""A game's rules, a picture to a page."""

from collections.abc import Mapping

from PySide6.QtGui import QPainter

from parlour.engine.game import Activity
from parlour.engine.setup import Value
from parlour.engine.text import listed
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay, Repeater
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import BACK, DONE, NEXT, Button, close_button


class RuleBook(Overlay):
    def __init__(self, game: Activity, options: Mapping[str, Value] | None = None) -> None:
        super().__init__(game.title, 1140, 680)
        chosen = list((options or {}).items())
        self._pages = [page for page in game.pages if page.unless not in chosen]
        self.number = 0
        close_button(self)
        self._spread, foot = layout.column(
            layout.inset(self.body, top=20, bottom=6), 400, 72, gap=38
        )
        back, self._dots, onward = layout.row(foot, 230, layout.REST, 230)
        self._back = Button(self, back, BACK, "back", lambda: self._turn(-1))
        self._next = Button(self, onward, NEXT, "next", lambda: self._turn(1), theme.GO)
        self.suggested = self._next
        self._print = Drawing(self, self._spread | self._dots, self._draw_page)
        Repeater(self, self._spread)
        self._turn(0)

    def _turn(self, by: int) -> None:
        if self.number + by == len(self._pages):
            self.close()
            return
        self.number += by
        is_last = self.number == len(self._pages) - 1
        self._back.setVisible(self.number > 0)
        self._next.change(*((DONE, "tick") if is_last else (NEXT, "next")))
        self._print.update_at_once()
        page = self._pages[self.number]
        self.label = listed(page.title, page.text)
        if by:
            narrator.announce(self.label)

    def _draw_page(self, painter: QPainter) -> None:
        page = self._pages[self.number]
        picture, words = layout.row(self._spread, 520, layout.REST, gap=40)
        painter.save()
        painter.translate(picture.topLeft())
        (page.load_painter() if page.load_painter else art.draw)(painter, page.art)
        painter.restore()
        title, text = layout.column(layout.inset(words, top=-4), 96, 300, gap=4)
        draw_text(painter, title, page.title, 38, theme.FOREST, align="start")
        draw_text(painter, text, page.text, 30, bold=False, align="start")
        dots = layout.row(
            layout.inset(self._dots, top=4), *[layout.Share(most=34)] * len(self._pages)
        )
        for number, at in enumerate(dot.center() for dot in dots):
            here = number == self.number
            paint.disc(painter, at, 11 if here else 7, theme.FOREST if here else theme.PAPER_EDGE)
