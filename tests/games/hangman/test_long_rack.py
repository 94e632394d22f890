import pytest

from parlour.games.hangman.logic.solving import misses_needed
from parlour.games.hangman.state import Begin, Call, Declare, Hide, PickListed, Spell
from parlour.words.builtin import long_words
from parlour.words.languages import languages
from support.tables import play, refusal, start, view


def setting(**options):
    match = start("hangman", **options)
    play(match, Begin(0))
    return match


@pytest.mark.parametrize(
    ("text", "shown"),
    [("ice cream", "___ _____"), ("T-shirt", "_-_____"), ("don’t", "___'_"), ("a" * 24, "_" * 24)],
)
def test_g3_signs_stand_already_turned_on_the_long_rack_and_the_box_refuses_them(text, shown):
    assert refusal(setting(), Spell(0, text))
    match = setting(rack="long")
    play(match, Spell(0, text), Hide(0))
    assert "".join(tile or "_" for tile in view(match, 1).rack) == shown
    play(match, *(Call(1, one) for one in dict.fromkeys(text.lower()) if one.isalpha()))
    assert (match.state.round.ending, match.state.round.slider) == ("guessed", 0)


@pytest.mark.parametrize("text", ["a" * 25, "R2D2", "cat!"])
def test_the_long_rack_has_its_limits(text):
    assert refusal(setting(rack="long"), Spell(0, text))


@pytest.mark.parametrize("text", ["cat ", "-cat", "a  b", "--", "rabbit."])
def test_a_loose_sign_cannot_be_hidden(text):
    match = setting(rack="long")
    play(match, Spell(0, text))
    assert refusal(match, Hide(0))


@pytest.mark.parametrize("declared", ["icecream", "Ice cream", "ice-cream"])
def test_only_the_letters_of_a_declared_word_count_and_a_called_sign_costs_nothing(declared):
    match = setting(rack="long")
    play(match, Spell(0, "ice cream"), Hide(0))
    assert refusal(match, Call(1, " "))
    play(match, Declare(1, declared))
    assert match.state.round.ending == "guessed"


def test_a_listed_word_has_the_long_rack_for_its_round_and_its_article_is_not_guessed():
    match = setting(language="de")
    play(match, PickListed(0, "Schmetterling", "der"))
    assert view(match, 1).clue.article == ""
    play(match, Hide(0))
    assert (view(match, 1).clue.article, len(view(match, 1).rack)) == ("der", 13)


@pytest.mark.parametrize("code", languages())
@pytest.mark.long
def test_the_hard_guesser_wins_on_long_words(code):
    words = long_words(code)[::8]
    assert all(misses_needed(word.text, code) < 11 for word in words)
