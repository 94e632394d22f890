import pytest

from parlour.catalog import GAMES
from parlour.family import removals
from parlour.screens.dialogs import about, menus, removed, settings
from parlour.screens.lobby import own_page, player_editor
from parlour.screens.models import ADD
from parlour.screens.new_game import set_up
from parlour.screens.shell import gate
from parlour.screens.shell.gate import GateSheet
from parlour.storage.word_lists import Entry, WordList
from parlour.ui.audio import voice
from parlour.ui.system.language import say
from support.toddler import toddle

GUARDED = [
    (ADD,),
    ("Mia", own_page.CHANGE),
    (GAMES["hangman"].title, set_up.MORE),
    (menus.SETTINGS, removed.BRING_BACK),
    (menus.SETTINGS, settings.QUIT),
    (menus.SETTINGS, "Read aloud"),
    (menus.SETTINGS, "Ask for a grown-up"),
    (menus.SETTINGS, about.ABOUT, about.OPEN_FOLDER),
]


@pytest.fixture
def family(hands):
    hands.add_player("Mia")
    hands.reopen()
    return hands


def test_a_new_family_is_set_up_without_it(hands):
    for _ in range(3):
        hands.click(ADD, "Done", "Big")
    assert len(hands.window.store.family.members) == 3


@pytest.mark.parametrize("way", GUARDED, ids=lambda way: say(way[-1]))
def test_it_stands_before_whatever_changes_the_family_or_leaves_the_app(family, way):
    family.click(*way)
    assert isinstance(family.page, GateSheet)


def test_it_stands_before_a_dropped_file(family, tmp_path):
    (tmp_path / "list.txt").write_text("cat")
    family.drop(tmp_path / "list.txt")
    assert isinstance(family.page, GateSheet)
    assert not family.window.store.words.drafts.all()


def test_language_and_volume_stay_outside(family):
    family.click(menus.SETTINGS, "Volume 2 of 5", menus.LANGUAGES, "Deutsch")
    kept = family.window.store.settings
    assert (kept.volume, kept.language) == (2, "de")


@pytest.mark.parametrize("way", ["click", "tap", "choose_by_keys"])
def test_an_adult_reads_the_numbers_and_presses_them(family, way):
    family.click(ADD)
    words = family.labels()[0].rpartition(":")[2].replace(",", "").split()
    digits = [str([*map(say, gate.NUMBERS)].index(word) + 1) for word in words]
    getattr(family, way)(*digits, "Done")
    assert isinstance(family.page, player_editor.PlayerEditor)


def test_the_numbers_are_not_read_aloud_and_wrong_ones_open_nothing(family):
    family.click(ADD)
    steps = voice.steps(family.page.prompt_text())
    assert [step.what for step in steps] == ["this is for a grown up"]
    family.type("".join(map(str, reversed(family.page.code))))
    family.click("Done")
    assert (len(family.window.pages), family.window.gate.is_open) == (1, False)


def test_it_stays_open_for_a_short_while_and_shuts_when_a_game_begins(family, monkeypatch):
    family.click_as_grown_up(ADD)
    assert family.window.gate.is_open
    later = gate.monotonic() + gate.OPEN_SECONDS
    with monkeypatch.context() as patch:
        patch.setattr(gate, "monotonic", lambda: later)
        assert not family.window.gate.is_open
    family.start("hats")
    assert not family.window.gate.is_open


def test_it_can_be_turned_off(family):
    family.click_as_grown_up(menus.SETTINGS, "Ask for a grown-up")
    family.reopen()
    family.click(ADD)
    assert isinstance(family.page, player_editor.PlayerEditor)


def test_random_inputs_change_no_player_or_list_and_open_no_dialog(tmp_path, qapp):
    assert toddle(tmp_path, 250) == []


def test_a_removed_player_and_list_come_back_whole_for_30_days(family, monkeypatch):
    words = family.window.store.words
    found = WordList("Ours", "en", (Entry("cat"),))
    words.keep(found)
    words.set_removed(1, removals.now())
    before = family.window.store.family.members
    family.click_as_grown_up("Mia", own_page.CHANGE)
    family.click(player_editor.REMOVE, player_editor.REMOVE)
    assert (family.window.store.family.members, words.all()) == ((), {})
    later = removals.now() + 29 * 24 * 3600
    monkeypatch.setattr(removals, "now", lambda: later)
    family.reopen()
    family.click_as_grown_up(menus.SETTINGS, removed.BRING_BACK)
    assert {"Mia, 1 day left", "Ours, 1 day left"} <= set(family.labels())
    family.click(removed.BRING_BACK, removed.BRING_BACK)
    store = family.window.store
    assert (store.family.members, store.words.all()) == (before, {1: found})


def test_after_30_days_a_removed_player_is_gone(family, monkeypatch):
    family.click_as_grown_up("Mia", own_page.CHANGE)
    family.click(player_editor.REMOVE, player_editor.REMOVE)
    later = removals.now() + 30 * 24 * 3600
    monkeypatch.setattr(removals, "now", lambda: later)
    family.reopen()
    assert "Mia" not in (family.folder / "family.json").read_text()


def test_quit_closes_the_window(family):
    family.click_as_grown_up(menus.SETTINGS, settings.QUIT)
    assert not family.window.isVisible()
