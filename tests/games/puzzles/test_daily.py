import statistics

import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.match import Match
from parlour.engine.setup import Player, Setup
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.daily import notes
from parlour.games.puzzles.daily.state import Answer
from parlour.games.puzzles.daily.ui import page
from parlour.games.puzzles.state import Slap, TimeUp, TurnCard
from parlour.screens.dialogs import menus
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.system.language import say
from support.playing import play_out, puzzles_step
from support.simulated import DAILY_PLAYERS, daily_answers
from support.tables import play

DAILY = GAMES["puzzles"].daily


def begun(own, age="reader"):
    return Match.start(DAILY, Setup((Player("", "fox", age=age),), stock=(own, {})), 1)


@pytest.mark.parametrize(("name", "rungs"), [("weak", (0, 1.5)), ("strong", (3.5, 6))])
def test_a_weak_and_a_strong_player_both_get_about_four_in_five(name, rungs):
    right, reached = zip(*daily_answers(*DAILY_PLAYERS[name], days=50)[100:], strict=True)
    assert 0.74 < statistics.mean(right) < 0.86
    assert rungs[0] < statistics.mean(reached) < rungs[1]


def test_each_type_has_its_own_level():
    state = begun({"step/memory": 22, "step/pair": 5}).state
    sizes = {card.kind: len(card.face.pictures) for card in state.deck if card.pad}
    assert {card.kind for card in state.deck} == set(PUZZLE_KINDS)
    assert (sizes["memory"] > 4, sizes["pair"]) == (True, 5)


def test_on_the_lowest_rung_one_wrong_answer_is_left():
    match = begun({f"step/{kind}": 0 for kind in PUZZLE_KINDS})
    while not match.result():
        play(match, TurnCard(0), TimeUp(), Slap(0, match.state.round + 1))
        if (card := match.state.card).pad:
            offered = {one.choice for one in match.choices(0)}
            assert offered > set(card.answer)
            assert len(offered) == len(card.answer) + 1
        play(match, TimeUp())


def test_a_day_has_one_medal_which_a_better_run_improves():
    def after(right, before, day):
        run = tuple(Answer(10 * (card < right), 0) for card in range(10))
        return notes.after(replace(begun({}).state, run=run), before, day)

    kept = after(3, after(9, after(7, {}, 1), 1), 1)
    assert notes.medals_in(kept) == {"bronze": 0, "silver": 0, "gold": 1}
    assert notes.medals_in(after(3, kept, 2)) == {"bronze": 1, "silver": 0, "gold": 1}


def todays(hands, name):
    hands.window.go_home()
    hands.click(name, DAILY.own_title)
    if name == "Dad":  # a little one's begin at once
        hands.click(page.TODAYS)
    hands.scene.may_teach = False
    return hands.scene


@pytest.fixture
def family(hands):
    members = (Member(1, "Lily", "fox", age="little"), Member(2, "Dad", "owl", age="big"))
    hands.window.store.change_family(Family(members, 2))


@pytest.mark.usefixtures("family")
def test_a_run_fills_the_brain_and_becomes_a_ghost_for_the_others(hands):
    todays(hands, "Dad")
    score = play_out(hands).scores[0]
    hands.click(hands.page.suggested)
    assert isinstance(hands.page, page.BrainPage)
    assert {"1 gold medal", f"Your best so far is {score}."} <= set(hands.labels())
    hands.reopen()
    assert sum(notes.solved_in(hands.window.store.family.find(2).notes["daily"]).values()) == 10
    scene = todays(hands, "Lily")
    while hands.state.round < 3:
        puzzles_step(hands, hands.click)
    ghost = sum(answer.points for answer in hands.state.ghost[:2])
    assert say(scene.track.label) == f"3 of 10, The ghost has {ghost} points."
    assert ghost > 20
    hands.reopen()
    assert todays(hands, "Lily").round.number == 3


def test_looking_at_practice_warns_of_nothing_and_loses_nothing(hands):
    hands.click(GAMES["puzzles"].title, set_up.MORE, "Practice", set_up.PLAY, "We know how")
    puzzles_step(hands, hands.click)
    hands.window.set_up(GAMES["puzzles"])
    hands.click_as_grown_up(set_up.MORE, "Practice")
    assert isinstance(hands.page, set_up.SetUp)
    hands.click(menus.CONTINUE)
    assert hands.state.round == 1
