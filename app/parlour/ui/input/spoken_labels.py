"""Says what a piece is, once the pointer or the focus has rested on it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from parlour.ui.animation import motion
from parlour.ui.audio import voice
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Piece


class SpokenLabels(QObject):
    def __init__(self, parent: QObject, page: Callable[[], Page]) -> None:
        super().__init__(parent)
        self._page = page
        self._piece: Piece | None = None
        self._cuts_in = False
        self._dwell = QTimer(self, singleShot=True, interval=motion.DWELL_MS)
        self._dwell.timeout.connect(self._speak)

    def point_at(self, piece: Piece | None, is_by_choice: bool = False) -> None:
        if piece and piece.works_by_hover and not is_by_choice:
            piece = None  # it is being used, and not asked about
        if piece is not self._piece and voice.is_on():
            self._piece, self._cuts_in = piece, is_by_choice
            self._dwell.start()

    def hush(self) -> None:
        """The label that was about to be said is not."""
        self._dwell.stop()

    def _speak(self) -> None:
        piece = self._piece
        if not (piece and piece.is_spoken and not piece.removed and piece.isVisible()):
            return
        if voice.is_speaking() and not self._cuts_in:
            self._dwell.start()  # a pointer that merely lies there must not cut the prompt off
        elif piece in self._page().walk():
            voice.speak(piece.label, is_aside=True)
