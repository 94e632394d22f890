from functools import partial

import pytest

from parlour.catalog import GAMES
from parlour.engine.setup import ANIMALS, FRIENDS, Player, Setup, computer_friend
from parlour.family import helps
from parlour.family.game_night import NIGHT
from parlour.games.hangman.spelling.game import SPELLING
from parlour.screens.lobby import helps_sheet, own_page
from parlour.screens.lobby.helps_sheet import BIG, LITTLE, READER
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.storage.word_lists import Entry, WordList
from support.playing import STEPS

LITTLE_ONES = {
    "hats": ({"version": "easy", "pixies": 6}, {"fingertip": "large"}),
    "puzzles": ({"level": "easy"}, {"little": True}),
    "hangman": ({"clue": "picture"}, {"little": True}),
}


def has(options, wanted):
    return {key: options.get(key) for key in wanted} == wanted


@pytest.mark.parametrize("key", GAMES)
def test_two_presses_and_a_little_one_plays_at_her_level(hands, key):
    hands.add_player("Lily", LITTLE)
    hands.reopen()
    hands.click("Lily", GAMES[key].title)
    setup, (table, seat) = hands.scene.table.setup, LITTLE_ONES[key]
    friend = [] if key == "hats" else [("", "easy")]
    assert [(one.name, one.bot) for one in setup.players] == [("Lily", None), *friend]
    assert has(setup.options, table)
    assert has(setup.players[0].options, seat)


def test_two_presses_and_she_plays_alone(hands):
    hands.add_player("Lily", LITTLE)
    hands.click("Lily", GAMES["puzzles"].daily.own_title)
    assert hands.scene.players[0].options["little"] is True
    assert hands.scene.table.game is GAMES["puzzles"].daily


def test_her_own_game_is_gone_on_with_and_leaves_the_familys_alone(hands):
    hands.add_player("Lily", LITTLE)
    hands.start("hats", "Ana,Ben")
    theirs = hands.state
    hands.window.go_home()
    hands.click("Lily", GAMES["hats"].title)
    STEPS["hats"](hands, hands.click)
    hers = hands.state
    hands.reopen()
    hands.click("Lily", GAMES["hats"].title)
    assert hands.state == hers
    saved = hands.window.store.saves.load(GAMES["hats"], lambda one: one.players[0].name == "Ana")
    assert saved[0].state == theirs


def test_the_friend_that_she_chose_is_remembered(hands):
    hands.add_player("Lily", LITTLE)
    hands.click("Lily", "Dragon")
    hands.reopen()
    hands.click("Lily", GAMES["hats"].title)
    assert hands.scene.players[1].bot == "hard"


def test_the_computers_levels_are_three_animals_that_no_person_has():
    animals = {computer_friend(level).animal for level in FRIENDS}
    assert (len(animals), animals & set(ANIMALS)) == (3, set())


def test_on_game_night_the_youngest_has_her_helps_and_does_not_spell_first(hands):
    for name, age in (("Mum", BIG), ("Lily", LITTLE), ("Sam", READER)):
        hands.add_player(name, age)
    hands.window.store.change_settings(
        habits={key: {"offered": True, "offered-easy": True} for key in GAMES}
    )
    hands.click(NIGHT.title, set_up.PLAY)
    setups = {}
    for key in GAMES:
        setups[key] = hands.scene.table.setup
        hands.click_as_grown_up("Pause", "Skip this game", "Skip this game")
    for key, (_, seat) in LITTLE_ONES.items():
        assert has(setups[key].players[1].options, seat)
    assert (setups["hats"].first, setups["hangman"].first) == (1, 2)
    assert setups["puzzles"].players[0].options["wait"] == "automatic"


def test_a_grown_up_can_change_each_help(hands):
    hands.add_player("Lily", LITTLE)
    hands.click("Lily", own_page.CHANGE, helps_sheet.HELPS, "Cards", "Hard", "Close", "Done")
    hands.click(GAMES["puzzles"].title)
    setup = hands.scene.table.setup
    assert (setup.options["level"], setup.players[0].options["little"]) == ("hard", True)


