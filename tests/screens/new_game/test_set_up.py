from parlour.catalog import GAMES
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


def test_a_little_one_who_presses_her_ticked_face_still_plays_until_it_is_pressed_again(hands):
    family = (Member(1, "Mum", "owl"), Member(2, "Lily", "rabbit", age="little"))
    hands.window.store.change_family(Family(family, 2))

    def playing():
        return [player.name for player in hands.page.seating.players if not player.bot]

    hands.click(GAMES["hats"].title, "Lily", "Mum")
    assert playing() == ["Lily"]
    hands.click("Lily")
    assert playing() == []
