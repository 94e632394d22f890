import pytest
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.text import ExplainedError
from parlour.games.hangman import rules
from parlour.games.hangman.logic import bag
from parlour.games.hangman.logic.solving import misses_needed
from parlour.games.hangman.state import Begin, Call, Declare, Hide, NextRound, Rule, Spell, TakeWord
from parlour.words import alphabet
from parlour.words.builtin import Word, builtin_words
from parlour.words.guessing import odds
from parlour.words.languages import languages
from support.simulated import tally
from support.tables import play, refusal, start, view

MISSES = "QWXZJKVFGHY"


def hide(match, word):
    setter = match.state.round.setter
    if match.state.round.phase == "look_away":
        play(match, Begin(setter))
    play(match, Spell(setter, word), Hide(setter))
    return match


def hidden(word, players="Ana,Ben", **options):
    return hide(start("hangman", players, **options), word)


def call(match, letters):
    return [play(match, Call(match.state.round.guesser, letter))[0] for letter in letters]


def test_g1_three_pegs_win_by_default_and_the_sides_take_turns_to_set():
    match = start("hangman", first=1)
    setters = []
    while not match.result():
        setters.append(match.state.round.setter)
        call(hide(match, "at"), "at")
        if not match.result():
            play(match, NextRound(0))
    assert (setters, match.result().scores) == ([1, 0, 1, 0, 1], (3, 2))


def test_g2_each_round_starts_with_the_slider_at_blank():
    match = hidden("at")
    call(match, "xyat")
    play(match, NextRound(0))
    assert (match.state.round.slider, match.state.round.hits) == (0, "")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("elephants", alphabet.TOO_LONG),
        ("T-Shirt", alphabet.HAS_SIGN),
        ("R2D2", alphabet.HAS_DIGIT),
        ("a b", alphabet.HAS_SPACE),
        ("кот", alphabet.FOREIGN_LETTER),
    ],
)
def test_g3_the_word_is_at_most_eight_letters_and_nothing_else(word, reason):
    match = start("hangman")
    play(match, Begin(0))
    assert refusal(match, Spell(0, word)) == reason.source


def test_g3_the_word_is_at_least_two_letters_and_out_of_the_guessers_sight():
    match = start("hangman")
    play(match, Begin(0), Spell(0, "a"))
    assert refusal(match, Hide(0)) == alphabet.TOO_SHORT.source
    assert (view(match, 0).rack, view(match, 1).rack) == (("A",), ())


def test_g4_g5_a_hit_turns_every_tile_with_that_letter_in_reading_order():
    match = hidden("banana")
    assert call(match, "ab") == ["hit", "hit"]
    assert view(match, 1).rack == ("B", "A", None, "A", None, "A")


def test_g6_g7_a_miss_moves_the_slider_and_a_repeat_costs_nothing():
    match = hidden("cat")
    call(match, "xa")
    assert {refusal(match, Call(1, letter)) for letter in "XxAá"} == {rules.ALREADY_CALLED.source}
    assert match.state.round.slider == 1


def test_g8_a_wrong_word_costs_one_step_once_and_a_wrong_length_cannot_be_entered():
    match = hidden("cat")
    assert play(match, Declare(1, "dog")) == ["wrong_word"]
    assert refusal(match, Declare(1, "DOG")) == rules.ALREADY_TRIED.source
    assert refusal(match, Declare(1, "cats")) == "The word has %n letter(s)."
    play(match, Declare(1, "Cat"))
    assert (match.state.round.slider, match.state.pegs) == (1, (0, 1))


@pytest.mark.parametrize("steps", [11, 8, 6])
def test_g9_the_setter_wins_when_the_picture_is_complete_and_the_word_is_shown(steps):
    match = hidden("cat", steps=steps)
    call(match, MISSES[: steps - 1])
    assert match.state.round.phase == "guessing"
    call(match, MISSES[steps - 1])
    assert view(match, 1).rack == tuple("CAT")
    play(match, Rule(1, True))
    assert match.state.pegs == (1, 0)


def test_g10_a_misspelled_word_gives_the_guesser_the_round():
    match = hidden("catt")
    call(match, MISSES)
    play(match, Rule(0, False))
    assert (match.state.round.ending, match.state.pegs) == ("misspelled", (0, 1))


def test_g10_completing_a_misspelled_word_wins_just_one_peg():
    match = hidden("catt")
    call(match, "cat")
    assert match.state.pegs == (0, 1)


def test_g10_the_computers_word_needs_no_ruling():
    match = start("hangman", "bot:easy,Ben", steps=6)
    match.state = replace(match.state, bag=(Word("cat"),))
    play(match, TakeWord(0))
    call(match, MISSES[:6])
    assert match.state.pegs == (1, 0)


def test_g11_the_agreed_number_of_pegs_wins():
    match = hidden("at", rounds=1)
    call(match, "at")
    assert match.result().places == (2, 1)


def test_g12_team_members_take_turns_and_share_their_place():
    match = hidden("at", "A,B,C,D", rounds=1)
    callers = [match.state.round.guesser for letter in "xya" if call(match, letter)]
    assert callers == [3, 1, 3]
    call(match, "t")
    assert match.result().places == (2, 1, 2, 1)


