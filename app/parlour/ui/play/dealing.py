"""Dealing the next game before it is asked for, since a deck of puzzles is slow to make."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QTimer

from parlour.engine.dice import fresh_seed
from parlour.engine.game import Activity, Game
from parlour.engine.match import Match
from parlour.engine.setup import Setup
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Piece
from parlour.ui.system import background


class _Next:
    seed: int | None = None
    dealings: ClassVar[dict[str, Future[Match]]] = {}  # by game


def next_seed(game: Game) -> int:
    """That of the game that has been dealt ahead, whose rules will remember what they made."""
    begun = {key: dealing for key, dealing in _Next.dealings.items() if not dealing.cancel()}
    if game.key in begun:
        begun[game.key].exception()  # which waits. Any fault will come up again
    seed, _Next.seed, _Next.dealings = _Next.seed, None, {}
    return fresh_seed() if seed is None else seed


def dealer(page: Piece, game: Activity, setup: Callable[[], Setup | None]) -> Callable[[], None]:
    """Returns what to call whenever the set-up has changed. It deals once the page is still."""
    timer = QTimer(singleShot=True, interval=motion.WARM_UP_MS)

    def deal() -> None:
        if motion.is_busy():
            timer.start()
        elif (
            isinstance(game, Game) and not (game.load_shelf or game.keep_notes) and (now := setup())
        ):
            if earlier := _Next.dealings.get(game.key):
                earlier.cancel()
            _Next.seed = fresh_seed() if _Next.seed is None else _Next.seed
            dealing = partial(Match.start, game, now, _Next.seed)
            _Next.dealings[game.key] = background.begin(dealing)

    timer.timeout.connect(deal)
    page.on_removed += [timer.stop, timer.deleteLater]
    return timer.start
