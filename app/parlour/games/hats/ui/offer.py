"""A hat that has been put on a pixie, and can be taken back until it turns over (H11)."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QTimer

from parlour.games.hats.ui.board import Board
from parlour.games.hats.ui.positions import HEAD
from parlour.ui.animation import motion


class Offer:
    """The rules hear nothing of it until `claim` is called, so nothing has been given away."""

    def __init__(
        self, board: Board, claim: Callable[[int], object], changed: Callable[[], object]
    ) -> None:
        self._board, self._claim, self._changed = board, claim, changed
        self.pixie: int | None = None
        self._home = QPointF()
        self.timer = QTimer(singleShot=True)
        self.timer.timeout.connect(self.confirm)

    def make(self, pixie: int, is_little: bool) -> None:
        hat = self._board.hat_in_hand()
        assert hat
        if self.pixie is None:
            self._home = hat.home
        self.pixie, hat.armed, hat.is_offered = pixie, False, True
        hat.home = self._board.glade.feet(pixie) + HEAD - QPointF(0, 14)
        hat.go_home()
        self.timer.start(motion.SLOW_TAKE_BACK_MS if is_little else motion.TAKE_BACK_MS)
        self._changed()

    def take_back(self) -> bool:
        """False if there was nothing to take back."""
        if self._end() is None:
            return False
        if (hat := self._board.hat_in_hand()) and not hat.is_dragged():
            hat.go_home()
        self._changed()
        return True

    def confirm(self) -> None:
        if (pixie := self._end()) is not None:
            self._claim(pixie)

    def _end(self) -> int | None:
        pixie, self.pixie = self.pixie, None
        self.timer.stop()
        if pixie is not None and (hat := self._board.hat_in_hand()):
            hat.home, hat.is_offered = self._home, False
        return pixie
