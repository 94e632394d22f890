"""Game night: every game in turn, with the same players and one running score. Free of Qt."""

import dataclasses

from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.game import Game, RulePage
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, phrase
from parlour.storage.night import Night
from parlour.storage.store import Store

TO_THE_STARS = phrase("night", "Count the stars")
SO_FAR = phrase("night", "The stars so far")
NEXT_GAME = phrase("night", "Next: {game}")

_GAMES = list(GAMES.values())
_TITLE = phrase("night", "Game night")
_HOW = phrase(
    "night",
    "Play every game, one after another. You get a star for playing, and one more for "
    "each player you beat. The most stars wins the night.",
)

# It is set up and scored like a game. Its rules are never used, since its games have their own.
NIGHT = dataclasses.replace(
    _GAMES[0],
    key="night",
    title=_TITLE,
    seats=range(max(game.seats[0] for game in _GAMES), min(game.seats.stop for game in _GAMES)),
    first_question=phrase("night", "Youngest?"),
    first_badge=phrase("night", "Youngest"),
    score=lambda count: phrase("night", "%n star(s)", "", count),
    score_art="home/night",
    pages=(RulePage("home/night-page", _TITLE, _HOW),),
    options=(),
    seat_options=(),
    first_moves_on=False,
)


def begin(store: Store, setup: Setup) -> None:
    NIGHT.check(setup)
    for game in _GAMES:
        store.night_saves.clear(game)
    store.change_night(Night(setup, tuple(GAMES), (0,) * len(setup.players)))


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


def now_playing(night: Night) -> Phrase:
    number, game = len(GAMES) - len(night.games) + 1, GAMES[night.games[0]].title
    words = phrase("night", "Game {number} of {count}: {game}")
    return words.fill(number=number, count=len(GAMES), game=game)


def after(night: Night, result: Result) -> Night:
    stars = [1 + sum(other > place for other in result.places) for place in result.places]
    return Night(night.setup, night.games[1:], tuple(map(int.__add__, night.points, stars)))


def standings(night: Night) -> Result:
    return Result.ranking(night.points, len(GAMES) - len(night.games))
