"""One key each, the card itself, and what a computer player is seen to do."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.games.puzzles import options
from parlour.games.puzzles.cards import CHALLENGE
from parlour.games.puzzles.state import Last, TurnCard
from parlour.games.puzzles.ui import phase_controls
from parlour.games.puzzles.ui.answering.given_answer import GivenAnswer
from parlour.games.puzzles.ui.answering.pose_picker import PosePicker
from parlour.games.puzzles.ui.house_rules.sheet import CHANGE_THE_GAME
from parlour.screens import results
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.drawing import paint
from parlour.ui.system.language import say
from support.hands import Key
from support.inspecting import writings
from support.playing import at_the_face, on_the_card, pass_time, play_out

KEYS = "sl1"


def hold(hands, seat):
    hands.key_event(KEYS[seat])
    hands.scene.seat_input.keys[seat].hold.timeout.emit()
    hands.settle()


def let_go(hands, seat):
    hands.key_event(KEYS[seat], down=False)
    hands.settle()


def test_a_held_key_covers_the_card_until_it_is_let_go_and_one_tap_judges(hands, qtbot):
    scene = at_the_face(hands, "A,B,C", out_loud=True)
    hands.key_event("l", stamp=1000)
    qtbot.waitUntil(lambda: not scene.seat_input.keys[1].hold.isActive())
    hands.key_event("l", stamp=1600, down=False)  # X11's repeat, which Qt has not marked
    hands.key_event("l", stamp=1600)
    qtbot.wait(80)
    assert scene.board.card.row.side == "covered"
    hands.key_event("l", stamp=3000, down=False)
    qtbot.waitUntil(lambda: hands.state.phase == "judge")
    pass_time(hands, 500)
    hands.type("l")
    assert hands.hint() == "The others say whether it was right."
    hands.type("1")
    assert hands.state.seats[1].hand == ("odd",)


def test_a_whole_game_can_be_played_with_nothing_but_ones_own_key(hands):
    hands.start("puzzles", "A,B,C", seed=2, out_loud=True)
    first, *rest = hands.state.deck
    hands.scene.table.match.state = replace(hands.state, deck=(first, CHALLENGE, *rest))
    phases = set()
    while not hands.scene.table.result():
        state, now = hands.state, hands.scene.round
        phases.add(state.phase)
        other = int(now.actor == 0)
        pass_time(hands, 1600 * (state.phase != "countdown"))
        if state.phase in ("study", "look"):
            hold(hands, 0), let_go(hands, 0)
        elif state.phase in ("countdown", "rub"):
            hands.wait_for_next_move()
        elif state.phase in ("ready", "judge"):
            hands.type(KEYS[other if state.last or state.race else 0])
        elif state.phase == "handed":
            hands.type("s")
            assert hands.scene.board.card.pad.tip is not None
        else:
            seat = other if state.phase == "choose" else 0
            hands.type(KEYS[seat] * 2)
            hold(hands, seat), let_go(hands, seat)
    assert {"choose", "name", "give_up"} <= phases


def test_holding_says_wrong_and_holding_again_counts_it(hands):
    at_the_face(hands, out_loud=True)
    hold(hands, 0), let_go(hands, 0)
    pass_time(hands, 500)
    hold(hands, 1), let_go(hands, 1)
    assert (hands.state.phase, hands.state.sitting_out) == ("ready", 0)
    hold(hands, 1), let_go(hands, 1)
    assert (hands.state.phase, hands.state.seats[0].hand) == ("ready", ("odd",))


@pytest.mark.parametrize(("count", "out_loud"), [(2, False), (3, True)])
def test_three_people_are_offered_holding_their_key(hands, count, out_loud):
    members = tuple(Member(n + 1, "ABC"[n], ("fox", "owl", "frog")[n]) for n in range(count))
    hands.window.store.change_family(Family(members, count))
    hands.click(GAMES["puzzles"].title, set_up.PLAY)
    assert hands.state.out_loud is out_loud


@pytest.mark.parametrize("kind", ["odd", "pair", "frequency", "labyrinth", "logic"])
def test_alone_a_press_on_the_card_is_the_slap_and_the_answer(hands, kind):
    at_the_face(hands, "Ana,bot:easy", kinds=kind)
    on_the_card(hands, hands.state.card.answer[0])
    assert hands.state.last == Last("won", 0)


def test_in_company_the_card_takes_no_answer(hands):
    at_the_face(hands)
    on_the_card(hands, hands.state.card.answer[0])
    assert hands.state.phase == "look"


def test_a_wrong_odd_one_out_says_why(hands):
    scene = at_the_face(hands)
    hands.type("s")
    card = hands.state.card
    hands.click(
        next(key for name, key in scene.controls.sheet.keys.items() if name not in card.answer)
    )
    assert say(scene.prompt_text()).startswith("Not quite! Three ")
    assert "Ana sits out" in say(scene.prompt_text())


def test_no_memory_pick_is_ticked_until_it_is_known_to_be_right(hands, monkeypatch):
    scene, marks = at_the_face(hands, kinds="memory"), []
    hands.type("s")
    keys, answer = scene.controls.sheet.keys, hands.state.card.answer
    monkeypatch.setattr(paint, "verdict", lambda painter, at, radius, right: marks.append(right))
    hands.click(next(key for name, key in keys.items() if name not in answer))
    writings(scene)
    assert marks == []
    hands.click(*(keys[name] for name in answer[1:]))
    marks.clear()
    writings(scene, [one for one in scene.walk() if isinstance(one, GivenAnswer)])
    assert marks == [False, True, True, True]


def test_the_hands_to_pick_from_have_no_numbers(hands):
    scene = at_the_face(hands, "Ana,bot:easy", kinds="coordination")
    hands.type("s")
    picker = next(one for one in scene.walk() if isinstance(one, PosePicker))
    assert len(picker.fingers) == 10
    assert writings(scene, list(picker.walk())) == []


def challenge_for(hands, seat, players):
    scene = at_the_face(hands, players)
    state = replace(hands.state, phase="ready", last=Last("won", seat))
    scene.table.match.state = replace(state, deck=(CHALLENGE, *state.deck))
    scene.play(TurnCard(0))
    hands.settle()
    hands.click(scene.controls.sheet.keys["snake"])
    return scene


def test_the_touch_clock_waits_for_a_press(hands):
    pad = challenge_for(hands, 0, "Ana,Ben").board.card.pad
    hands.hover(pad.middle() + QPointF(20, 0)), hands.hover(pad)
    assert (hands.state.phase, pad.tip) == ("handed", None)
    hands.click(pad)
    assert hands.state.phase == "rub"


def test_a_computers_paw_rubs_the_card_and_then_goes_to_its_choice(hands):
    scene = challenge_for(hands, 1, "Ana,bot:hard")
    hands.wait_for_next_move()
    paw, tips = scene.board.paw, set()
    for _ in range(3):
        pass_time(hands, 700)
        tips.add(scene.board.card.pad.tip.toTuple())
    pass_time(hands, 2600)
    chosen = scene.controls.sheet.keys[scene.table.coming().action.card]
    assert (len(tips), paw.isVisible()) == (3, True)
    assert QLineF(paw.pos(), chosen.middle()).length() < 2


def test_a_computers_picks_are_seen_and_cannot_be_pressed(hands):
    scene = at_the_face(hands, "Ana,bot:hard", kinds="memory")
    hands.wait_for_next_move(), hands.wait_for_next_move()
    keys = scene.controls.sheet.keys
    assert [name for name, key in keys.items() if key.picked] == list(hands.state.race.picks) != []
    assert not any(key.is_touchable() for key in keys.values())


def test_a_card_of_ones_own_lies_face_down_during_a_head_start(hands):
    ana, ben = players_named("Ana,Ben")
    scene = at_the_face(hands, (ana, replace(ben, options={"wait": 3})), everyone=True)
    cards = [scene.board.own_cards.piece_of(seat) for seat in (0, 1)]
    assert ([card.is_veiled for card in cards], say(cards[1].label)) == ([False, True], "Ben")
    pass_time(hands, 3000)
    assert not cards[1].is_veiled
    hands.press(Key.Key_Escape)
    assert not any(card.isVisible() for card in cards)


def test_what_is_changed_in_pause_is_saved_and_kept_for_a_rematch(hands):
    at_the_face(hands, pieces=2)
    hands.press(Key.Key_Escape)
    hands.click(CHANGE_THE_GAME, options.LEVEL.title, "Expert", options.EVERYONE.title)
    hands.click(options.EVERYONE.settings[1].label)
    hands.reopen()
    hands.window.resume(GAMES["puzzles"])
    hands.press(Key.Key_Escape)
    play_out(hands)
    hands.click(results.PLAY_AGAIN)
    assert (hands.state.level, hands.state.everyone_answers) == ("expert", True)


def test_count_it_is_a_button_too(hands):
    at_the_face(hands)
    hands.type("s")
    hands.wait_for_next_move()
    hands.click(phase_controls.COUNT_IT)
    assert hands.state.seats[0].hand == ("odd",)


@pytest.mark.parametrize("is_held", [True, False])
def test_only_someone_who_holds_their_key_is_told_to_let_go(hands, is_held):
    scene = at_the_face(hands, "A,B,C", out_loud=True)
    hold(hands, 1) if is_held else hands.type("l")
    assert hands.state.phase == "say"
    assert ("let go" in say(scene.prompt_text())) == is_held


def test_a_child_who_sits_out_against_the_computer_is_not_asked_to_slap(hands):
    scene = at_the_face(hands, "A,bot:easy")
    scene.table.match.state = replace(hands.state, sitting_out=0)
    scene.publish()
    assert say(scene.round.detail) == "Sitting out means no slapping this time."


def test_a_lock_is_explained_as_it_first_appears(hands, heard):
    ana, ben = players_named("Ana,Ben")
    hands.start("puzzles", (ana, replace(ben, options={"wait": 5})))
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    assert hands.state.phase == "countdown"
    hands.key_event(KEYS[0])
    assert heard[-1] == "Too early! That key is locked for a moment."
    hands.wait_for_next_move()
    assert "Ben, your lock gives the others a head start." in hands.labels()
    assert not any("head start" in line for line in heard)


def test_a_head_starts_lock_is_spoken_of_at_its_first_press_only(hands):
    ana, ben = players_named("Ana,Ben")
    scene = at_the_face(hands, (ana, replace(ben, options={"wait": 5})))
    for is_first in (True, False):
        hands.key_event(KEYS[1])
        let_go(hands, 1)
        assert ("Ben, your lock gives the others a head start." in hands.labels()) == is_first
        assert scene.round.phase == "look"
