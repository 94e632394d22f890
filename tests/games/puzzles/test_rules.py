from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.cli.arguments import players_named
from parlour.engine.dice import Dice
from parlour.games.puzzles import rules
from parlour.games.puzzles.cards import TOUCH_CARDS
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.logic import challenge, race
from parlour.games.puzzles.state import (
    EndStudy,
    GiveUp,
    HandOver,
    Judge,
    NameTouch,
    Pick,
    Skip,
    Slap,
    StartRubbing,
    StudyLonger,
    TimeUp,
    Trade,
    TurnCard,
    Uncover,
)
from support.simulated import share_won_by_slower, tally
from support.tables import play, refusal, start, view


def stacked(*kinds, pad_out=8, **settings):
    match, dice = start("puzzles", **settings), Dice(5)
    deck = tuple(make_card(kind, dice, "medium") for kind in (*kinds, *["frequency"] * pad_out))
    match.state = replace(match.state, deck=deck, phase="ready")
    return match


def with_options(*options):
    return tuple(
        replace(one, options=own) for one, own in zip(players_named("A,B"), options, strict=True)
    )


def slap(match, seat, after_ms=2000):
    return Slap(seat, match.state.round, after_ms, after_ms)


def turn(match):
    play(match, TurnCard(0), TimeUp())


def answer(match, seat, right=True):
    turn(match)
    play(match, slap(match, seat))
    card = match.state.card
    wrong = next(choice for choice in card.pad if choice not in card.answer)
    return play(
        match, *(Pick(seat, one) for one in (*card.answer[1:], card.answer[0] if right else wrong))
    )


def kinds(match):
    return [card.kind for card in match.state.deck]


def test_b1_the_deck_has_74_puzzles_of_seven_types_and_six_challenges():
    counts = Counter(kinds(start("puzzles")))
    assert counts.pop("touch") == 6
    assert sorted(counts.values()) == [10, 10, 10, 11, 11, 11, 11]
    assert len(TOUCH_CARDS) == 10


def test_b2_the_half_minute_can_be_cut_short_or_repeated():
    match = start("puzzles")
    assert match.deadline().after_ms == 30_000
    play(match, TimeUp(), StudyLonger(1))
    assert match.deadline().after_ms == 30_000
    play(match, EndStudy(1))
    assert match.state.phase == "ready"


def test_b3_each_deck_is_new_and_shuffled_and_only_the_top_cards_type_shows():
    one, other = start("puzzles", seed=1), start("puzzles", seed=2)
    assert kinds(one) != kinds(other)
    faces = [{card.face for card in m.state.deck if card.pad} for m in (one, other)]
    assert not faces[0] & faces[1]
    assert (view(one).next_kind, view(one).face) == (kinds(one)[0], None)


def test_b4_the_youngest_turns_the_first_card_and_then_anyone_may():
    match = stacked("pair", first=1)
    assert refusal(match, TurnCard(0)) == rules.YOUNGEST_TURNS.source
    play(match, TurnCard(1), TimeUp(), TimeUp(), Skip(0))
    assert play(match, TurnCard(0)) == ["turned"]


def test_b5_the_answer_is_given_while_covered_and_then_all_can_check():
    match = stacked("pair")
    turn(match)
    play(match, slap(match, 1))
    assert (view(match).phase, view(match, 1).answer, len(view(match).pad)) == ("answer", (), 12)
    play(match, Pick(1, match.state.card.pad[0]))
    assert view(match, 0).answer == match.state.card.answer


def test_b6_only_the_first_slap_answers_and_the_second_gives_the_margin():
    match = stacked("pair")
    turn(match)
    play(match, slap(match, 1, 900), slap(match, 0, 940))
    assert match.state.race.margin_ms == 40
    assert refusal(match, Pick(0, match.state.card.answer[0])) == "It is someone else's turn."


@pytest.mark.parametrize(("kind", "ms"), [("pair", 8000), ("memory", 15_000)])
def test_b6_running_out_of_time_is_a_wrong_answer(kind, ms):
    match = stacked(kind)
    turn(match)
    play(match, slap(match, 1))
    assert (match.deadline().after_ms, match.deadline(patience=2).after_ms) == (ms, 2 * ms)
    assert play(match, TimeUp()) == ["late"]
    assert match.state.sitting_out == 1


