"""The commands, as a released interface. They run with no display and in the C locale."""

import json
import os
import shutil
import subprocess
import sys
import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from parlour import __version__
from parlour.catalog import GAMES
from parlour.storage.store import Store

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    def run(line, stdin="", cwd=tmp_path):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")
        env = {key: value for key, value in os.environ.items() if key not in hidden} | {
            "LC_ALL": "C"
        }
        lang = [] if "--lang" in line else ["--lang", "en"]
        command = [
            sys.executable,
            "-m",
            "parlour",
            "--data-dir",
            tmp_path / "data",
            *lang,
            *line.split(),
        ]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", env=env, cwd=cwd
        )

    return run


def test_version(run):
    assert run("--version").stdout == f"pixie-parlour {__version__}\n"


@pytest.mark.parametrize("key", GAMES)
def test_simulate_prints_the_same_tally_for_the_same_seed(run, key):
    line = f"simulate {key} --players bot:hard,bot:easy,bot:medium --games 6 --seed 3"
    tally = json.loads(run(line).stdout)
    assert list(tally) == ["games", "wins", "ties", "mean_turns"]
    assert (len(tally["wins"]), sum(tally["wins"]) + tally["ties"]) == (3, 6)
    assert json.loads(run(line).stdout) == tally


def test_words_list_all_pass_words_check(run):
    words = run("words list --lang es").stdout
    assert "pingüino" in words.split()
    assert run("words check --lang es", words).stdout == words.replace("\n", "\tok\n")


def test_words_check(run):
    printed = run("words check --lang es", "\ufeffárbol\r\narbol\r\nR2D2\r\n").stdout
    assert printed == "árbol\tok\narbol\tunknown\nR2D2\tunplayable\n"


def test_words_solve(run):
    rows = [
        line.split("\t")
        for line in run("words solve --lang de", "Fußball\nXqzjy\n1\n").stdout.splitlines()
    ]
    assert int(rows[0][1]) < 6 < 11 < int(rows[1][1])
    assert rows[2] == ["1", "unplayable"]


def test_words_commands_take_long_entries_only_when_asked(run):
    lines = "ice cream\nresponsibility\nresponsability\nR2D2\n"
    for flag, verdicts in (
        ("", ["unplayable"] * 4),
        (" --long", ["ok", "ok", "unknown", "unplayable"]),
    ):
        rows = run(f"words check{flag}", lines).stdout.splitlines()
        assert [row.split("\t")[1] for row in rows] == verdicts
    assert int(run("words solve --long", "ice cream").stdout.split("\t")[1]) < 11
    assert "ice cream" in run("words list --long").stdout.splitlines()
    assert "ice cream" not in run("words list").stdout


def test_words_suggest_prints_the_likeliest_first(run):
    rows = [
        row.split("\t") for row in run("words suggest", "becos\ncat\nwen\n1").stdout.splitlines()
    ]
    assert [row[:2] for row in rows] == [["becos", "because"], ["cat"], ["wen", "when"], ["1"]]


def test_words_import_keeps_a_list_unless_it_is_a_dry_run(run, tmp_path):
    (tmp_path / "pets.csv").write_text("cat,purr\nR2D2,squeak\nzorby,growl")
    done = run("words import pets.csv --dry-run --column 1")
    assert (done.stdout, (tmp_path / "data").exists()) == ("cat\nzorby\n", False)
    assert "“R2D2”: not only letters" in done.stderr
    run("words import pets.csv --column 2")
    (kept,) = Store(tmp_path / "data", print).words.all().values()
    assert (kept.name, [entry.text for entry in kept.entries]) == (
        "pets",
        ["purr", "squeak", "growl"],
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--lang xx", "ar, ca, de, el, en, es, fr, he, hu, it, nl, pl, pt, ro, ru, sv, tr, uk"),
        ("--game chess", "hats, puzzles, hangman"),
        ("--game hats --players A,B,C,D,E", "2 to 4 players"),
        ("--game hats --players A,bot:clever", "easy, medium, hard"),
        ("--game hats --players A,,B", "1 to 40 characters"),
        ("--seed 3", "need --game"),
        ("--game hats --seed x", "--seed"),
        ("simulate hats --players Ana,bot:easy", "computer players only"),
        ("simulate hats --players bot:easy,bot:easy --games 0", "--games"),
        ("cards --out missing/deck.pdf", "deck.pdf"),
        ("words", "COMMAND"),
        ("words import missing.txt", "no file missing.txt"),
        ("words import .", "folder"),
        ("words import missing.txt --lang de", "Datei"),
    ],
)
def test_an_error_is_one_line_that_names_its_cause(run, line, cause):
    done = run(line)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.long
