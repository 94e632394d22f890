import pytest

from parlour.catalog import GAMES
from parlour.family.seating import Seating
from parlour.games.hangman import options
from parlour.storage.family import Family


@pytest.mark.parametrize(
    ("app", "words", "is_offered"),
    [("de", None, True), ("he", None, False), ("he", "el", True), ("en", "ar", False)],
)
def test_small_letters_are_offered_only_where_the_words_have_them(app, words, is_offered):
    seating = Seating(GAMES["hangman"], Family(), None, app)
    if words:
        seating.choose(options.LANGUAGE, words)
    assert bool(seating.offered([options.SMALL])) == is_offered