def test_b7_a_right_answer_takes_the_card():
    match = stacked("memory")
    assert answer(match, 1)[-1] == "won"
    assert view(match, 0).seats[1].hand == ("memory",)


@pytest.mark.parametrize("given_up", ["logic", "odd"])
def test_b8_with_a_fifth_card_any_one_is_given_up(given_up):
    held = ["memory", "odd", "pair", "labyrinth", "logic"]
    match = stacked(*held)
    for _ in held:
        answer(match, 0)
    assert refusal(match, TurnCard(0)) == rules.GIVE_UP_FIRST.source
    play(match, GiveUp(0, given_up))
    assert set(match.state.seats[0].hand) == set(held) - {given_up}


def test_b9_a_pair_is_traded_at_once_and_before_the_limit():
    match = stacked("memory", "odd", "pair", "logic", "odd")
    for _ in range(5):
        answer(match, 0)
    seat = match.state.seats[0]
    assert (seat.hand, seat.pieces, match.state.phase) == (("memory", "pair", "logic"), 1, "ready")


def test_b9_if_the_family_is_asked_the_offer_stands_between_rounds():
    match = stacked("odd", "odd", "pair", ask_to_trade=True)
    for seat in (0, 0, 1):
        answer(match, seat)
    assert match.state.seats[0].pieces == 0
    play(match, Trade(0, "odd"))
    assert (match.state.seats[0].pieces, match.state.seats[0].hand) == (1, ())


def test_b10_a_wrong_answer_sits_out_the_next_puzzle_and_a_challenge_does_not_use_it_up():
    match = stacked("pair", "touch", "odd")
    answer(match, 1, right=False)
    assert match.state.discards == ("pair",)
    play(match, TurnCard(0))
    turn(match)
    assert refusal(match, slap(match, 1)) == race.SITTING_OUT.source
    play(match, slap(match, 0), Pick(0, match.state.card.answer[0]))
    assert match.state.sitting_out is None


def challenged(**options):
    match = stacked("pair", "touch", **options)
    answer(match, 1)
    play(match, TurnCard(0))
    return match


def test_b11_the_last_winner_feels_the_card_that_the_others_chose_for_ten_seconds():
    match = challenged()
    assert refusal(match, HandOver(1, "cow")) == challenge.OTHERS_CHOOSE.source
    play(match, HandOver(0, "cow"))
    assert (view(match, 1).felt, view(match).felt, match.deadline()) == ("cow", None, None)
    play(match, StartRubbing(1))
    assert match.deadline().after_ms == 10_000
    play(match, TimeUp(), NameTouch(1, "sea"))
    assert refusal(match, NameTouch(1, "cow"))


@pytest.mark.parametrize(
    ("named", "returns", "pieces", "in_deck"),
    [("cow", True, 1, 1), ("cow", False, 1, 0), ("sea", True, 0, 0)],
)
def test_b12_a_challenge_wins_a_piece_or_costs_nothing(named, returns, pieces, in_deck):
    match = challenged(challenge_returns=returns)
    play(match, HandOver(0, "cow"), StartRubbing(1), NameTouch(1, named))
    assert (match.state.seats[1].pieces, kinds(match).count("touch")) == (pieces, in_deck)
    assert match.state.sitting_out is None


def test_b13_a_puzzle_failed_before_a_challenge_goes_back_with_a_new_face():
    match = stacked("pair", "touch")
    answer(match, 1, right=False)
    shown = match.state.card.face
    play(match, TurnCard(0))
    (again,) = [card for card in match.state.deck if card.kind == "pair"]
    assert again.face != shown
    assert ("touch" in kinds(match), match.state.discards) == (True, ())


