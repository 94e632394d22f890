"""Random clicks, drags, keys, resizes and more: python -m support.monkey ACTIONS [SEED [tour]]

With `tour`, it makes that many from each kind of screen, since chance alone seldom finds them all.
"""

import contextlib
import itertools
import random
import re
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QPointF, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from parlour.screens.shell.gate import GateSheet
from parlour.ui.audio import system_voice
from parlour.ui.play.scene import TableScene
from parlour.ui.system import file_dialogs
from parlour.words.languages import languages
from support import pads, tour
from support.hands import LEFT, PLAIN, PLATFORM, Hands, Key
from support.history import fill_with_history
from support.inspecting import litter
from support.playing import STEPS
from support.stale import noting_looks, stale_pieces

KEYS = (
    Key.Key_Tab,
    Key.Key_Return,
    Key.Key_Space,
    Key.Key_Backspace,
    Key.Key_Left,
    Key.Key_Down,
    Key.Key_Escape,
    Key.Key_F1,
)
SIZES = ((1024, 600), (1280, 800), (1100, 900), (1500, 640))


HARMLESS = "This plugin does not support|pa_context_connect"  # said of the test machine


def is_plain_race(scene, state):
    """The sensible player knows neither a half-made answer nor a table of computers."""
    people = [not player.bot for player in scene.players]
    is_pose = state.card and state.card.kind == "coordination" and state.phase == "answer"
    return all(people[:2]) and not is_pose and not (state.phase == "answer" and state.race.picks)


def stale_stays(hands):
    hands.settle()
    return stale_pieces(hands.window)


def belongings(store):
    lists, words = store.words.all(), store.words
    progress = {
        (n, who): words.progress.of(n, who) for n in lists for who in words.progress.members_of(n)
    }
    names = [name for by_word in words.memory.recordings.values() for name in by_word.values()]
    recordings = list(map(store.recordings.read, names))
    return store.family, lists, words.drafts.all(), progress, recordings


