import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.text import ExplainedError
from parlour.games.hats.state import Claim, Lift, Settle, look_alikes
from support.simulated import MOON_TABLES, share_home_before_the_moon
from support.tables import play, start, view

LITTLE = (replace(players_named("Lily")[0], age="little"), players_named("Ben")[0])


def take_turn(match, right):
    state, seat = match.state, match.state.turn.seat
    place, hat = next((n, hat) for n, hat in enumerate(state.hats) if hat is not None)
    play(match, Lift(seat, place))
    claims = [one for one in match.choices(seat) if isinstance(one, Claim)]
    fits = state.linings[hat].surface
    play(
        match, next(one for one in claims if (state.surfaces[one.pixie] == fits) == right), Settle()
    )


def together(players="Ana,Ben"):
    return start("hats", players, goal="together", version="easy", pixies=6)


def test_one_can_play_together_but_not_for_the_most():
    assert together("Ana").state.moon_steps
    with pytest.raises(ExplainedError):
        start("hats", "Ana")


def test_the_moon_rises_only_when_a_turn_brings_no_pixie():
    match = together()
    for right, risen in ((True, 0), (False, 1), (True, 1)):
        take_turn(match, right)
        assert match.state.moon == risen


@pytest.mark.parametrize("right", [True, False])
def test_nobody_loses_whether_or_not_they_beat_the_moon(right):
    match = together()
    take_turn(match, True)
    while not match.result():
        take_turn(match, right)
    assert (match.result().places, match.result().is_shared) == ((1, 1), True)
    assert GAMES["hats"].recap(match.state).is_triumph == right


@pytest.mark.parametrize("table", MOON_TABLES, ids=str)
@pytest.mark.long
def test_easy_players_beat_the_moon_about_three_times_in_four(table):
    assert 0.67 < share_home_before_the_moon(*table, 250) < 0.85


def test_a_little_ones_small_game_has_every_family_and_no_three_look_alikes():
    for seed in range(40):
        families = [
            look_alikes(one) for one in start("hats", LITTLE, seed, pixies=6).state.surfaces
        ]
        assert sorted(map(families.count, set(families))) == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("seat", "version", "upright"), [(0, "printed", True), (1, "printed", False), (1, "easy", True)]
)
def test_linings_are_upright_for_a_little_one_and_on_easy(seat, version, upright):
    match = start("hats", LITTLE, first=seat, version=version)
    play(match, Lift(seat, 0))
    assert (view(match, seat).felt.degrees == 0) == upright


def test_praise_is_for_what_each_really_did():
    match = start("hats", version="easy", pixies=6)
    while not match.result():
        take_turn(match, match.state.turn.seat == 0 or sum(map(len, match.state.won)) == 5)
    ana, ben = GAMES["hats"].recap(match.state).praise
    assert (ana.source, ana.count) == ("You found %n right hat(s) in a row.", 5)
    assert ben.source == "{pixie} has the right hat, thanks to you."
