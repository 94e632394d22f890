"""Each write, sync, rename and deletion in the data folder fails in turn."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from parlour import disk
from parlour.catalog import GAMES
from parlour.engine.setup import Player
from parlour.engine.text import ExplainedError
from parlour.games.hangman.lists import extension, preview, writing
from parlour.games.hats.state import Lift
from parlour.screens.dialogs import menus, pause
from parlour.screens.new_game import set_up
from parlour.screens.shell import saving
from parlour.storage.family import Member
from parlour.storage.night import Night
from parlour.storage.store import Store
from parlour.storage.word_lists import Entry, StoredDraft, WordList
from parlour.ui.system.language import say
from parlour.words.exporting import export
from support.playing import play_out
from support.tables import start

FULL = OSError(errno.ENOSPC, "No space left on device")
HELD = PermissionError(errno.EACCES, "The file is in use")


class Disk:
    """Fails the calls whose numbers `fails` accepts, counting from 1."""

    def __init__(self, monkeypatch):
        self.calls, self.fails, self.error = 0, lambda call: False, FULL
        monkeypatch.setattr(disk.time, "sleep", lambda seconds: None)
        monkeypatch.setattr(os, "fsync", self._wrap(lambda handle: None))
        for name in ("replace", "rename", "unlink", "touch"):
            monkeypatch.setattr(Path, name, self._wrap(getattr(Path, name)))
        opened = Path.open

        def open_file(path, mode="r", *rest, **named):
            file = opened(path, mode, *rest, **named)  # so a failing write has emptied its file
            if "w" in mode and self._is_failing():
                file.close()
                raise self.error
            return file

        monkeypatch.setattr(Path, "open", open_file)

    def _is_failing(self):
        self.calls += 1
        return self.fails(self.calls)

    def _wrap(self, act):
        def wrapped(*arguments, **named):
            if self._is_failing():
                raise self.error
            return act(*arguments, **named)

        return wrapped


@pytest.fixture
def failing(monkeypatch):
    return Disk(monkeypatch)


def contents(store):
    """By what the family would be told that each part is."""
    saved, words = store.saves.load(GAMES["hats"]), store.words
    photos = [store.photos.read(member.photo) for member in store.family.members]
    return {
        "the game": (saved and (saved[0].seed, saved[0].state), store.night),
        "players and scores": (store.family, photos),
        "settings": store.settings,
        "word lists": (words.all(), words.drafts.all(), words.memory),
    }


def first_evening(store):
    store.saves.begin(start("hats", seed=1))
    store.change_family(
        store.family.keeping(Member(1, "Ana", "fox", photo=store.photos.keep(b"1")))
    )
    store.words.drafts.keep(StoredDraft("", "en", "cat"))
    store.flush()


def second_evening(store):
    match = start("hats", seed=2)
    store.saves.begin(match, replacing=True)
    match.play(Lift(0, 0))
    store.saves.store(match)
    store.flush()
    store.change_family(
        store.family.keeping(Member(1, "Ana", "fox", photo=store.photos.keep(b"2")))
    )
    store.change_night(Night(match.setup, tuple(GAMES), (0, 0)))
    store.words.keep(WordList("Pets", "en", (Entry("cat"),)))
    store.words.drafts.delete(1)
    store.words.set_accepted("en", ["zorby"])
    store.change_settings(volume=1)
    store.flush()


@pytest.mark.parametrize("error", [FULL, HELD], ids=["full", "held"])
@pytest.mark.parametrize("for_good", [False, True], ids=["once", "for good"])
def test_whichever_call_fails_nothing_is_lost_or_the_family_is_told_what(
    tmp_path, failing, error, for_good
):
    first_evening(Store(tmp_path / "before", print))
    shutil.copytree(tmp_path / "before", tmp_path / "well")
    failing.calls, failing.error = 0, error
    second_evening(Store(tmp_path / "well", print))
    calls, wanted = failing.calls, contents(Store(tmp_path / "well", print))
    assert calls > 30
    for number in range(1, calls + 1):
        folder, notices = tmp_path / str(number), []
        shutil.copytree(tmp_path / "before", folder)
        store = Store(folder, notices.append)
        failing.calls = 0
        failing.fails = lambda call, n=number: call >= n if for_good else call == n
        second_evening(store)
        failing.fails = lambda call: False
        assert contents(store) == wanted, "play goes on from what is not saved yet"
        found = contents(Store(folder, notices.append))
        lost = {thing for thing in wanted if found[thing] != wanted[thing]}
        told = store.backlog.unsaved.things if store.backlog.unsaved else ()
        assert lost <= set(map(say, told))
        assert all(notice.source.startswith("Nothing can be saved") for notice in notices)
        if error is HELD and not for_good:
            assert (lost, notices) == (set(), [])
        # The old is never deleted before the new is there.
        assert found["the game"][0]
        assert all(found["players and scores"][1])
        assert any(found["word lists"][:2])
        store.retry()
        store.flush()
        assert (store.backlog.unsaved, contents(Store(folder, print))) == (None, wanted)


def test_a_sign_stands_while_the_disk_is_full_and_all_is_saved_once_it_is_not(hands, failing):
    hands.window.change_settings(read_aloud=False)  # or it counts what was heard, in settings
    scene, sign = hands.start("hats"), hands.window.unsaved_sign
    hands.window.store.flush()
    failing.fails = lambda call: True
    hands.click(scene.board.pixies[0], "Pause")
    hands.window.store.flush()
    hands.settle()
    words = "Not saved yet: the game (the disk is full)."
    assert (say(sign.label), sign.isVisible(), hands.labels()[0]) == (
        words,
        True,
        f"Pause, {words}",
    )
    assert hands.window.rect().contains(hands.point(sign))
    hands.click(pause.LEAVE, menus.CONTINUE)
    assert hands.state.turn.first == 0
    failing.fails = lambda call: False
    assert sign.retrying.isActive()
    sign.retrying.timeout.emit()
    hands.window.store.flush()
    hands.settle()
    assert (sign.isVisible(), hands.notice()) == (False, say(saving.SAVED_AT_LAST))
    assert "saved after every move" in hands.labels()[0]
    assert Store(hands.folder, print).saves.load(GAMES["hats"])[0].move == 1


def test_a_list_that_cannot_be_saved_says_so_and_quitting_asks_and_tries_again(hands, failing):
    hands.click(GAMES["hangman"].title, set_up.MORE, extension.WORD_LISTS, writing.TYPE_OR_PASTE)
    failing.fails = lambda call: True
    hands.page.field.insert("cat")
    hands.click("Next", preview.SAVE)
    assert "could not be saved yet" in hands.notice()
    assert not hands.window.close()
    assert "Not saved yet: word lists" in hands.labels()[0]
    hands.click(saving.STAY)
    failing.fails = lambda call: False
    assert hands.window.close()
    assert Store(hands.folder, print).words.all()[1].entries == (Entry("cat"),)


def test_a_player_added_over_a_newer_file_is_said_not_to_be_saved(hands):
    hands.close()
    (hands.folder / "family.json").write_text('{"format": 99}')
    hands.open()
    hands.add_player("Mia")
    assert say(hands.window.unsaved_sign.label) == (
        "Not saved yet: players and scores (the file is from a newer Pixie Parlour)."
    )


def test_a_kill_just_after_the_winning_move_counts_the_win_once(hands, tmp_path):
    store = hands.window.store
    store.change_family(store.family.keeping(Member(1, "Ana", "fox")))
    players = (store.family.members[0].as_player(), Player("", "owl", "easy"))
    table = hands.start("hats", players, pixies=6).table

    def kill(result):
        store.flush()
        shutil.copytree(hands.folder, tmp_path / "at the kill")

    table.ended.connect(kill)
    play_out(hands)
    hands.close()
    hands.folder = tmp_path / "at the kill"
    hands.open()
    hands.click(menus.CONTINUE, pause.RESUME)
    play_out(hands)
    assert hands.window.store.family.members[0].played == {"hats": 1}
    hands.start("hats", players, pixies=6)
    play_out(hands)
    assert hands.window.store.family.members[0].played == {"hats": 2}, "the same seed, played anew"


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx", "deck.pdf"])
def test_a_failed_export_leaves_the_file_that_was_there(qapp, tmp_path, failing, name):
    path = tmp_path / name
    path.write_text("precious")
    for number in (1, 2, 3):
        failing.calls, failing.fails = 0, lambda call, n=number: call == n
        with pytest.raises(ExplainedError) as caught:
            if name == "deck.pdf":
                GAMES["puzzles"].load_printer()(path, {"kinds": "pair"}, 1, "a4")
            else:
                export(path, [("cat", "")], "en")
        assert "the disk is full" in say(caught.value.reason)
        assert ([*tmp_path.iterdir()], path.read_text()) == ([path], "precious")
