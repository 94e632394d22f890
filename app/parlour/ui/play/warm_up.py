"""Loading what a table will need, a little at a time, while the family is still choosing."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QTimer

from parlour.engine.game import Game
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece


def warm_up(page: Piece, games: Iterable[Game]) -> None:
    """For as long as the page is there, and only while nothing moves."""
    steps = _steps(games)

    def go_on() -> None:
        if not page.removed and (motion.is_busy() or next(steps, False)):
            QTimer.singleShot(motion.FRAME_MS, go_on)

    QTimer.singleShot(motion.WARM_UP_MS, go_on)


def _steps(games: Iterable[Game]) -> Iterator[bool]:
    for game in games:
        scene = game.load_scene()
        yield True
        for _ in scene.warming_up():
            yield True
