import pytest

from parlour.catalog import GAMES
from parlour.screens.dialogs import menus
from parlour.screens.new_game import set_up
from support.hands import Key
from support.playing import STEPS


@pytest.mark.parametrize("key", GAMES)
def test_the_guided_turn_is_offered_once_ends_by_itself_and_can_be_replayed(hands, key):
    hands.click(GAMES[key].title, set_up.PLAY, menus.SHOW_ME)
    scene, steps = hands.scene, 0
    assert scene.guide.isVisible()
    while scene.is_guided:
        hands.page.close() if hands.page is not scene else STEPS[key](hands, hands.click)
        steps += 1
    assert 2 <= steps <= 10
    hands.page.close() if hands.page is not scene else None
    hands.click("Pause", menus.SHOW_ME)
    assert scene.guide.isVisible()
    hands.click("Stop showing me")
    assert not scene.guide.isVisible()
    hands.window.set_up(GAMES[key])
    hands.click(set_up.PLAY)
    assert hands.page is hands.scene


def test_after_a_long_pause_the_hand_hints_the_same_whatever_the_answer(hands, qtbot):
    hints = set()
    for seed in range(6):
        scene = hands.start("hats", seed=seed)
        hands.click(scene.board.pixies[0])
        hints.add(repr(scene.gestures()))
    assert len(hints) == 1
    assert not scene.guide.isVisible()
    scene.long_pause.start(0)
    qtbot.waitUntil(scene.guide.isVisible)


@pytest.mark.parametrize("doing", ["rubbing", "dragging", "keys", "waving the mouse about"])
def test_the_hand_keeps_out_of_the_way_of_someone_busy(hands, doing):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[0])
    scene.long_pause.timeout.emit()
    assert scene.guide.isVisible()
    {
        "rubbing": lambda: hands.hover(scene.mat.pad),
        "dragging": lambda: hands.pull(scene.board.hat_in_hand(), scene.board.pixies[3]),
        "keys": lambda: hands.press(Key.Key_Left),
        "waving the mouse about": lambda: hands.hover(scene.board.pixies[5]),
    }[doing]()
    assert scene.guide.isVisible() == (doing == "waving the mouse about")
    assert scene.long_pause.isActive()
