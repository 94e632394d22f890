"""How long the window takes over things, at 1920×1080 with no GPU: frames.py [--tour|--games N]

A frame runs from an input event or a tick of the animations until the picture has gone to the
X server. It needs Xvfb and pulseaudio.
"""

import argparse
import gc
import math
import os
import statistics
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

# ruff: noqa: E402
from parlour.cli import quick_pyside

quick_pyside.load()  # as the app does

from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtSvgWidgets import QGraphicsSvgItem
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.catalog import GAMES
from parlour.games.puzzles.ui import phase_controls
from parlour.paths import RESOURCES
from parlour.screens.dialogs.rule_book import RuleBook
from parlour.screens.new_game import set_up
from parlour.ui.animation import motion
from parlour.ui.drawing import mirroring
from parlour.ui.system import background
from parlour.words.languages import languages
from support import tour
from support.hands import LEFT, PLAIN, Hands, Key
from support.memory import resident_mb
from support.playing import play_out
from support.real_window import Screen

THINKING_SECONDS = 0.25
times = defaultdict(list)


def timed(name, act):
    began = time.perf_counter()
    act()
    for _ in range(2):  # the scene tells the view, and then the view paints
        QApplication.processEvents()
    times[name].append(1000 * (time.perf_counter() - began))


def wait(ms):
    """Qt's own wait would keep the app's other threads from running."""
    until = time.monotonic() + ms / 1000
    while time.monotonic() < until:
        QApplication.processEvents()
        time.sleep(0.004)


class Watching(Hands):
    """Lets every animation run, and times each of its frames, and what is done after them."""

    name = "other"
    sees_fidgets = True
    _settled_on = None

    def settle(self, looks=True):
        for _ in range(2):
            QApplication.processEvents()
        motion.ticker().blockSignals(True)
        still_since = time.monotonic()
        while time.monotonic() < still_since + THINKING_SECONDS:
            if motion.is_busy():
                self._timed(f"animation, {self.name}", motion.tick)
                still_since = time.monotonic()
            else:
                self._timed("between moves", lambda: None)
            time.sleep(0.008)
        motion.ticker().blockSignals(False)
        super().settle(looks)
        self._settled_on = self._place()

    def click(self, *targets):
        for target in targets:
            viewport, point = self.window.viewport(), self.point(target)
            self._answer(
                partial(QTest.mouseMove, viewport, point),
                partial(QTest.mousePress, viewport, LEFT, PLAIN, point),
                partial(QTest.mouseRelease, viewport, LEFT, PLAIN, point),
            )

    def press(self, *keys):
        for key in keys:
            self._answer(partial(QTest.keyClick, self.window.focusWidget() or self.window, key))

    def type(self, text):
        for character in text:
            self._answer(*(partial(self.key_event, character, down=one) for one in (True, False)))

    def let_go(self, point):
        self._answer(partial(QTest.mouseRelease, self.window.viewport(), LEFT, PLAIN, point))

    def wait_for_next_move(self, looks=True):
        self._answer(self.scene.table.play_due)

    def _place(self):
        """A page of the rule book counts as one too."""
        pages = self.window.pages
        return [(id(page), isinstance(page, RuleBook) and page.number) for page in pages]

    def _timed(self, name, act):
        place = self._place()
        timed(name, act)
        if self._place() != place:
            timed(name, lambda: None)  # if a timer opened it, it is not yet painted
            times["open another page"].append(times[name].pop() + times[name].pop())

    def _answer(self, *acts):
        if self._place() != self._settled_on:  # a page was opened for it, and not by a press
            self.settle()
        for act in acts:
            self._timed(f"move, {self.name}", act)
            time.sleep(0.008)
        self.settle()


def circle(name, view, middle, radius, buttons):
    for step in range(1000):
        at = middle + QPoint(*(round(radius * f(step / 14)) for f in (math.cos, math.sin)))
        where = at.toPointF()
        move = QMouseEvent(QEvent.Type.MouseMove, where, where, LEFT & ~LEFT, buttons, PLAIN)
        timed(name, lambda move=move: QApplication.sendEvent(view.viewport(), move))
        time.sleep(0.008)


def open_games(hands):
    hands.window.store.change_settings(habits={key: {"offered": True} for key in GAMES})
    for key, game in [*GAMES.items()] * 3:
        timed("open another page", partial(hands.window.set_up, game))
        wait(2000)  # as long as it takes to find the button
        play = hands.point(set_up.PLAY)
        viewport = hands.window.viewport()
        timed(f"open {key}", lambda: QTest.mouseClick(viewport, LEFT, PLAIN, play))  # noqa: B023
        wait(1500)
        timed("open another page", hands.window.go_home)
        wait(500)


