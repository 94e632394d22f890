import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.games.hangman.lists import extension, overview, preview, writing
from parlour.games.hangman.ui import round_end
from parlour.screens.new_game import set_up
from parlour.storage.store import Store
from parlour.storage.word_lists import Entry, WordList
from parlour.ui.system import file_dialogs
from parlour.ui.widgets import buttons
from support.hands import Key

HOMEWORK = "bridge badge edge fudge dodge age huge change charge village".split()  # noqa: SIM905


def open_lists(hands):
    hands.click_as_grown_up(GAMES["hangman"].title, set_up.MORE, extension.WORD_LISTS)


def test_pasted_homework_is_played_with_no_word_twice_across_matches(hands):
    QApplication.clipboard().setText(
        "\n".join(f"{n}. {word}" for n, word in enumerate(HOMEWORK, 1))
    )
    open_lists(hands)
    hands.click(writing.TYPE_OR_PASTE, writing.PASTE)
    hands.click("Next", preview.SAVE, overview.PLAY, "We know how")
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
    dropped.write_text("cat,it purrs\npony,it neighs\nR2D2,it beeps")
    hands.drop(dropped)
    assert "R2D2, not only letters" in hands.labels()
    hands.click(preview.SAVE, overview.EDIT, "pets")
    hands.type("<b>&%1")
    hands.click("Done", preview.EDIT, "d", "o", "g", "Next", preview.SAVE)
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: exported)
    hands.click(overview.EXPORT)
    assert exported.read_text("utf-8-sig").splitlines()[1:] == [
        '"cat","it purrs"',
        '"pony","it neighs"',
        '"dog",""',
    ]
    hands.reopen()
    assert [found.name for found in hands.window.store.words.all().values()] == ["<b>&%1"]
    open_lists(hands)
    hands.click(overview.DELETE, overview.DELETE)
    words = hands.window.store.words
    assert (words.all(), list(words.removed())) == ({}, [1])


def test_a_broken_file_names_its_cause_and_changes_nothing(hands, tmp_path):
    (tmp_path / "list.xlsx").write_bytes(b"PK\x03\x04 cut off")
    hands.drop(tmp_path / "list.xlsx")
    assert "damaged" in hands.notice()
    assert not (hands.folder / "lists").exists()


def test_editing_a_typed_list_brings_back_all_that_was_typed(hands):
    open_lists(hands)
    hands.click(writing.TYPE_OR_PASTE)
    typed = "because, friend, said\ndon't\npeople water"
    hands.page.field.insert(typed)
    hands.click("Next", preview.EDIT)
    assert hands.page.field.text == typed


