"""The games in the parlour. This is the only place that names them all."""

from parlour.engine.game import Game
from parlour.engine.text import phrase
from parlour.games.hangman.game import GAME as HANGMAN
from parlour.games.hats.game import GAME as HATS
from parlour.games.puzzles.game import GAME as PUZZLES

__all__ = ["GAMES"]

SUMMARY = phrase("games", "Three table games for the whole family")
GAMES: dict[str, Game] = {game.key: game for game in (HATS, PUZZLES, HANGMAN)}
