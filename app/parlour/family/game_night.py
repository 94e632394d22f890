"""Game night: every game in turn, with the same players and one running score."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.game import Activity, Game, RulePage
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, phrase
from parlour.storage.night import Night
from parlour.storage.store import Store

TO_THE_STARS = phrase("night", "Count the stars")
SO_FAR = phrase("night", "The stars so far")
NEXT_GAME = phrase("night", "Next: {game}")

_FEWEST_GAMES = 3
_HOW = phrase(
    "night",
    "Play every game, one after another. You get a star for playing, and one more for "
    "each player you beat. The most stars wins the night.",
)


class GameNight(Activity):
    """An evening of whichever games can seat its players."""

    key = "night"
    title = phrase("night", "Game night")
    first_question = phrase("night", "Youngest?")
    first_badge = phrase("night", "Youngest")
    first_moves_on = False
    first_unless = practice = load_printer = load_shelf = None
    score_art = "home/night"
    pages = (RulePage("home/night-page", title, _HOW),)
    options = seat_options = ()

    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.score = lambda count: phrase("night", "%n star(s)", "", count)
        self.bots = {level: bot for game in games.values() for level, bot in game.bots.items()}
        counts = [count for game in games.values() for count in game.seats]
        enough = [n for n in counts if counts.count(n) >= min(_FEWEST_GAMES, len(games))]
        self.seats = range(min(enough), max(enough) + 1)

    def games_for(self, setup: Setup) -> tuple[str, ...]:
        levels = {player.bot for player in setup.players if player.bot}
        return tuple(
            key
            for key, game in self.games.items()
            if len(setup.players) in game.seats and levels <= game.bots.keys()
        )


NIGHT = GameNight(GAMES)


def begin(store: Store, setup: Setup, kind: GameNight = NIGHT) -> None:
    kind.check(setup)
    for game in kind.games.values():
        store.night_saves.clear(game)
    store.change_night(Night(setup, kind.games_for(setup), (0,) * len(setup.players)))


def setup_for(game: Game, store: Store, night: Night, language: str) -> Setup:
    """The family's usual options and each player's own helps, with everyone for themselves."""
    last = store.settings.last_setups.get(game.key)
    following = {option.key: language for option in game.options if option.follows_language}
    players = tuple(
        replace(player, options=member.helps.get(game.key, {}))
        if (member := store.family.find(player.member))
        else player
        for player in night.setup.players
    )
    options = following | (last.options if last else {}) | dict(game.night_options)
    return Setup(players, night.setup.first, options)


def now_playing(night: Night, kind: GameNight = NIGHT) -> Phrase:
    count, game = len(kind.games_for(night.setup)), kind.games[night.games[0]].title
    words = phrase("night", "Game {number} of {count}: {game}")
    return words.fill(number=count - len(night.games) + 1, count=count, game=game)


def after(night: Night, result: Result) -> Night:
    stars = [1 + sum(other > place for other in result.places) for place in result.places]
    return Night(night.setup, night.games[1:], tuple(map(int.__add__, night.points, stars)))


def standings(night: Night, kind: GameNight = NIGHT) -> Result:
    return Result.ranking(night.points, len(kind.games_for(night.setup)) - len(night.games))
