"""A slip in a list is asked about before a child can learn it."""

import pytest

from parlour.games.hangman.lists import overview, preview, writing
from parlour.games.hangman.lists.draft import Draft
from parlour.games.hangman.lists.slips import LEAVE_IT_OUT
from parlour.games.hangman.ui.setter.dialogs import KEEP_IT
from parlour.ui.widgets import buttons


def save(hands, text):
    hands.window.show_lists()
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert(text)
    hands.click(buttons.NEXT, preview.SAVE)


def saved(hands):
    lists = hands.window.store.words.all().values()
    return [(entry.text, entry.hint, entry.known) for one in lists for entry in one.entries]


@pytest.mark.parametrize(
    ("choice", "entry"),
    [
        ("believe", ("believe", "to think that it is true", True)),
        (KEEP_IT, ("beleive", "to think that it is true", False)),
    ],
)
def test_a_slip_is_corrected_or_kept_with_its_hint(hands, choice, entry):
    save(hands, "friend = someone you like\nbeleive = to think that it is true\nfreind = a pal")
    assert not saved(hands)
    hands.click(choice, "friend")
    assert saved(hands) == [("friend", "someone you like", True), entry]


def test_closing_the_question_saves_nothing_and_loses_nothing(hands):
    save(hands, "friend\nbeleive")
    hands.click(buttons.CLOSE)
    assert not saved(hands)
    hands.click(preview.SAVE, "believe")
    assert [text for text, *_ in saved(hands)] == ["friend", "believe"]


def test_a_word_that_was_kept_is_not_asked_about_again(hands):
    save(hands, "friend\nbeleive")
    hands.click(KEEP_IT, overview.EDIT, preview.SAVE)
    assert isinstance(hands.page, overview.Overview)


def test_many_unknown_words_are_no_slips(hands):
    save(hands, "beleive\nfreind\nbecuase\nwich\nthier\nrecieve\nsaid\nhouse\nwater\nlittle")
    assert len(saved(hands)) == 10


@pytest.mark.parametrize(
    ("choice", "words"), [("believe", ["believe"]), (KEEP_IT, ["beleive"]), (LEAVE_IT_OUT, [])]
)
def test_pressing_a_slip_offers_to_correct_it(hands, choice, words):
    hands.window.show_lists()
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert("friend, school, beleive")
    hands.click(buttons.NEXT, "beleive, not in the dictionary, doubtful", choice, preview.SAVE)
    assert [text for text, *_ in saved(hands)] == ["friend", "school", *words]


def test_lists_that_were_opened_from_home_close_to_home(hands):
    home = type(hands.page)
    save(hands, "friend")
    hands.click(buttons.CLOSE)
    assert isinstance(hands.page, home)


def test_a_correction_holds_though_an_earlier_one_lands_first(hands, monkeypatch):
    def overtaken(draft, *arguments):
        draft.picking.words = {}
        correct(draft, *arguments)

    save(hands, "friend\nbeleive")
    correct = Draft.correct
    monkeypatch.setattr(Draft, "correct", overtaken)
    hands.click("believe")
    assert [text for text, *_ in saved(hands)] == ["friend", "believe"]


def test_a_correction_does_not_bring_back_the_words_of_another_language(hands):
    save(hands, "friend\nbeleive\nкот")
    hands.click(buttons.CLOSE)
    hands.page._read_in("ru")
    hands.page._correct(hands.page._draft.picking.rows[0].pieces)
    hands.settle()
    hands.click(preview.SAVE)
    assert [text for text, *_ in saved(hands)] == ["кот"]
