"""Each page, and a move's save, for a new family and one ten times the usual size.

The two take turns, in a window of 1280×800 with no screen. Each time is the median of forty
windows, in which that page is opened for the first time: until its first picture, and until
nothing is waiting to appear.
"""

import operator
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.catalog import GAMES
from parlour.screens.lobby.own_page import VILLAGE, OwnPage
from parlour.screens.lobby.scoreboard import SCOREBOARD
from parlour.storage.family import Family, Member
from parlour.storage.store import Store
from parlour.ui.animation import motion
from parlour.ui.drawing import art
from support.hands import PLATFORM, Hands
from support.history import fill_with_history


def steps(hands):
    window, hangman = hands.window, GAMES["hangman"]
    member = window.store.family.members[0]
    yield "home", window.go_home
    yield "scoreboard", lambda: hands.find(SCOREBOARD).activate()
    yield "own page", lambda: window.show_page(OwnPage(window, member.number), None)
    yield "village", lambda: hands.find(VILLAGE).activate()
    yield "back from the village", lambda: hands.page.escape()
    yield "settings", window.show_settings
    for key, game in GAMES.items():
        yield f"set up {key}", lambda game=game: window.set_up(game)
    yield "word lists", window.show_lists
    for key, game in {**GAMES, "spellings": hangman.practice}.items():
        yield f"table, {key}", lambda game=game: window.play_own(game, member)
    table = hands.start("hats", "bot:easy,bot:easy").table
    for _ in range(5):
        yield "a move and its save", lambda: (table.play_due(), window.store.flush())


def first_and_whole(window, act):
    pictures = []
    noting = window.painted.connect(lambda: pictures.append(time.perf_counter()))
    time.sleep(0.1)  # or the system would hold a busy thread back for the others
    began = time.perf_counter()
    act()
    while not pictures or motion._queue():
        QApplication.processEvents()
    QApplication.processEvents()
    window.painted.disconnect(noting)
    return 1000 * (pictures[0] - began), 1000 * (pictures[-1] - began)


def side_by_side(new, large):
    """The ratio is the median of each turn's own, since the machine's speed drifts."""
    ratio = statistics.median(map(operator.truediv, large, new))
    return f"{statistics.median(new):7.1f} {statistics.median(large):7.1f} {ratio:7.2f}    "


def main():
    _application = QApplication(["", "-platform", PLATFORM])
    times = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as large:
        fill_with_history(Path(large))
        Store(Path(new), print).change_family(Family((Member(1, "No. 1", "frog"),), 1))
        for folder in (new, large) * 41:
            for drawings in (art._usual, art._of_a_village):
                drawings.cache_clear()  # or one family would find the other's loaded
            hands = Hands(Path(folder), "en", (1280, 800))
            for name, act in steps(hands):
                times[name][folder].append(first_and_whole(hands.window, act))
                hands.settle()
            hands.close()
    print(f"{'ms':19}first: new   large   ratio  whole: new   large   ratio")
    for name, both in times.items():
        new, large = (zip(*one[1:], strict=True) for one in both.values())
        print(f"{name:22}", *map(side_by_side, new, large))


if __name__ == "__main__":
    main()