def test_editing_a_dropped_list_offers_what_was_skipped(hands, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ndog\ndog\nR2D2\npig")
    hands.drop(tmp_path / "list.txt")
    hands.click(preview.EDIT)
    assert hands.page.field.text.split() == ["cat", "dog", "pig", "R2D2"]


def typing(hands, text=""):
    hands.window.go_home()
    open_lists(hands)
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert(text)


def test_escape_goes_one_step_back_and_what_was_typed_outlives_a_restart(hands):
    typing(hands, "cat = it purrs\ndog")
    hands.click("Next")
    hands.press(Key.Key_Escape)
    assert hands.page.field.text == "cat = it purrs\ndog"
    hands.page.field.insert("\nowl")
    hands.press(Key.Key_Escape)
    assert "cat = it purrs dog owl, Not saved as a list yet" in hands.labels()
    hands.reopen()
    typing(hands)
    assert hands.page.field.text == "cat = it purrs\ndog\nowl"
    hands.click("Next", preview.SAVE)
    lists = hands.window.store.words
    assert (len(lists.all()[1].entries), lists.drafts.all()) == (3, {})


def test_typing_is_kept_without_leaving_the_box(hands, qtbot):
    typing(hands, "cat")
    qtbot.waitUntil((hands.folder / "drafts/draft-1.json").exists)
    assert Store(hands.folder, print).words.drafts.all()[1].text == "cat"


def test_a_file_that_was_read_is_a_draft_beside_the_typed_one(hands, tmp_path):
    typing(hands, "owl")
    hands.press(Key.Key_Escape)
    (tmp_path / "pets.csv").write_text("cat,purr\npony,neigh")
    hands.drop(tmp_path / "pets.csv")
    hands.reopen()
    open_lists(hands)
    hands.click(next(one for one in hands.page.touchable() if one.label == overview.GO_ON))
    assert {
        "pets",
        "cat, a word",
        "purr, a hint for: cat",
        "pony, a word",
        "neigh, a hint for: pony",
    } <= set(hands.labels())
    assert len(hands.window.store.words.drafts.all()) == 2


@pytest.mark.parametrize("added", ["", "dog, pig"])
def test_editing_changes_only_what_was_edited(hands, added):
    hints = {
        "red": "colour: red, green, blue",
        "one": "1",
        "sum": "1 + 1 = 2",
        "tag": "<b>&amp;",
        "word": "",
    }
    entries = tuple(Entry(*pair) for pair in hints.items())
    hands.window.store.words.keep(WordList("Ours", "en", entries))
    open_lists(hands)
    hands.click(overview.EDIT, preview.EDIT)
    hands.page.field.insert(added)
    hands.press(Key.Key_Escape)
    assert bool(hands.window.store.words.drafts.all()) == bool(added)
    hands.click(preview.SAVE)
    more = (Entry("dog"), Entry("pig")) if added else ()
    assert hands.window.store.words.all() == {1: WordList("Ours", "en", entries + more)}


def test_the_language_menu_over_a_file_being_read_only_delays_its_preview(hands, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\npony")
    open_lists(hands)
    hands.page.dropped(tmp_path / "pets.txt")
    hands.press(Key.Key_L, modifier=Qt.KeyboardModifier.ControlModifier)
    hands.click("Deutsch")
    assert isinstance(hands.page, preview.Preview)


def dropping(hands, tmp_path, text, name="list.txt"):
    (tmp_path / name).write_text(text, "utf-8")
    hands.drop(tmp_path / name)


def saved(hands):
    hands.click(preview.SAVE)
    lists = hands.window.store.words.all().values()
    return {one.name: [(entry.text, entry.hint) for entry in one.entries] for one in lists}


def test_one_press_changes_a_piece_a_row_or_a_column(hands, tmp_path):
    dropping(hands, tmp_path, "Pets\n\ncat\tdog\nfox\towl\nhen\tpig")
    assert "dog, a hint for: cat, doubtful" in hands.labels()
    hands.click("Change column 2", "Pets", "hen")
    hands.click(hands.page.view.piece_of(2).parts[-1])
    assert saved(hands) == {"list": [(word, "") for word in ("Pets", "cat", "dog", "pig")]}


def test_settings_leads_to_the_word_lists(hands):
    hands.window.show_settings()
    hands.click_as_grown_up(extension.WORD_LISTS)
    assert hands.find(writing.TYPE_OR_PASTE)


def test_a_second_press_brings_a_row_back_as_it_was(hands, tmp_path):
    dropping(hands, tmp_path, "cat = it purrs\ndog = it barks")
    for _ in range(2):
        hands.click(hands.page.view.piece_of(0).parts[-1])
    hands.click("dog")
    assert "it barks, a hint with no word" in hands.labels()
    assert saved(hands) == {"list": [("cat", "it purrs")]}


def test_editing_keeps_the_weeks_apart(hands, tmp_path):
    dropping(hands, tmp_path, "Week 1,Week 2\ncat,dog\nhen,cat")
    hands.click(preview.EDIT)
    assert hands.page.field.text == "# Week 1\ncat\nhen\n# Week 2\ndog\ncat\n"
    hands.page.field.insert("island")
    hands.click(buttons.NEXT)
    assert {name: [word for word, _ in entries] for name, entries in saved(hands).items()} == {
        "Week 1, list": ["cat", "hen"],
        "Week 2, list": ["dog", "cat", "island"],
    }


def test_a_message_stays_when_all_its_words_are_left_out(hands):
    open_lists(hands)
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert("cat, dog, hen")
    hands.click(buttons.NEXT, "Change this row", preview.EDIT)
    assert hands.page.field.text == "cat, dog, hen"
    hands.click(buttons.NEXT)
    assert "3 words taken" in hands.labels()


def test_with_two_languages_it_asks_which_is_to_be_spelled(hands, tmp_path):
    dropping(hands, tmp_path, "le chat = cat\nla maison = house\nle chien = dog")
    hands.click("Français: le chat, la maison, le chien…")
    assert saved(hands) == {"list": [("chat", "cat"), ("maison", "house"), ("chien", "dog")]}
    (found,) = hands.window.store.words.all().values()
    assert (found.language, found.entries[1].article) == ("fr", "la")


def test_a_list_in_another_language_than_the_apps_is_taken_in_its_own(hands, tmp_path):
    dropping(hands, tmp_path, "der Hund, die Katze, das Fahrrad, spazieren gehen, fleißig")
    assert [text for text, _ in saved(hands)["list"]] == [
        "Hund",
        "Katze",
        "Fahrrad",
        "spazieren gehen",
        "fleißig",
    ]


@pytest.mark.parametrize(
    "text", ["Week 1,Week 2\ncat,dog\nhen,cat", "Week 1\ncat\nhen\n\nWeek 2: dog, cat"]
)
def test_each_week_becomes_a_list_or_all_become_one(hands, tmp_path, text):
    dropping(hands, tmp_path, text)
    weeks = {name: [word for word, _ in entries] for name, entries in saved(hands).items()}
    assert list(weeks.items()) == [
        ("Week 1, list", ["cat", "hen"]),
        ("Week 2, list", ["dog", "cat"]),
    ]
    dropping(hands, tmp_path, text)
    hands.click("2 separate lists")
    assert len(saved(hands)["list"]) == 3
