from parlour.catalog import GAMES
from parlour.screens.models import ADD
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.system.language import say
from support.hands import Key


def add(hands, name, *clicks):
    hands.click(ADD)
    hands.page.field.insert(name)
    hands.click(*clicks, "Done")


def members(hands):
    return hands.window.store.family.members


def test_a_guest_needs_no_set_up_and_is_not_remembered(hands):
    hands.click(GAMES["hats"].title, ADD, "Guest", set_up.PLAY)
    assert (len(hands.scene.players), len(members(hands))) == (3, 2)


def test_a_players_helps_follow_them_even_after_sitting_a_game_out(hands):
    add(hands, "Mia")
    hands.click(GAMES["puzzles"].title)
    hands.click(next(one for one in hands.page.touchable() if say(one.label).startswith("Little")))
    hands.click(set_up.PLAY)
    hands.window.set_up(GAMES["puzzles"])
    hands.click("Mia is not playing", ADD, "Mia")
    assert hands.page.seating.players[-1].options == {"little": True}


def test_the_youngest_is_remembered_between_games_even_without_playing(hands):
    members = (Member(1, "Mum", "owl"), Member(2, "Lily", "rabbit"))
    hands.window.store.change_family(Family(members, 2))
    hands.click(GAMES["puzzles"].title, "Youngest?")
    hands.press(Key.Key_Escape)
    hands.click("Game night")
    assert hands.page.seating.first == 1
