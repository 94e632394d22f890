"""What the table has beyond the printed rules."""

from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.cli.arguments import players_named
from parlour.games.puzzles.cards import CHALLENGE
from parlour.games.puzzles.logic import everyone
from parlour.games.puzzles.logic.fresh_cards import fingerprint
from parlour.games.puzzles.state import (
    Adjust,
    HandOver,
    Judge,
    NameTouch,
    Overrule,
    Pick,
    Slap,
    StartRubbing,
    TimeUp,
    TurnCard,
    Uncover,
)
from support.simulated import tally
from support.tables import play, refusal, start, view


def table(players="Ana,Ben", seed=1, **options):
    """At the first face, with no challenge cards."""
    match = start("puzzles", players, seed, **{"kinds": "pair"} | options)
    deck = tuple(card for card in match.state.deck if card.face)
    match.state = replace(match.state, phase="ready", deck=deck)
    play(match, TurnCard(0), TimeUp())
    return match


def seats(*options):
    players = players_named(",".join("ABCDEF"[: len(options)]))
    return tuple(replace(one, options=own) for one, own in zip(players, options, strict=True))


def answer(match, seat, right=True, after_ms=4000):
    play(match, Slap(seat, match.state.round, after_ms))
    if match.state.phase == "say":
        return play(match, Uncover(seat), Judge(1 - seat, right))
    card = match.state.card
    wrong = next(one.choice for one in match.choices(seat) if one.choice not in card.answer)
    return play(match, Pick(seat, card.answer[0] if right else wrong))


def next_face(match):
    play(match, TurnCard(0), TimeUp())


def standing(match):
    state = match.state
    return state.seats, state.discards, state.sitting_out, state.phase


@pytest.mark.parametrize("out_loud", [False, True])
def test_count_it_ends_where_a_right_answer_would_have(out_loud):
    counted, right = table(out_loud=out_loud), table(out_loud=out_loud)
    for _ in range(2):  # the second makes a pair
        answer(counted, 0, False)
        play(counted, Overrule(1))
        answer(right, 0)
        assert standing(counted) == standing(right)
        next_face(counted), next_face(right)
    assert counted.state.seats[0].pieces == 1


def test_a_right_that_the_table_gave_can_be_taken_back_but_not_a_right_pick():
    undone, wrong, picked = table(out_loud=True), table(out_loud=True), table()
    answer(undone, 0), answer(wrong, 0, False), answer(picked, 0)
    play(undone, Overrule(1))
    assert standing(undone) == standing(wrong)
    assert refusal(picked, Overrule(1))


def test_a_verdict_stands_once_the_next_card_is_turned():
    match = table()
    answer(match, 0, False)
    play(match, TurnCard(1))
    assert refusal(match, Overrule(1))


def test_a_failed_challenge_can_be_counted():
    match = table()
    answer(match, 0)
    match.state = replace(match.state, deck=(CHALLENGE, *match.state.deck))
    play(match, TurnCard(0), HandOver(1, "cow"), StartRubbing(0), NameTouch(0, "sea"), Overrule(1))
    assert (match.state.seats[0].pieces, match.state.discards) == (1, ())


def until_the_face(match):
    waited = 0
    while match.state.phase != "look":
        waited += match.deadline().after_ms
        play(match, TimeUp())
    return waited


def test_cards_that_deal_themselves_come_within_a_second_and_a_half_of_the_tables_press():
    judged, picked = table(out_loud=True, deals_itself=True), table(deals_itself=True)
    answer(judged, 0), answer(picked, 0)
    assert until_the_face(judged) <= 1500
    play(picked, TurnCard(1))
    assert until_the_face(picked) <= 1500


def test_by_default_a_card_waits_to_be_turned():
    match = table()
    answer(match, 0)
    assert match.deadline() is None


def test_types_that_are_left_out_never_come_and_no_puzzle_comes_twice():
    match, seen = table(kinds="pair,logic"), []
    for _ in range(30):  # through the deck, and into the discards
        seen.append(match.state.card)
        answer(match, int(match.state.sitting_out == 0), False)
        next_face(match)
    assert {card.kind for card in seen} == {"pair", "logic"}
    assert len(set(map(fingerprint, seen))) == 30


def test_changes_in_pause_hold_from_the_next_card():
    match = table(level="easy")
    card, move = match.state.card, match.move
    options = {"level": "expert", "kinds": "memory", "out_loud": True}
    play(match, Adjust(0, replace(match.setup, players=seats({}, {"wait": 2}), options=options)))
    assert (match.state.card, match.move) == (card, move)
    answer(match, 0)
    next_face(match)
    assert len(match.state.card.answer) > 4
    assert match.state.race.free_at_ms == (0, 2000)


def own_cards(*options):
    return table(seats(*options), everyone=True)


def test_everyone_has_a_card_at_their_own_level_and_each_right_answer_wins():
    match = own_cards({"own_level": "easy"}, {"own_level": "expert"}, {})
    assert [len(face.pictures) for face in view(match).own_faces] == [5, 13, 8]
    answer(match, 1)
    next_face(match)
    assert refusal(match, Slap(1, match.state.round)).startswith("You have had your card")
    answer(match, 2, False)
    next_face(match)
    answer(match, 0)
    assert [seat.hand for seat in match.state.seats] == [("pair",), ("pair",), ()]
    assert match.state.sitting_out is None
    match.state = replace(match.state, deck=(CHALLENGE, *match.state.deck))
    play(match, TurnCard(0))
    assert match.state.challenger == 1


def test_after_a_right_answer_only_a_little_one_has_all_the_time_in_the_world():
    match = own_cards({}, {}, {"little": True})
    answer(match, 0)
    next_face(match)
    assert match.deadline().after_ms == everyone.LAST_CHANCE_MS
    play(match, TimeUp())
    assert (match.state.phase, everyone.waiting(match.state)) == ("look", [2])


def test_a_wrong_guess_hurries_nobody_and_lifts_no_veil():
    match = own_cards({}, {"wait": 5})
    answer(match, 0, False, after_ms=1000)
    next_face(match)
    assert (match.state.race.look_ms, match.state.race.free_at_ms[1]) == (None, 4000)


def test_computer_players_finish_games_in_which_everyone_answers():
    result = tally("puzzles", "hard", "easy", games=20, everyone=True, deals_itself=True)
    assert result.wins[0] > result.wins[1]


def winner_of(seed, *presses):
    match = table("A,B,C", seed, kinds="coordination")
    play(match, *(Slap(seat, 1, 900, stamp, blur) for seat, stamp, blur in presses))
    return match.state.race.slapper


def test_presses_that_cannot_be_told_apart_are_drawn_by_lot():
    wins = Counter(winner_of(seed, (2, 500, 4), (1, 500, 4), (0, 503, 0)) for seed in range(300))
    assert all(70 < wins[seat] < 130 for seat in range(3))


def test_an_earlier_press_wins_though_it_is_heard_later():
    assert {winner_of(seed, (0, 520, 0), (1, 500, 4)) for seed in range(12)} == {1}
    assert {winner_of(seed, (0, 500, 0), (1, 501, 0)) for seed in range(12)} == {0}
