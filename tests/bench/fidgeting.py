"""The share of a core that fidgeting takes in a real window, and after a minute: fidgeting.py"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from beside_peers import usage

from parlour.storage.family import Family, Member
from parlour.storage.store import Store
from support.real_window import COMMAND, Screen

SIZE = (1920, 1080)
# What to start, and where to click on the stage.
PLACES = {
    "home": ((), ()),
    "twelve pixies": (("--game", "hats"), ()),
    "a full village": ((), ((583, 700), (1130, 700))),
}


def share(process, seconds):
    before = usage(process)[0]
    time.sleep(seconds)
    return (usage(process)[0] - before) / seconds


def measure(arguments, clicks):
    with Screen(SIZE) as screen:
        store = Store(screen.home / "data", print)
        store.change_family(Family((Member(1, "Lily", "fox", played={"hats": 99}),), 1))
        process = screen.start(*COMMAND, "--data-dir", store.folder, *arguments)
        window, scale = screen.window(), SIZE[1] / 800
        screen.run("xdotool", "windowmove", window, 0, 0, "windowsize", window, *SIZE)
        for x, y in clicks:
            at = (round(SIZE[0] / 2 + (x - 640) * scale), round(y * scale))
            screen.run("xdotool", "sleep", 2, "mousemove", *at, "click", 1)
        screen.run("xdotool", "sleep", 9, "mousemove", 30, 500, "sleep", 3)
        awake = share(process, 45)
        time.sleep(16)
        return awake, share(process, 10)


if __name__ == "__main__":
    for name, place in PLACES.items():
        print("{}: {:.1%}, and then {:.1%}".format(name, *measure(*place)), flush=True)
