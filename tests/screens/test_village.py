import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from parlour.catalog import GAMES
from parlour.engine.rules import Result
from parlour.engine.setup import ANIMALS, Setup, computer_friend
from parlour.family import game_night, records, village, village_things
from parlour.screens.lobby.own_page import VILLAGE
from parlour.screens.models import score_row
from parlour.screens.results import Results
from parlour.screens.village.page import Village
from parlour.storage.family import LARGEST_FAMILY, Family, Member
from parlour.storage.night import Night
from parlour.ui.characters.pixie import Host
from parlour.ui.system.language import say
from support.hands import Key
from support.playing import play_out

LILY, TOM = Member(1, "Lily", "fox"), Member(2, "Tom", "frog")


def keys(member):
    return [thing.key for thing in village.things_of(member)]


def visit(hands, *members):
    if members:
        hands.window.store.change_family(Family(members, len(members)))
    hands.click("Lily", VILLAGE)
    return hands.page.inhabitants


def test_every_game_brings_something_for_ever_and_takes_nothing():
    setup = Setup((LILY.as_player(),))
    for games in range(120):
        before, after = (replace(LILY, played={"hangman": n}) for n in (games, games + 1))
        assert village.gifts_by_seat(setup, Family((before,)), Family((after,)))[0]
        assert set(keys(before)) <= set(keys(after))


def test_a_full_village_has_over_sixty_things_in_an_order_that_never_changes():
    played = dict.fromkeys((*GAMES, "practice", "spelling", "night"), 20)
    full = keys(replace(LILY, played=played, wins={"hats": 1}, feats={"best": 5, "together": 1}))
    assert len(set(full)) == len(full) > 60
    assert [thing.key for thing in village_things.IN_TURN[::11]] == [
        "hedgehog", "pixie-4", "tulips", "well", "picnic", "bluebells",
    ]  # fmt: skip


def test_a_best_is_beating_ones_own_and_a_game_together_is_no_win(hands):
    store, setup = hands.window.store, Setup((LILY.as_player(), computer_friend("easy")))
    store.change_family(Family((LILY,), 1))
    has = []
    for result in (
        Result((6, 0), (1, 1), 6, True),
        Result.ranking([2, 4], 9),
        Result.ranking([4, 2], 9),
    ):
        records.keep_result(store, GAMES["hats"], setup, result)
        has.append({"unicorn", "fountain"} & set(keys(store.family.find(1))))
    assert has == [set(), set(), {"unicorn", "fountain"}]


def test_beating_the_moon_is_a_cup_on_the_scoreboard(hands):
    store, setup = hands.window.store, Setup((LILY.as_player(),))
    store.change_family(Family((LILY,), 1))
    for is_triumph in (True, False, True):
        records.keep_result(
            store, GAMES["hats"], setup, Result((6,), (1,), 6, True), "", is_triumph
        )
    row = score_row(store.family.find(1), list(GAMES.values()))
    assert [(one.played, one.wins) for one in row.scores] == [(3, 2), (0, 0), (0, 0)]


def test_things_are_moved_by_drag_by_two_clicks_and_by_keys_and_stay_there(hands):
    things = visit(hands, replace(LILY, played={"hats": 3}), replace(TOM, played={"hats": 3}))
    hands.drag(things["hedgehog"], QPointF(700, 400))
    hands.click(things["swing"], QPointF(900, 700))
    hands.choose_by_keys(things["pixie-2"])
    start = things["pixie-2"].pos()
    hands.press(Key.Key_Up, Key.Key_Up, Key.Key_Return)
    places = {key: one.pos() for key, one in things.items()}
    assert things["hedgehog"].stage_area().contains(QPointF(700, 400))
    assert (places["swing"] - QPointF(900, 700)).manhattanLength() < 3
    assert places["pixie-2"].y() < start.y() - 50
    hands.reopen()
    assert {key: one.pos() for key, one in visit(hands).items()} == places
    assert not hands.window.store.family.find(2).village


@pytest.mark.parametrize("to", [QPointF(-400, -400), QPointF(640, 20), QPointF(2000, 2000)])
def test_nothing_can_be_dropped_out_of_reach(hands, to):
    hedgehog = visit(hands, replace(LILY, played={"hats": 1}))["hedgehog"]
    hands.drag(hedgehog, to)
    hands.sees_fidgets = True
    hands.click(hedgehog)
    assert hedgehog.figure.look is True


@pytest.mark.parametrize("key", GAMES)
def test_winner_and_loser_get_a_place_praise_and_a_prize_that_is_in_their_village(hands, key):
    hands.window.store.change_family(Family((LILY, TOM), 2))
    hands.start(key, (LILY.as_player(), TOM.as_player()), pixies=6, pieces=2, rounds=1)
    result = play_out(hands)
    for seat in (0, 1):
        card = hands.page.cards[seat]
        assert say(card.label).startswith(f"Place {result.places[seat]}")
        assert say(card.score.label) == say(GAMES[key].score(result.scores[seat]))
        hands.click(card.prize)
        assert isinstance(hands.page, Village)
        assert {"hedgehog", GAMES[key].keepsake} <= hands.page.inhabitants.keys()
        hands.press(Key.Key_Escape)
        assert isinstance(hands.page, Results)


def test_the_hand_points_at_the_present_only_until_the_village_has_been_seen(hands):
    hands.window.store.change_family(Family((LILY,), 1))
    hands.start("hangman", (LILY.as_player(), computer_friend("easy")), rounds=1)
    play_out(hands)
    guide, prize = hands.page.guide, hands.page.cards[0].prize
    assert guide.hand.isVisible()
    assert not guide.caption.isVisible()
    assert prize.covers(guide.hand.pos())
    hands.click(prize)
    hands.press(Key.Key_Escape)
    assert not hands.page.guide.isVisible()


def test_a_brain_has_only_the_pieces_that_were_won(hands):
    ending = GAMES["puzzles"].load_ending()
    built = [len(ending.pieces(hands.page, hands.page.notice_area, n, ())) for n in range(5)]
    assert built == [0, 1, 2, 3, 4]


def test_the_nights_praise_names_the_game_that_each_did_best_in():
    night = Night(Setup((LILY.as_player(), TOM.as_player())), ("hats", "hangman"), (0, 0))
    for scores in ([1, 5], [3, 0]):
        night = game_night.after(night, Result.ranking(scores, 1))
    lily, tom = map(say, game_night.recap(night).praise)
    assert (lily.split(": ")[1], tom.split(": ")[1]) == ("Hangman", "A Right Muddle!")


def test_homes_pixie_stays_and_giggles_beside_the_largest_family(hands):
    members = (Member(n, str(n), ANIMALS[n % 6]) for n in range(1, LARGEST_FAMILY + 1))
    hands.window.store.change_family(Family(tuple(members), LARGEST_FAMILY))
    hands.sees_fidgets = True
    host = next(piece for piece in hands.page.touchable() if isinstance(piece, Host))
    others = [piece.stage_area() for piece in hands.page.touchable() if piece is not host]
    assert not any(host.stage_area().intersects(area) for area in others)
    hands.click(host)
    assert host.look.mouth == "giggle"


def test_a_small_thing_is_never_lost_behind_a_large_one(hands):
    things = visit(hands, replace(LILY, played={"hats": 1}))
    hands.drag(things["hedgehog"], things["toadstool-house"])
    assert things["hedgehog"].zValue() > things["toadstool-house"].zValue()
