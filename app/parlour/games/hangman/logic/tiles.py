"""The tiles of what a move spells."""

from parlour.engine.rules import IllegalMoveError
from parlour.games.hangman.state import Tiles
from parlour.words.alphabet import UnplayableError
from parlour.words.languages import languages


def tiles_of(code: str, text: str, long: bool) -> Tiles:
    """Raises IllegalMoveError if the language has no tile for some of it."""
    try:
        return languages()[code].alphabet.tiles(text, long)
    except UnplayableError as error:
        raise IllegalMoveError(error.reason) from None
