from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.simulation import play_out
from parlour.games.hats import rules
from parlour.games.hats.state import Claim, Lift, Lining, PutBack, Settle, StartFeeling
from support.simulated import bots, tally
from support.tables import play, refusal, start, view


def arranged(*owners, **options):
    """The hat on pixie n belongs to pixie owners[n]. The rest have their own."""
    match = start("hats", **options)
    surfaces = match.state.surfaces
    owners = (*owners, *range(len(owners), len(surfaces)))
    match.state = replace(
        match.state, linings=tuple(Lining(surfaces[n], 0, (0, 0)) for n in owners)
    )
    return match


def test_h1_twelve_hats_are_shuffled_evenly_so_some_start_on_the_right_pixie():
    states = [start("hats", seed=seed).state for seed in range(2400)]
    assert all(len({one.surface for one in state.linings}) == 12 for state in states)
    owners = Counter(state.surfaces.index(state.linings[0].surface) for state in states)
    assert all(150 < owners[pixie] < 250 for pixie in range(12))


def test_h2_only_a_bare_pixies_surface_is_seen_and_by_everyone():
    match = arranged()
    assert view(match).surfaces == (None,) * 12
    play(match, Lift(0, 4))
    assert view(match, 1).surfaces == (*[None] * 4, match.state.surfaces[4], *[None] * 7)


def test_h3_only_the_player_feels_the_hat():
    match = arranged(1, 0)
    play(match, Lift(0, 0))
    assert view(match, 0).felt.surface == match.state.surfaces[1]
    assert view(match, 1).felt is view(match).felt is view(match).shown is None


def test_h3_secret_feeling_waits_for_the_others_to_look_away():
    match = arranged(secret=True)
    play(match, Lift(0, 0))
    assert view(match, 0).felt is None
    assert refusal(match, Claim(0, 0)) == rules.OTHERS_ARE_LOOKING.source
    play(match, StartFeeling(0))
    assert view(match, 0).felt


def test_h4_the_player_may_pass_over_a_hat_that_fits():
    match = arranged()
    assert play(match, Lift(0, 0), Lift(0, 1), PutBack(0)) == ["lifted", "lifted", "put_back"]
    assert match.state.won == ((), ())


@pytest.mark.parametrize(("owners", "won", "hat"), [((0, 1), (0,), None), ((1, 0), (), 0)])
def test_h5_a_claimed_hat_is_shown_and_kept_only_if_right(owners, won, hat):
    match = arranged(*owners)
    play(match, Lift(0, 0), Claim(0, 0))
    assert view(match, 1).shown == match.state.linings[0]
    play(match, Settle())
    assert (match.state.won[0], match.state.hats[0]) == (won, hat)


def test_h6_the_second_hat_is_neither_felt_nor_seen():
    match = arranged(1, 2, 0)
    play(match, Lift(0, 0), Lift(0, 1))
    assert view(match, 0).felt == match.state.linings[0]
    assert [seen.number for seen in match.state.sightings if seen.of == "hat"] == [0]


def test_h7_a_right_swap_wins_pixie_two_and_sends_hat_two_to_pixie_one():
    match = arranged(1, 2, 0)
    play(match, Lift(0, 0), Lift(0, 1), Claim(0, 1), Settle())
    assert (match.state.won[0], match.state.hats[:3]) == ((1,), (1, None, 2))


def test_h7_a_wrong_swap_is_shown_and_both_hats_go_back():
    match = arranged(2, 0, 1)
    play(match, Lift(0, 0), Lift(0, 1), Claim(0, 1))
    assert view(match).shown
    play(match, Settle())
    assert (match.state.won[0], match.state.hats[:3]) == ((), (0, 1, 2))


def test_h8_after_a_second_no_both_hats_go_back_unseen():
    match = arranged(2, 0, 1)
    play(match, Lift(0, 0), Lift(0, 1), PutBack(0))
    assert match.state.hats == tuple(range(12))
    assert {seen.of for seen in view(match, 1).sightings} == {"pixie"}


