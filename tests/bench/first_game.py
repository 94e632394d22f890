"""Record all that a little one hears in her first game: first_game.py GAME CODE OUT.wav

It plays to a PulseAudio null sink, with no voice but the app's own, and waits for the voice
before each move. `packaging/check_speech.py` names the model that can transcribe it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.catalog import GAMES
from parlour.screens.lobby.helps_sheet import LITTLE
from parlour.speech import programs
from parlour.ui.audio import system_voice, voice
from support.hands import PLATFORM, Hands
from support.playing import play_steps
from support.real_window import Screen


def listen():
    QTest.qWait(500)
    while voice.is_speaking():
        QTest.qWait(100)


def play(hands, key):
    for target in ("Lily", GAMES[key].title):
        listen()
        hands.click(target)

    def wait_for_next_move():
        before = hands.state
        while hands.state is before:
            QTest.qWait(50)

    hands.wait_for_next_move = wait_for_next_move  # time is not hurried here
    for _ in play_steps(hands):
        table = hands.scene.table
        if table.clock.alarm_ms is None:
            listen()
        while hands.page is not hands.scene and hands.page.suggested:
            listen()
            hands.click(hands.page.suggested)
    listen()


def main(key, code, out):
    with (
        Screen() as screen,
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.object(system_voice, "voice_of", lambda code: None),
        mock.patch.object(programs, "has_espeak", lambda: False),
    ):
        screen.start_sound_server()
        os.environ["XDG_RUNTIME_DIR"] = str(screen.home)
        _application = QApplication(["", "-platform", PLATFORM])
        hands = Hands(Path(scratch) / "data", code)
        hands.add_player("Lily", LITTLE)
        hands.reopen()
        flags = ["-d", "speakers.monitor", "--file-format=wav", "--channels=1", "--rate=16000"]
        with subprocess.Popen(["parec", *flags, "--latency-msec=50", out]) as recorder:
            try:
                play(hands, key)
            finally:
                recorder.terminate()
        hands.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
