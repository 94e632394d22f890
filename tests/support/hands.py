"""Plays the real window by mouse, key and touch events. Only time is ever hurried."""

import functools
import gc
import os
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl, qVersion
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from parlour import systems
from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.paths import RESOURCES
from parlour.screens.lobby.helps_sheet import BIG
from parlour.screens.models import ADD
from parlour.screens.shell.gate import GateSheet
from parlour.screens.shell.window import Window
from parlour.ui.animation import fidget, motion
from parlour.ui.input import surprises
from parlour.ui.system import background
from parlour.ui.system.language import say
from parlour.ui.widgets.buttons import DONE

# Qt's own screen is too small for the window. A drive letter's colon would end the option.
PLATFORM = f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('screen.json'))}"
os.environ.setdefault("QT_QPA_FONTDIR", str(RESOURCES / "fonts"))  # for Windows, off screen
Key = Qt.Key
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Time:
    skipped = 0  # seconds


surprises.monotonic = lambda: time.monotonic() + Time.skipped


@functools.cache
def _touch_screen():
    return QTest.createTouchDevice()


class Hands:
    sees_fidgets = False

    def __init__(self, folder, lang=None, size=(1024, 600), games=GAMES):
        self.games = games
        self.folder, self._lang, self._size = folder, lang, size
        self.open()

    def open(self):
        self.window = Window(self.folder, self._lang, self.games)
        self.window.resize(*self._size)
        self.window.go_home()
        self.window.show()
        self.window.activateWindow()
        QTest.mouseMove(self.window.viewport(), QPoint(1, 1))  # wherever the last test left it
        self.settle()

    def close(self):
        self.settle()
        self.window.close() or self.window.close()  # the second time, it does not ask
        for page in reversed(self.window.pages):
            page.remove()
        self.window.pages.clear()
        for sign in self.window.signs:
            sign.remove()
        self.settle()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect(1)  # what is older has outlived a window before, and is slow to search

    def reopen(self):
        self.close()
        self.open()

    def start(self, key, players="Ana,Ben", seed=1, **options):
        players = players_named(players) if isinstance(players, str) else players
        self.window.start(self.games[key], Setup(players, options=options), seed, teach=False)
        self.settle()
        return self.page

    @property
    def page(self):
        return self.window.page

    @property
    def scene(self):
        return self.window.pages[0]

    @property
    def state(self):
        """With its secrets, so that a test can play well or badly on purpose."""
        return self.scene.table.match.state

    def settle(self, looks=True):
        """Let everything finish. Unless `looks` is off, take a moment to see what is new."""
        for _ in range(2):
            motion.finish()
            QApplication.processEvents()
            while background.is_busy():
                time.sleep(0.002)
                QApplication.processEvents()
        if not self.sees_fidgets:
            fidget.rest()  # so that two pictures of one moment are alike
            motion.finish()  # a crowd is redrawn in turns
        Time.skipped += looks

    def wait_for_next_move(self, looks=True):
        """Until a clock runs out, or a computer player acts."""
        table, before = self.scene.table, self.state
        assert table.clock.is_running, "it would wait for ever"
        table.clock.set_to(table.clock.alarm_ms)
        while self.state is before:
            QApplication.processEvents()
        self.settle(looks)

    def find(self, label):
        words = say(label)
        pieces = [piece for piece in self.page.touchable() if say(piece.label) == words]
        pieces = pieces or [
            p for p in self.page.touchable() if say(p.label).startswith((words + ",", words + "،"))
        ]
        assert pieces, f"no {words!r} among {[say(p.label) for p in self.page.touchable()]}"
        return pieces[-1]

    def labels(self):
        return [say(piece.label) for piece in self.page.walk() if piece.label and piece.isVisible()]

    def point(self, target):
        """Of a place on the stage, a piece, or a piece's label."""
        if not isinstance(target, QPointF):
            target = (target if hasattr(target, "middle") else self.find(target)).middle()
        return self.window.mapFromScene(target)

    def click(self, *targets):
        for target in targets:
            QTest.mouseClick(self.window.viewport(), LEFT, PLAIN, self.point(target))
            self.settle()

    def click_as_grown_up(self, *targets):
        """Answering the gate, wherever it asks."""
        for target in targets:
            self.click(target)
            self.open_gate()

    def open_gate(self):
        if isinstance(self.page, GateSheet):
            self.type("".join(map(str, self.page.code)))
            self.click(DONE)

    def add_player(self, name, age=BIG):
        self.click_as_grown_up(ADD)
        self.page.field.insert(name)
        self.click(DONE, age)

    def hover(self, target):
        QTest.mouseMove(self.window.viewport(), self.point(target))

    def pull(self, source, target):
        start, end = self.point(source), self.point(target)
        QTest.mousePress(self.window.viewport(), LEFT, PLAIN, start)
        for step in range(1, 5):
            QTest.mouseMove(self.window.viewport(), start + (end - start) * step / 4)
            for _ in range(2):  # the scene tells the view, and then the view paints
                QApplication.processEvents()
        return end

    def let_go(self, point):
        QTest.mouseRelease(self.window.viewport(), LEFT, PLAIN, point)
        self.settle()

    def drag(self, source, target):
        self.let_go(self.pull(source, target))

    def touch(self, *steps):
        """Each step is what its fingers do together: {0: ("press", target), 1: ...}."""
        viewport = self.window.viewport()
        sequence = QTest.touchEvent(viewport, _touch_screen(), False)
        for step in steps:
            for finger, (what, target) in step.items():
                getattr(sequence, what)(finger, self.point(target), viewport)
            sequence.commit()
        self.settle()

    def tap(self, *targets):
        for target in targets:
            at = self.window.mapToScene(self.point(target))
            self.touch({0: ("press", at)}, {0: ("release", at)})

    def press(self, *keys, modifier=PLAIN):
        for key in keys:
            QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)
            self.settle()

    def key_event(self, text, scan_code=0, stamp=0, repeat=False, down=True, modifier=PLAIN):
        kind = QEvent.Type.KeyPress if down else QEvent.Type.KeyRelease
        # On a Mac, Qt gives no scan code, and has the key's position as its virtual key.
        natives = (0, scan_code) if systems.current is systems.MAC else (scan_code, 0)
        event = QKeyEvent(kind, ord(text.upper()[0]), modifier, *natives, 0, text, repeat)
        event.setTimestamp(stamp)
        QApplication.sendEvent(self.window.focusWidget() or self.window, event)

    def type(self, text):
        for character in text:
            self.key_event(character)
            self.key_event(character, down=False)
        self.settle()

    def compose(self, text):
        """As a dead key or an input method delivers it."""
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(self.window, event)
        self.settle()

    def tab_to(self, target):
        piece = target if hasattr(target, "middle") else self.find(target)
        for _ in range(len(self.page.touchable()) + 2):
            if self.window.focus.visible and self.window.focus.piece() is piece:
                return
            self.press(Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {say(piece.label)}")

    def choose_by_keys(self, *targets):
        for target in targets:
            self.tab_to(target)
            self.press(Key.Key_Return)

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        at, action = self.point(QPointF(640, 400)).toPointF(), Qt.DropAction.CopyAction
        entering = at.toPoint() if qVersion().startswith("6.9") else at  # as each Qt wants it
        for kind, where in ((QDragEnterEvent, entering), (QDropEvent, at)):
            QApplication.sendEvent(self.window.viewport(), kind(where, action, data, LEFT, PLAIN))
        self.settle()

    def hint(self):
        return say(self.scene.hint.label) if self.scene.hint.isVisible() else ""

    def notice(self):
        return say(self.window.notice.label) if self.window.notice.isVisible() else ""
