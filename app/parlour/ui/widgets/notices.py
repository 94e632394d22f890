"""What the app has to tell the family, over whichever page is showing."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.prompts import Hint


class Notices(Hint):
    """Notices, one at a time. A badge counts those that wait, and each of them has its turn."""

    def __init__(self) -> None:
        super().__init__(None, 0)
        self.waiting: list[Text] = []
        self._is_report = False

    def place(self, area: QRectF) -> None:
        self.set_area(paint.centred(area.width(), area.height()))
        self.setPos(area.center())
        self.narrowest = area.width()

    def tell(self, text: Text, ms: int = motion.NOTICE_MS) -> None:
        """Answer something that was just done, at once. A report that was showing comes again."""
        if self.isVisible() and self._is_report:
            self.waiting.insert(0, self.label)
        self._is_report = False
        super().tell(text, ms)

    def report(self, text: Text) -> None:
        """Tell of something that happened by itself, after whatever is showing."""
        self.waiting.append(text)
        self.update()
        if not self.isVisible():
            self.dismiss()

    def dismiss(self) -> None:
        if self.waiting and not self.removed:
            self._is_report = True
            super().tell(self.waiting.pop(0), motion.NOTICE_MS)
        else:
            super().dismiss()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.waiting:
            badge = layout.place(layout.inset(self.pill(), -6, -6), 36, 30, "start", "start")
            paint.box(painter, badge, 15, theme.NIGHT)
            draw_text(painter, badge, f"+{len(self.waiting)}", 19, theme.CREAM)


class WarningStrip(Piece):
    """A warning that stays for as long as it holds, in a strip above the stage."""

    HEIGHT = 48

    def __init__(self) -> None:
        super().__init__(None, layout.above(layout.inset(theme.STAGE, 16), self.HEIGHT - 8, 2))
        self.setZValue(layers.HINT)
        self.hide()

    def tell(self, text: Text) -> None:
        """With no text, it goes away."""
        self.label = text
        self.setVisible(bool(text))
        self.update()

    def draw(self, painter: QPainter) -> None:
        paint.box(painter, self.area, 20, theme.MISS, paint.pen(theme.WHITE, 2))
        icon, words = layout.row(layout.inset(self.area, 12), 32, layout.REST, gap=8)
        art.fit(painter, "info", icon.center(), 30, theme.WHITE)
        draw_text(painter, words, self.label, 24, theme.WHITE, align="start", shorten=True)