class Monkey:
    def __init__(self, hands, seed, is_thorough=False):
        self.is_thorough = is_thorough  # it also finds stale pictures, at half the speed
        self.hands, self.luck = hands, random.Random(seed)
        self.visited = Counter()
        self.pads = []
        self.file = hands.folder.parent / "list.csv"
        self.file.write_text("cat,purr\npony,neigh\nbutterfly,flap\nzorby,")

    def run(self, count):
        # Each with its weight.
        actions = {
            self.click: 40, self.drag: 8, self.key: 10, self.letter: 10, self.time_passes: 10,
            self.play_sensibly: 14, self.double_click: 2, self.fingers: 2, self.hold: 1,
            self.resize: 0.5, self.leave_window: 0.5, self.language: 0.5,
            self.go_home: 0.5, self.drop: 0.1, self.restart: 0.05, self.gamepad: 6,
        }  # fmt: skip
        with (
            mock.patch.object(file_dialogs, "to_open", lambda *_: self.file),
            mock.patch.object(file_dialogs, "to_save", lambda *_: None),
            mock.patch.object(QDesktopServices, "openUrl"),
            mock.patch.object(system_voice, "engines", tuple),
            noting_looks() if self.is_thorough else contextlib.nullcontext(),
        ):
            for action in self.luck.choices(list(actions), list(actions.values()), k=count):
                action()
                self.get_past_the_gate()
                # Half the time, the next action lands in the middle of an animation.
                self.hands.settle() if self.luck.random() < 0.5 else QApplication.processEvents()
                if action == self.drag or self.luck.random() < 0.02:
                    self.look_for_litter()
                self.visited[type(self.hands.page).__name__] += 1
                assert self.hands.page.touchable(), "there is nothing to press"
        while self.pads:
            self.pads.pop().unplug()

    def get_past_the_gate(self):
        """What is behind it needs a monkey too, and that includes Quit."""
        if isinstance(self.hands.page, GateSheet) and self.luck.random() < 0.7:
            self.hands.settle()
            self.hands.open_gate()
        if not self.hands.window.isVisible():
            self.restart()

    def look_for_litter(self):
        self.hands.settle()
        found = litter(self.hands.window)
        assert not found, f"litter at {found} on {type(self.hands.page).__name__}"
        if self.is_thorough and stale_pieces(self.hands.window):
            assert not (stale := stale_stays(self.hands)), stale

    def somewhere(self):
        if self.luck.random() < 0.1:
            return self.hands.point(QPointF(self.luck.uniform(5, 1275), self.luck.uniform(5, 795)))
        page = self.hands.page
        if page.suggested in page.touchable() and self.luck.random() < 0.25:
            return self.hands.point(page.suggested)
        return self.hands.point(self.luck.choice(page.touchable()))

    def click(self):
        QTest.mouseClick(self.hands.window.viewport(), LEFT, PLAIN, self.somewhere())

    def double_click(self):
        QTest.mouseDClick(self.hands.window.viewport(), LEFT, PLAIN, self.somewhere())

    def hold(self):
        """The button stays down through whatever comes next."""
        QTest.mousePress(self.hands.window.viewport(), LEFT, PLAIN, self.somewhere())
        QTest.mouseMove(self.hands.window.viewport(), self.somewhere())
        self.luck.choice((self.key, self.letter, self.time_passes, self.resize, self.language))()
        QTest.mouseRelease(self.hands.window.viewport(), LEFT, PLAIN, self.somewhere())

    def drag(self):
        self.hands.drag(*(self.hands.window.mapToScene(self.somewhere()) for _ in range(2)))

    def fingers(self):
        a, b, c = (self.hands.window.mapToScene(self.somewhere()) for _ in range(3))
        self.hands.touch(
            {0: ("press", a)},
            {0: ("move", b), 1: ("press", c)},
            {0: ("release", b), 1: ("release", c)},
        )

    def key(self):
        QTest.keyClick(self.hands.window.focusWidget() or self.hands.window, self.luck.choice(KEYS))

    def gamepad(self):
        if self.luck.random() < 0.03 and self.pads:
            self.pads.pop().unplug()
        elif self.luck.random() < 0.2 and len(self.pads) < 2:
            self.pads.append(pads.Pad(self.hands))
        elif self.pads:
            buttons = (pads.A, pads.A, pads.B, pads.X, pads.Y, pads.START, *range(9, 15))
            self.luck.choice(self.pads).press(self.luck.choice(buttons))

    def letter(self):
        self.hands.key_event(self.luck.choice("aeioustlnrbcdm19-éñßжİλبש "))

    def time_passes(self):
        table = getattr(self.hands.page, "table", None)
        if table and table.clock.alarm_ms is not None:
            table.clock.set_to(table.clock.alarm_ms)

    def play_sensibly(self):
        """This is what finds a stuck table: the right move must always be there to make."""
        hands = self.hands
        hands.settle()
        scene = hands.page
        if not isinstance(scene, TableScene) or scene.table.result():
            return
        if getattr(scene, "declaring", None):
            hands.press(Key.Key_Escape)
        choices = [
            scene.table.match.choices(n) for n, one in enumerate(scene.players) if not one.bot
        ]
        if hands.page is scene and not scene.table.result():
            assert any(choices) or scene.table.match.next_due(), "nobody can act"
            assert scene.table.clock.is_running, "the clock stands still"
            if scene.table.game.key in ("hats", "hangman", "spelling") or is_plain_race(
                scene, hands.state
            ):
                STEPS[scene.table.game.key](hands, hands.click)

    def resize(self):
        self.hands.window.showNormal()
        self.hands.window.resize(*self.luck.choice(SIZES))

    def leave_window(self):
        self.hands.window.pointers.cancel()
        self.hands.page.window_left()

    def language(self):
        self.hands.window.set_language(self.luck.choice(list(languages())))

    def go_home(self):
        """Or it would spend nearly all its time at the tables."""
        self.hands.window.go_home()

    def drop(self):
        self.hands.drop(self.file)

    def restart(self):
        store = self.hands.window.store
        self.hands.close()
        before = belongings(store)
        self.hands.open()
        assert belongings(self.hands.window.store) == before, "something was lost"


def at_home(scratch):
    fill_with_history(scratch / "data", weeks=3, recordings=5)
    yield Hands(scratch / "data")


def on_each_kind_of_screen(scratch):
    """Each in a new family's app, led there by the tour."""
    seen = set()
    for part in tour.PARTS:
        for number in itertools.count():
            (folder := scratch / f"{part.__name__}-{number}").mkdir()
            hands = Hands(folder / "data")
            if part is not tour.around_home:
                tour.family(hands)
            if not any(type(hands.page) not in seen for _ in tour.tour(hands, [part])):
                hands.close()
                break
            seen.add(type(hands.page))
            yield hands


def main(count, seed=1, start="home"):
    _application = QApplication(["", "-platform", PLATFORM])
    faults, visited = [], Counter()
    qInstallMessageHandler(lambda _kind, _context, message: faults.append(message))
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    with tempfile.TemporaryDirectory() as scratch:
        starts = {"home": at_home, "tour": on_each_kind_of_screen}[start](Path(scratch))
        for number, hands in enumerate(starts):
            monkey = Monkey(hands, int(seed) + 1000 * number, is_thorough=True)
            visited[type(hands.page).__name__] += 1
            try:
                monkey.run(int(count))
            except Exception:
                faults.append(traceback.format_exc())
            hands.close()
            visited += monkey.visited
    faults = [fault for fault in faults if not re.search(HARMLESS, fault)]
    print(dict(visited), *dict.fromkeys(faults), f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
