import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from parlour.catalog import GAMES
from parlour.games.hangman.ui import guide as word_guide
from parlour.games.hats.state import Claim, Settle
from parlour.games.hats.ui import guide as hat_guide
from parlour.games.puzzles.ui import phase_controls, prompts
from parlour.games.puzzles.ui.study import StudyCard
from parlour.screens.dialogs import menus
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.drawing import theme
from parlour.ui.input.drag import Movable
from parlour.ui.system.language import say
from support.hands import Key
from support.playing import STEPS, at_the_face, pass_time, play_out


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


def test_a_frame_goes_round_every_answer_and_the_hand_is_on_none(hands):
    for seed in range(50):
        scene = hands.start("puzzles", "Ana,bot:easy", seed)
        if hands.state.deck[0].kind == "labyrinth":
            break
    hands.click(phase_controls.START)
    scene.start_guide()
    assert (scene.guide.hand.isVisible(), scene.guide.frame.isVisible()) == (True, False)
    hands.click(phase_controls.TURN_A_CARD)
    hands.wait_for_next_move()
    assert (scene.guide.hand.isVisible(), scene.guide.frame.isVisible()) == (False, True)
    for one in hands.state.card.face.pictures:
        assert scene.guide.frame.stage_area().contains(scene.board.card.mapToScene(one.x, one.y))


def test_the_guide_goes_on_to_the_fingers_once_a_pose_has_been_slapped(hands):
    scene = at_the_face(hands, "Ana,bot:easy", kinds="coordination")
    scene.start_guide()
    hands.type("s")
    assert scene.guide.frame.isVisible()
    assert scene.guide.frame.stage_area().contains(scene.controls.first.middle())


def test_in_the_easy_game_each_pixie_is_framed_and_the_hand_is_on_none(hands):
    scene = hands.start("hats", version="easy", pixies=6)
    hands.click(scene.board.hats[0])
    scene.guide.demonstrate(scene.gestures()[1:])
    assert (scene.guide.hand.isVisible(), scene.guide.frame.isVisible()) == (False, True)
    frames = scene.gestures()[1].among
    for frame, pixie in zip(frames, scene.board.pixies.values(), strict=True):
        assert frame.contains(pixie.middle())


def test_the_goal_is_said_once_as_a_guided_turn_ends_in_a_moon_step(hands, heard):
    scene = hands.start("hats", version="easy", goal="together")
    scene.start_guide()
    hands.click(scene.board.hats[0])
    state = hands.state
    owner = state.surfaces.index(state.linings[state.hats[0]].surface)
    scene.play(Claim(0, (owner + 1) % 12))
    scene.play(Settle())
    assert hands.state.moon == 1
    assert heard.count(say(scene.goal)) == 1


@pytest.mark.parametrize("pieces", [4, 2])
def test_the_races_goal_is_said_once_and_fits_the_length_of_the_game(hands, heard, pieces):
    scene = at_the_face(hands, "Ana,Ben", pieces=pieces)
    scene.start_guide()
    while scene.is_guided:
        hands.page.close() if hands.page is not scene else STEPS["puzzles"](hands, hands.click)
    said = " ".join(heard)
    assert said.count(say(prompts.TWO_MAKE_A_PIECE)) == 1
    assert ("Four pieces win" in said) is (pieces == 4)


def test_whoever_was_shown_her_own_game_is_not_asked_if_it_is_her_first(hands):
    mia = Member(1, "Mia", "rabbit", age="little")
    hands.window.store.change_family(Family((mia,), 1))
    hands.window.play_own(GAMES["hats"], mia)
    hands.settle()
    assert hands.scene.is_guided
    play_out(hands)
    hands.page.suggested.activate()
    hands.settle()
    assert hands.page is hands.scene
    assert not hands.scene.table.result()


def test_the_hands_words_hide_no_letter_of_a_short_word_on_either_rack(hands):
    scene = hands.start("hangman", check=False)
    hands.click(scene.board.side.ready)
    scene.start_guide()
    for letter in "frog":
        hands.type(letter)
        tiles = [
            one for one in scene.board.side.walk() if isinstance(one, Movable) and one.isVisible()
        ]
        assert tiles
        assert not any(
            one.stage_area().intersects(scene.guide.caption.stage_area()) for one in tiles
        )


def test_someone_who_sits_out_is_not_told_to_slap_and_does_not_wait_long(hands):
    scene = at_the_face(hands, "Ana,bot:easy")
    in_a_race = scene.table.coming().after_ms
    scene.table.match.state = replace(hands.state, sitting_out=0)
    scene.publish()
    hands.click(scene.board.card)
    assert scene.hint.label.source == prompts.SITTING_OUT.source
    assert scene.table.match.next_due().after_ms < in_a_race / 2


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


def test_the_mats_own_hand_goes_while_the_other_gives_a_hint(hands):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[0])
    waiting = [part for part in scene.mat.pad.parts if part.isVisible()]
    assert waiting
    scene.long_pause.timeout.emit()
    assert scene.guide.hand.isVisible()
    assert not any(part.isVisible() for part in waiting)


@pytest.mark.parametrize("players", ["A,bot:easy", "A,B,C", "A,B,C,D"])
def test_the_hands_words_hide_no_touch_card(hands, players):
    scene = hands.start("puzzles", players)
    cards = [piece for piece in scene.walk() if isinstance(piece, StudyCard)]
    assert len(cards) == 10
    for gesture in scene.gestures():
        scene.guide.demonstrate([gesture])
        assert not any(scene.guide.caption.stage_area().intersects(c.stage_area()) for c in cards)


def test_the_hands_words_make_way_for_a_hint(hands):
    scene = hands.start("puzzles")
    hands.click(phase_controls.START)
    scene.start_guide()
    scene.hint.setPos(scene.guide.caption.pos())
    scene.nudge("Not yet")
    assert not scene.guide.caption.opacity()
    scene.hint.dismiss()
    assert scene.guide.caption.opacity()


def test_a_computer_player_waits_for_whoever_is_being_shown_how_until_the_guide_ends(hands):
    scene = at_the_face(hands, "Ana,bot:hard")
    scene.start_guide()
    pass_time(hands, 600_000)
    assert (hands.state.phase, scene.table.coming()) == ("look", None)
    scene.end_guide()
    hands.wait_for_next_move()
    assert hands.state.race.slapper == 1