def test_h9_the_turn_passes_even_after_a_win():
    match = arranged()
    play(match, Lift(0, 0), Claim(0, 0), Settle())
    assert refusal(match, Lift(0, 1)) == "It is someone else's turn."
    assert play(match, Lift(1, 1)) == ["lifted"]


def test_h10_a_hat_that_lands_on_its_own_pixie_waits_to_be_found():
    match = arranged(1, 0)
    assert play(match, Lift(0, 0), Lift(0, 1), Claim(0, 1), Settle())[-2:] == ["right", "kept"]
    assert match.state.won == ((1,), ())
    play(match, Lift(1, 0), Claim(1, 0), Settle())
    assert match.state.won == ((1,), (0,))


def test_h11_there_is_no_way_back_and_no_third_hat():
    match = arranged()
    play(match, Lift(0, 0))
    assert refusal(match, PutBack(0)) == rules.SECOND_HAT_FIRST.source
    play(match, Lift(0, 1))
    assert refusal(match, Claim(0, 0)) == rules.NO_WAY_BACK.source
    assert refusal(match, Lift(0, 2)) == rules.NO_THIRD_HAT.source


def test_h11_h12_the_last_pixie_must_be_claimed_and_a_tie_is_shared():
    match = arranged()
    for pixie in range(11):
        play(match, Lift(pixie % 2, pixie), Claim(pixie % 2, pixie), Settle())
    play(match, Lift(1, 11))
    assert match.choices(1) == [Claim(1, 11)]
    assert match.result() is None
    play(match, Claim(1, 11), Settle())
    assert (match.result().scores, match.result().places) == ((6, 6), (1, 1))


def test_h12_a_rematch_moves_the_first_turn_on():
    assert GAMES["hats"].rematch(start("hats", "A,B,C", first=2).setup).first == 0


def test_h13_in_the_easy_version_pixies_stand_bare_and_a_wrong_hat_goes_back_unseen():
    match = arranged(1, 0, version="easy")
    assert view(match).surfaces == match.state.surfaces
    play(match, Lift(0, 0), Claim(0, 5))
    assert view(match, 1).shown is None
    play(match, Settle(), Lift(1, 0), Claim(1, 1))
    assert view(match, 0).shown
    play(match, Settle())
    assert (match.state.won, match.state.hats[:2]) == (((), (1,)), (None, 1))


@pytest.mark.parametrize("version", ["printed", "easy"])
def test_the_short_game_has_six_pixies(version):
    assert sum(play_out(start("hats", bots("easy", "hard"), version=version, pixies=6)).scores) == 6


@pytest.mark.parametrize(
    ("level", "least", "most"), [("hard", 14, 16), ("medium", 16, 19), ("easy", 21, 31)]
)
def test_games_between_equals_last_as_long_as_their_memory_allows(level, least, most):
    assert least <= tally("hats", level, level, games=300).mean_turns <= most


def test_hard_beats_easy_in_four_games_of_five():
    assert tally("hats", "hard", "easy", games=500).wins[0] >= 400


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_swapping_hats_that_a_computer_has_never_felt_does_not_change_its_choice(level):
    compared = 0
    for seed in range(20):
        match = start("hats", bots(level, level), seed)
        while not match.result():
            state, due = match.state, match.next_due()
            known = {
                one.number for one in view(match, state.turn.seat).sightings if one.of == "hat"
            }
            unfelt = [hat for hat in state.hats if hat is not None and hat not in known]
            if isinstance(due.action, Lift) and len(unfelt) > 1:
                swapped = dict(zip(unfelt, unfelt[1:] + unfelt[:1], strict=True))
                linings = tuple(state.linings[swapped.get(hat, hat)] for hat in range(12))
                match.state = replace(state, linings=linings)
                assert match.next_due() == due
                match.state, compared = state, compared + 1
            match.play(due.action)
    assert compared > 200
