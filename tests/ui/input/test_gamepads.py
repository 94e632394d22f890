import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.games.puzzles.cards import CHALLENGE
from parlour.games.puzzles.state import Last, TurnCard
from parlour.games.puzzles.ui import key_chooser
from parlour.screens.dialogs import menus, pause
from parlour.screens.lobby.home import Home
from parlour.screens.new_game import set_up
from parlour.ui.input import gamepads
from support.pads import DOWN, LEFT, RIGHT, START, A, B, Y
from support.playing import at_the_face, pass_time, play_out


def joined(hands, plug_in, count=2, players="Ana,Ben", **options):
    at_the_face(hands, players, **options)
    pads = [plug_in() for _ in range(count)]
    for pad in pads:
        pad.press(A)
    return pads


def test_a_first_press_joins_and_any_face_button_slaps(hands, plug_in):
    _, bens = joined(hands, plug_in)
    assert (hands.state.phase, hands.hint()) == ("look", "This gamepad is for Ben.")
    assert bens.rumbles
    bens.press(B)
    assert (hands.page, hands.state.race.slapper) == (hands.scene, 1)


def test_only_the_slapper_steers_the_answer_and_hammering_picks_nothing(hands, plug_in):
    anas, bens = joined(hands, plug_in)
    bens.press(A, A)
    assert hands.state.phase == "answer"
    pass_time(hands, 500)
    before = hands.scene.suggested
    anas.press(RIGHT, DOWN, A)
    assert (hands.state.phase, hands.scene.suggested) == ("answer", before)
    bens.choose(hands.scene.controls.sheet.keys[hands.state.card.answer[0]])
    assert hands.state.seats[1].hand == ("odd",)


def test_a_held_button_covers_the_card(hands, plug_in):
    anas, bens = joined(hands, plug_in, out_loud=True)
    anas.set(Y, 1), anas.poll()
    hands.scene.seat_input.keys[0].hold.timeout.emit()
    assert hands.state.phase == "say"
    anas.set(Y, 0), anas.poll()
    pass_time(hands, 500)
    bens.press(A)
    assert hands.state.last == Last("won", 0, True)


def test_presses_within_one_poll_are_shared_out_between_pads_and_keys(hands, plug_in, monkeypatch):
    pads, wins = joined(hands, plug_in, 2, "A,B,C"), Counter()
    table, face = hands.scene.table, hands.state
    monkeypatch.setattr(gamepads, "monotonic", lambda: 9)
    for luck in range(45):
        table.match.state = replace(face, luck=luck)
        hands.scene.publish()
        hands.key_event("1", stamp=7000), hands.key_event("1", stamp=7050, down=False)
        hands.window._held_keys.forget()
        for is_down in (1, 0):
            [pad.set(A, is_down) for pad in pads]
            hands.window.gamepads._polled_at = 8992
            hands.window.gamepads.poll()
        wins[hands.state.race.slapper] += 1
    assert min(wins[seat] for seat in range(3)) >= 8


def test_the_relief_rumbles_as_it_is_felt(hands, plug_in):
    anas, bens = joined(hands, plug_in)
    state = replace(hands.state, phase="ready", last=Last("won", 0))
    hands.scene.table.match.state = replace(state, deck=(CHALLENGE, *state.deck))
    hands.scene.play(TurnCard(0))
    pass_time(hands, 500)
    bens.choose(hands.scene.controls.sheet.keys["snake"])
    anas.rumbles.clear()
    anas.press(*[LEFT] * 9, *[DOWN] * 6)
    assert hands.state.phase == "rub"
    assert max(anas.rumbles) > 3 * min(anas.rumbles)


def test_unplugging_pauses_and_the_next_pad_goes_to_whoever_lost_theirs(hands, plug_in):
    _, bens = joined(hands, plug_in, 2, "Ana,Ben,Cy")
    plug_in().unplug()
    assert hands.page is hands.scene
    bens.unplug()
    assert isinstance(hands.page, pause.Pause)
    assert hands.notice() == "A gamepad has been unplugged."
    again = plug_in()
    again.press(START, A)
    assert hands.hint() == "This gamepad is for Ben."


def test_pads_can_be_swapped_where_the_keys_are_chosen(hands, plug_in):
    scene = hands.start("puzzles")
    first, second = plug_in(), plug_in()
    first.press(A), second.press(A)
    before = scene.seat_input.pads.by_seat()
    hands.click(key_chooser.KEYS, "Ana")
    second.press(A)
    assert scene.seat_input.pads.by_seat() == {0: before[1], 1: before[0]}


@pytest.mark.parametrize(("key", "options"), [("hats", {"pixies": 6}), ("hangman", {"rounds": 1})])
def test_a_pad_plays_the_other_games(hands, plug_in, key, options):
    hands.start(key, **options)
    assert play_out(hands, plug_in().choose).winners


def test_a_pad_works_the_menus(hands, plug_in):
    pad = plug_in()
    pad.choose(GAMES["hats"].title, set_up.PLAY, menus.SHOW_ME)
    pad.press(START)
    pad.choose(pause.LEAVE)
    assert isinstance(hands.page, Home)


@pytest.mark.parametrize("is_mapped", [True, False])
def test_a_stick_moves_the_focus_and_repeats(hands, plug_in, qtbot, is_mapped):
    pad, focus = plug_in(is_mapped=is_mapped), hands.window.focus
    hands.window.show_languages()
    pad.lean(1, 30_000), pad.lean(1, 0)
    start = focus.piece().middle().y()
    pad.lean(1, 30_000)
    step = focus.piece().middle().y() - start
    qtbot.waitUntil(lambda: focus.piece().middle().y() > start + step > start)
    pad.lean(1, 0)
    pad.press(B)
    assert isinstance(hands.page, Home)


def test_polling_is_quick_only_while_a_pad_is_in_use(hands, plug_in):
    pad, timer = plug_in(), hands.window.gamepads.timer
    intervals = [timer.interval()]
    for act in (lambda: pad.press(DOWN), pad.unplug):
        act()
        intervals.append(timer.interval())
    assert intervals == [gamepads.RESTING_MS, gamepads.PLAYING_MS, gamepads.LOOKING_MS]


def test_without_sdl_the_app_starts_and_stops_looking(tmp_path):
    code = f"""
import pathlib, sys, time
from PySide6.QtWidgets import QApplication
from parlour.screens.shell.window import Window
application, window = QApplication([]), Window(pathlib.Path({str(tmp_path)!r}))
window.go_home()
assert "sdl2" not in sys.modules
sys.modules["sdl2"] = None
while window.gamepads.timer.isActive():
    window.gamepads.poll()
    time.sleep(0.01)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
