"""The window, and the way from each screen to the next.

Only home is imported at the start. The other screens are imported when they are first wanted.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon

from parlour import systems
from parlour.catalog import GAMES
from parlour.engine.game import Activity, Game
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, Text, phrase
from parlour.family import removals
from parlour.family.game_night import NIGHT, GameNight
from parlour.paths import RESOURCES
from parlour.screens.dialogs.menus import LANGUAGES, LanguageMenu, continue_menu
from parlour.screens.lobby.home import Home
from parlour.screens.models import FamilyModels
from parlour.screens.shell.desktop import DesktopWindow
from parlour.screens.shell.gate import Gate, GateSheet
from parlour.screens.shell.saving import SAVED_AT_LAST, QuitQuestion, UnsavedSign
from parlour.storage.family import Member
from parlour.storage.store import LOUDEST, Store
from parlour.ui.animation import motion
from parlour.ui.audio import sound, voice
from parlour.ui.canvas import layers
from parlour.ui.canvas.page import NOTICE_STRIP, Overlay, Page
from parlour.ui.drawing import photos, theme
from parlour.ui.drawing.text import enlarge_text
from parlour.ui.input.commands import Command, Request
from parlour.ui.input.gamepads import Gamepads
from parlour.ui.input.surprises import unprompted
from parlour.ui.system import language
from parlour.ui.widgets.buttons import round_button
from parlour.ui.widgets.notices import Notices
from parlour.words.languages import first_known

if TYPE_CHECKING:
    from parlour.screens.shell.launcher import Launcher
    from parlour.screens.shell.menu_bar import MenuBar

NAME = "Pixie Parlour"
UNPLUGGED = phrase("pause", "A gamepad has been unplugged.")


class Window(DesktopWindow):
    """The app's one window. `untouched` is for a data folder that it could not start with."""

    # Signals, since saves are written on another thread.
    _noticed = Signal(object)
    _saving_changed = Signal()

    def __init__(
        self,
        data_dir: Path,
        language_code: str | None = None,
        games: Mapping[str, Game] = GAMES,
        untouched: bool = False,
    ) -> None:
        super().__init__()
        self.notice = Notices()
        self.add_sign(self.notice)
        self._told: set[str] = set()
        self._noticed.connect(self._tell_once)
        self.games = games
        self.night = NIGHT if games is GAMES else GameNight(games)
        self._game: Activity | None = None  # that the page is about
        self.store = Store(data_dir, self._noticed.emit, untouched)
        wished = language_code or first_known([self.store.settings.language or ""])
        self.family_language = self.first_language = wished or language.of_the_system()
        language.use(self.family_language)
        self.mirror(language.is_right_to_left())
        photos.use(self.store.photos)
        voice.use(self.store)
        self._apply_settings()
        self.gate = Gate(self.store, self.lay_over)
        removals.forget_old_players(self.store)
        practices = [game.practice for game in games.values() if game.practice]
        self.models = FamilyModels([*games.values(), *practices, self.night])
        self._publish()
        self.store.on_change = self._publish
        self.store.backlog.on_change = self._saving_changed.emit
        self._saving_changed.connect(self._publish)
        self.unsaved_sign = UnsavedSign(self, self.models, self.store, self._saved_at_last)
        QTimer.singleShot(motion.WARM_UP_MS, self, self._set_icon)
        self.place(self.store.settings.window)
        QTimer.singleShot(motion.WARM_UP_MS, self, sound.prepare)
        # So that years of spellings do not slow the first sitting.
        QTimer.singleShot(2 * motion.WARM_UP_MS, self, self.store.words.progress.members_by_list)
        self.menu_bar: MenuBar | None = None
        if systems.current.has_menu_bar:
            self._add_menu_bar()
        self.gamepads = Gamepads(self, self.obey_pad, self._lose_pad)

    def obey(self, request: Request) -> None:
        everywhere: dict[Command, Callable[[], None]] = {
            Command.RULES: self.show_rules,
            Command.SETTINGS: self.show_settings,
            Command.LANGUAGES: self.show_languages,
            Command.MUTE: lambda: self.change_settings(sound=not self.store.settings.sound),
        }
        if act := everywhere.get(request.command):
            act()
        else:
            super().obey(request)

    def go_home(self) -> None:
        self.show_page(Home(self), None)

    def has_saved(self, game: Activity) -> bool:
        return (
            self.store.saves.has(game) if isinstance(game, Game) else self.store.night is not None
        )

    def open_box(self, game: Activity) -> None:
        if self.has_saved(game):
            self.lay_over(continue_menu(self, game))
        else:
            self.set_up(game)

    def set_up(self, game: Activity, replacing: bool = False) -> None:
        from parlour.screens.new_game.set_up import SetUp

        self.show_page(SetUp(self, game, replacing), game)

    def start(
        self,
        game: Activity,
        setup: Setup,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> None:
        """Begin a game. Raises ExplainedError if the set-up cannot be played."""
        self._launcher.start(game, setup, seed, replacing, teach)

    def play_own(self, game: Game, member: Member) -> None:
        if game.load_page:
            self._launcher.show_own(game, member.number, may_begin=member.age == "little")
        else:
            self._launcher.play_own(game, member)

    def resume(self, game: Activity, setup: Setup | None = None) -> None:
        """Go on with the newest game, or the newest with this set-up."""
        self._launcher.resume(game, setup)

    def show_rules(self) -> None:
        from parlour.screens.dialogs.rule_book import RuleBook

        if self._game:
            self._lay_over_once(RuleBook, self._game, self.pages[0].options_in_play())

    def show_settings(self) -> None:
        from parlour.screens.dialogs.settings import SettingsSheet

        self._lay_over_once(SettingsSheet, self)

    def show_about(self) -> None:
        from parlour.screens.dialogs.about import About

        self._lay_over_once(About, self)

    def _add_menu_bar(self) -> None:
        from parlour.screens.shell.menu_bar import MenuBar

        self.menu_bar = MenuBar(self, self.obey, self.show_about)

    def set_language(self, code: str) -> None:
        self.family_language = code
        self.use_language(code)
        # Not for a player's own language, or the table would flip on each turn.
        self.mirror(language.is_right_to_left())
        if self.menu_bar:
            self.menu_bar.reword()
        self.store.change_settings(language=code)

    def change_settings(self, **changes: object) -> None:
        self.store.change_settings(**changes)
        self._apply_settings()
        self.redraw()

    def tell(self, text: Text) -> None:
        self.notice.tell(text)

    def add_language_button(self, page: Page) -> None:
        if at := page.globe_at:
            fill = theme.SAND if isinstance(page, Overlay) else theme.CREAM
            round_button(
                page, at.x(), at.y(), LANGUAGES, "globe", self.show_languages, fill
            ).setZValue(layers.CORNER_BUTTON)

    def take_file(self, path: Path) -> None:
        if not (self.page.dropped(path) or isinstance(self.page, GateSheet)):
            self.gate.guard(lambda: self.show_lists(path))

    def show_lists(self, dropped: Path | None = None) -> None:
        from parlour.screens.new_game.set_up import SetUp

        game = next(game for game in self.games.values() if game.load_shelf)
        is_elsewhere = not (isinstance(self.page, SetUp) and self._game is game)
        if is_elsewhere:
            self.set_up(game)
        assert isinstance(self.page, SetUp)
        self.page.open_shelf(dropped, then_home=is_elsewhere)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self._publish()

    def closeEvent(self, event: QCloseEvent) -> None:
        was_asked = bool(self.pages) and isinstance(self.page, QuitQuestion)
        if self.pages:
            self.page.hidden()
        voice.stop()
        self.store.retry()
        self.store.flush()
        if self.store.backlog.unsaved and self.pages and not was_asked:
            event.ignore()
            self._publish()
            self.lay_over(QuitQuestion(self.models, self.close))
            return
        self.gamepads.timer.stop()
        self.store.change_settings(window=bytes(self.saveGeometry().data()))
        self.store.flush()
        super().closeEvent(event)

    def show_page(self, page: Page, game: Activity | None) -> None:
        self._game = game
        self.use_language(None)
        self.turn_to(page)

    def _enter_page(self) -> None:
        area = self.pages[0].notice_area
        if isinstance(self.page, Overlay):
            sheet = self.page.background.stage_area()
            if sheet.intersects(area) and not sheet.intersects(NOTICE_STRIP):
                area = NOTICE_STRIP
        self.notice.place(area)
        super()._enter_page()

    @cached_property
    def _launcher(self) -> "Launcher":
        from parlour.screens.shell.launcher import Launcher

        return Launcher(self)

    def _lay_over_once(self, kind: type[Overlay], *arguments: Any) -> None:
        if not any(isinstance(page, kind) for page in self.pages):
            self.lay_over(kind(*arguments))

    def show_languages(self) -> None:
        self._lay_over_once(LanguageMenu, self)

    def _set_icon(self) -> None:
        self.setWindowIcon(QIcon(str(RESOURCES / "art/home/logo.svg")))

    def _lose_pad(self) -> None:
        with unprompted(self.page):
            self.page.window_left()
        self.tell(UNPLUGGED)

    def _publish(self) -> None:
        self.models.publish(self.store, self.isFullScreen())

    def _saved_at_last(self) -> None:
        if isinstance(self.page, QuitQuestion):
            self.page.close()
        self.tell(SAVED_AT_LAST)

    def use_language(self, own: str | None) -> None:
        code = first_known([own or ""]) or self.family_language
        if code != language.current():
            language.use(code)
            self.reword()
        title = phrase("window", "{game} – Pixie Parlour")
        self.setWindowTitle(language.say(title.fill(game=self._game.title)) if self._game else NAME)

    def _apply_settings(self) -> None:
        settings = self.store.settings
        volume = settings.sound * max(0, min(LOUDEST, settings.volume)) / LOUDEST
        sound.set_volume(volume)
        voice.set_volume(volume * settings.read_aloud)
        motion.enable(not settings.less_motion)
        enlarge_text(settings.larger_text)

    def _tell_once(self, notice: Phrase) -> None:
        # A file that is left alone is come across again and again.
        if repr(notice) not in self._told:
            self._told.add(repr(notice))
            self.notice.report(notice)