def drag_and_rub(hands):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[2])
    circle("rub a hat", hands.window, hands.point(scene.mat.pad), 70, LEFT & ~LEFT)
    hands.pull(scene.board.hat_in_hand(), scene.board.pixies[3])
    circle("drag a hat", hands.window, QPoint(736, 520), 330, LEFT)
    hands.press(Key.Key_Escape)
    hands.let_go(QPoint(4, 4))


def bare_drag(hands):
    """One cached picture over a backdrop, in a view that has nothing of ours."""
    hands.window.hide()
    scene = QGraphicsScene(0, 0, 1920, 1080)
    scene.setBackgroundBrush(hands.window.grab())
    hat = QGraphicsSvgItem(str(RESOURCES / "art/hats/hat.svg"))
    hat.setScale(1.6)
    scene.addItem(hat)
    hat.setFlag(hat.GraphicsItemFlag.ItemIsMovable)
    hat.setPos(736, 520)
    view = QGraphicsView(scene)
    view.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
    view.resize(1924, 1084)
    view.show()
    wait(300)
    middle = view.mapFromScene(hat.sceneBoundingRect().center())
    QTest.mousePress(view.viewport(), LEFT, PLAIN, middle)
    circle("drag, bare view", view, middle, 330, LEFT)
    assert hat.pos() != QPointF(736, 520)
    QTest.mouseRelease(view.viewport(), LEFT, PLAIN, middle)
    view.close()
    hands.window.show()
    hands.window.activateWindow()


def load_dictionaries(hands):
    """The longest that the window goes without a turn, while the referee is first asked."""
    for code in ("en", "de", "pl", "he"):
        scene = hands.start("hangman", language=code)
        hands.click(scene.board.side.ready)
        hands.key_event(languages()[code].alphabet.letters[0])
        while background.is_busy():
            timed("dictionary loading", partial(time.sleep, 0.001))


def slap(hands):
    for seed in range(20):
        scene = hands.start("puzzles", seed=seed)
        hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
        if hands.state.phase == "countdown":
            scene.table.clock.set_alarm(None)
            wait(300)
            timed("turn a card's face", scene.table.play_due)
            wait(100)
            paw, viewport = hands.point(scene.board.places[0].paw_at), hands.window.viewport()
            timed("slap to paw", lambda: QTest.mousePress(viewport, LEFT, PLAIN, paw))  # noqa: B023
            assert scene.board.card.row.paw == 0
            hands.let_go(paw)


def change_language(hands):
    for key in GAMES:
        hands.start(key)
        for code in [*languages(), "en"]:
            is_turned = languages()[code].is_right_to_left != mirroring.is_on()
            name = "change direction" if is_turned else "change language"
            timed(name, lambda code=code: hands.window.set_language(code))


def whole_games(hands):
    for key in GAMES:
        hands.name = key
        hands.start(key, **({"rounds": 2} if key == "hangman" else {}))
        play_out(hands)


def every_screen(hands):
    for part in tour.PARTS[:-1]:  # the last leaves the window asking whether to quit
        hands.name = part.__name__
        for _ in tour.tour(hands, [part]):
            pass


def many_games(hands, count):
    print("games played, and resident memory")
    for number in range(1, count + 1):
        hands.start([*GAMES][number % 3], seed=number)
        play_out(hands)
        if number % 20 == 0:
            wait(2000)
            print(number, f"{resident_mb():.0f} MB", flush=True)


USUAL = (open_games, drag_and_rub, bare_drag, load_dictionaries, slap, change_language, whole_games)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="watch the memory over this many games instead")
    parser.add_argument("--tour", action="store_true", help="walk through every screen instead")
    arguments = parser.parse_args()
    games = arguments.games
    with Screen((1920, 1080)) as screen:
        screen.start_sound_server()
        os.environ.clear()
        os.environ.update(screen.environment)
        application = QApplication()
        gc.freeze()  # as the app does once it has loaded
        hands = (Hands if games else Watching)(screen.home / "data", "en", screen.size)
        if games:
            many_games(hands, games)
        else:
            for part in [every_screen] if arguments.tour else USUAL:
                part(hands)
            print(f"{'ms':24} count  median    99th slowest over a frame")
        for name, taken in sorted(times.items()):
            taken.sort()
            figures = (statistics.median(taken), taken[len(taken) * 99 // 100], taken[-1])
            missed = sum(one > 1000 / 60 for one in taken)
            print(f"{name:24}{len(taken):6}", *(f"{one:7.1f}" for one in figures), f"{missed:12}")
        hands.close()
        application.shutdown()


if __name__ == "__main__":
    main()
