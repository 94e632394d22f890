import pytest

from parlour.screens.lobby.scoreboard import SCOREBOARD
from parlour.storage.family import Family, Member
from parlour.ui.drawing import art
from parlour.ui.widgets.buttons import HOME
from support.inspecting import writings


@pytest.mark.parametrize("wins", [1, 3, 4, 1000])
def test_cups_and_their_number_stay_in_their_cell(hands, monkeypatch, wins):
    counts = {"hats": wins}
    ana = Member(1, "Ana", "fox", played=counts, wins=counts)
    hands.window.store.change_family(Family((ana,), 1))
    hands.click(SCOREBOARD)
    (cell,) = (one for one in hands.page.walk() if "A Right Muddle!" in str(one.label))
    cups = []
    monkeypatch.setattr(art, "fit", lambda _, __, at, size: cups.append((at.x(), size)))
    written = writings(hands.page, only=[cell])
    assert all(cell.stage_area().contains(one.area) for one in written)
    assert cups
    assert all(
        abs(x - cell.area.center().x()) + size / 2 < cell.area.width() / 2 for x, size in cups
    )
    assert len(cups) == wins or str(wins) in [one.words for one in written]
    monkeypatch.undo()
    hands.click(HOME)
    assert len(hands.window.pages) == 1
