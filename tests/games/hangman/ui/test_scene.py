import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.games.hangman.lists import accepted, extension
from parlour.games.hangman.ui import round_end, unit
from parlour.games.hangman.ui.setter import dialogs as setter_dialogs
from parlour.games.hangman.ui.setter import side as setter_side
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.system.language import say
from parlour.words.builtin import builtin_words
from support.hands import Key
from support.inspecting import writings


def setting(hands, **options):
    scene = hands.start("hangman", **options)
    hands.click(scene.board.side.ready)
    return scene


def guessing(hands, word, **options):
    scene = setting(hands, check=False, **options)
    hands.type(word)
    hands.press(Key.Key_Return)
    assert hands.state.round.phase == "guessing"
    return scene


def test_g4_tiles_climb_to_the_upper_rack_back_to_front(hands, qtbot):
    scene = setting(hands, check=False)
    hands.type("cat")
    tiles = list(scene.board.side.tiles.values())
    qtbot.keyClick(hands.window, Key.Key_Return)
    for tile in tiles:
        motion.complete((tile, "place"))
    assert [tile.letter for tile in sorted(tiles, key=lambda tile: tile.x())] == list("TAC")
    assert {tile.y() for tile in tiles} == {unit.UPPER_Y}
    hands.settle()
    assert len(scene.board.side.tiles) == 3


def test_tiles_can_be_dragged_in_anywhere_and_taken_back(hands):
    scene = setting(hands, language="es")
    hands.type("rbolx")
    hands.drag(scene.board.tray.keys["Á"], unit.slot(0, unit.LOWER_Y))
    hands.press(Key.Key_Backspace)
    assert "".join(hands.state.word) == "ÁRBOL"


def test_a_tile_cannot_be_moved_once_the_word_is_going_up(hands, qtbot):
    scene = setting(hands, check=False)
    hands.type("cat")
    viewport, left = hands.window.viewport(), Qt.MouseButton.LeftButton
    start, end = hands.point(scene.board.side.tiles[0]), hands.point(unit.slot(2, unit.LOWER_Y))
    # Pressed but not yet dragged, since keys do nothing during a drag.
    qtbot.mousePress(viewport, left, pos=start)
    qtbot.keyClick(hands.window, Key.Key_Return)
    qtbot.mouseMove(viewport, end)
    assert not hands.window.pointers.is_dragging()
    hands.let_go(end)
    assert (hands.state.round.phase, "".join(hands.state.word)) == ("guessing", "CAT")


@pytest.mark.parametrize(
    ("text", "reason"), [("T-", "no tile for “-”"), ("R2", "no tiles for numbers")]
)
def test_a_sign_or_digit_in_the_word_is_refused_with_the_reason(hands, text, reason):
    setting(hands)
    hands.type(text)
    assert reason in hands.hint()
    assert len(hands.state.word) == 1


def test_dead_keys_caps_lock_and_altgr_are_letters(hands):
    guessing(hands, "Éclair", language="fr")
    dead = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Dead_Acute, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(hands.window, dead)
    hands.compose("é")
    hands.type("C")
    altgr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    hands.key_event("à", modifier=altgr)
    assert (hands.state.round.hits, hands.state.round.slider) == ("ECA", 0)


def test_other_keys_and_shortcuts_never_cost_a_step(hands):
    scene = guessing(hands, "cat")
    before = scene.table.move
    hands.press(Key.Key_7, Key.Key_Tab, Key.Key_Shift, Key.Key_F2)
    for modifier in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier):
        hands.press(Key.Key_X, modifier=modifier)
    hands.press(Key.Key_F1)
    assert scene.table.move == before


def test_the_word_can_be_declared(hands):
    guessing(hands, "cat")
    hands.click("I know the word!")
    hands.type("cats")
    assert hands.hint() == "The word has 3 letters."
    hands.click("That's it!")
    assert hands.state.pegs == (0, 1)


def test_the_setter_is_asked_privately_and_can_take_a_suggestion(hands):
    scene = setting(hands)
    hands.type("rabit")
    hands.click(scene.board.side.ready)
    assert "RABBIT" not in " ".join(hands.labels()).upper()
    hands.click(next(button for button in hands.page.suggestions if button.words == "RABBIT"))
    assert ("".join(hands.state.word), hands.state.round.phase) == ("RABBIT", "guessing")


def test_masked_entry_shows_no_letter(hands):
    pictures = []
    for word in ("zorb", "quix"):
        scene = setting(hands, masked=True)
        hands.type(word)
        pictures.append(hands.window.grab().toImage())
    assert pictures[0] == pictures[1]
    hands.click(scene.board.side.ready)
    assert not any(button.isVisible() for button in hands.page.suggestions)
    hands.click(setter_dialogs.KEEP_IT)
    assert "".join(hands.state.word) == "QUIX"


def test_a_setter_who_cannot_spell_picks_a_picture(hands):
    setting(hands, language="de")
    hands.click(setter_side.PICK_A_PICTURE)
    picked = hands.find("Picture 3").icon.removeprefix("pictures/")
    hands.click("Picture 3")
    (word,) = [word.text for word in builtin_words("de") if word.picture == picked]
    assert hands.state.word == hands.scene.alphabet.tiles(word)


@pytest.mark.parametrize(
    ("word", "preselected", "advice"),
    [
        ("cat", "Spelled right", "knows"),
        ("rabit", "Misspelled", "meant: rabbit"),
        ("cát", "Spelled right", "an accent"),
    ],
)
def test_g10_the_dictionarys_verdict_is_preselected(hands, word, preselected, advice):
    scene = guessing(hands, word, steps=6)
    hands.type("qwxzjk")
    assert say(scene.suggested.label).startswith(preselected)
    assert advice in " ".join(hands.labels())


def test_g10_a_guesser_who_completes_a_misspelled_word_sees_the_right_spelling(hands):
    guessing(hands, "frend")
    hands.type("frend")
    assert "meant: friend" in " ".join(hands.labels())


def test_g10_a_word_that_the_family_accepts_is_remembered_and_can_be_removed(hands):
    guessing(hands, "Zorby", steps=6)
    hands.type("qwxvjk")
    hands.click(round_end.SPELLED_RIGHT.fill(name="Ana"), round_end.REMEMBER)
    hands.reopen()
    scene = setting(hands)
    hands.type("zorby")
    hands.click(scene.board.side.ready)
    assert hands.state.round.phase == "guessing"
    hands.window.set_up(GAMES["hangman"])
    hands.click(set_up.MORE, extension.WORD_LISTS, accepted.ACCEPTED, "Forget “zorby”")
    assert hands.window.store.words.accepted("en") == ()


def test_nobody_is_asked_to_hide_first_while_only_the_computer_hides(hands):
    last = Setup(players_named("Ana,bot:easy"), options={"hiding": "computer"})
    hands.window.store.change_settings(last_setups={"hangman": last})
    hands.click(GAMES["hangman"].title, set_up.MORE)
    assert "Hide first?" not in hands.labels()
    hands.click("Who hides the words")
    assert "Hide first?" in hands.labels()


def test_nobody_is_said_to_be_guessing_once_the_round_is_over(hands):
    scene = guessing(hands, "cat")
    assert "is guessing" in [one.words for one in writings(scene)]
    hands.type("cat")
    assert "is guessing" not in [one.words for one in writings(scene)]
