"""What the next page needs is loaded ahead, in steps that each fit in a frame."""

import subprocess
import sys
import threading
from unittest import mock

import pytest
from PySide6.QtTest import QTest

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.engine.text import word_in
from parlour.family.game_night import NIGHT
from parlour.games.hangman.ui import scene as hangman_scene
from parlour.games.hats.ui.scene import HatScene
from parlour.games.puzzles.logic import deck
from parlour.games.puzzles.logic.fresh_cards import FreshCards
from parlour.games.puzzles.ui.scene import PuzzleScene
from parlour.screens.dialogs import menus
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.audio import system_voice, voice
from parlour.ui.audio.reciter import Reciter
from parlour.ui.play import dealing
from support.hands import Key
from support.playing import play_out

COUNTING = """
import sys
from parlour.catalog import GAMES
import parlour.screens.shell.window
from parlour.ui.system.slow_imports import importing_for

def ours():
    return sum(name.startswith("parlour.") for name in sys.modules)

load, counts = GAMES[sys.argv[1]].load_scene, [ours()]
counts += (ours() for _ in importing_for(load))
load()
print(len(counts), max(b - a for a, b in zip(counts, counts[1:])), ours() - counts[-1])
"""


@pytest.mark.parametrize("key", GAMES)
def test_a_tables_modules_are_imported_a_few_at_a_time_and_none_is_left(key):
    printed = subprocess.check_output([sys.executable, "-c", COUNTING, key], text=True)
    steps, most_in_a_step, left = map(int, printed.split())
    assert steps > 20
    assert most_in_a_step < 12
    assert left == 0


def test_home_warms_up_only_the_games_that_can_be_continued(hands, qtbot, monkeypatch):
    warmed = []
    for kind in (HatScene, PuzzleScene):
        monkeypatch.setattr(kind, "warming_up", lambda kind=kind: warmed.append(kind) or ())
    hands.start("puzzles")
    hands.window.go_home()
    qtbot.waitUntil(lambda: bool(warmed), timeout=20_000)
    assert warmed == [PuzzleScene]


def test_the_computers_words_are_loaded_only_once_the_table_is_still(hands, qtbot, monkeypatch):
    monkeypatch.setattr(hangman_scene, "vocabulary", loading := mock.Mock())
    monkeypatch.setattr(motion, "WARM_UP_MS", 0)
    with mock.patch.object(motion, "is_busy", return_value=True):
        hands.start("hangman", "Ana,bot:hard")
        QTest.qWait(50)
        assert not loading.called
    qtbot.waitUntil(lambda: loading.called, timeout=20_000)


@pytest.mark.parametrize(("line", "steps"), [(word_in("nl", "kat"), 3), (menus.SETTINGS, 0)])
def test_the_systems_voice_is_loaded_in_steps_and_only_for_a_line_that_needs_it(
    hands, qtbot, monkeypatch, line, steps
):
    monkeypatch.setattr(
        system_voice, "load_a_little", loading := mock.Mock(side_effect=[True, True, False])
    )
    monkeypatch.setattr(system_voice, "speaks", lambda code: True)
    monkeypatch.setattr(Reciter, "recite", recite := mock.Mock())
    voice.stop()
    voice.speak(line)
    qtbot.waitUntil(lambda: recite.called, timeout=20_000)
    assert loading.call_count == steps
    assert [step.source for step in recite.call_args[0][0]] == ["system" if steps else "clip"]


def _to_a_set_up(hands):
    hands.window.set_up(GAMES["puzzles"])
    return set_up.PLAY


def _to_an_own_page(hands):
    hands.add_player("Ana")
    hands.click("Ana")
    return GAMES["puzzles"].title


def _to_a_nights_stars(hands):
    options = {"games": "hats,puzzles", "length": "short"}
    hands.window.start(NIGHT, Setup(players_named("Ana,Ben"), options=options))
    hands.press(Key.Key_Escape)  # the offer of a guide
    play_out(hands)
    hands.click(hands.page.suggested)
    return hands.page.suggested


@pytest.mark.parametrize("go", [_to_a_set_up, _to_an_own_page, _to_a_nights_stars])
def test_a_deck_is_made_before_the_press_that_opens_its_table(hands, qtbot, monkeypatch, go):
    threads = []

    def making(dice):
        threads.append(threading.current_thread())
        return FreshCards(dice)

    dealing.next_seed(GAMES["puzzles"])  # whatever another test has left
    monkeypatch.setattr(deck, "FreshCards", making)
    button = go(hands)
    hands.settle()
    qtbot.waitUntil(lambda: bool(threads), timeout=20_000)
    hands.click(button)
    assert isinstance(hands.scene, PuzzleScene)
    assert threading.main_thread() not in threads
