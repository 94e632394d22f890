import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.games.hangman.lists import accepted, extension, overview, preview, writing
from parlour.games.hangman.ui import round_end, setter_dialogs, setter_side, unit
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.system import file_dialogs
from parlour.ui.system.language import say
from parlour.words.builtin import builtin_words
from support.hands import Key

HOMEWORK = "bridge badge edge fudge dodge age huge change charge village".split()  # noqa: SIM905


def setting(hands, **options):
    scene = hands.start("hangman", **options)
    hands.click(scene.side.ready)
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
    tiles = list(scene.side._tiles.values())
    qtbot.keyClick(hands.window, Key.Key_Return)
    for tile in tiles:
        motion._complete((tile, "place"))
    assert [tile.letter for tile in sorted(tiles, key=lambda tile: tile.x())] == list("TAC")
    assert {tile.y() for tile in tiles} == {unit.UPPER_Y}
    hands.settle()
    assert len(scene.side.tiles) == 3


def test_tiles_can_be_dragged_in_anywhere_and_taken_back(hands):
    scene = setting(hands, language="es")
    hands.type("rbolx")
    hands.drag(scene.tray.keys["Á"], unit.slot(0, unit.LOWER_Y))
    hands.press(Key.Key_Backspace)
    assert "".join(hands.state.word) == "ÁRBOL"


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
    hands.click("Say the word")
    hands.type("cats")
    assert hands.hint() == "The word has 3 letters."
    hands.click("That's it!")
    assert hands.state.pegs == (0, 1)


def test_the_setter_is_asked_privately_and_can_take_a_suggestion(hands):
    scene = setting(hands)
    hands.type("rabit")
    hands.click(scene.side.ready)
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
    hands.click(scene.side.ready)
    assert not any(button.isVisible() for button in hands.page.suggestions)
    hands.click(setter_dialogs.KEEP_IT)
    assert "".join(hands.state.word) == "QUIX"


def test_a_setter_who_cannot_spell_picks_a_picture(hands):
    setting(hands, language="de")
    hands.click(setter_side.PICK_A_PICTURE)
    picked = hands.find("Picture 3").icon.removeprefix("pictures/")
    hands.click("Picture 3")
    (word,) = [word.text for word in builtin_words("de") if word.picture == picked]
    assert hands.state.word == hands.scene._alphabet.tiles(word)


@pytest.mark.parametrize(
    ("word", "preselected", "advice"),
    [
        ("cat", "Spelled right", "knows"),
        ("rabit", "Misspelled", "It has “rabbit”"),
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
    assert "It has “friend”" in " ".join(hands.labels())


def test_g10_a_word_that_the_family_accepts_is_remembered_and_can_be_removed(hands):
    guessing(hands, "Zorby", steps=6)
    hands.type("qwxvjk")
    hands.click(round_end.SPELLED_RIGHT.fill(name="Ana"))
    hands.reopen()
    scene = setting(hands)
    hands.type("zorby")
    hands.click(scene.side.ready)
    assert hands.state.round.phase == "guessing"
    hands.window.set_up(GAMES["hangman"])
    hands.click(extension.WORD_LISTS, accepted.ACCEPTED, "Forget “zorby”")
    assert hands.window.store.words.accepted("en") == ()


def test_pasted_homework_is_played_with_no_word_twice_across_matches(hands):
    QApplication.clipboard().setText(
        "\n".join(f"{n}. {word}" for n, word in enumerate(HOMEWORK, 1))
    )
    hands.click(GAMES["hangman"].title, extension.WORD_LISTS, writing.TYPE_OR_PASTE, writing.PASTE)
    hands.click("Next", preview.SAVE_AND_PLAY, "We know how")
    played = []
    while len(played) < len(HOMEWORK):
        hands.wait_for_next_move()
        played.append("".join(hands.state.word).lower())
        hands.type("".join(dict.fromkeys(played[-1])))
        if hands.scene.table.result():
            hands.reopen()
            hands.click(GAMES["hangman"].title, set_up.PLAY)
        else:
            hands.click(round_end.NEXT_ROUND)
    assert sorted(played) == sorted(HOMEWORK)


def test_a_dropped_file_is_previewed_then_renamed_edited_exported_and_deleted(
    hands, tmp_path, monkeypatch
):
    dropped, exported = tmp_path / "pets.csv", tmp_path / "out.csv"
    dropped.write_text("cat,purr\npony,neigh\nbutterfly,flap")
    hands.drop(dropped)
    assert "butterfly, more than eight letters" in hands.labels()
    hands.click("Column 1")
    assert "purr, cat" in hands.labels()
    hands.click("Column 2", preview.ALL_COLUMNS, preview.SAVE, overview.EDIT, "pets")
    hands.type("<b>&%1")
    hands.click("Done", preview.EDIT, "d", "o", "g", "Next", preview.SAVE)
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: exported)
    hands.click(overview.EXPORT)
    assert exported.read_text("utf-8-sig").split()[1:] == [
        '"cat","purr"',
        '"pony","neigh"',
        '"dog",""',
    ]
    hands.reopen()
    assert [found.name for found in hands.window.store.words.all().values()] == ["<b>&%1"]
    hands.click(GAMES["hangman"].title, extension.WORD_LISTS, overview.DELETE, overview.DELETE)
    assert not list((hands.folder / "lists").iterdir())


def test_a_broken_file_names_its_cause_and_changes_nothing(hands, tmp_path):
    (tmp_path / "list.xlsx").write_bytes(b"PK\x03\x04 cut off")
    hands.drop(tmp_path / "list.xlsx")
    assert "damaged" in hands.notice()
    assert not (hands.folder / "lists").exists()


def test_editing_a_typed_list_brings_back_all_that_was_typed(hands):
    hands.click(GAMES["hangman"].title, extension.WORD_LISTS, writing.TYPE_OR_PASTE)
    typed = "because, friend, said\ndon't\npeople water"
    hands.page.field.insert(typed)
    hands.click("Next", preview.EDIT)
    assert hands.page.field.text == typed


def test_editing_a_dropped_list_offers_what_was_skipped(hands, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\ndog\nbutterfly\npig")
    hands.drop(tmp_path / "list.txt")
    hands.click(preview.EDIT)
    assert hands.page.field.text.split() == ["cat", "dog", "pig", "butterfly"]


def test_nobody_is_asked_to_hide_first_while_only_the_computer_hides(hands):
    last = Setup(players_named("Ana,bot:easy"), options={"hiding": "computer"})
    hands.window.store.change_settings(last_setups={"hangman": last})
    hands.click(GAMES["hangman"].title)
    assert "Hide first?" not in hands.labels()
    hands.click("Who hides the words")
    assert "Hide first?" in hands.labels()
