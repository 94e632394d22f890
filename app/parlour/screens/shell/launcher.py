"""Sitting down to a game, new or saved, and getting up from it."""

from collections.abc import Callable
from functools import partial

from parlour.engine.dice import fresh_seed
from parlour.engine.game import Activity, Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.family import game_night, records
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
        self, game: Activity, setup: Setup, seed: int | None, replacing: bool, teach: bool
    ) -> None:
        if isinstance(game, Game):
            self._begin(game, setup, self._navigator.store.saves, seed, replacing, teach)
        else:
            game_night.begin(self._navigator.store, setup, self._navigator.night)
            self.resume(game)

    def resume(self, game: Activity) -> None:
        store, night = self._navigator.store, self._navigator.night
        saves, evening = store.saves, store.night if game is night else None
        if evening and evening.games and evening.games[0] in night.games:
            saves, game = store.night_saves, night.games[evening.games[0]]
        if not isinstance(game, Game):
            self._navigator.set_up(game)
        elif saved := saves.load(game):
            self._sit_down(MatchController(saved[0], store, saves, saved[1]), saves).host.pause()
        elif evening:
            setup = game_night.setup_for(game, store, evening, self._navigator.family_language)
            self._begin(game, setup, saves).hint.tell(game_night.now_playing(evening, night))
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
        records.begin_afresh(self._navigator.store, records.name_of(game, match.seed))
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
        table.ended.connect(partial(self._record, table.match, saves))
        self._navigator.show_page(scene, table.game)
        return scene

    def _record(self, match: Match, saves: Saves, result: Result) -> None:
        """Keep the result at once, since the window may be closed before it is shown."""
        store, night = self._navigator.store, self._navigator.night
        game, setup = match.game, match.setup
        best = records.keep_result(store, game, setup, result, records.name_of(game, match.seed))
        onward = None
        if saves is store.night_saves and store.night:
            evening = game_night.after(store.night, result)
            if not evening.games:
                stars, name = (
                    game_night.standings(evening, night),
                    records.name_of(night, match.seed),
                )
                records.keep_result(store, night, evening.setup, stars, name)
            store.change_night(evening if evening.games else None)
            onward = Onward(game_night.TO_THE_STARS, partial(self._show_standings, evening))
        self._ending = partial(Results, self._navigator, game, setup, result, best, onward)

    def _show_standings(self, evening: Night) -> None:
        night = self._navigator.night
        page = partial(
            Results, self._navigator, night, evening.setup, game_night.standings(evening, night)
        )
        if evening.games:
            label = game_night.NEXT_GAME.fill(game=night.games[evening.games[0]].title)
            page = partial(
                page, None, Onward(label, partial(self.resume, night)), game_night.SO_FAR
            )
        self._navigator.show_page(page(), night)

    def _finish(self, game: Game) -> None:
        assert self._ending
        self._navigator.show_page(self._ending(), game)
