"""First picture, memory and idle CPU, beside KHangMan and a bare window: beside_peers.py [RUNS]

Linux only. It needs Xvfb, xdotool, pulseaudio and khangman, which on Debian does not start without
qml-module-org-kde-newstuff. A build in build/ is measured too.
Each run has a new screen and an empty home. The programs take turns, and so share any noise.
"""

import compileall
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.storage.store import Store
from support.history import fill_with_history
from support.real_window import COMMAND, Screen, wait_for

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "build/linux/frozen/pixie-parlour/pixie-parlour"
# Clicks that get each table going, so that its sounds and its dictionary have been loaded.
OPENINGS = {"hats": [(474, 160)], "puzzles": [(1150, 560), (270, 372)], "hangman": [(640, 350)]}


def usage(process):
    """Seconds of CPU, and resident megabytes."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGESIZE") / 2**20


def measure(command, clicks, is_watched):
    with Screen((1280, 800)) as screen:
        screen.start_sound_server()
        began = time.perf_counter()
        process = screen.start(*command)
        wait_for(screen.shows_a_picture, "the first picture", step=0.005)
        first_picture = time.perf_counter() - began
        if not is_watched:
            return first_picture, None, None
        if clicks:
            screen.window()
        for x, y in clicks:
            screen.run("xdotool", "sleep", 1, "mousemove", x, y, "click", 1)
        time.sleep(6)
        before = usage(process)[0]
        time.sleep(10)
        after, megabytes = usage(process)
        return first_picture, megabytes, 10 * (after - before)


def main(runs="11"):
    # As installing does. Python may be told to keep none, and then compiles at every start.
    compileall.compile_dir(HERE.parents[1] / "app", quiet=1)
    with tempfile.TemporaryDirectory() as history, tempfile.TemporaryDirectory() as quiet:
        store = Store(Path(quiet), print)
        store.change_settings(read_aloud=False)
        store.flush()
        fill_with_history(Path(history))
        programs = {
            "KHangMan": [shutil.which("khangman") or "/usr/games/khangman"],
            "bare window": [sys.executable, HERE / "bare_window.py"],
            "home": COMMAND,
            "home, no voice": [*COMMAND, "--data-dir", quiet],
            "large family": [*COMMAND, "--data-dir", history],
            **({"home, built": [BUILD]} if BUILD.exists() else {}),
            **{key: [*COMMAND, "--game", key, "--seed", "1"] for key in OPENINGS},
        }
        rows = {name: [] for name in programs}
        for run in range(int(runs)):
            for name, command in programs.items():
                rows[name].append(measure(command, OPENINGS.get(name, ()), run == 0))
    print(f"{'':14}first picture (median)  memory  idle CPU")
    for name, figures in rows.items():
        median, (_, megabytes, cpu) = statistics.median(row[0] for row in figures), figures[0]
        print(f"{name:14}{median:20.3f} s {megabytes:4.0f} MB {cpu:7.1f} %")


if __name__ == "__main__":
    main(*sys.argv[1:])
