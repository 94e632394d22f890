"""What is painted on another thread is what the window's own would have painted."""

from typing import get_args

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QTransform

from parlour.catalog import GAMES
from parlour.games.puzzles.cards import Kind
from parlour.games.puzzles.kinds import back_of
from parlour.ui.drawing import art, easel
from support.inspecting import litter

BACKDROPS = ["home/parlour", "home/wall", "hats/glade", "puzzles/table", "hangman/room"]
BACKS = [back_of(kind) for kind in get_args(Kind)]
LIDS = [game.box.art for game in GAMES.values()]


def difference(*images):
    pictures = (
        Image.frombytes("RGBA", one.size().toTuple(), bytes(one.constBits())) for one in images
    )
    return max(most for _, most in ImageChops.difference(*pictures).getextrema())


@pytest.mark.parametrize("way", [1, -1], ids=["as it is", "mirrored"])
@pytest.mark.parametrize("name", [*BACKDROPS, "village/meadow", *LIDS, *BACKS])
def test_a_drawing_is_the_same_with_or_without_qts_image_plugin(qapp, monkeypatch, name, way):
    asked = (name, QTransform(0.4 * way, 0, 0, 0.4, 260 - 240 * way, 7), QSize(520, 330))
    monkeypatch.setattr(art, "draw", None)
    read = easel.Commission(*asked).picture()
    monkeypatch.undo()
    monkeypatch.setattr(easel, "_read", lambda _: QImage())
    assert difference(read, easel.Commission(*asked).picture()) < 32
    assert easel.bounds(name) == art.bounds(name)


@pytest.mark.parametrize("code", ["en", "he"])
def test_homes_first_picture_has_its_lids(hands, code):
    hands.window.set_language(code)
    hands.window.set_up(GAMES["hats"])
    hands.settle()
    hands.window.go_home()
    first = hands.window.grab().toImage()
    assert not litter(hands.window)
    hands.window.redraw()
    hands.settle()
    assert difference(first, hands.window.grab().toImage()) < 32
