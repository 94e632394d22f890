"""A control that has just appeared or changed by itself ignores the press that was on its way."""

import contextlib
from collections.abc import Iterator
from time import monotonic

from parlour.engine.text import Text
from parlour.ui.canvas.piece import Piece

GRACE_SECONDS = 0.7  # long enough for a child to notice, and to stop their hand


@contextlib.contextmanager
def unprompted(piece: Piece) -> Iterator[None]:
    """Guard whatever the block does to this piece's stage, since nobody's press asked for it."""
    views = piece.scene().views() if not piece.removed and piece.scene() else []
    pages = getattr(views[0], "pages", []) if views else []
    before = set(map(_look, pages[-1].touchable())) if pages else set()
    yield
    for control in pages[-1].touchable() if pages else ():
        if _look(control) not in before:
            ignore_for_a_moment(control)


def ignore_for_a_moment(piece: Piece) -> None:
    piece.ignores_until = monotonic() + GRACE_SECONDS


def is_surprise(piece: Piece) -> bool:
    return monotonic() < piece.ignores_until


def _look(piece: Piece) -> tuple[Text, int, int]:
    """One that is built anew, but looks the same, surprises nobody."""
    middle = piece.middle()
    return piece.label, round(middle.x()), round(middle.y())
