import functools
import itertools
import math
import re
import shutil
import subprocess
from collections import Counter

import pytest

from parlour.cli import main
from parlour.engine.dice import Dice
from parlour.games.puzzles.card_art import printing
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS
from parlour.games.puzzles.kinds import TYPES, make_card, odd, solve
from parlour.games.puzzles.logic.deck import new_deck
from parlour.games.puzzles.logic.library import all_unlike, library, pool
from parlour.ui.system.language import say
from support.simulated import share_of_one_sort

WITH_PADS = [kind for kind in PUZZLE_KINDS if kind != "coordination"]
levels = pytest.mark.parametrize("level", LEVELS)


@functools.cache
def sample(kind, level):
    dice = Dice(11)
    return [make_card(kind, dice, level) for _ in range(480)]


def is_even(counts, places):
    """Chi-squared, at about one chance in a thousand."""
    expected = counts.total() / len(places)
    spread = sum((counts[place] - expected) ** 2 / expected for place in places)
    return spread < len(places) + 4.5 * math.sqrt(2 * len(places))


@pytest.mark.long
@levels
@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_the_solver_finds_exactly_the_answer_from_what_is_drawn(kind, level):
    for card in sample(kind, level):
        assert sorted(solve(kind, card.face)) == sorted(card.answer)


@levels
@pytest.mark.parametrize("kind", WITH_PADS)
@pytest.mark.long
def test_the_pad_has_everything_on_the_card_and_no_look_alikes(kind, level):
    for card in sample(kind, level):
        assert len(card.pad) == 12
        assert all_unlike(card.pad)
        assert {placed.picture for placed in card.face.pictures} <= set(card.pad)
        assert set(card.answer) <= set(card.small_pad)


@levels
@pytest.mark.parametrize("kind", WITH_PADS)
def test_the_answer_is_equally_likely_anywhere_on_the_pad(kind, level):
    places = Counter(card.pad.index(card.answer[0]) for card in sample(kind, level))
    assert is_even(places, range(12))


@levels
@pytest.mark.parametrize("kind", ["labyrinth", "odd", "logic", "pair", "frequency"])
def test_the_answer_is_equally_likely_anywhere_on_the_card(kind, level):
    cards = sample(kind, level)
    places = Counter(
        place
        for card in cards
        for place, placed in enumerate(card.face.pictures)
        if placed.picture in card.answer
    )
    assert is_even(places, range(len(cards[0].face.pictures)))


@levels
@pytest.mark.parametrize("kind", [kind for kind in WITH_PADS if kind != "memory"])
def test_someone_who_studies_only_the_pads_does_no_better_than_chance(kind, level):
    past, coming = sample(kind, level)[:240], sample(kind, level)[240:]
    won = Counter(card.answer[0] for card in past)
    seen = Counter(picture for card in past for picture in card.pad)
    realms = {key: picture.realm for key, picture in library().pictures.items()}
    strategies = (
        lambda pad, key: won[key] / (seen[key] + 1),
        lambda pad, key: -sum(realms[other] == realms[key] for other in pad),
    )
    for strategy in strategies:
        guesses = [max(card.pad, key=functools.partial(strategy, card.pad)) for card in coming]
        assert (
            sum((guess,) == card.answer for guess, card in zip(guesses, coming, strict=True)) < 35
        )


@levels
@pytest.mark.parametrize("kind", WITH_PADS)
def test_pictures_stay_on_the_card_and_apart(kind, level):
    for card in sample(kind, level):
        for one in card.face.pictures:
            assert abs(one.x) + one.size / 2 <= 206
            assert abs(one.y) + one.size / 2 <= 231
        for one, other in itertools.combinations(card.face.pictures, 2):
            assert max(abs(one.x - other.x), abs(one.y - other.y)) >= (one.size + other.size) / 2


@levels
def test_no_other_picture_can_be_argued_to_be_the_odd_one(level):
    for card in sample("odd", level):
        assert odd.arguable([placed.picture for placed in card.face.pictures]) == [*card.answer]


def test_there_are_enough_pictures_and_groups():
    assert len(pool("medium")) >= 150
    assert len({card.group for card in sample("odd", "hard") + sample("odd", "medium")}) >= 30


@pytest.mark.parametrize(
    ("level", "fingers"), [("easy", 1), ("medium", 1), ("hard", 2), ("expert", 3)]
)
def test_coordination_never_needs_both_hands(level, fingers):
    for card in sample("coordination", level):
        assert len({mark.finger for mark in card.face.marks}) == fingers
        assert len({mark.hand for mark in card.face.marks}) == 1


def test_each_back_is_printed_behind_its_own_face():
    for index in range(9):
        front, back = printing.cell(index, False), printing.cell(index, True)
        assert (front.x(), front.y()) == (-back.x(), back.y())


@pytest.mark.parametrize(
    ("paper", "size", "level"), [("a4", "A4", "medium"), ("letter", "letter", "expert")]
)
def test_cards_writes_fronts_backs_and_answers(qapp, tmp_path, paper, size, level):
    deck = tmp_path / "deck.pdf"
    assert (
        main(["cards", "--out", str(deck), "--seed", "1", "--paper", paper, "--level", level]) == 0
    )
    if not shutil.which("pdfinfo"):
        pytest.skip("reading the PDF needs poppler-utils")
    about = subprocess.check_output(["pdfinfo", deck], text=True)
    assert f"({size})" in about
    assert int(re.search(r"Pages: +(\d+)", about)[1]) > 2 * 90 / 9
    text = " ".join(
        subprocess.check_output(["pdftotext", "-raw", "-f", "21", deck, "-"], text=True).split()
    )
    reasons = [say(TYPES[card.kind].reason(card)) for card in new_deck(Dice(1), level)]
    for words in ("How to play", "Cut out a brain", "74", *reasons):
        assert (
            " ".join(re.sub("f[il]", " ", words).split()) in text
        )  # the PDF gives no letters for a ligature


@levels
def test_no_deck_holds_the_same_puzzle_twice(level):
    for seed in (11, *range(5)):
        puzzles = [card for card in new_deck(Dice(seed), level) if card.face]
        poses = [card.answer for card in puzzles if card.kind == "coordination"]
        shown = [
            frozenset(one.picture for one in card.face.pictures) for card in puzzles if card.pad
        ]
        groups = [card.group for card in puzzles if card.group]
        for things in (poses, shown, groups):
            assert len(set(things)) == len(things) >= 10


def test_hard_has_at_least_mediums_range_with_subtler_links():
    medium, hard = sample("odd", "medium"), sample("odd", "hard")
    groups = Counter(card.group for card in hard)
    assert len(groups) >= len({card.group for card in medium})
    assert sum(count for _, count in groups.most_common(4)) < len(hard) / 3
    assert share_of_one_sort(hard) > 3 * share_of_one_sort(medium)


def test_poses_are_shown_on_different_children():
    assert len({card.face.child for card in sample("coordination", "easy")}) == 6


def test_expert_has_five_or_six_to_remember_and_pairs_of_any_size_and_angle():
    assert {len(card.answer) for card in sample("memory", "expert")} == {5, 6}
    pairs = [
        [one for one in card.face.pictures if one.picture in card.answer]
        for card in sample("pair", "expert")
    ]
    assert max(one.size / other.size for one, other in pairs) > 2
    assert len({one.tilt // 45 for one, _ in pairs}) == 8
