import pytest
from PySide6.QtCore import QLineF, QPointF

from parlour.catalog import GAMES
from parlour.games.hangman.ui import guide as word_guide
from parlour.games.hats.ui import guide as hat_guide
from parlour.games.puzzles.ui import phase_controls
from parlour.screens.dialogs import menus
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.audio import voice
from parlour.ui.drawing import theme
from parlour.ui.play.guide import between
from support.hands import Key
from support.playing import STEPS, at_the_face, pass_time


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


def test_the_hand_moves_on_once_the_hat_has_been_felt_and_begins_afresh_with_the_next(hands):
    scene = hands.start("hats", version="easy")
    scene.start_guide()
    hands.click(scene.board.hats[0])
    assert scene.guide.caption.label == hat_guide.RUB
    for step in range(40):
        hands.hover(scene.mat.pad.middle() + QPointF(3 * step - 60, 0))
    assert scene.guide.caption.label == hat_guide.GIVE
    while hands.state.turn.seat == 0:
        STEPS["hats"](hands, hands.click)
    hands.click(next(iter(scene.board.hats.values())))
    assert scene.gestures()[0].words == hat_guide.RUB


def test_a_hat_taken_straight_to_a_pixie_is_only_lifted_and_the_hand_says_what_comes_first(hands):
    scene = hands.start("hats", version="easy")
    hands.drag(scene.board.hats[0], scene.board.pixies[3])
    assert (hands.state.turn.phase, scene.offer.pixie) == ("first", None)
    assert scene.guide.isVisible()
    assert scene.guide.caption.label == hat_guide.RUB


def test_the_hand_goes_to_the_green_button_once_a_word_is_on_the_rack(hands):
    scene = hands.start("hangman", check=False)
    hands.click(scene.board.side.ready)
    scene.start_guide()
    assert scene.guide.caption.label == word_guide.SPELL
    hands.type("dog")
    assert scene.guide.caption.label == word_guide.READY


def test_the_hands_words_leave_the_daily_track_in_view(hands):
    hands.add_player("Mia")
    hands.window.play_own(GAMES["puzzles"].daily, hands.window.store.family.members[0])
    hands.settle()
    hands.page.suggested.activate()
    scene = hands.scene
    scene.guide.demonstrate(scene.gestures())
    assert scene.guide.isVisible()
    assert not scene.guide.caption.stage_area().intersects(scene.track.stage_area())


def test_the_hand_passes_over_real_answers_and_rests_on_none(hands, monkeypatch, qtbot):
    for seed in range(50):
        scene = hands.start("puzzles", "Ana,bot:easy", seed)
        if hands.state.deck[0].kind == "labyrinth":
            break
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    hands.wait_for_next_move()
    (gesture,) = scene.gestures()
    target = scene.board.card.target
    passed = {target._picture_at(point).picture for point in gesture.among}
    assert passed == {one.picture for one in hands.state.card.face.pictures}
    monkeypatch.setattr(motion, "GESTURE_MS", 40)
    voice.stop()
    scene.guide.demonstrate([gesture._replace(words="")], stays=True)
    assert scene.guide.hand.isVisible()
    qtbot.waitUntil(lambda: not scene.guide.hand.isVisible())
    assert scene.guide.isVisible()


@pytest.mark.parametrize("players", ["A,bot:easy", "A,B", "A,B,C", "A,B,C,D", "A,B,C,D,E,F"])
def test_in_a_race_the_hand_stays_on_the_stage_and_its_words_hide_no_player(hands, players):
    scene = hands.start("puzzles", players)
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    hands.wait_for_next_move()
    assert scene.gestures()
    for gesture in scene.gestures():
        scene.guide.demonstrate([gesture])
        words = scene.guide.caption.stage_area()
        assert not any(words.intersects(one.stage_area()) for one in scene.board.places.values())
        assert not words.intersects(scene.board.card.stage_area())
        assert scene.guide.hand.stage_area().bottom() <= theme.STAGE.bottom()


def test_the_hands_words_make_way_for_a_hint(hands):
    scene = hands.start("puzzles")
    hands.click(phase_controls.START)
    scene.start_guide()
    scene.hint.setPos(scene.guide.caption.pos())
    scene.nudge("Not yet")
    assert not scene.guide.caption.opacity()
    scene.hint.dismiss()
    assert scene.guide.caption.opacity()


def test_the_hand_passes_between_four_pictures_and_is_never_on_one(hands):
    scene = at_the_face(hands, "Ana,bot:easy", level="easy")
    (gesture,) = scene.gestures()
    assert len(gesture.among) == 4
    places = [between(gesture.among, share / 50) for share in range(50)]
    assert min(QLineF(at, one).length() for at in places for one in gesture.among) > 60
    assert len({at.toTuple() for at in places}) > 20


def test_a_computer_player_waits_for_whoever_is_being_shown_how_until_the_guide_ends(hands):
    scene = at_the_face(hands, "Ana,bot:hard")
    scene.start_guide()
    pass_time(hands, 600_000)
    assert (hands.state.phase, scene.table.coming()) == ("look", None)
    scene.end_guide()
    hands.wait_for_next_move()
    assert hands.state.race.slapper == 1
