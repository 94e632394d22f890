from parlour.engine.setup import Player
from parlour.games.hangman.logic import little_ones
from parlour.games.hangman.ui import tray
from parlour.games.hangman.ui.setter import dialogs as setter_dialogs
from parlour.ui.system.language import say
from parlour.words.builtin import builtin_words
from parlour.words.languages import languages
from support.playing import STEPS, play_out

LILY = Player("Lily", "fox", options={"little": True})
MUM = Player("Mum", "owl")
ANA = Player("Ana", "frog", language="es")


def test_a_little_one_sets_a_word_by_choosing_a_picture(hands):
    scene = hands.start("hangman", (LILY, MUM))
    hands.click(scene.board.side.ready, "Picture 1")
    assert hands.state.round.phase == "guessing"
    assert "".join(hands.state.word).lower() in {w.text for w in builtin_words("en") if w.picture}
    assert not hands.state.clue.picture, "to a reader, the picture would be the answer"


def test_she_guesses_a_short_word_from_its_picture_and_few_tiles_and_hears_each(hands, heard):
    scene = hands.start("hangman", (MUM, LILY))
    hands.click(scene.board.side.ready, "Picture 1")
    hands.click(scene.board.side.ready)
    state, tiles = hands.state, set(scene.board.tray.keys)
    assert state.clue.picture
    assert len(state.word) <= little_ones.LONGEST_WORD
    assert (len(tiles), set(state.word) <= tiles) == (little_ones.TRAY, True)
    assert hands.scene.board.tray.well == tray.INSIDE  # with no gap where a button would be
    hands.click(scene.board.tray.keys[state.word[0]])
    assert any(line.startswith(state.word[0]) for line in heard[-3:])


def test_a_key_that_is_not_among_her_tiles_costs_nothing(hands):
    scene = hands.start("hangman", (Player("", "mouse", bot="easy"), LILY))
    hands.wait_for_next_move()
    hands.type("".join(set(scene.alphabet.letters) - set(scene.board.tray.keys)))
    assert (hands.state.round.phase, hands.state.round.misses) == ("guessing", "")


def test_she_plays_a_whole_match_without_spelling(hands):
    hands.start("hangman", (LILY, Player("", "mouse", bot="easy")))
    assert play_out(hands).places[0] == 1


def test_a_word_that_is_good_in_the_setters_language_is_offered_in_it(hands):
    scene = hands.start("hangman", (ANA, MUM))
    hands.click(scene.board.side.ready)
    assert "Idioma de la palabra: English" in hands.labels()
    hands.type("perro")
    hands.click(scene.board.side.ready)
    assert "Es correcta en otro: Español" in " ".join(hands.labels())
    hands.click(setter_dialogs.PLAY_IN.fill(language="Español"))
    assert "Ñ" in scene.board.tray.keys
    assert "The word's language: Español" in say(scene.board.prompt.label)
    hands.type("qwxvjkzyfgh")
    hands.click(scene.suggested)  # what the dictionary advises
    assert (hands.state.round.phase, hands.state.pegs) == ("scored", (1, 0))


def test_the_setter_is_offered_another_language_only_while_the_table_has_one(hands):
    scene = hands.start("hangman", (MUM, Player("Dad", "frog")))
    hands.click(scene.board.side.ready)
    offered = [scene.board.side.language.isVisible()]
    for code in ("de", "en"):
        hands.window.show_languages()
        hands.click(languages()[code].name)
        offered.append(scene.board.side.language.isVisible())
    assert offered == [False, True, False]


def test_what_everyone_must_read_is_in_each_language_at_the_table(hands):
    scene = hands.start("hangman", (MUM, ANA))
    look_away = say(scene.prompt_text())
    assert ("look away" in look_away, "no mires" in look_away) == (True, True)
    scene = hands.start("puzzles", (MUM, ANA), kinds="memory")
    while hands.state.phase != "look":
        STEPS["puzzles"](hands, hands.click)
    assert say(scene.prompt_text()) == "¡Recuerda los cuatro!\u2028Remember all four!"
    play_out(hands)
    assert ("wins" in say(hands.page.label), "¡" in say(hands.page.label)) == (True, True)
