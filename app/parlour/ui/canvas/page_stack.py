"""The page on the stage, and the sheets that lie over it."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QPaintEvent,
    QPixmapCache,
)
from PySide6.QtWidgets import QToolTip

from parlour.ui.animation import fidget, motion
from parlour.ui.audio import narrator, voice
from parlour.ui.canvas.page import Overlay, Page
from parlour.ui.canvas.piece import Piece
from parlour.ui.canvas.view import StageView
from parlour.ui.drawing import mirroring
from parlour.ui.input.focus import Focus
from parlour.ui.input.pointers import Pointers
from parlour.ui.system import garbage


class PageStack(StageView):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self.signs: list[Piece] = []  # that stand over every page
        self.pointers = Pointers(lambda: self.page, self._to_stage)
        self.focus = Focus(lambda: self.page)
        self._typed = 0  # characters, on this page
        garbage.take_over()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def turn_to(self, page: Page) -> None:
        """In place of every page there is."""
        self._leave_page()
        while self.pages:
            self.pages.pop().remove()
        QPixmapCache.clear()  # or what the old pages stamped would stay until it is full
        self.scenery = page.backdrop
        self._add(page)
        self.viewport().update()

    def lay_over(self, overlay: Overlay) -> None:
        self._leave_page()
        if isinstance(self.page, Overlay):
            self.page.hide()
        overlay.on_close = self._lift_off
        self._add(overlay)
        overlay.appear()

    def redraw(self) -> None:
        QToolTip.hideText()
        for piece in self._every_piece():
            piece.mend_direction()
            piece.update_at_once()

    def reword(self) -> None:
        """Text is worded as it is drawn, so this is all that a change of language needs."""
        QToolTip.hideText()
        for piece in self._every_piece():
            if piece.has_had_words:
                piece.update_at_once()

    def mirror(self, on: bool) -> None:
        """At once, even in the middle of a turn."""
        if on != mirroring.is_on():
            mirroring.turn(on)
            self.redraw()
            self._fit()

    def add_sign(self, sign: Piece) -> None:
        self.signs.append(sign)
        self._scene.addItem(sign)

    def add_language_button(self, page: Page) -> None:
        """For a subclass to add what every page has."""

    def _every_piece(self) -> Iterator[Piece]:
        return (piece for root in (*self.pages, *self.signs) for piece in root.walk())

    def _add(self, page: Page) -> None:
        self.add_language_button(page)
        page.setZValue(len(self.pages))
        self.pages.append(page)
        self._scene.addItem(page)
        self._enter_page()

    def _lift_off(self) -> None:
        self._leave_page()
        self.pages.pop().remove()
        self.page.show()
        self._enter_page()
        voice.end_gathering()  # the sheet's choice may yet make that prompt stale

    def _leave_page(self) -> None:
        if self.pages:
            self.pointers.cancel()
            motion.finish(but="appear")  # a new table's pixies may go on arriving under a sheet
            voice.stop()
            self.page.set_on_top(False)
            self.page.hidden()

    def _enter_page(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, self.page.takes_text)
        self._typed = 0
        self.setFocus()
        page = self.page
        page.shown()
        if page is self.page:
            narrator.announce(page.prompt_text())
            page.set_on_top(True)
        self._stir()
        self.focus.refresh()

    def _stir(self) -> None:
        if self.pages and self.isActiveWindow() and not self.isMinimized():
            fidget.stir(self.page)
        else:
            fidget.rest()

    def _fit(self) -> None:
        self.pointers.cancel()
        super()._fit()
        if self.pages:
            self.page.fitted()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.focus.visible and self.pages:
            self.focus.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and not self.isActiveWindow()
            and self.pages
        ):
            self.pointers.cancel()
            self.page.window_left()
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._stir()
        super().changeEvent(event)