def test_b13_a_challenge_that_opens_the_game_or_follows_a_skip_goes_back():
    opening, skipped = stacked("touch"), stacked("pair", "touch")
    turn(skipped)
    play(skipped, TimeUp(), Skip(0))
    for match in (opening, skipped):
        play(match, TurnCard(0))
        assert (match.state.last.ending, kinds(match).count("touch")) == ("returned", 1)
    assert "pair" not in kinds(skipped)


def test_b14_the_second_challenge_in_a_row_goes_back():
    match = stacked("pair", "touch", "touch", challenge_returns=False)
    answer(match, 1)
    play(match, TurnCard(0), HandOver(0, "cow"), StartRubbing(1), NameTouch(1, "cow"), TurnCard(0))
    assert (match.state.last.ending, kinds(match).count("touch")) == ("returned", 1)


def test_b15_four_pieces_win_at_once():
    match = stacked()
    for _ in range(8):
        assert match.result() is None
        answer(match, 1)
    assert (match.result().scores, match.result().winners) == ((0, 4), (1,))


def test_b16_a_card_may_be_skipped_after_twenty_seconds_and_counts_as_sat_out():
    match = stacked("pair", "odd")
    answer(match, 1, right=False)
    turn(match)
    assert refusal(match, Skip(0)) == rules.KEEP_LOOKING.source
    assert match.deadline().after_ms == 20_000
    play(match, TimeUp(), Skip(0))
    assert (match.state.sitting_out, match.state.discards) == (None, ("pair", "odd"))


def test_b17_the_discards_come_back_with_new_faces():
    match = stacked("pair", "touch", pad_out=0)
    answer(match, 1, right=False)
    shown = match.state.card.face
    assert play(match, TurnCard(0)) == ["reshuffled", "turned"]
    assert (match.state.card.kind, kinds(match)) == ("pair", ["touch"])
    assert match.state.card.face != shown


def test_b17_a_card_shuffled_back_is_never_on_top():
    for luck in range(60):
        match = stacked("touch", pad_out=1)
        match.state = replace(match.state, luck=luck)
        play(match, TurnCard(0))
        assert kinds(match) == ["frequency", "touch"]


def test_a_press_during_the_countdown_locks_the_key_for_the_first_second():
    match = stacked("pair")
    play(match, TurnCard(0))
    assert play(match, slap(match, 0), TimeUp()) == ["locked", "shown"]
    assert refusal(match, slap(match, 0, 999)) == race.STILL_LOCKED.source
    assert play(match, slap(match, 0, 1000)) == ["slapped"]


def test_a_press_during_a_head_start_restarts_it():
    match = stacked("pair", players=with_options({"wait": 2}, {}))
    turn(match)
    assert play(match, slap(match, 0, 1500), slap(match, 0, 3400)) == ["locked", "locked"]
    assert play(match, slap(match, 0, 5400)) == ["slapped"]


@pytest.mark.parametrize(("kind", "size"), [("pair", 6), ("memory", 8)])
def test_a_little_one_has_no_clock_and_a_small_pad_with_the_answer_on_it(kind, size):
    match = stacked(kind, players=with_options({"little": True}, {}))
    turn(match)
    play(match, slap(match, 0))
    assert (match.deadline(), len(view(match).pad)) == (None, size)
    assert set(match.state.card.answer) <= set(view(match).pad)


@pytest.mark.parametrize(("kind", "out_loud"), [("pair", True), ("coordination", False)])
def test_the_others_judge_an_answer_said_aloud_or_a_pose(kind, out_loud):
    match = stacked(kind, out_loud=out_loud)
    turn(match)
    play(match, slap(match, 0), Uncover(0))
    assert refusal(match, Judge(0, True)) == rules.OTHERS_JUDGE.source
    assert play(match, Judge(1, True)) == ["won"]


@pytest.mark.long
def test_automatic_head_starts_even_out_a_player_who_takes_twice_as_long():
    assert 0.4 <= share_won_by_slower(("automatic", "automatic"), games=200) <= 0.6
    assert share_won_by_slower((0, 0), games=60) < 0.1


@pytest.mark.long
def test_hard_beats_easy_in_four_games_of_five():
    assert tally("puzzles", "hard", "easy", games=60).wins[0] >= 48