def test_doctor_passes(run):
    done = run("doctor")
    assert done.returncode == 0, done.stdout
    assert "language ru" in done.stdout


@pytest.mark.long
def test_doctor_fails_for_each_file_that_is_missing(run, tmp_path):
    checks = {
        "resources/fonts/Andika-Bold.ttf": "game hats",
        "i18n/pl.qm": "language pl: LookupError: no catalogue",
        "resources/languages/tr/spelling/tr.dic": "language tr: Hunspell",
        "resources/pictures/cat.svg": "resources",
    }
    for folder in ("app", "resources", "i18n"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    # Every language needs the font, and the resources' check names only its first fault.
    for lost in ([*checks][:1], [*checks][1:]):
        for name in lost:
            (tmp_path / name).unlink()
        done = run("doctor", cwd=tmp_path / "app")
        assert done.returncode == 1
        for name in lost:
            assert f"FAILED  {checks[name]}" in done.stdout
            shutil.copy(ROOT / name, tmp_path / name)


def test_six_imports_at_once_leave_six_lists(run, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndog")
    with ThreadPoolExecutor(6) as pool:
        assert [done.returncode for done in pool.map(run, ["words import pets.txt"] * 6)] == [0] * 6
    assert len(Store(tmp_path / "data", print).words.all()) == 6


def test_without_hunspell_the_referee_uses_the_vocabulary_and_says_so(run, tmp_path):
    (tmp_path / "hunspell.py").write_text("raise ImportError")
    done = run("words check --lang es", "árbol\narbol\nporque\nporqe\n")
    assert done.stdout.split()[1::2] == ["ok", "unknown", "ok", "unknown"]
    assert "vocabulario" in done.stderr


def test_say_writes_the_apps_own_clip(run, tmp_path):
    done = run("say perro --lang es --out said.wav")
    assert (done.returncode, done.stdout) == (0, "clip\n")
    with wave.open(str(tmp_path / "said.wav")) as said:
        assert 0.2 < said.getnframes() / said.getframerate() < 1.5


@pytest.mark.skipif(sys.platform != "linux", reason="the others have a voice of the system's")
def test_say_falls_back_to_espeak_or_says_why_it_cannot(run, tmp_path, monkeypatch):
    if shutil.which("espeak-ng"):
        assert run("say zorby --out spoken.wav").stdout == "espeak\n"
    monkeypatch.setenv("PATH", str(tmp_path))
    done = run("say zorby --out said.wav")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "espeak-ng" in done.stderr
    assert not (tmp_path / "said.wav").exists()


def test_words_import_names_all_that_it_leaves_and_can_keep_a_list_for_each_week(run, tmp_path):
    (tmp_path / "term.csv").write_text("No,Week 1,Week 2\n1,the cat,dog\n2,hen,owl")
    done = run("words import term.csv --split")
    assert done.stdout.split() == ["cat", "dog", "hen", "owl"]
    assert all(f"“{text}”" in done.stderr for text in ("No", "Week 1", "Week 2", "1", "2"))
    names = [one.name for one in Store(tmp_path / "data", print).words.all().values()]
    assert names == ["Week 1, term", "Week 2, term"]
