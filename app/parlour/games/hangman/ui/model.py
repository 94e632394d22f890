"""Hangman's view, as Qt models. No label ever holds a hidden letter."""

from collections.abc import Callable
from typing import Literal

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase, word_in
from parlour.games.hangman.logic.little_ones import only_little_ones_call
from parlour.games.hangman.logic.teams import callers, side_of
from parlour.games.hangman.state import Clue, Ending, Phase, View
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.widgets.keyboard import SPACE
from parlour.words.alphabet import SIGNS
from parlour.words.builtin import picture_for
from parlour.words.languages import languages

_SIGN_NAMES: dict[str, Text] = {" ": SPACE}


class TileRow(Record, frozen=True):
    place: int  # in reading order
    letter: str | None  # None while it faces away
    missed: bool = False  # shown at the end, but never called
    of: int = 0  # tiles in the word


class LetterRow(Record, frozen=True):
    letter: str
    called: Literal["hit", "miss"] | None
    face: str = ""  # if it is written otherwise on its key


class SideRow(Record, frozen=True):
    side: int
    seats: tuple[int, ...]
    acting: int  # the member who sets or calls
    role: Literal["setting", "guessing", "waiting"]
    pegs: int
    target: int


class RoundRow(Record, frozen=True):
    """Its label is the prompt."""

    number: int
    phase: Phase
    speaker: int  # the seat that the prompt is about
    setter: int
    guesser: int
    setting_side: int
    slider: int
    steps: int
    wrong_words: tuple[str, ...]
    ending: Ending | None
    clue: Clue
    word: str  # once the round has ended
    language: str = ""  # of this round's word
    few_letters: str = ""
    sets_by_picture: bool = False
    is_for_little_ones: bool = False
    is_long: bool = False  # the rack
    picture: str = ""  # of the word, once the round has ended
    other_guessers: tuple[Player, ...] = ()  # people, who must look away too


class HangmanModels:
    def __init__(self, players: tuple[Player, ...], is_small: bool = False) -> None:
        self._players, self._is_small = players, is_small
        self.for_everyone: Callable[[Phrase], Phrase] = lambda words: words
        self.round = RecordModel(RoundRow)
        self.lower_rack = RecordModel(TileRow)
        self.upper_rack = RecordModel(TileRow)
        self.letters = RecordModel(LetterRow)
        self.sides = RecordModel(SideRow)

    def publish(self, view: View) -> None:
        now, alphabet = view.round, languages()[view.language].alphabet
        is_setting = now.phase in ("look_away", "setting")
        face = alphabet.lower if self._is_small else str
        faces = alphabet.small_tiles(view.rack) if self._is_small else view.rack
        tiles = [
            TileRow(
                place,
                _SIGN_NAMES.get(tile, tile) if tile and not is_setting else _nameless_tile(place),
                place,
                faces[place],
                bool(
                    tile and now.ending != "guessed" and alphabet.call(tile) not in now.hits + SIGNS
                ),
                len(view.rack),
            )
            for place, tile in enumerate(view.rack)
        ]
        self.round.publish([self._round(view)])
        self.lower_rack.publish(tiles if is_setting else [])
        self.upper_rack.publish([] if is_setting else tiles)
        tray = alphabet.tray if is_setting else view.few_letters or alphabet.letters
        self.letters.publish(
            [letter_row(one, face(one), view.language, now.hits, now.misses) for one in tray]
        )
        self.sides.publish([self._side(view, side) for side in range(len(view.teams))])

    def _round(self, view: View) -> RoundRow:
        now = view.round
        for_setter = now.phase in ("choosing", "setting", "spelling") or now.ending == "hanged"
        for_setter |= now.phase == "look_away" and len(view.teams) > 2
        speaker = now.setter if for_setter else now.guesser
        prompt = _prompt(view, speaker not in view.people).fill(name=self._players[speaker].title)
        is_for_all = now.phase == "look_away" or now.ending is not None
        word = "".join(map(str, view.rack)) if now.ending or now.phase == "spelling" else ""
        people = (seat for seat in callers(view.teams, now.setter) if seat in view.people)
        return RoundRow(
            key="round",
            label=self.for_everyone(prompt) if is_for_all else prompt,
            number=now.number,
            phase=now.phase,
            speaker=speaker,
            setter=now.setter,
            guesser=now.guesser,
            setting_side=side_of(view.teams, now.setter),
            slider=now.slider,
            steps=view.steps,
            wrong_words=tuple("".join(word) for word in now.wrong_words),
            ending=now.ending,
            clue=view.clue,
            language=view.language,
            few_letters=view.few_letters,
            sets_by_picture=now.setter in view.little,
            is_for_little_ones=only_little_ones_call(view.teams, now.setter, view.little),
            word=word,
            is_long=view.long,
            picture=picture_for(view.language, word) if now.ending else "",
            other_guessers=tuple(self._players[seat] for seat in people if seat != now.guesser),
        )

    def _side(self, view: View, side: int) -> SideRow:
        seats, pegs = view.teams[side], view.pegs[side]
        acting = seats[0]
        role: Literal["setting", "guessing", "waiting"] = "waiting"
        if view.round.guesser in seats:
            acting, role = view.round.guesser, "guessing"
        elif view.round.setter in seats:
            acting, role = view.round.setter, "setting"
        label = phrase("hangman", "{name} has %n peg(s)", "", pegs)
        label = label.fill(name=self._players[acting].title)
        return SideRow(side, label, side, seats, acting, role, pegs, view.target)


def _nameless_tile(place: int) -> Phrase:
    return phrase("hangman", "Tile {number}").fill(number=place + 1)


def verdict_on(letter: str, code: str, is_hit: bool) -> Phrase:
    name = word_in(code, letter)
    if is_hit:
        return phrase("hangman", "{letter} is in the word").fill(letter=name)
    return phrase("hangman", "{letter} is not in the word").fill(letter=name)


def letter_row(letter: str, face: str, code: str, hits: str, misses: str) -> LetterRow:
    if letter not in (*hits, *misses):
        return LetterRow(letter, word_in(code, letter), letter, None, face)
    is_hit = letter in hits
    label = verdict_on(letter, code, is_hit)
    return LetterRow(letter, label, letter, "hit" if is_hit else "miss", face)


def _prompt(view: View, is_bot: bool) -> Phrase:
    now = view.round
    if now.ending == "guessed":
        return phrase("hangman", "{name} got the word!")
    if now.ending == "hanged":
        return phrase("hangman", "{name} wins the round!")
    if now.ending == "misspelled":
        return phrase("hangman", "Misspelled! {name} wins the round.")
    if now.phase == "spelling":
        return phrase("hangman", "Did {name} spell the word right?")
    if now.phase == "choosing":
        return phrase("hangman", "{name} is thinking of a word…")
    if now.phase == "guessing" and is_bot:
        return phrase("hangman", "{name} is guessing…")
    if now.phase == "setting" and now.setter in view.little:
        return phrase("hangman", "{name}, pick a secret picture!")
    if now.phase == "setting":
        return phrase("hangman", "{name}, spell your secret word")
    if now.phase == "guessing":
        return phrase("hangman", "{name}, pick a letter!")
    if len(view.teams) > 2:
        return phrase("hangman", "Everyone but {name}, look away!")
    if len(view.teams[side_of(view.teams, now.guesser)]) > 1:
        return phrase("hangman", "{name} and team, look away!")
    return phrase("hangman", "{name}, look away!")
