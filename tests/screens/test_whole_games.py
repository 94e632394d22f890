"""Each game from home to its results, by real events."""

import gc
import weakref

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from parlour.catalog import GAMES
from parlour.screens import results
from parlour.screens.dialogs import menus, pause
from parlour.screens.lobby.home import Home
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.animation.confetti import Confetti
from parlour.ui.widgets.buttons import HOME
from support.hands import LEFT, PLAIN, Key
from support.inspecting import litter
from support.playing import STEPS, play_out, play_steps
from support.stale import noting_looks, stale_pieces

every_game = pytest.mark.parametrize("key", GAMES)


@every_game
@pytest.mark.parametrize("way", ["click", "tap", "choose_by_keys"])
def test_a_whole_game_by_mouse_by_touch_or_by_keyboard_alone(hands, key, way):
    act = getattr(hands, way)
    act(GAMES[key].title, set_up.PLAY, "We know how")
    result = play_out(hands, act)
    assert sum(result.scores) == {"hats": 12, "puzzles": 4, "hangman": 5}[key]
    assert not hands.window.has_saved(GAMES[key])
    act(results.PLAY_AGAIN)
    assert (hands.page.table.game.key, hands.page.table.move) == (key, 0)


@every_game
def test_one_child_can_play_the_computer(hands, key):
    hands.start(key, "Ana,bot:easy")
    assert len(play_out(hands).places) == 2


@every_game
def test_from_the_second_visit_a_game_starts_in_two_clicks_with_the_last_players(hands, key):
    hands.click(GAMES[key].title, set_up.MORE, "Fox")
    hands.type("Zoë")
    hands.click("Done", "Done", set_up.PLAY, "We know how")
    play_out(hands)
    hands.click(HOME)
    hands.reopen()
    hands.click(GAMES[key].title, set_up.PLAY)
    assert [player.name for player in hands.page.players] == ["Zoë", ""]


@pytest.mark.long
@every_game
def test_no_piece_keeps_an_old_look_after_any_move(hands, key):
    with noting_looks():
        hands.start(key)
        for _ in play_steps(hands):
            hands.settle()
            assert not (stale_pieces(hands.window) or litter(hands.window))


@every_game
def test_continue_resumes_at_every_step_paused(hands, key):
    hands.start(key)
    for _ in range(9):
        steps = play_steps(hands)
        next(steps), next(steps)
        before = hands.state
        hands.reopen()
        hands.click(menus.CONTINUE)
        assert isinstance(hands.page, pause.Pause)
        assert (hands.state, hands.scene.table.clock.is_running) == (before, False)
        hands.click(pause.RESUME)


@every_game
def test_a_new_game_never_silently_replaces_one_in_progress(hands, key):
    hands.start(key)
    steps = play_steps(hands)
    next(steps), next(steps)
    before = hands.state
    hands.press(Key.Key_Escape)
    hands.click(pause.LEAVE, GAMES[key].title)
    assert "A new one with the same players takes its place" in hands.labels()[0]
    hands.click("New game", HOME)
    assert isinstance(hands.page, Home)
    hands.click(menus.CONTINUE)
    assert hands.state == before


@every_game
def test_losing_the_focus_pauses(hands, qtbot, key):
    hands.start(key)
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: isinstance(hands.page, pause.Pause))
    assert hands.scene.covered


def test_the_results_open_with_confetti_still_to_fall(hands):
    hands.start("hats", "bot:hard,bot:hard", pixies=6)
    while not hands.scene.table.result():
        hands.wait_for_next_move()
    QTest.mouseClick(hands.window.viewport(), LEFT, PLAIN, hands.point(QPointF(4, 796)))
    assert any(isinstance(piece, Confetti) for piece in hands.page.walk())
    assert motion.is_busy()


@pytest.mark.parametrize("key", GAMES)
def test_a_table_that_has_been_left_is_let_go(hands, key):
    hands.start(key)
    STEPS[key](hands, hands.click)
    left = weakref.ref(hands.scene)
    hands.window.go_home()
    hands.click("Scoreboard")
    QTest.qWait(motion.MOVE_MS * 2)
    hands.settle()
    gc.collect()
    assert left() is None
