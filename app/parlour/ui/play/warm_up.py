"""Loading what the next page will need, a little at a time, while the family is still choosing."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QTimer

from parlour.engine.game import Game
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.system.slow_imports import importing, importing_for

_AROUND_EVERY_GAME = ("parlour.screens.new_game.set_up", "parlour.screens.shell.launcher")


def warm_up(page: Piece, games: Iterable[Game]) -> None:
    when_still(page, _steps(games))


def when_still(page: Piece, work: Iterator[None]) -> None:
    """A little in each frame, for as long as the page is there, while nothing else is going on."""
    steps = (True for _ in motion.in_slices(work))

    def go_on() -> None:
        from parlour.ui.system import background  # late, for a quick start

        must_wait = motion.is_busy() or background.is_working_ahead()
        if not page.removed and (must_wait or next(steps, False)):
            QTimer.singleShot(motion.FRAME_MS, go_on)

    QTimer.singleShot(motion.WARM_UP_MS, go_on)


def _steps(games: Iterable[Game]) -> Iterator[None]:
    yield from importing(_AROUND_EVERY_GAME)
    for game in games:
        yield from importing_for(game.load_scene)
        yield from game.load_scene().warming_up()
