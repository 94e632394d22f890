import pytest
from PIL import ImageChops, ImageQt, ImageStat
from PySide6.QtCore import QPointF

from parlour.catalog import GAMES
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.ui import guide, key_chooser, panel, phase_controls
from parlour.games.puzzles.ui.keys import usual_keys
from parlour.screens import results
from parlour.screens.dialogs import menus, pause
from parlour.screens.new_game import set_up
from parlour.ui.system.language import say
from support.hands import Key
from support.playing import at_the_face, play_out, puzzles_step


def test_the_first_key_wins_and_a_close_race_shows_its_margin(hands):
    at_the_face(hands)
    hands.key_event("l", stamp=5000)
    hands.key_event("s", stamp=5040)
    assert (hands.state.race.slapper, hands.hint()) == (1, "First by 0.04 s!")


def test_a_key_held_since_before_does_not_count(hands):
    at_the_face(hands)
    hands.key_event("s", repeat=True)
    assert hands.state.phase == "look"


def test_keys_go_by_position_whatever_the_layout(hands):
    scene = at_the_face(hands)
    hands.key_event("д", scan_code=usual_keys()[1].position)
    assert (hands.state.race.slapper, scene.board.places[1].key_label) == (1, "Д")


def test_several_fingers_work_at_once(hands):
    scene = at_the_face(hands)
    resting, paws = QPointF(640, 640), [scene.board.places[seat].paw_at for seat in (1, 0)]
    hands.touch(
        {0: ("press", resting)},
        {0: ("move", resting), 1: ("press", paws[0])},
        {0: ("move", resting), 1: ("move", paws[0]), 2: ("press", paws[1])},
        {0: ("release", resting), 1: ("release", paws[0]), 2: ("release", paws[1])},
    )
    assert hands.state.race.slapper == 1
    assert hands.state.race.margin_ms is not None


def test_the_face_is_prepared_during_the_countdown_but_not_shown(hands, qtbot):
    scene = hands.start("puzzles", seed=4, kinds="odd")
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    qtbot.waitUntil(lambda: scene.board.card.is_prepared)
    assert not scene.board.card.shows_face
    assert say(scene.board.card.label) == "Odd one out"


def test_a_slap_looks_the_same_whether_or_not_it_was_prepared(hands, qtbot):
    scene = hands.start("puzzles", seed=4, kinds="odd")
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    qtbot.waitUntil(lambda: scene.board.card.is_prepared)
    hands.wait_for_next_move()
    hands.type("l")
    assert [paw.isVisible() for paw in scene.board.card.paws] == [False, True]

    def picture():
        card = hands.window.mapFromScene(scene.board.card.stage_area()).boundingRect()
        return ImageQt.fromqpixmap(hands.window.grab(card)).convert("L")

    prepared = picture()
    scene.cover()
    assert not scene.board.card.is_prepared
    assert ImageStat.Stat(ImageChops.difference(prepared, picture())).mean[0] < 2


def test_the_paw_and_the_pause_both_hide_the_card(hands):
    scene = at_the_face(hands)
    assert say(scene.board.card.label).count(",") == 4
    hands.press(Key.Key_Escape)
    assert not scene.board.card.shows_face
    hands.click(pause.RESUME)
    hands.type("s")
    assert (scene.board.card.row.face, say(scene.board.card.label)) == (None, "Odd one out")


def test_longer_clocks_double_the_time_to_answer(hands):
    scene = at_the_face(hands)
    hands.type("s")
    hands.press(Key.Key_Escape)
    hands.click(menus.SETTINGS, "Longer clocks", "Close", pause.RESUME)
    assert scene.table.time_limit() == scene.table.clock.alarm_ms == 16_000


def test_a_player_can_choose_a_key_and_keeps_it(hands):
    hands.start("puzzles")
    hands.click(key_chooser.KEYS, "Ana")
    hands.type("l")
    assert hands.page.label == key_chooser.TAKEN
    hands.type("q")
    hands.reopen()
    assert hands.start("puzzles").keys.by_seat[0].label == "Q"


def test_the_key_test_shows_a_blocked_key_and_offers_another(hands, qtbot):
    scene = hands.start("puzzles", "A,B,C,D")
    hands.click(key_chooser.KEYS)
    for key in "sl1":
        hands.key_event(key)
    qtbot.waitUntil(lambda: hands.page.blocked == {3})
    hands.click(key_chooser.OTHER_KEYS)
    assert scene.board.places[3].key_label not in "SL19"


def test_each_type_is_shown_once_before_it_counts(hands):
    hands.click(GAMES["puzzles"].title, set_up.PLAY, menus.SHOW_ME)
    examples, turned = [], []
    while not hands.scene.table.result():
        if isinstance(hands.page, guide.Example):
            assert (hands.state.phase, hands.scene.table.clock.is_running) == ("countdown", False)
            examples.append(hands.page.kind)
            hands.click(guide.GOT_IT)
        if hands.state.phase == "look":
            turned.append(hands.state.card.kind)
        puzzles_step(hands, hands.click)
    assert examples == list(dict.fromkeys(turned))
    assert set(examples) <= set(PUZZLE_KINDS)


def test_practice_keeps_a_personal_best(hands):
    hands.click(GAMES["puzzles"].title, set_up.MORE, "Practice", set_up.PLAY, "We know how")
    score = play_out(hands).scores[0]
    assert say(hands.page.label) == "A new best, Fox!"
    hands.click(results.PLAY_AGAIN)
    play_out(hands)
    assert hands.window.store.family.members[0].bests["practice"] >= score >= 100


@pytest.mark.parametrize("way", ["click", "tap", "enter"])
@pytest.mark.parametrize(("out_loud", "phase"), [(True, "judge"), (False, "ready")])
def test_a_press_that_was_on_its_way_misses_what_a_clock_has_just_put_there(
    hands, way, out_loud, phase
):
    at_the_face(hands, out_loud=out_loud)
    hands.type("s")
    hands.wait_for_next_move(looks=False)
    for is_meant in (False, True):
        if way == "enter":
            hands.press(Key.Key_Return)
        else:
            getattr(hands, way)(panel.BUTTON.center())
        assert (hands.state.phase != phase) == is_meant


def test_a_slap_counts_the_moment_that_the_face_appears(hands):
    scene = hands.start("puzzles", seed=4, kinds="odd")
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    hands.wait_for_next_move(looks=False)
    hands.click(scene.board.places[1].paw_at)
    assert hands.state.race.slapper == 1


def test_every_piece_that_a_pair_makes_is_announced(hands, heard):
    hands.start("puzzles")
    pairs = []
    hands.scene.table.changed.connect(
        lambda events: pairs.extend(heard[-1] for one in events if one.name == "traded")
    )
    play_out(hands)
    assert pairs
    assert [line.count("A pair!") for line in pairs] == [1] * len(pairs)