def test_a_stored_player_keeps_the_helps_that_they_had_and_gets_no_others(hands):
    helped = Member(1, "Lily", "fox", helps={"puzzles": {"little": True}})
    hands.window.store.change_family(Family((helped, Member(2, "Mum", "owl")), 2))
    hands.click(GAMES["puzzles"].title, set_up.PLAY)
    assert [one.options for one in hands.scene.players] == [{"little": True}, {}]


def test_a_box_offers_each_unfinished_game_by_its_players(hands):
    hands.add_player("Lily", LITTLE)
    hands.start("hats", "Ana,Ben")
    STEPS["hats"](hands, hands.click)
    theirs = hands.state
    hands.window.go_home()
    hands.click("Lily", GAMES["hats"].title)
    hands.window.go_home()
    hands.click(GAMES["hats"].title, "Continue, Ana, Ben")
    assert hands.state == theirs


def test_a_practice_that_was_never_begun_gives_way_to_a_new_list(hands):
    hands.add_player("Tom", READER)
    hands.click("Tom", SPELLING.own_title)
    hands.window.store.words.keep(WordList("Week 1", "en", (Entry("because"),)))
    hands.window.go_home()
    hands.click("Tom", SPELLING.own_title)
    assert [task.word.text for task in hands.state.tasks] == ["because"]


def test_spellings_seat_the_young_reader_whose_own_face_keeps_him_there(hands):
    for name, age in (("Mia", LITTLE), ("Dad", BIG), ("Tom", READER)):
        hands.add_player(name, age)
    hands.window.set_up(SPELLING)
    hands.click("Tom")
    assert [player.name for player in hands.page.seating.players] == ["Tom"]


def test_she_sees_the_picture_that_she_hid_only_if_no_person_is_guessing(hands):
    hands.add_player("Mia", LITTLE)
    mia = helps.helped(GAMES["hangman"], Setup((hands.window.store.family.members[0].as_player(),)))
    for rival, is_shown in ((computer_friend("easy"), True), (Player("Ben", "owl"), False)):
        hands.start("hangman", (*mia.players, rival), hiding="turns")
        scene = hands.scene
        if hands.state.round.phase == "look_away":
            hands.click(scene.board.side.ready)
        hands.page.close_then(partial(scene.board._hands.spell, "dog"))
        hands.settle()
        if hands.state.round.phase == "setting":
            hands.click(scene.board.side.ready)
        assert hands.state.round.phase == "guessing"
        assert ("A picture of the word" in hands.labels()) == is_shown


def test_a_friend_is_ticked_only_while_it_would_join_her_muddle(hands):
    hands.add_player("Lily", LITTLE)
    hands.click("Lily")
    assert not hands.find("Mouse").is_checked
    hands.click("Mouse")
    assert hands.find("Mouse").is_checked
    hands.click("Mouse")
    assert not hands.find("Mouse").is_checked
    hands.click(GAMES["hats"].title)
    assert len(hands.scene.players) == 1


def test_a_reader_always_has_a_friend(hands):
    hands.add_player("Ben", READER)
    hands.click("Ben", "Mouse")
    assert hands.find("Mouse").is_checked


def test_only_a_box_with_her_own_game_in_it_says_continue(hands):
    hands.add_player("Lily", LITTLE)
    hands.start("hats", "Ana,Ben")
    STEPS["hats"](hands, hands.click)
    hands.window.go_home()
    hands.click("Lily")
    assert "Continue" not in hands.labels()
    hands.click(GAMES["hats"].title)
    STEPS["hats"](hands, hands.click)
    hers = hands.state
    hands.window.go_home()
    hands.click("Lily")
    assert hands.labels().count("Continue") == 1
    hands.click("Continue")
    assert hands.state == hers
