"""Sitting down to a game, new or saved, and getting up from it."""

from collections.abc import Callable
from functools import partial

from parlour.catalog import GAMES
from parlour.engine.dice import fresh_seed
from parlour.engine.game import Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.family import game_night, records
from parlour.family.game_night import NIGHT
from parlour.screens.dialogs.menus import guide_offer
from parlour.screens.dialogs.pause import Pause
from parlour.screens.results import Onward, Results
from parlour.screens.shell.navigator import Navigator
from parlour.storage.night import Night
from parlour.storage.saves import Saves
from parlour.ui.canvas.page import Page
from parlour.ui.play.controller import MatchController
from parlour.ui.play.scene import Host, TableScene


class Launcher:
    def __init__(self, parlour: Navigator) -> None:
        self._navigator = parlour
        self._ending: Callable[[], Page] | None = None

    def start(
        self, game: Game, setup: Setup, seed: int | None, replacing: bool, teach: bool
    ) -> None:
        if game is NIGHT:
            game_night.begin(self._navigator.store, setup)
            self.resume(NIGHT)
        else:
            self._begin(game, setup, self._navigator.store.saves, seed, replacing, teach)

    def resume(self, game: Game) -> None:
        store = self._navigator.store
        saves, evening = store.saves, store.night if game is NIGHT else None
        if evening:
            saves, game = store.night_saves, GAMES[evening.games[0]]
        if saved := saves.load(game):
            self._sit_down(MatchController(saved[0], store, saves, saved[1]), saves).host.pause()
        elif evening:
            setup = game_night.setup_for(game, store, evening, self._navigator.family_language)
            self._begin(game, setup, saves).hint.tell(game_night.now_playing(evening))
        else:
            self._navigator.set_up(game)

    def _begin(
        self,
        game: Game,
        setup: Setup,
        saves: Saves,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> TableScene:
        seed = fresh_seed() if seed is None else seed
        if game.load_shelf:
            setup = game.load_shelf().stock_up(self._navigator.store, setup, seed)
        match = Match.start(game, setup, seed)
        table = MatchController(match, self._navigator.store, saves)
        saves.begin(match, replacing)
        scene = self._sit_down(table, saves)
        scene.may_teach = teach
        if (
            teach
            and not table.preferences.get("offered")
            and not all(one.bot for one in setup.players)
        ):
            table.keep_preferences({"offered": True})
            self._navigator.lay_over(guide_offer(game, scene.start_guide))
        return scene

    def _sit_down(self, table: MatchController, saves: Saves) -> TableScene:
        def pause() -> None:
            self._navigator.lay_over(Pause(self._navigator, scene.start_guide))

        host = Host(
            pause,
            partial(self._finish, table.game),
            self._navigator.lay_over,
            self._navigator.use_language,
        )
        scene: TableScene = table.game.load_scene()(table, host)
        table.ended.connect(partial(self._record, table.game, table.setup, saves))
        self._navigator.show_page(scene, table.game)
        return scene

    def _record(self, game: Game, setup: Setup, saves: Saves, result: Result) -> None:
        """At once, since the window may be closed before the results are shown."""
        store = self._navigator.store
        best = records.keep_result(store, game, setup, result)
        onward = None
        if saves is store.night_saves and store.night:
            evening = game_night.after(store.night, result)
            store.change_night(evening if evening.games else None)
            if not evening.games:
                records.keep_result(store, NIGHT, evening.setup, game_night.standings(evening))
            onward = Onward(game_night.TO_THE_STARS, partial(self._show_standings, evening))
        self._ending = partial(Results, self._navigator, game, setup, result, best, onward)

    def _show_standings(self, evening: Night) -> None:
        page = partial(
            Results, self._navigator, NIGHT, evening.setup, game_night.standings(evening)
        )
        if evening.games:
            label = game_night.NEXT_GAME.fill(game=GAMES[evening.games[0]].title)
            page = partial(
                page, None, Onward(label, partial(self.resume, NIGHT)), game_night.SO_FAR
            )
        self._navigator.show_page(page(), NIGHT)

    def _finish(self, game: Game) -> None:
        assert self._ending
        self._navigator.show_page(self._ending(), game)
