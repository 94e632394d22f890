import pytest
from PySide6.QtCore import QPointF

from parlour.ui.drawing import art, paint, pixmap_cache, theme


@pytest.mark.parametrize(("name", "changes"), [("tick", True), ("hangman/box", False)])
def test_a_dark_buttons_white_ink_is_only_for_icons(qapp, name, changes):
    def drawn(ink):
        area = paint.centred(200, 200)
        return pixmap_cache.render(area, 1, lambda p: art.fit(p, name, QPointF(), 200, ink))

    assert (drawn(theme.WHITE).toImage() != drawn(theme.INK).toImage()) == changes
