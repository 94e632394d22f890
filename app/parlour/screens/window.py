"""The window, and the way from each screen to the next."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon

from parlour.catalog import GAMES
from parlour.engine.game import Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, Text, phrase
from parlour.paths import RESOURCES
from parlour.screens import night, records
from parlour.screens.desktop import DesktopWindow, Keys
from parlour.screens.home import Home
from parlour.screens.menus import LANGUAGES, LanguageMenu, continue_menu, guide_offer
from parlour.screens.night import NIGHT
from parlour.screens.pause import Pause
from parlour.screens.results import Onward, Results
from parlour.screens.rule_book import RuleBook
from parlour.screens.set_up import SetUp
from parlour.screens.settings import SettingsSheet
from parlour.storage.document import CANNOT_SAVE
from parlour.storage.night import Night
from parlour.storage.saves import Saves
from parlour.storage.store import LOUDEST, Store
from parlour.ui import language, lettering, motion, photos, sound, theme, voice
from parlour.ui.controls import round_button
from parlour.ui.page import Overlay, Page
from parlour.ui.signs import Hint
from parlour.ui.table import Table
from parlour.ui.table_scene import Host, TableScene
from parlour.words.languages import first_known

NAME = "Pixie Parlour"


class Window(DesktopWindow):
    _noticed = Signal(object)  # a signal, since saves are written on another thread

    def __init__(self, data_dir: Path, language_code: str | None = None) -> None:
        super().__init__()
        self.notice = Hint(None, 1180, 76).at(640, 742)
        self.scene().addItem(self.notice)
        self._told: set[str] = set()
        self._noticed.connect(self._tell_once)
        self.games = GAMES
        self._game: Game | None = None  # that the page is about
        self._ending: Callable[[], Page] | None = None
        self.store = Store(data_dir, self._noticed.emit)
        wished = language_code or first_known([self.store.settings.language or ""])
        self._family_language = wished or language.of_the_system()
        language.use(self._family_language)
        photos.use(self.store.photos)
        self._apply_settings()
        self.setWindowIcon(QIcon(str(RESOURCES / "art/home/logo.svg")))
        self.place(self.store.settings.window)
        self.bind(self.show_rules, Keys.HelpContents, "F1")
        self.bind(self.show_settings, Keys.Preferences, "Ctrl+,")
        self.bind(self._show_languages, "Ctrl+L")
        self.bind(self._toggle_sound, "Ctrl+M")

    def go_home(self) -> None:
        self._show(Home(self), None)

    def has_saved(self, game: Game) -> bool:
        return self.store.night is not None if game is NIGHT else self.store.saves.has(game)

    def open_box(self, game: Game) -> None:
        if self.has_saved(game):
            self.lay_over(continue_menu(self, game))
        else:
            self.set_up(game)

    def set_up(self, game: Game, replacing: bool = False) -> None:
        self._show(SetUp(self, game, replacing), game)

    def start(
        self,
        game: Game,
        setup: Setup,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> None:
        """Raises ExplainedError if the set-up cannot be played."""
        if game is NIGHT:
            night.begin(self.store, setup)
            self.resume(NIGHT)
        else:
            self._begin(game, setup, self.store.saves, seed, replacing, teach)

    def resume(self, game: Game) -> None:
        saves, evening = self.store.saves, self.store.night if game is NIGHT else None
        if evening:
            saves, game = self.store.night_saves, GAMES[evening.games[0]]
        if saved := saves.load(game):
            self._sit_down(Table(saved[0], self.store, saves, saved[1]), saves).host.pause()
        elif evening:
            setup = night.setup_for(game, self.store, evening, self._family_language)
            self._begin(game, setup, saves).hint.tell(night.now_playing(evening))
        else:
            self.set_up(game)

    def show_rules(self) -> None:
        if self._game:
            self._lay_over_once(RuleBook, self._game)

    def show_settings(self) -> None:
        self._lay_over_once(SettingsSheet, self)

    def speak(self, code: str) -> None:
        self._family_language = code
        self._use_language(code)
        self.store.change_settings(language=code)

    def change_settings(self, **changes: object) -> None:
        self.store.change_settings(**changes)
        self._apply_settings()
        self.redraw()

    def tell(self, text: Text) -> None:
        self.notice.tell(text, motion.NOTICE_MS)

    def furnish(self, page: Page) -> None:
        if at := page.globe_at:
            fill = theme.SAND if isinstance(page, Overlay) else theme.CREAM
            round_button(
                page, at.x(), at.y(), LANGUAGES, "globe", self._show_languages, fill
            ).setZValue(850)

    def take_file(self, path: Path) -> None:
        if self.page.dropped(path):
            return
        game = next(game for game in GAMES.values() if game.load_shelf)
        if not (isinstance(self.page, SetUp) and self._game is game):
            self.set_up(game)
        assert isinstance(self.page, SetUp)
        self.page.open_shelf(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.pages:
            self.page.hidden()
        self.store.change_settings(window=bytes(self.saveGeometry().data()))
        self.store.flush()
        super().closeEvent(event)

    def _show(self, page: Page, game: Game | None) -> None:
        self._game = game
        self._use_language(None)
        self.turn_to(page)

    def _lay_over_once(self, kind: type[Overlay], *arguments: Any) -> None:
        if not any(isinstance(page, kind) for page in self.pages):
            self.lay_over(kind(*arguments))

    def _show_languages(self) -> None:
        self._lay_over_once(LanguageMenu, self)

    def _toggle_sound(self) -> None:
        self.change_settings(sound=not self.store.settings.sound)
        self.page.settings_changed()

    def _use_language(self, own: str | None) -> None:
        code = first_known([own or ""]) or self._family_language
        if code != language.current():
            language.use(code)
            self.redraw()
        title = phrase("window", "{game} – Pixie Parlour")
        self.setWindowTitle(language.say(title.fill(game=self._game.title)) if self._game else NAME)

    def _apply_settings(self) -> None:
        settings = self.store.settings
        volume = settings.sound * max(0, min(1, settings.volume / LOUDEST))
        sound.set_volume(volume)
        voice.set_volume(volume * settings.read_aloud)
        motion.enable(not settings.less_motion)
        lettering.enlarge(settings.larger_text)

    def _begin(
        self,
        game: Game,
        setup: Setup,
        saves: Saves,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> TableScene:
        seed = secrets.randbits(63) if seed is None else seed
        if game.load_shelf:
            setup = game.load_shelf().stock_up(self.store, setup, seed)
        match = Match.start(game, setup, seed)
        table = Table(match, self.store, saves)
        saves.begin(match, replacing)
        scene = self._sit_down(table, saves)
        scene.may_teach = teach
        if teach and not table.habits.get("offered") and not all(one.bot for one in setup.players):
            table.keep_habits({"offered": True})
            self.lay_over(guide_offer(game, scene.start_guide))
        return scene

    def _sit_down(self, table: Table, saves: Saves) -> TableScene:
        def pause() -> None:
            self.lay_over(Pause(self, scene.start_guide))

        host = Host(pause, self._finish, self.lay_over, self._use_language)
        scene: TableScene = table.game.load_scene()(table, host)
        table.ended.connect(partial(self._record, table.game, table.setup, saves))
        self._show(scene, table.game)
        QTimer.singleShot(motion.MOVE_MS, sound.prepare)
        return scene

    def _record(self, game: Game, setup: Setup, saves: Saves, result: Result) -> None:
        """At once, since the window may be closed before the results are shown."""
        store = self.store
        best = records.keep_result(store, game, setup, result)
        onward = None
        if saves is store.night_saves and store.night:
            evening = night.after(store.night, result)
            store.change_night(evening if evening.games else None)
            if not evening.games:
                records.keep_result(store, NIGHT, evening.setup, night.standings(evening))
            onward = Onward(night.TO_THE_STARS, partial(self._show_standings, evening))
        self._ending = partial(Results, self, game, setup, result, best, onward)

    def _show_standings(self, evening: Night) -> None:
        page = partial(Results, self, NIGHT, evening.setup, night.standings(evening))
        if evening.games:
            label = night.NEXT_GAME.fill(game=GAMES[evening.games[0]].title)
            page = partial(page, None, Onward(label, partial(self.resume, NIGHT)), night.SO_FAR)
        self._show(page(), NIGHT)

    def _finish(self) -> None:
        assert self._ending
        self._show(self._ending(), self._game)

    def _tell_once(self, notice: Phrase) -> None:
        # A full disk fails in every folder, and one notice is enough.
        key = notice.source if notice.source == CANNOT_SAVE.source else repr(notice)
        if key not in self._told:
            self._told.add(key)
            self.tell(notice)
