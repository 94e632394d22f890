"""Finding a piece whose look has changed without an `update`, so that its old picture stays."""

import contextlib
import weakref
from unittest import mock

from PIL import Image, ImageChops

from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import easel, pixmap_cache

_SCALE = 0.3
_SMOOTHING = 48  # levels: Qt gives a letter's outline a little differently from time to time
_looks = weakref.WeakKeyDictionary()


def _look_of(piece):
    image = pixmap_cache.render(piece.rect(), _SCALE, piece.draw).toImage()
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits() or b""))


def _change_in(piece):
    before, now = _looks[piece], _look_of(piece)
    if before.tobytes() == now.tobytes():
        return 0
    levels = ImageChops.difference(before, now).getextrema()
    return 255 if before.size != now.size else max(most for _, most in levels)


@contextlib.contextmanager
def noting_looks():
    draw = Piece.draw_timed

    def draw_and_note(piece, painter):
        draw(piece, painter)
        if piece.cacheMode() != piece.CacheMode.NoCache and not easel.is_sketching():
            _looks[piece] = _look_of(piece)
        else:
            _looks.pop(piece, None)

    with mock.patch.object(Piece, "draw_timed", draw_and_note):
        yield


def stale_pieces(window):
    """Of those that were drawn while `noting_looks`. Call it once all is still."""
    window.grab()
    seen = (one for page in window.pages for one in page.walk() if one.isVisible())
    return [
        (type(piece).__name__, getattr(piece, "_painting", ""), _change_in(piece))
        for piece in seen
        if piece in _looks and piece.effectiveOpacity() and _change_in(piece) > _SMOOTHING
    ]
