"""Hangman's state, actions and view. A side is a team, or round the table, one player."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.words.builtin import Word

__all__ = [
    "Action",
    "Begin",
    "Call",
    "Clue",
    "Declare",
    "Ending",
    "Hide",
    "NextRound",
    "Phase",
    "PickListed",
    "Played",
    "Round",
    "Rule",
    "SetLanguage",
    "Spell",
    "State",
    "TakeWord",
    "Tiles",
    "View",
]

Phase: TypeAlias = Literal[
    "choosing",  # the computer is about to set a word
    "look_away",
    "setting",
    "guessing",
    "spelling",  # G10: the word is about to score for its setter, and the family checks it
    "scored",
    "over",
]
Ending: TypeAlias = Literal["guessed", "hanged", "misspelled"]
Tiles: TypeAlias = tuple[str, ...]


class Clue(Struct, frozen=True):
    theme: str = ""
    picture: str = ""
    text: str = ""
    article: str = ""
    heard: str = ""  # the word itself, to be said aloud and never shown


class Round(Struct, frozen=True):
    """What everyone knows of the round."""

    number: int
    setter: int  # a seat
    guesser: int  # the seat whose call it is
    phase: Phase = "look_away"
    hits: str = ""
    misses: str = ""
    wrong_words: tuple[Tiles, ...] = ()
    ending: Ending | None = None

    @property
    def slider(self) -> int:
        return len(self.misses) + len(self.wrong_words)


class Played(Struct, frozen=True):
    """A round that is over."""

    word: Tiles
    language: str
    winner: int  # a seat
    ending: Ending
    slider: int


class State(Struct, frozen=True):
    language: str  # of the words, whatever the app's is
    target: int  # pegs that win the match
    steps: int  # that complete the picture
    teams: tuple[tuple[int, ...], ...]  # by side: seats, in the order of their turns
    pegs: tuple[int, ...]  # by side
    round: Round
    people: tuple[int, ...]  # the seats that are not computer players
    word: Tiles = ()
    one_setter: bool = False  # the computer sets every word
    bag: tuple[Word, ...] = ()  # the computer's words to come, with the hints that it will give
    clue: Clue = Clue()
    little: tuple[int, ...] = ()  # the seats of those who do not read yet
    few_letters: str = ""  # a little one's tray for this word: its letters, and some others
    match_language: str = ""  # while this round's word is in another
    played: tuple[Played, ...] = ()  # a match that 0.1.0 began lacks its first ones
    finders: tuple[int, ...] = ()  # the seat that called each right letter of the match
    long: bool = False  # the long rack
    is_listed: bool = False  # this round's word has the long rack, being from a family's list


class View(Struct, frozen=True):
    language: str
    target: int
    steps: int
    teams: tuple[tuple[int, ...], ...]
    pegs: tuple[int, ...]
    round: Round
    rack: tuple[str | None, ...]  # in reading order; None is a tile that faces away
    people: tuple[int, ...]
    clue: Clue
    little: tuple[int, ...] = ()
    few_letters: str = ""  # while a little one calls
    long: bool = False


class Begin(Struct, frozen=True):
    """The guessers are looking away."""

    seat: int


class TakeWord(Struct, frozen=True):
    """The computer sets the next word from its bag."""

    seat: int


class Spell(Struct, frozen=True):
    """The lower rack now reads like this."""

    seat: int
    text: str


class PickListed(Struct, frozen=True):
    """The setter takes a word from one of the family's lists."""

    seat: int
    text: str
    article: str = ""


class SetLanguage(Struct, frozen=True):
    """This round's word is to be in another language."""

    seat: int
    language: str


class Hide(Struct, frozen=True):
    seat: int


class Call(Struct, frozen=True):
    seat: int
    letter: str


class Declare(Struct, frozen=True):
    seat: int
    text: str


class Rule(Struct, frozen=True):
    """The family's decision on the spelling."""

    seat: int
    spelled_right: bool


class NextRound(Struct, frozen=True):
    seat: int


Action: TypeAlias = (
    Begin | TakeWord | SetLanguage | Spell | PickListed | Hide | Call | Declare | Rule | NextRound
)