def test_g12_a_team_cannot_be_empty():
    players = tuple(
        replace(one, options={"team": 0}) for one in start("hangman", "A,B,C").setup.players
    )
    with pytest.raises(ExplainedError, match="Each team"):
        start("hangman", players)


def test_g12_round_the_table_all_call_against_one_slider_and_the_finisher_gets_the_peg():
    match = hidden("at", "A,B,C,D", table="round", steps=6)
    call(match, "xayt")
    assert (match.state.round.slider, match.state.pegs) == (2, (0, 1, 0, 0))
    play(match, NextRound(0))
    assert (match.state.round.setter, match.state.round.guesser) == (1, 2)
    call(hide(match, "catt"), MISSES[:6])
    play(match, Rule(0, False))
    assert match.state.pegs == (1, 1, 0, 0)  # the last caller


@pytest.mark.parametrize(
    ("code", "word", "tiles", "letters"),
    [
        ("de", "Bär", "BÄR", "bär"),
        ("de", "Fußball", "FUßBALL", "fußbal"),
        ("de", "Großmaße", "GROßMAßE", "GROẞMAE"),
        ("de", "Café", "CAFÉ", "cafe"),
        ("es", "árbol", "ÁRBOL", "arbol"),
        ("es", "pingüino", "PINGÜINO", "pinguo"),
        ("fr", "cœur", "COEUR", "coeur"),
        ("fr", "garc\u0327on", "GARÇON", "garcon"),
        ("nl", "ĳs", "IJS", "ijs"),
        ("tr", "kâğıt", "KÂĞIT", "kağıt"),
        ("tr", "millî", "MİLLÎ", "mil"),
        ("ru", "ёжик", "ЁЖИК", "ежик"),
    ],
)
def test_g13_tiles_keep_their_accents_and_plain_letters_find_them(code, word, tiles, letters):
    match = hidden(word, language=code)
    assert set(call(match, letters)) == {"hit"}
    assert (view(match, 1).rack, match.state.round.ending) == (tuple(tiles), "guessed")


@pytest.mark.parametrize(
    ("code", "word", "plain"),
    [
        ("es", "año", "n"),
        ("de", "Bär", "a"),
        ("de", "Fuß", "s"),
        ("pl", "łąka", "l"),
        ("ru", "чай", "и"),
        ("tr", "çay", "c"),
    ],
)
def test_g13_a_letter_of_its_own_is_not_found_by_the_plain_one(code, word, plain):
    assert call(hidden(word, language=code), plain) == ["miss"]


def test_g13_turkish_has_two_is():
    match = hidden("ılık", language="tr")
    assert call(match, "İI") == ["miss", "hit"]
    assert view(match, 1).rack == ("I", None, "I", None)


@pytest.mark.parametrize("character", "7 -´ж")
def test_g13_what_is_not_a_letter_never_costs_a_step(character):
    assert refusal(hidden("cat"), Call(1, character))


def test_the_computer_sets_no_word_twice_until_its_pool_is_used_up():
    pool, setup = [Word(text) for text in ("ant", "bee", "cat", "dog")], start("hangman").setup
    texts = [word.text for word in bag.fill(pool, setup, Dice(1), used={"bee"})]
    assert sorted(texts[:3]) == ["ant", "cat", "dog"]
    assert sorted(texts[3:7]) == ["ant", "bee", "cat", "dog"]


def test_a_hint_never_holds_its_own_word():
    (word, *_) = bag.fill(
        [Word("cat", "Cats purr, and a cat naps")], start("hangman").setup, Dice(1)
    )
    assert word.hint == "…s purr, and a … naps"


@pytest.mark.parametrize(
    ("clue", "has"),
    [("theme", (True, False)), ("picture", (False, True)), ("none", (False, False))],
)
def test_the_computer_gives_only_the_hint_that_was_agreed(clue, has):
    match = start("hangman", "bot:easy,Ben", clue=clue, words="food")
    play(match, TakeWord(0))
    given = view(match, 1).clue
    assert (given.theme == "food", bool(given.picture)) == has


def test_the_computer_can_set_every_word():
    match = start("hangman", "Ana,Ben,bot:easy", hiding="computer")
    for _ in range(2):
        play(match, TakeWord(2))
        play(match, Declare(match.state.round.guesser, "".join(match.state.word)), NextRound(0))
    assert match.state.pegs == (2, 0)


def test_the_guesser_declares_only_when_it_is_sure():
    assert odds("en", [*"ELEPH", None, None, "T"], "ELPHT").sure_of == "elephant"
    assert odds("en", [None, "A", "T"], "AT").sure_of is None


def test_the_guesser_never_declares_a_rude_word():
    assert odds("en", [*"BIT", None, "H"], "BITH").sure_of is None


def test_the_guesser_falls_back_on_letter_patterns():
    assert odds("en", [*"ZORKI", None, "G"], "ZORKIG").best_letter == "N"


@pytest.mark.long
@pytest.mark.parametrize("code", languages())
def test_hard_wins_nearly_every_round_and_easy_about_half(code):
    words = [word.text for word in builtin_words(code) if word.level == 1][::2]

    def share(level):
        return sum(misses_needed(word, code, level, n) < 11 for n, word in enumerate(words)) / len(
            words
        )

    assert share("hard") >= 0.93
    assert 0.3 <= share("easy") <= 0.7


def test_hard_beats_easy():
    assert tally("hangman", "hard", "easy", games=20).wins[0] >= 16
