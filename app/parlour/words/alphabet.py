"""Which tiles a word has, and which call turns each of them (G13)."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec import Struct

from parlour.engine.text import ExplainedError, phrase

__all__ = ["LONGEST", "LONG_RACK", "SHORTEST", "SIGNS", "Alphabet", "UnplayableError"]

HAS_SPACE = phrase("letters", "One word only: there is no tile for a space.")
HAS_DIGIT = phrase("letters", "Letters only: there are no tiles for numbers.")
HAS_SIGN = phrase("letters", "Letters only: there is no tile for “{sign}”.")
FOREIGN_LETTER = phrase("letters", "“{letter}” is not in this language's alphabet.")

SHORTEST, LONGEST = 2, 8  # tiles in a word (G3)
TOO_SHORT = phrase("hangman", "A word needs at least %n letter(s).", "", SHORTEST)
TOO_LONG = phrase("hangman", "The rack holds %n letter(s) at most.", "", LONGEST)
LONG_RACK = 24  # tiles, for a family's lists and as an option
TOO_LONG_FOR_ANY = phrase("hangman", "The rack holds %n letter(s) at most.", "", LONG_RACK)
LOOSE_SIGN = phrase("letters", "A space or a hyphen needs a letter on each side.")
_LONG_SIGNS = " -'."  # only on the long rack
SIGNS = _LONG_SIGNS + "·"  # these stand already turned

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("‐‑–", "-") | dict.fromkeys("\u00a0\u202f", " ")
)
_LOOSE = re.compile(r"^[ .-]|[ -]$|[ -][ .-]|''")
_ABBREVIATION = re.compile(r"(\w{1,3}\. ?){2,}|[^\Wa-z]\w{0,3}\.( \w+)*")  # a.m., Mrs., St. Paul
# These are written with two tiles in every language.
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ĳ": "ij", "Œ": "Oe", "Æ": "Ae", "Ĳ": "IJ"})


class UnplayableError(ExplainedError):
    """The text has a character for which there is no tile."""


def plain(text: str) -> str:
    """With its case and accents, but one form of each sign, and no ligature."""
    return unicodedata.normalize("NFC", text).translate(_PLAIN_SIGNS).translate(_LIGATURES)


def letters_of(tiles: Iterable[str]) -> tuple[str, ...]:
    return tuple(tile for tile in tiles if tile not in SIGNS)


class Alphabet(Struct, frozen=True):
    letters: str  # the capitals that can be called, in the tray's order
    accented: str = ""  # further tiles on the setter's tray
    capitals: dict[str, str] = {}  # where the language differs from Unicode: Turkish i, İ
    found_by: dict[str, str] = {}  # tiles that another letter turns, though they have no accent
    read_as: dict[str, str] = {}  # small characters that are other ways to write one, or nothing
    drops_marks: bool = False  # such as Arabic's and Hebrew's vowels
    finals: dict[str, str] = {}  # small letters that change at a word's end, but not their tiles
    signs: str = ""  # that any rack takes: the dot of Catalan's l·l
    order: str = ""  # of the setter's tray, if the accented tiles do not come last

    @property
    def tray(self) -> str:
        """Every tile that a setter can choose."""
        return self.order or self.letters + self.accented + self.signs

    def tiles(self, text: str, long: bool = False) -> tuple[str, ...]:
        """One capital for each character, and if `long`, signs too. Raises UnplayableError."""
        tiles = tuple(map(self._capital, self.lower(plain(text) if long else text)))
        for tile in (tile for tile in tiles if tile not in self.letters):
            if not ((long and tile in _LONG_SIGNS) or tile in self.signs):
                self._check(tile)
        return tiles

    def word(self, text: str, long: bool = False) -> tuple[str, ...]:
        """The tiles of a whole word that fits the rack. Raises UnplayableError."""
        tiles = self.tiles(text, long)
        if self.signs and tiles and {tiles[0], tiles[-1]} & set(self.signs):
            raise UnplayableError(HAS_SIGN.fill(sign=self.signs))
        if not long:
            if not SHORTEST <= len(tiles) <= LONGEST:
                raise UnplayableError(TOO_SHORT if len(tiles) < SHORTEST else TOO_LONG)
        elif not letters_of(tiles) or _LOOSE.search("".join(tiles)):
            raise UnplayableError(LOOSE_SIGN if letters_of(tiles) else TOO_SHORT)
        elif len(tiles) > LONG_RACK:
            raise UnplayableError(TOO_LONG_FOR_ANY)
        elif "." in tiles and not _ABBREVIATION.fullmatch(plain(text)):
            raise UnplayableError(HAS_SIGN.fill(sign="."))
        return tiles

    def is_playable(self, text: str, long: bool = False) -> bool:
        try:
            self.word(text, long)
        except UnplayableError:
            return False
        return True

    def lower(self, text: str) -> str:
        """The same for any two ways of writing the same tiles."""
        if text.isascii() and not self.capitals:
            return text.lower()
        if not (text.islower() and unicodedata.is_normalized("NFC", text)):
            text = "".join(map(self._small, unicodedata.normalize("NFC", text)))
        if self.drops_marks and not text.isalpha():
            text = "".join(one for one in text if unicodedata.category(one) != "Mn")
        for other, usual in self.read_as.items():
            text = text.replace(other, usual)
        for usual, final in self.finals.items():
            text = re.sub(rf"(?<=\w){usual}\b", final, text.replace(final, usual))
        return text.translate(_LIGATURES)

    def small_tiles(self, tiles: Sequence[str | None]) -> list[str | None]:
        """Each in its small form, which may be another at a word's end. None faces away."""
        ends = [after is not None and after in SIGNS for after in (*tiles[1:], " ")]
        smalls = (tile and self.lower(tile) for tile in tiles)
        return [
            self.finals.get(small, small) if small and is_last else small
            for small, is_last in zip(smalls, ends, strict=False)
        ]

    def title(self, text: str) -> str:
        return "".join(map(self._capital, text[:1])) + text[1:]

    def call(self, tile: str) -> str:
        """The letter that turns this tile: itself, or itself without its accent."""
        if tile in self.letters:
            return tile
        if tile in self.found_by:
            return self.found_by[tile]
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
