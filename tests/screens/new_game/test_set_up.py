import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.setup import ANIMALS
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.system.language import say
from support.hands import Key


def members(hands):
    return hands.window.store.family.members


def test_a_guest_needs_no_set_up_and_is_not_remembered(hands):
    hands.click(GAMES["hats"].title, "Guest", set_up.PLAY)
    assert (len(hands.scene.players), len(members(hands))) == (3, 2)


def test_a_players_helps_follow_them_even_after_sitting_a_game_out(hands):
    hands.add_player("Mia")
    hands.click(GAMES["puzzles"].title, set_up.MORE)
    hands.click(next(one for one in hands.page.touchable() if say(one.label).startswith("Little")))
    hands.click("Done", set_up.PLAY)
    hands.window.set_up(GAMES["puzzles"])
    hands.click("Mia", "Mia")
    assert hands.page.seating.players[-1].options["little"] is True


def test_the_youngest_is_remembered_between_games_even_without_playing(hands):
    members = (Member(1, "Mum", "owl"), Member(2, "Lily", "rabbit"))
    hands.window.store.change_family(Family(members, 2))
    hands.click_as_grown_up(GAMES["puzzles"].title, set_up.MORE, "Youngest?")
    hands.press(Key.Key_Escape, Key.Key_Escape)
    hands.click("Game night")
    assert hands.page.seating.first == 1


@pytest.mark.parametrize(
    ("presses", "playing"),
    [
        ("Lily", "Lily"),
        ("Lily Mum", "Lily Mum"),
        ("Mum Lily", "Lily Ben"),
        ("Lily Lily", ""),
        ("Mum Lily Lily", "Ben"),
    ],
)
def test_a_little_one_presses_her_ticked_face_to_play(hands, presses, playing):
    lily = Member(2, "Lily", "rabbit", age="little")
    hands.window.store.change_family(
        Family((Member(1, "Mum", "owl"), lily, Member(3, "Ben", "fox")), 3)
    )
    hands.click(GAMES["hats"].title, *presses.split())
    assert [one.name for one in hands.page.seating.players if not one.bot] == playing.split()


@pytest.mark.parametrize("key", GAMES)
def test_a_little_one_starts_alone_by_a_box_her_face_and_the_green_button(hands, key):
    family = (Member(1, "Mum", "owl"), Member(2, "Lily", "rabbit", age="little"))
    hands.window.store.change_family(Family(family, 2))
    hands.click(GAMES[key].title, "Lily", set_up.PLAY)
    assert [one.name for one in hands.scene.players if not one.bot] == ["Lily"]


def _family_of_three(hands):
    ages = {"Lily": "little", "Tom": "reader", "Mum": "big"}
    members = (Member(n, name, ANIMALS[n], age=ages[name]) for n, name in enumerate(ages, 1))
    hands.window.store.change_family(Family(tuple(members), 3))


@pytest.mark.parametrize("presses", [("Lily",), ("Tom", "Mum")])
def test_a_little_one_alone_guesses_first_however_the_computer_came(hands, presses):
    _family_of_three(hands)
    hands.click(GAMES["hangman"].title, *presses, set_up.PLAY)
    assert hands.scene.players[hands.state.round.guesser].name == "Lily"


def test_the_faces_show_the_teams_that_will_play(hands):
    _family_of_three(hands)
    hands.click(GAMES["hangman"].title)
    shown = {label for label in hands.labels() if label.endswith(("Stars", "Flags"))}
    hands.click(set_up.PLAY)
    assert shown == {
        f"{hands.scene.players[seat].name}, {team}"
        for team, seats in zip(("The Stars", "The Flags"), hands.state.teams, strict=True)
        for seat in seats
    }


def test_a_friend_who_made_up_the_numbers_makes_way_and_the_voice_tells_all_that_changed(
    hands, heard
):
    _family_of_three(hands)
    hands.click(GAMES["hangman"].title, "Lily")
    assert heard[-1] == "Lily is playing, Tom is not playing, Mum is not playing"
    hands.click("Tom")
    assert heard[-1] == "Tom is playing, Mouse is not playing"
    hands.click("Mum")
    assert heard[-1] == "Mum is playing, The Stars, Lily, Tom, The Flags, Mum"


def test_a_friend_who_was_chosen_stays_when_someone_joins(hands):
    _family_of_three(hands)
    hands.click(GAMES["hangman"].title, "Tom", "Mum", "Bear", "Tom")
    assert [say(one.title) for one in hands.page.seating.players] == ["Lily", "Bear", "Tom"]


def test_a_little_one_is_told_by_name_to_look_away_with_her_team(hands, heard):
    _family_of_three(hands)
    tom, mum, lily = (hands.window.store.family.find(n).as_player() for n in (2, 3, 1))
    seats = zip((mum, tom, lily), (0, 1, 1), strict=True)
    hands.start("hangman", tuple(replace(one, options={"team": team}) for one, team in seats))
    assert heard[-1].endswith("look away!, No peeking, Lily!")
