import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour.catalog import GAMES
from parlour.engine import simulation
from parlour.family import removals
from parlour.family.game_night import NIGHT
from parlour.games.hats.state import Lift
from parlour.screens.dialogs import pause
from parlour.screens.new_game import set_up
from parlour.speech import samples
from parlour.storage import document
from parlour.storage.document import Document
from parlour.storage.family import Member
from parlour.storage.store import Store
from support.playing import play_out
from support.tables import start

RELEASED = sorted(path for path in (Path(__file__).parents[1] / "saves").iterdir() if path.is_dir())
DAMAGE = {
    "empty": lambda raw: b"",
    "cut off": lambda raw: raw[: len(raw) // 2],
    "zeroed": lambda raw: bytes(len(raw)),
    "wrong type": lambda raw: raw.replace(b'"data":{', b'"data":[{', 1),
}


def opened(folder):
    notices = []
    return Store(folder, lambda notice: notices.append(notice.source)), notices


def played(folder):
    """Everything has been written twice, so it has an older copy."""
    store, match = opened(folder)[0], start("hats")
    store.saves.begin(match)
    match.play(Lift(0, 0))
    store.saves.store(match)
    store.flush()
    for code in ("de", "fr"):
        store.change_settings(language=code)
        store.change_family(store.family.keeping(Member(1, code, "fox")))
    store.flush()


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("name", ["saves/hats-1.json", "settings.json", "family.json"])
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_opens(tmp_path, name, how):
    played(tmp_path)
    damaged = DAMAGE[how]((tmp_path / name).read_bytes())
    (tmp_path / name).write_bytes(damaged)
    store, notices = opened(tmp_path)
    found = (
        store.saves.load(GAMES["hats"])[0].move,
        store.settings.language,
        store.family.members[0].name,
    )
    assert found == {"sa": (0, "fr", "fr"), "se": (1, "de", "fr"), "fa": (1, "fr", "de")}[name[:2]]
    assert notices == [document.RECOVERED.source]
    assert (tmp_path / f"{name}.damaged-1").read_bytes() == damaged


def test_a_hand_edited_save_is_set_aside_but_a_reformatted_one_opens(tmp_path):
    played(tmp_path)
    path = tmp_path / "saves/hats-1.json"
    content = json.loads(path.read_bytes())
    path.write_text(json.dumps(content, indent=2), "utf-16", newline="\r\n")
    assert opened(tmp_path)[0].saves.load(GAMES["hats"])[0].move == 1
    content["data"]["state"]["turn"]["first"] = 99
    path.write_text(json.dumps(content))
    assert opened(tmp_path)[0].saves.load(GAMES["hats"])[0].move == 0


def test_a_file_from_a_newer_version_is_left_untouched(tmp_path):
    newer = b'{"format": 99, "data": {"language": 7}}'
    for name in ("settings.json", "saves/hats-1.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(newer)
    store, notices = opened(tmp_path)
    store.change_settings(language="de")
    store.saves.begin(start("hats"), replacing=True)
    store.flush()
    assert (
        (tmp_path / "settings.json").read_bytes()
        == (tmp_path / "saves/hats-1.json").read_bytes()
        == newer
    )
    assert set(notices) == {document.TOO_NEW.source}


def test_an_older_format_is_migrated(tmp_path):
    Document(tmp_path / "a.json", dict, print).write({"old": 1})
    newer = Document(tmp_path / "a.json", dict, print, [lambda data: {"new": data["old"]}])
    assert newer.read() == {"new": 1}


def test_with_a_full_disk_play_goes_on_with_one_notice_and_the_last_good_save_opens(
    hands, monkeypatch
):
    hands.start("hats", pixies=6)
    hands.window.store.flush()
    told = []

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        patch.setattr(hands.window.notice, "report", told.append)
        hands.click(hands.scene.board.pixies[0], hands.scene.board.pixies[1])
        hands.window.set_language("de")
        hands.window.store.flush()
        hands.settle()
        assert hands.state.turn.phase == "second"
        assert [notice.source for notice in told] == [document.CANNOT_SAVE.source]
        assert opened(hands.folder)[0].saves.load(GAMES["hats"])[0].move == 0


def test_a_whole_game_is_played_where_nothing_can_be_written(hands):
    hands.close()
    shutil.rmtree(hands.folder)
    hands.folder.write_text("a file, in the way")
    hands.open()
    hands.click(GAMES["hats"].title, set_up.PLAY, "We know how")
    assert "You can play on" in hands.notice()
    assert sum(play_out(hands).scores) == 12


def test_a_game_from_the_command_line_covers_the_familys_own_and_does_not_replace_it(tmp_path):
    played(tmp_path)
    store = opened(tmp_path)[0]
    match = start("hats", "bot:hard,bot:hard")
    store.saves.begin(match)
    simulation.play_out(match)
    store.saves.store(match)
    assert store.saves.load(GAMES["hats"])[0].setup.players[0].name == "Ana"


def saves_of(release, game):
    files = release.glob("night*/*" if game is NIGHT else f"saves/{game.key}-*")
    return sorted(path.read_bytes() for path in files)


@pytest.mark.parametrize("release", RELEASED, ids=lambda path: path.name)
def test_what_each_release_stored_opens_whole_and_plays_on(hands, release):
    hands.close()
    shutil.copytree(release, hands.folder, dirs_exist_ok=True)
    hands.open()
    store = hands.window.store
    assert [member.name for member in store.family.members] == ["Mía", "Ben"]
    assert store.photos.read(store.family.members[0].photo)
    assert (store.settings.volume, store.words.accepted("en")) == (2, ("zorby",))
    assert [entry.hint for entry in store.words.all()[1].entries] == ["it purrs", ""]
    for game in (*GAMES.values(), GAMES["puzzles"].practice, NIGHT):
        hands.window.resume(game)
        assert hands.scene.table.move > 0
        hands.click(pause.RESUME)
        if release == RELEASED[0] or saves_of(release, game) != saves_of(RELEASED[0], game):
            assert play_out(hands).winners  # later folders hold the first one's games too
    assert not hands.notice()


def test_stored_spelling_practice_opens_whole_and_plays_on(hands):
    hands.close()
    shutil.copytree(RELEASED[0].with_name("format-1-spelling"), hands.folder, dirs_exist_ok=True)
    hands.open()
    words = hands.window.store.words
    assert [entry.article for entry in words.all()[2].entries] == ["der", "der"]
    progress = words.progress.of(2, 1)
    assert progress["Schmetterling"].is_known
    assert progress["Freund"].misspellings == ("Froind",)
    hands.window.resume(GAMES["hangman"].practice)
    assert hands.state.answers[-1].written == "Froind"
    hands.click(pause.RESUME)
    assert play_out(hands)
    assert not hands.notice()


def test_stored_daily_puzzles_and_own_cards_open_whole_and_play_on(hands):
    hands.close()
    shutil.copytree(RELEASED[0].with_name("format-1-daily"), hands.folder, dirs_exist_ok=True)
    hands.open()
    assert hands.window.store.family.members[0].notes["daily"]["medals/gold"] == 1
    for game, has in ((GAMES["puzzles"].daily, "ghost"), (GAMES["puzzles"], "own_cards")):
        hands.window.resume(game)
        assert getattr(hands.state, has)
        hands.click(pause.RESUME)
        assert play_out(hands)
    assert not hands.notice()


def test_stored_recordings_villages_and_removals_open_whole_and_play_on(hands, monkeypatch):
    monkeypatch.setattr(removals, "now", lambda: 1_798_560_000)  # when these were removed
    hands.close()
    shutil.copytree(RELEASED[0].with_name("format-1-recordings"), hands.folder, dirs_exist_ok=True)
    hands.open()
    store = hands.window.store
    mia = store.family.members[0]
    assert mia.age == "little"
    assert (300, 600) in mia.village.values()
    for name in (mia.recording, store.words.recording_of("en", "cat")):
        assert len(samples.decoded(store.recordings.read(name))) == len(samples.silence(0.2))
    assert [one.name for one in store.family.removed] == ["Opa"]
    assert [one.name for one in store.words.removed().values()] == ["Old"]
    hands.window.resume(GAMES["hats"])
    assert hands.state.moon_steps
    hands.click(pause.RESUME)
    assert play_out(hands)
    assert not hands.notice()


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_damaged_file_loads_or_is_reported(tmp_path, data):
    folder = tmp_path / "data"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(RELEASED[-1], folder)
    path = data.draw(st.sampled_from(sorted(folder.rglob("*.json"))))
    raw = path.read_bytes()
    at = data.draw(st.integers(0, len(raw)))
    scrap = st.sampled_from(
        [b"", b"null", b"-1", b"1e999", b"[" * 5000, b'"\\ud800"', b"9" * 30]
    ) | st.binary(max_size=4)
    path.write_bytes(raw[:at] + data.draw(scrap) + raw[at + data.draw(st.integers(0, 12)) :])
    store, notices = opened(folder)
    games = [store.saves.load(game) for game in (*GAMES.values(), GAMES["puzzles"].practice)]
    others = [
        store.night_saves.load(GAMES["hats"]),
        store.night,
        store.words.all(),
        store.words.memory,
    ]
    assert all([*games, *others]) or notices
