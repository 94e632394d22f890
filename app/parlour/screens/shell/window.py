"""The window, and the way from each screen to the next.

Only home is imported at the start. The other screens are imported when they are first wanted.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon

from parlour.catalog import GAMES
from parlour.engine.game import Game
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, Text, phrase
from parlour.family.game_night import NIGHT
from parlour.paths import RESOURCES
from parlour.screens.dialogs.menus import LANGUAGES, LanguageMenu, continue_menu
from parlour.screens.lobby.home import Home
from parlour.screens.shell.desktop import DesktopWindow, Keys
from parlour.storage.document import CANNOT_SAVE
from parlour.storage.store import LOUDEST, Store
from parlour.ui.animation import motion
from parlour.ui.audio import sound, voice
from parlour.ui.canvas.page import Overlay, Page
from parlour.ui.drawing import photos, theme
from parlour.ui.drawing.text import enlarge_text
from parlour.ui.system import language
from parlour.ui.widgets.buttons import round_button
from parlour.ui.widgets.prompts import Hint
from parlour.words.languages import first_known

if TYPE_CHECKING:
    from parlour.screens.shell.launcher import Launcher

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
        self.store = Store(data_dir, self._noticed.emit)
        wished = language_code or first_known([self.store.settings.language or ""])
        self.family_language = wished or language.of_the_system()
        language.use(self.family_language)
        photos.use(self.store.photos)
        self._apply_settings()
        self.setWindowIcon(QIcon(str(RESOURCES / "art/home/logo.svg")))
        self.place(self.store.settings.window)
        self.bind(self.show_rules, Keys.HelpContents, "F1")
        self.bind(self.show_settings, Keys.Preferences, "Ctrl+,")
        self.bind(self._show_languages, "Ctrl+L")
        self.bind(self._toggle_sound, "Ctrl+M")
        QTimer.singleShot(motion.WARM_UP_MS, self, sound.prepare)

    def go_home(self) -> None:
        self.show_page(Home(self), None)

    def has_saved(self, game: Game) -> bool:
        return self.store.night is not None if game is NIGHT else self.store.saves.has(game)

    def open_box(self, game: Game) -> None:
        if self.has_saved(game):
            self.lay_over(continue_menu(self, game))
        else:
            self.set_up(game)

    def set_up(self, game: Game, replacing: bool = False) -> None:
        from parlour.screens.new_game.set_up import SetUp

        self.show_page(SetUp(self, game, replacing), game)
        QTimer.singleShot(motion.WARM_UP_MS, self, lambda: game.load_scene().warm_up())

    def start(
        self,
        game: Game,
        setup: Setup,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> None:
        """Raises ExplainedError if the set-up cannot be played."""
        self._launcher.start(game, setup, seed, replacing, teach)

    def resume(self, game: Game) -> None:
        self._launcher.resume(game)

    def show_rules(self) -> None:
        from parlour.screens.dialogs.rule_book import RuleBook

        if self._game:
            self._lay_over_once(RuleBook, self._game)

    def show_settings(self) -> None:
        from parlour.screens.dialogs.settings import SettingsSheet

        self._lay_over_once(SettingsSheet, self)

    def set_language(self, code: str) -> None:
        self.family_language = code
        self.use_language(code)
        self.store.change_settings(language=code)

    def change_settings(self, **changes: object) -> None:
        self.store.change_settings(**changes)
        self._apply_settings()
        self.redraw()

    def tell(self, text: Text) -> None:
        self.notice.tell(text, motion.NOTICE_MS)

    def add_language_button(self, page: Page) -> None:
        if at := page.globe_at:
            fill = theme.SAND if isinstance(page, Overlay) else theme.CREAM
            round_button(
                page, at.x(), at.y(), LANGUAGES, "globe", self._show_languages, fill
            ).setZValue(850)

    def take_file(self, path: Path) -> None:
        from parlour.screens.new_game.set_up import SetUp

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

    def show_page(self, page: Page, game: Game | None) -> None:
        self._game = game
        self.use_language(None)
        self.turn_to(page)

    @cached_property
    def _launcher(self) -> "Launcher":
        from parlour.screens.shell.launcher import Launcher

        return Launcher(self)

    def _lay_over_once(self, kind: type[Overlay], *arguments: Any) -> None:
        if not any(isinstance(page, kind) for page in self.pages):
            self.lay_over(kind(*arguments))

    def _show_languages(self) -> None:
        self._lay_over_once(LanguageMenu, self)

    def _toggle_sound(self) -> None:
        self.change_settings(sound=not self.store.settings.sound)
        self.page.settings_changed()

    def use_language(self, own: str | None) -> None:
        code = first_known([own or ""]) or self.family_language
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
        enlarge_text(settings.larger_text)

    def _tell_once(self, notice: Phrase) -> None:
        # A full disk fails in every folder, and one notice is enough.
        key = notice.source if notice.source == CANNOT_SAVE.source else repr(notice)
        if key not in self._told:
            self._told.add(key)
            self.tell(notice)
