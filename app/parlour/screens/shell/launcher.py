"""Sitting down to a game, new or saved, and getting up from it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from parlour.engine.game import Activity, Game
from parlour.engine.match import Match
from parlour.engine.rules import Result
from parlour.engine.setup import Setup, Value
from parlour.engine.text import phrase
from parlour.family import game_night, helps, records, village
from parlour.family.village_things import Thing
from parlour.screens.dialogs.bedtime import KEEPS_STARS, STARTS_AGAIN, Bedtime
from parlour.screens.dialogs.menus import guide_offer
from parlour.screens.dialogs.pause import Pause
from parlour.screens.lobby.own_page import OwnPage
from parlour.screens.results import Onward, Results
from parlour.screens.shell.navigator import Navigator
from parlour.storage.family import Member
from parlour.storage.night import Night
from parlour.storage.saves import Saves, people_of
from parlour.ui.canvas.page import Overlay, Page
from parlour.ui.play.controller import MatchController
from parlour.ui.play.dealing import dealer, next_seed
from parlour.ui.play.scene import Host, TableScene
from parlour.ui.widgets.menu import Choice, are_you_sure

SKIP_NOTE = phrase("night", "Nobody gets a star for it.")


def _shown(game: Game, setup: Setup, member: int | None) -> str:
    """The preference that says that they have been shown this way of playing."""
    return f"shown{game.lesson(setup)}-{member}"


class Launcher:
    def __init__(self, parlour: Navigator) -> None:
        self._navigator = parlour
        self._ending: Callable[[], Page] | None = None
        self._night_gifts: dict[int, list[Thing]] = {}

    def start(
        self, game: Activity, setup: Setup, seed: int | None, replacing: bool, teach: bool
    ) -> None:
        if isinstance(game, Game):
            self._begin(game, setup, self._navigator.store.saves, seed, replacing, teach)
        else:
            game_night.begin(self._navigator.store, setup, self._navigator.night)
            self.resume(game)

    def resume(self, game: Activity, wanted: Setup | None = None) -> None:
        store, night = self._navigator.store, self._navigator.night
        saves, evening = store.saves, store.night if game is night else None
        if evening and evening.games and evening.games[0] in night.games:
            saves, game = store.night_saves, night.games[evening.games[0]]
        if not isinstance(game, Game):
            self._navigator.set_up(game)
        elif saved := saves.load(game, lambda one: wanted in (None, one)):
            self._sit_down(MatchController(saved[0], store, saves, saved[1]), saves).host.pause()
        elif evening:
            setup = game_night.setup_for(game, store, evening, self._navigator.family_language)
            self._begin(game, setup, saves).hint.tell(game_night.now_playing(evening, night))
        else:
            self._navigator.set_up(game)

    def play_own(self, game: Game, member: Member, options: dict[str, Value] | None = None) -> None:
        """Go on with this person's own game, or begin one, with nothing more to press."""
        store = self._navigator.store
        setup = helps.own_game(game, store, member, self._navigator.family_language)
        setup = replace(setup, options=setup.options | (options or {}))
        saved = store.saves.load(game, partial(helps.is_own_game, store, member))
        # One that was never begun may be older than the family's newest list.
        if saved and (saved[0].move or not game.load_shelf):
            self._sit_down(MatchController(saved[0], store, store.saves, saved[1]), store.saves)
            return
        scene = self._begin(game, setup, store.saves, replacing=True, teach=False)
        scene.may_teach = True
        shown = _shown(game, setup, member.number)
        is_new = not member.played.get(game.key) or (
            game.lesson(setup) and not scene.table.preferences.get(shown)
        )
        if is_new and game.offers_guide:
            scene.table.keep_preferences({shown: True})
            scene.start_guide()

    def show_own(self, game: Game, number: int, may_begin: bool = False) -> None:
        """Show the game's page for this person. If it `may_begin`, what is due begins at once."""
        parlour = self._navigator
        assert game.load_page

        def play(options: dict[str, Value]) -> None:
            if member := parlour.store.family.find(number):
                self.play_own(game, member, options)

        def leave() -> None:
            parlour.show_page(OwnPage(parlour, number), None)

        is_begun = parlour.store.saves.load(game, lambda saved: people_of(saved) == {number})
        page = game.load_page()(
            parlour.store, parlour.store.family.find(number), bool(is_begun), play, leave
        )
        parlour.show_page(page, game)
        parlour.use_language(page.member.language)
        if may_begin and page.is_due:
            page.suggested.activate()

    def _begin(
        self,
        game: Game,
        setup: Setup,
        saves: Saves,
        seed: int | None = None,
        replacing: bool = False,
        teach: bool = True,
    ) -> TableScene:
        seed = next_seed(game) if seed is None else seed
        if game.load_shelf:
            setup = game.load_shelf().stock_up(self._navigator.store, setup, seed)
        if game.keep_notes:
            setup = records.stocked_with_notes(self._navigator.store, game, setup)
        match = Match.start(game, setup, seed)
        table = MatchController(match, self._navigator.store, saves)
        records.begin_afresh(self._navigator.store, records.name_of(game, match.seed))
        saves.begin(match, replacing)
        scene = self._sit_down(table, saves)
        scene.may_teach = teach
        offered = f"offered{game.lesson(setup)}"
        has_pupil = not all(
            table.preferences.get(_shown(game, setup, one)) for one in people_of(setup)
        )
        if teach and game.offers_guide and has_pupil and not table.preferences.get(offered):
            table.keep_preferences({offered: True})
            self._navigator.lay_over(guide_offer(game, scene.start_guide))
        return scene

    def _sit_down(self, table: MatchController, saves: Saves) -> TableScene:
        def pause() -> None:
            more = self._night_choices() if saves is self._navigator.store.night_saves else []
            more = [*scene.pause_choices(), *more]
            self._navigator.lay_over(Pause(self._navigator, scene.start_guide, more))

        host = Host(
            pause,
            partial(self._finish, table.game),
            self._navigator.lay_over,
            self._navigator.use_language,
            lambda: self._navigator.family_language,
            self._navigator.gate.guard,
            self._navigator.show_lists,
        )
        kind = table.game.load_scene()
        if self._navigator.isVisible():
            self._navigator.prepare_backdrop(kind.backdrop)
        scene: TableScene = kind(table, host)
        table.ended.connect(partial(self._record, table.match, saves))
        self._navigator.gate.close()
        self._navigator.show_page(scene, table.game)
        return scene

    def _record(self, match: Match, saves: Saves, result: Result) -> None:
        """Keep the result at once, since the window may be closed before it is shown."""
        store, night = self._navigator.store, self._navigator.night
        game, setup = match.game, match.setup
        recap, before = game.recap(match.state) if game.recap else None, store.family
        name, is_triumph = records.name_of(game, match.seed), bool(recap and recap.is_triumph)
        best = records.keep_result(store, game, setup, result, name, is_triumph, match.state)
        gifts = village.gifts_by_seat(setup, before, store.family)
        onward = None
        if saves is store.night_saves and store.night:
            evening = self._move_on(result, records.name_of(night, match.seed))
            onward = Onward(game_night.TO_THE_STARS, partial(self._show_standings, evening))
        elif game.load_page and (member := store.family.find(setup.players[0].member)):
            onward = Onward(
                game.own_title or game.title, partial(self.show_own, game, member.number)
            )
        self._ending = partial(
            Results, self._navigator, game, setup, result, best, onward, recap=recap, gifts=gifts
        )

    def _move_on(self, result: Result | None, name: str = "") -> Night:
        store, night = self._navigator.store, self._navigator.night
        assert store.night
        evening = game_night.after(store.night, result)
        before = store.family
        if not evening.games and any(evening.points):
            records.keep_result(store, night, evening.setup, game_night.standings(evening), name)
        self._night_gifts = village.gifts_by_seat(evening.setup, before, store.family)
        store.change_night(evening if evening.games else None)
        return evening

    def _night_choices(self) -> list[Choice]:
        def skip() -> None:
            self._leave_night_game(self._skip)

        def restart(seat: int) -> None:
            self._leave_night_game(partial(self._to_bed, seat), partial(self.resume, parlour.night))

        def ask(sheet: Callable[[], Overlay]) -> None:
            """Both give up the game on the table."""
            parlour.gate.guard(lambda: parlour.lay_over(sheet()))

        parlour = self._navigator
        if parlour.store.night is None:
            return []
        sure = partial(are_you_sure, game_night.SKIP, SKIP_NOTE, game_night.SKIP, skip)
        bed = partial(Bedtime, parlour.store.night, STARTS_AGAIN, restart)
        return [
            Choice(game_night.SKIP, "skip", partial(ask, sure)),
            *[Choice(game_night.BED, "bed", partial(ask, bed))] * self._has_sleepers(),
        ]

    def _skip(self) -> None:
        evening = self._move_on(None)
        if any(evening.points):
            self._show_standings(evening)
        elif evening.games:
            self.resume(self._navigator.night)

    def _has_sleepers(self) -> bool:
        """Someone may go to bed as long as another person stays up."""
        night = self._navigator.store.night
        return (
            night is not None
            and sum(not night.setup.players[s].bot for s in game_night.awake(night)) > 1
        )

    def _leave_night_game(self, *then: Callable[[], object]) -> None:
        parlour = self._navigator
        parlour.go_home()
        for game in parlour.night.games.values():
            parlour.store.night_saves.clear(game)
        parlour.store.flush()
        for act in then:
            act()

    def _to_bed(self, seat: int) -> None:
        store = self._navigator.store
        assert store.night
        store.change_night(game_night.to_bed(store.night, seat))

    def _show_standings(self, evening: Night) -> None:
        night = self._navigator.night
        page = partial(
            Results,
            self._navigator,
            night,
            evening.setup,
            game_night.standings(evening),
            recap=game_night.recap(evening, night),
            gifts=self._night_gifts,
        )
        if evening.games:
            label = game_night.NEXT_GAME.fill(game=night.games[evening.games[0]].title)
            page = partial(
                page, None, Onward(label, partial(self.resume, night)), game_night.SO_FAR
            )
            if self._has_sleepers():
                bed = partial(Bedtime, evening, KEEPS_STARS, self._say_good_night)
                page = partial(
                    page, Onward(game_night.BED, lambda: self._navigator.lay_over(bed()))
                )
        self._navigator.show_page(standings := page(), night)
        if evening.games:
            game, parlour = night.games[evening.games[0]], self._navigator
            setup = partial(
                game_night.setup_for, game, parlour.store, evening, parlour.family_language
            )
            dealer(standings, game, setup)()

    def _say_good_night(self, seat: int) -> None:
        self._to_bed(seat)
        assert self._navigator.store.night
        self._show_standings(self._navigator.store.night)
        name = self._navigator.store.night.setup.players[seat].title
        self._navigator.tell(phrase("night", "Good night, {name}!").fill(name=name))

    def _finish(self, game: Game) -> None:
        assert self._ending
        self._navigator.show_page(self._ending(), game)
