"""The installed command in a real window, played through the X server."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from parlour.catalog import GAMES
from parlour.storage.store import Store
from parlour.ui.input.surprises import GRACE_SECONDS
from support.hands import Hands
from support.playing import STEPS
from support.real_window import COMMAND, Screen, kill, wait_for

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap")))
    and "PIXIE_PARLOUR" not in os.environ,
    reason="needs Xvfb, xdotool and setxkbmap",
)


DATA = "Zoë's data"


class Twins(Hands):
    """A game in this process tells where to click, and the same click goes to the real window."""

    ready_at = 0

    def __init__(self, screen, folder, key):
        self.screen, self.key, self.data = screen, key, screen.home / DATA
        self.command = [*COMMAND, "--lang", "en", "--data-dir", str(self.data)]
        self.launch("--game", key, "--players", "Ana,Ben", "--seed", "5")
        size = self.screen.run("xdotool", "getwindowgeometry", self.number).split()[-1]
        super().__init__(folder, "en", tuple(map(int, size.split("x"))))
        self.start(key, seed=5, **({"language": "en"} if key == "hangman" else {}))

    def launch(self, *arguments):
        self.process = self.screen.start(*self.command, *arguments)
        self.number = self.screen.window()

    def saved(self, name=None):
        try:
            path = self.data / (name or f"saves/{self.key}-1.json")
            return json.loads(path.read_bytes())["data"]
        except OSError:
            return {}

    def is_over(self):
        return not list(self.data.glob("saves/*.json"))

    def catch_up(self):
        table = self.scene.table
        if table.result():
            wait_for(self.is_over, "the end of the game")
        else:
            wait_for(lambda: self.saved().get("move", -1) >= table.move, f"move {table.move}")
        if getattr(self.state, "phase", "") == "handed":
            # Each window shuffles the touch cards for itself, so the click chose another there.
            card = wait_for(self.saved, "the save")["state"]["touch_card"]
            table.match.state = replace(self.state, touch_card=card)

    def move_to(self, point, *then):
        self.screen.run(
            "xdotool", "mousemove", "--window", self.number, point.x(), point.y(), *then
        )

    def wait_until_still(self):
        """The real pieces take their time to get there."""

        def is_still():
            before = bytes(self.screen.pixels())
            time.sleep(0.15)
            return self.screen.pixels() == before or time.monotonic() > give_up

        give_up = time.monotonic() + 0.9  # a clock may be running
        wait_for(is_still, "a still picture", step=0)

    def click_there(self, target):
        time.sleep(max(0, self.ready_at - time.monotonic()))
        self.wait_until_still()
        self.move_to(self.point(target), "click", 1)
        self.ready_at = time.monotonic() + GRACE_SECONDS + 0.1  # or the next might be ignored

    def click(self, *targets):
        for target in targets:
            self.click_there(target)
            super().click(target)
            self.catch_up()

    def wait_for_next_move(self):
        super().wait_for_next_move()
        self.catch_up()
        self.ready_at = time.monotonic() + GRACE_SECONDS + 0.1

    def keep_picture(self, name):
        if folder := os.environ.get("PIXIE_PARLOUR_PICTURES"):
            picture = Image.frombytes("RGB", self.screen.size, self.screen.pixels(), "raw", "BGRX")
            picture.save(Path(folder) / f"{name}.png")


@pytest.fixture
def twins(qapp, tmp_path):
    with Screen((1280, 800)) as screen:

        def make(key):
            twins = Twins(screen, tmp_path / "twin", key)
            screen.callback(twins.close)
            return twins

        yield make
        assert "Error" not in screen.output()


@pytest.mark.parametrize("key", GAMES)
def test_each_game_is_played_by_mouse(twins, key, pytestconfig):
    twins, whole = twins(key), pytestconfig.getoption("--whole-games")
    for _ in range(1000 if whole else 5):
        if not twins.scene.table.result():
            STEPS[key](twins, twins.click)
    time.sleep(4) if whole else twins.wait_until_still()
    twins.keep_picture(key)
    wait_for(twins.is_over if whole else lambda: twins.saved().get("move", 0) >= 5, "the save")


def test_a_hat_is_dragged_and_the_game_outlives_a_kill(twins):
    twins = twins("hats")
    pixies = twins.scene.board.pixies
    twins.click(pixies[2])
    twins.wait_until_still()
    hat = twins.scene.board.hats[twins.state.hats[2]]
    twins.move_to(twins.point(hat), "mousedown", 1)
    twins.move_to(twins.point(pixies[5]), "sleep", 0.2)
    twins.move_to(twins.point(pixies[7]), "sleep", 0.2, "mouseup", 1)
    wait_for(lambda: twins.saved().get("state", {}).get("turn", {}).get("second") == 7, "the drop")

    kill(twins.process)
    wait_for(lambda: not twins.screen.shows_a_picture(), "the window to go")
    twins.launch()
    twins.drag(hat, pixies[7])
    twins.reopen()
    for label in ("Continue", "Play on"):
        twins.click_there(label)
        Hands.click(twins, label)
    twins.click(twins.scene.yes)
    assert wait_for(twins.saved, "the save")["state"]["turn"]["phase"] == "claimed"


def test_dead_keys_compose_and_a_shortcut_is_no_letter(twins):
    twins = twins("hangman")
    twins.screen.run("setxkbmap", "es")
    twins.click(twins.scene.board.side.ready)
    twins.screen.run("xdotool", "key", "--delay", 200, "c", "a", "ctrl+b", "f", "dead_acute", "e")
    wait_for(lambda: twins.saved().get("move") == 5, "four tiles")
    assert "".join(wait_for(twins.saved, "the save")["state"]["word"]) == "CAFÉ"


@pytest.mark.parametrize("factor", [1.5, 2])
def test_clicks_land_at_any_scale_factor(qapp, tmp_path, factor):
    with Screen((1920, 1200)) as screen:
        screen.environment["QT_SCALE_FACTOR"] = str(factor)
        twins = Twins(screen, tmp_path / "twin", "hats")
        screen.callback(twins.close)
        twins.click(twins.scene.board.pixies[7])
        assert wait_for(twins.saved, "the save")["state"]["turn"]["first"] == 7


def test_a_second_copy_leaves_the_table_to_the_first(twins):
    twins = twins("hats")
    second = subprocess.run(
        twins.command, env=twins.screen.environment, capture_output=True, text=True, timeout=60
    )
    assert "open already" in second.stdout + second.stderr
    wait_for(lambda: not (twins.data / "running/knock").exists(), "the first to answer")
    assert twins.process.poll() is None


@pytest.mark.long
def test_a_hung_sound_server_never_stops_play_and_sound_returns_with_a_new_one(qapp, tmp_path):
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio")

    def hear(name, target):
        recording = screen.home / name
        screen.start("parec", "--device=speakers.monitor", "--latency-msec=50", "--raw", recording)
        wait_for(
            lambda: recording.exists() and recording.read_bytes().endswith(bytes(40_000)), "silence"
        )
        quiet_until = recording.stat().st_size
        twins.click(target)
        wait_for(
            lambda: len(set(recording.read_bytes()[quiet_until:])) > 100, f"the sound of {name}"
        )

    with Screen((1280, 800)) as screen:
        server = screen.start_sound_server()
        store = Store(screen.home / DATA, print)
        store.change_settings(read_aloud=False)  # so that all that is heard is the click's
        store.flush()
        twins = Twins(screen, tmp_path / "twin", "hats")
        screen.callback(twins.close)
        hear("a lifted hat", twins.scene.board.pixies[2])
        server.send_signal(signal.SIGSTOP)
        twins.click(twins.scene.yes, twins.scene.yes)
        twins.click(twins.scene.board.pixies[5])
        kill(server)
        screen.start_sound_server()
        time.sleep(2)  # the app rests after a failure
        hear("a second hat", twins.scene.board.pixies[8])


def test_the_first_words_are_heard_from_a_device_that_was_asleep():
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio")
    with Screen() as screen:
        screen.start_sound_server()
        recording = screen.home / "heard"
        screen.start("parec", "--device=speakers.monitor", "--latency-msec=50", "--raw", recording)
        screen.start(*COMMAND, "--lang", "en")
        assert wait_for(lambda: recording.exists() and len(set(recording.read_bytes())) > 100, "it")


def test_whatever_stops_a_start_is_shown_in_a_window(tmp_path):
    command = [sys.executable, "-m", "parlour"]  # a build cannot be given a broken library
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['PySide6.QtSvg'] = None")
    with Screen() as screen:
        screen.environment["PYTHONPATH"] = str(tmp_path)
        process = screen.start(*command, "--game", "hats")
        search = ("xdotool", "search", "--onlyvisible", "--name", "Pixie Parlour")
        number = wait_for(lambda: screen.run(*search).split(), "the window")[-1]
        screen.run("xdotool", "windowfocus", "--sync", number, "key", "Return")
        assert process.wait(30) == 2
        assert "cannot start (ModuleNotFoundError: import of PySide6.QtSvg" in screen.output()
