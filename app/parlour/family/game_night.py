"""Game night: every game in turn, with the same players and one running score."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.game import Activity, Game, RulePage
from parlour.engine.recap import Recap, one_each
from parlour.engine.rules import Bot, Result
from parlour.engine.setup import FRIENDS, Option, Player, Setting, Setup, computer_friend
from parlour.engine.text import ExplainedError, Phrase, phrase
from parlour.family import helps
from parlour.storage.night import Night
from parlour.storage.store import Store

TO_THE_STARS = phrase("night", "Count the stars")
SO_FAR = phrase("night", "The stars so far")
NEXT_GAME = phrase("night", "Next: {game}")

SKIP = phrase("night", "Skip this game")
BED = phrase("night", "Someone is going to bed")
NO_GAME = phrase("night", "None of the chosen games has room for so many players.")
LENGTH = Option(
    "length",
    phrase("night", "How long"),
    (
        Setting("short", phrase("night", "Short: about 5 minutes a game"), "home/length-short"),
        Setting("medium", phrase("night", "Medium: about 10 minutes a game"), "home/length-medium"),
        Setting("long", phrase("night", "Long: about 15 minutes a game"), "home/length-long"),
    ),
    "medium",
    by_age={"little": "short"},
    is_up_front=True,
)

_FEWEST_GAMES = 2
_HOW = phrase(
    "night",
    "Play every game, one after another. You get a star for playing, and one more for "
    "each player you beat. The most stars wins the night.",
)


class GameNight(Activity):
    """An evening of whichever games can seat its players."""

    key = "night"
    title = phrase("night", "Game night")
    first_question = phrase("night", "Youngest?", "a button: is this the youngest player?")
    first_badge = phrase("night", "Youngest", "a badge on the youngest player, of any gender")
    first_moves_on = False
    first_unless = practice = load_printer = load_shelf = load_ending = None
    score_art = "home/night"
    pages = (RulePage("home/night-page", title, _HOW),)
    seat_options = ()
    first_reads = False
    helps_from = ""
    keepsake = "lantern"

    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.score = lambda count: phrase("night", "%n star(s)", "", count)
        counts = [count for game in games.values() for count in game.seats]
        enough = [n for n in counts if counts.count(n) >= min(_FEWEST_GAMES, len(games))]
        self.seats = range(min(enough), max(enough) + 1)

        self.options = (_games_option(games.values()), LENGTH)

    @cached_property
    def bots(self) -> Mapping[str, Bot[Any, Any]]:  # type: ignore[override]
        return {level: bot for game in self.games.values() for level, bot in game.bots.items()}

    def widen(self, option: Option, setup: Setup) -> Option:
        """The choice of games, less those that cannot seat these players."""
        fitting = [game for game in self.games.values() if _seats(game, setup.players)]
        return _games_option(fitting) if option.several and fitting else option

    def games_for(self, setup: Setup) -> tuple[str, ...]:
        chosen = str(self.options[0].read(setup.options)).split(",")
        return tuple(key for key in chosen if _seats(self.games[key], setup.players))

    def check(self, setup: Setup) -> None:
        super().check(setup)
        if not self.games_for(setup):
            raise ExplainedError(NO_GAME)


def _games_option(games: Iterable[Game]) -> Option:
    settings = tuple(Setting(game.key, game.title, game.box.art) for game in games)
    every = ",".join(str(setting.value) for setting in settings)
    return Option(
        "games", phrase("night", "Games"), settings, every, several=True, is_up_front=True
    )


def _seats(game: Game, players: Sequence[Player]) -> bool:
    return len(players) in game.seats and all(one.bot in (None, *game.bots) for one in players)


NIGHT = GameNight(GAMES)


def begin(store: Store, setup: Setup, kind: GameNight = NIGHT) -> None:
    kind.check(setup)
    for game in kind.games.values():
        store.night_saves.clear(game)
    store.change_night(Night(setup, kind.games_for(setup), (0,) * len(setup.players)))


def awake(night: Night) -> list[int]:
    return [seat for seat in range(len(night.setup.players)) if seat not in night.asleep]


def setup_for(game: Game, store: Store, night: Night, language: str) -> Setup:
    """Everyone for themselves, with their own helps. No option comes from another day's game."""
    seats = awake(night)
    players = tuple(
        replace(player, options=helps.chosen_for(member, game))
        if (member := store.family.find(player.member))
        else player
        for player in (night.setup.players[seat] for seat in seats)
    )
    length = game.night_lengths.get(str(LENGTH.read(night.setup.options)), {})
    options = helps.in_the_language(game, language) | dict(length) | dict(game.night_options)
    first = seats.index(night.setup.first) if night.setup.first in seats else 0
    if game.first_reads:
        first = (first + 1) % len(players)  # anyone but the youngest
    return helps.helped(game, Setup(players, helps.first_seat(game, players, first), options))


def now_playing(night: Night, kind: GameNight = NIGHT) -> Phrase:
    # A night that an earlier release began did not count its games.
    played = (
        night.played if night.setup.options else len(kind.games_for(night.setup)) - len(night.games)
    )
    words = phrase("night", "Game {number} of {count}: {game}")
    game = kind.games[night.games[0]].title
    return words.fill(number=played + 1, count=played + len(night.games), game=game)


def after(night: Night, result: Result | None) -> Night:
    """With no result, the game was skipped."""
    places = result.places if result else ()
    stars = {
        seat: 1 + sum(other > place for other in places)
        for seat, place in zip(awake(night), places, strict=False)
    }
    return replace(
        night,
        games=night.games[1:],
        points=tuple(had + stars.get(seat, 0) for seat, had in enumerate(night.points)),
        played=night.played + 1,
        stars=night.stars
        | {night.games[0]: tuple(stars.get(n, 0) for n in range(len(night.points)))},
    )


def to_bed(night: Night, seat: int) -> Night:
    """They keep their stars. If that leaves one player, a computer friend joins."""
    night = replace(night, asleep=(*night.asleep, seat))
    if len(awake(night)) > 1:
        return night
    seated = {player.bot for player in night.setup.players}
    friend = computer_friend(next(level for level in FRIENDS if level not in seated))
    setup = replace(night.setup, players=(*night.setup.players, friend))
    return replace(night, setup=setup, points=(*night.points, 0))


def standings(night: Night) -> Result:
    return Result.ranking(night.points, night.played)


def recap(night: Night, kind: GameNight = NIGHT) -> Recap:
    def true_things(seat: int) -> list[Phrase]:
        own = {
            key: one[seat]
            for key, one in night.stars.items()
            if any(one[seat : seat + 1]) and key in kind.games
        }
        if not own:
            return [phrase("endings", "You joined in.")]
        best = max(own, key=own.__getitem__)
        if own[best] == 1:
            return [phrase("endings", "You earned a star in every game that you played.")]
        words = phrase("endings", "You did well in this game: {game}")
        return [words.fill(game=kind.games[key].title) for key in own if own[key] == own[best]]

    seats = range(len(night.points))
    return Recap(one_each([true_things(seat) for seat in seats]), ((),) * len(seats))
