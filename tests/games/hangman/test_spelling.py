"""Practising a list, over several days."""

import pytest
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.match import Match
from parlour.engine.setup import Player, Setup
from parlour.games.hangman.spelling import marking, plan
from parlour.games.hangman.spelling.capitals import with_true_capitals
from parlour.games.hangman.spelling.state import Call, Check, Cover, GoOn, Look, Write
from parlour.storage.word_lists import Entry, WordList, WordLists
from parlour.words.builtin import Word

SAM, MIA = Player("Sam", "fox", member=1, age="reader"), Player("Mia", "owl", member=2, age="big")
WORDS = ("because", "don't", "a", "Monday", "ice cream", "friend")


@pytest.fixture
def lists(tmp_path):
    lists = WordLists(tmp_path, pytest.fail)
    lists.keep(WordList("Week 1", "en", tuple(map(Entry, WORDS))))
    return lists


def sit(lists, player, day, wrong=None, can_hear=True, **options):
    """Each word with its step, in the order met. `wrong` is what they write the first time."""
    setup = plan.stock_up(lists, Setup((player,), options=options), day, day, lambda *_: can_hear)
    match, met = Match.start(GAMES["hangman"].practice, setup, day), []
    while not match.result():
        task = match.state.tasks[0]
        word = task.word.text
        met.append((word, task.step))
        if task.step == "hangman":
            for letter in word.upper():
                if letter.isalpha() and letter not in match.state.called:
                    match.play(Call(0, letter))
        else:
            written = word if task.tries else (wrong or {}).get(word, word)
            for action in (*[Cover(0)] * (task.step == "cover"), Write(0, written), Check(0)):
                match.play(action)
        plan.note(lists, player, match.state.answers[-1], day, can_hear)
        match.play(GoOn(0))
    return met


def known(lists, player, number=1):
    return {word for word, one in lists.progress.of(number, player.member).items() if one.is_known}


def test_every_word_is_met_and_the_steps_grow_until_it_is_known(lists):
    for day, step in enumerate(("hangman", "cover", "hear"), 1):
        assert not known(lists, SAM)
        assert sorted(sit(lists, SAM, day)) == sorted((word, step) for word in WORDS)
    assert known(lists, SAM) == set(WORDS)


def test_a_missed_word_comes_back_that_day_and_on_the_next_even_with_a_new_list(lists):
    met = [word for word, _ in sit(lists, MIA, 1, {"because": "becos"})]
    assert (len(met), met.count("because")) == (7, 2)
    sit(lists, MIA, 1)
    assert known(lists, MIA) == set(WORDS) - {"because"}
    assert lists.progress.of(1, 2)["because"].misspellings == ("becos",)
    lists.keep(WordList("Week 2", "en", (Entry("light"),)))
    assert [word for word, _ in sit(lists, MIA, 2)] == ["light", "because"]
    assert [word for word, _ in sit(lists, MIA, 3)] == ["light"]


def test_only_the_missed_ones_can_be_practised(lists):
    sit(lists, MIA, 1, {"friend": "frend"})
    assert [word for word, _ in sit(lists, MIA, 2, list=1, missed=True)] == ["friend"]


def test_a_word_that_no_voice_can_say_is_covered_and_can_still_be_known(lists):
    assert {step for _, step in sit(lists, MIA, 1, can_hear=False, step="hear")} == {"cover"}
    assert known(lists, MIA) == set(WORDS)


def test_progress_is_each_childs_own_and_survives_an_edit_and_a_restart(lists, tmp_path):
    sit(lists, MIA, 1, step="hear")
    edited = (Entry("school"), *map(Entry, WORDS[:0:-1]))
    lists.keep(replace(lists.all()[1], name="Renamed", entries=edited), 1)
    again = WordLists(tmp_path, pytest.fail)
    assert (known(again, MIA) >= set(WORDS[1:]), known(again, SAM)) == (True, set())
    assert plan.list_for(again, SAM.member) == 0  # it is his sister's
    again.delete(1)
    assert not again.progress.members_of(1)
    assert 1 not in again.progress.members_by_list()


def test_a_long_list_is_met_whole_over_several_sittings(lists):
    words = [a + b for a in "abcdefg" for b in "abcdefghij"]
    lists.keep(WordList("Year", "en", tuple(map(Entry, words))))
    assert {word.lower() for day in (1, 2, 3) for word, _ in sit(lists, MIA, day)} == set(words)


def test_a_look_at_a_word_that_was_to_be_heard_does_not_make_it_known(lists):
    setup = plan.stock_up(lists, Setup((MIA,), options={"step": "hear"}), 1, 1, lambda *_: True)
    match = Match.start(GAMES["hangman"].practice, setup, 1)
    assert match.screen_view().rack == ()
    for action in (Look(0), Cover(0), Write(0, match.state.tasks[0].word.text), Check(0)):
        match.play(action)
    plan.note(lists, MIA, match.state.answers[-1], 1, can_hear=True)
    assert not known(lists, MIA)


@pytest.mark.parametrize(
    ("code", "written", "word", "wrong", "wanting"),
    [
        ("fr", "ecole", "école", {0}, {0}),
        ("de", "hund", "Hund", {0}, {0}),
        ("de", "Laufen", "laufen", {0}, {0}),
        ("en", "monday", "Monday", {0}, {0}),
        ("en", "dont", "don't", set(), {3}),
        ("en", "freiend", "friend", {2}, set()),
        ("en", "Don't ", "don’t", set(), set()),
        ("fr", "soeur", "sœur", set(), set()),
    ],
)
def test_spelling_is_exact_and_the_wrong_letters_are_marked(code, written, word, wrong, wanting):
    assert marking.marks(written, word, code) == (wrong, wanting)
    assert marking.is_right(written, word, code) == (not wrong and not wanting)


@pytest.mark.parametrize(
    ("code", "listed", "needed"),
    [
        ("en", "Because Friend London", "because friend London"),
        ("en", "BECAUSE MONDAY", "because Monday"),
        ("en", "January February March May", "January February March May"),
        ("en", "turkey Turkey", "turkey Turkey"),
        ("de", "hund laufen", "Hund laufen"),
        ("de", "Essen Hund Leben", "Essen Hund Leben"),
    ],
)
def test_capitals_by_habit_are_not_asked_for_and_true_ones_are(code, listed, needed):
    assert with_true_capitals(list(map(Word, listed.split())), code) == needed.split()


@pytest.mark.parametrize(
    ("article", "written"), [("die", "die Bäume"), ("die", "Bäume"), ("l’", "L'Bäume")]
)
def test_the_article_may_be_written_too(article, written):
    assert marking.without_article(written, Word("Bäume", article=article)) == "Bäume"


def test_a_word_with_no_clue_at_all_is_shown_before_it_is_asked_for(lists):
    lists.keep(WordList("Week 2", "en", (Entry("because"), Entry("cat"), Entry("too", "also"))))
    steps = dict(sit(lists, SAM, 1, can_hear=False))
    assert steps == {"because": "cover", "cat": "hangman", "too": "hangman"}
