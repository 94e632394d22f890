"""Which tiles a word has, and which call turns each of them (G13)."""

import unicodedata

from msgspec import Struct

from parlour.engine.text import ExplainedError, phrase

HAS_SPACE = phrase("letters", "One word only: there is no tile for a space.")
HAS_DIGIT = phrase("letters", "Letters only: there are no tiles for numbers.")
HAS_SIGN = phrase("letters", "Letters only: there is no tile for “{sign}”.")
FOREIGN_LETTER = phrase("letters", "“{letter}” is not in this language's alphabet.")

# These are written with two tiles in every language.
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij"})


class UnplayableError(ExplainedError):
    """The text has a character for which there is no tile."""


class Alphabet(Struct, frozen=True):
    letters: str  # the capitals that can be called, in the tray's order
    accented: str = ""  # further tiles on the setter's tray
    capitals: dict[str, str] = {}  # where the language differs from Unicode: Turkish i, İ

    def tiles(self, text: str) -> tuple[str, ...]:
        """One capital for each character. Raises UnplayableError."""
        small = "".join(map(self._small, unicodedata.normalize("NFC", text)))
        tiles = tuple(map(self._capital, small.translate(_LIGATURES)))
        for tile in tiles:
            self._check(tile)
        return tiles

    def call(self, tile: str) -> str:
        """The letter that turns this tile: itself, or itself without its accent."""
        if tile in self.letters:
            return tile
        # By way of the small letter, since the Turkish î is a dotted i.
        return self._capital(unicodedata.normalize("NFD", self._small(tile))[0])

    def calls(self, tiles: tuple[str, ...]) -> str:
        return "".join(map(self.call, tiles))

    def _check(self, tile: str) -> None:
        if tile.isspace():
            raise UnplayableError(HAS_SPACE)
        if tile.isnumeric():
            raise UnplayableError(HAS_DIGIT)
        if not tile.isalpha():
            raise UnplayableError(HAS_SIGN.fill(sign=tile))
        if self.call(tile) not in self.letters:
            raise UnplayableError(FOREIGN_LETTER.fill(letter=tile))

    def _small(self, character: str) -> str:
        for small, capital in self.capitals.items():
            if capital == character:
                return small
        return character.lower()[0]

    def _capital(self, character: str) -> str:
        capital = self.capitals.get(character, character.upper())
        return capital if len(capital) == 1 else character  # ß never becomes SS
