"""The window, and the way from each screen to the next."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon

from parlour.catalog import GAMES
from parlour.engine.game import Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, Text
from parlour.paths import RESOURCES
from parlour.screens import records
from parlour.screens.home import Home
from parlour.screens.menus import continue_menu
from parlour.screens.pause import Pause
from parlour.screens.results import Results
from parlour.screens.set_up import SetUp
from parlour.storage.store import Store
from parlour.ui import language, motion, sound, theme
from parlour.ui.signs import Hint
from parlour.ui.stage import Stage
from parlour.ui.table import Table
from parlour.ui.table_scene import Host
from parlour.words.languages import first_known


class Window(Stage):
    _noticed = Signal(object)  # a signal, since saves are written on another thread

    def __init__(self, data_dir: Path, language_code: str | None = None) -> None:
        super().__init__()
        self.notice = Hint(None, 1180, 76).at(640, 742)
        self.scene().addItem(self.notice)
        self._told: set[Phrase] = set()
        self._noticed.connect(self._tell_once)
        self.store = Store(data_dir, self._noticed.emit)
        settings = self.store.settings
        chosen = language_code or first_known([settings.language or ""])
        language.use(chosen or language.of_the_system())
        sound.enable(settings.sound)
        motion.enable(not settings.less_motion)
        self.games = GAMES
        self.setWindowTitle("Pixie Parlour")
        self.setWindowIcon(QIcon(str(RESOURCES / "art/home/logo.svg")))
        room = self.screen().availableSize()
        self.resize(theme.STAGE.size().toSize().boundedTo(room))

    def go_home(self) -> None:
        self.turn_to(Home(self))

    def open_box(self, game: Game) -> None:
        if self.store.saves.has(game):
            self.lay_over(continue_menu(self, game))
        else:
            self.set_up(game)

    def set_up(self, game: Game, replacing: bool = False) -> None:
        self.turn_to(SetUp(self, game, replacing))

    def start(
        self, game: Game, setup: Setup, seed: int | None = None, replacing: bool = False
    ) -> None:
        """Raises ExplainedError if the set-up cannot be played."""
        match = Match.start(game, setup, secrets.randbits(63) if seed is None else seed)
        self._sit_down(Table(match, self.store))
        self.store.saves.begin(match, replacing)

    def resume(self, game: Game) -> None:
        saved = self.store.saves.load(game)
        if saved is None:
            self.set_up(game)
            return
        self._sit_down(Table(saved[0], self.store, saved[1]))
        self._pause(game)

    def speak(self, code: str) -> None:
        language.use(code)
        self.redraw()
        self.store.change_settings(language=code)

    def toggle_sound(self) -> None:
        self.store.change_settings(sound=not self.store.settings.sound)
        sound.enable(self.store.settings.sound)

    def toggle_motion(self) -> None:
        self.store.change_settings(less_motion=not self.store.settings.less_motion)
        motion.enable(not self.store.settings.less_motion)

    def tell(self, text: Text) -> None:
        self.notice.tell(text, motion.NOTICE_MS)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.pages:
            self.page.hidden()
        self.store.saves.flush()
        super().closeEvent(event)

    def _sit_down(self, table: Table) -> None:
        host = Host(partial(self._pause, table.game), partial(self._finish, table), self.lay_over)
        self.turn_to(table.game.load_scene()(table, host))
        QTimer.singleShot(motion.MOVE_MS, sound.prepare)

    def _pause(self, game: Game) -> None:
        self.lay_over(Pause(self, game))

    def _finish(self, table: Table, result: Result) -> None:
        best = records.keep_best(self.store, table.game, table.setup, result)
        self.turn_to(Results(self, table.game, table.setup, result, best))

    def _tell_once(self, notice: Phrase) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.tell(notice)
