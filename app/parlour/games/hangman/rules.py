"""Hangman, rules G1 to G13."""

from functools import partial

import msgspec
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import (
    NOT_YOUR_TURN,
    AnyWord,
    Due,
    Event,
    IllegalMoveError,
    Outcome,
    Result,
    require,
)
from parlour.engine.setup import Setup
from parlour.engine.text import Phrase, phrase, word_in
from parlour.games.hangman import options
from parlour.games.hangman.logic import bag, little_ones
from parlour.games.hangman.logic.teams import callers, form_teams, new_round, only_setter, side_of
from parlour.games.hangman.logic.tiles import tiles_of
from parlour.games.hangman.state import (
    Action,
    Begin,
    Call,
    Clue,
    Declare,
    Ending,
    Hide,
    NextRound,
    PickListed,
    Played,
    Rule,
    SetLanguage,
    Spell,
    State,
    TakeWord,
    Tiles,
    View,
)
from parlour.words.alphabet import (
    LONG_RACK,
    LONGEST,
    SHORTEST,
    SIGNS,
    TOO_LONG,
    TOO_LONG_FOR_ANY,
    TOO_SHORT,
    Alphabet,
    UnplayableError,
    letters_of,
)
from parlour.words.builtin import Word
from parlour.words.languages import languages

__all__ = ["HangmanRules", "word_length"]

ONE_LETTER = phrase("hangman", "Call one letter at a time.")
ALREADY_CALLED = phrase("hangman", "{letter} has been called already. That costs nothing.")
ALREADY_TRIED = phrase("hangman", "{word} has been tried already. That costs nothing.")


class HangmanRules:
    state_type = State

    def start(self, setup: Setup, seed: int) -> State:
        teams, setter = form_teams(setup), only_setter(setup)
        people = tuple(seat for seat, player in enumerate(setup.players) if not player.bot)
        words = msgspec.convert(setup.stock, tuple[Word, ...])
        if not words and len(people) < len(setup.players):
            words = bag.fill(bag.builtin_pool(setup), setup, Dice(seed))
        first = side_of(teams, setup.first if setter is None else setter)
        return State(
            language=str(options.LANGUAGE.read(setup.options)),
            target=int(options.ROUNDS.read(setup.options)),
            steps=int(options.STEPS.read(setup.options)),
            teams=teams,
            pegs=(0,) * len(teams),
            round=new_round(teams, people, 1, first, 0),
            people=people,
            one_setter=setter is not None,
            bag=words,
            little=tuple(
                seat for seat in people if options.LITTLE.read(setup.players[seat].options)
            ),
            long=options.RACK.read(setup.options) == "long",
        )

    def apply(self, state: State, action: Action) -> Outcome[State]:
        now = state.round
        if isinstance(action, Rule):
            require(now.phase == "spelling" and action.seat in state.people)
            return _score(state, "hanged" if action.spelled_right else "misspelled")
        if isinstance(action, NextRound):
            require(now.phase == "scored")
            return Outcome(_next_round(state), (Event("new_round"),))
        require(action.seat == self.in_charge(state), NOT_YOUR_TURN)
        if isinstance(action, TakeWord):
            require(now.phase == "choosing")
            return Outcome(little_ones.helped(_take_word(state)), (Event("hidden", action.seat),))
        if isinstance(action, Begin):
            require(now.phase == "look_away")
            return Outcome(_change(state, phase="setting"))
        is_setting = isinstance(action, SetLanguage | Spell | PickListed | Hide)
        require(now.phase == ("setting" if is_setting else "guessing"))
        match action:
            case SetLanguage(seat, code):
                require(code in languages())
                return Outcome(_in_language(state, code), (Event("spelled", seat),))
            case Spell(seat, text):
                return _spell(replace(state, clue=Clue()), seat, text)
            case PickListed(seat, text, article):
                return _spell(
                    replace(state, is_listed=True, clue=Clue(article=article)), seat, text
                )
            case Hide(seat):
                if fault := _fault(state):
                    raise IllegalMoveError(fault)
                return Outcome(
                    little_ones.helped(_change(state, phase="guessing")), (Event("hidden", seat),)
                )
            case Call(_, letter):
                return _call(state, tiles_of(state.language, letter, long=False))
            case Declare(_, text):
                return _declare(state, letters_of(tiles_of(state.language, text, _is_long(state))))

    def view(self, state: State, viewer: int | None) -> View:
        now = state.round
        rack: tuple[str | None, ...] = state.word
        if viewer != now.setter and now.phase == "setting":
            rack = ()
        elif viewer != now.setter and now.phase == "guessing":
            call = _alphabet(state).call
            rack = tuple(tile if call(tile) in now.hits + SIGNS else None for tile in state.word)
        table = (state.language, state.target, state.steps, state.teams, state.pegs)
        few = state.few_letters if now.guesser in state.little else ""
        is_secret = viewer != now.setter and now.phase == "setting"
        clue, long = (Clue(), state.long) if is_secret else (state.clue, _is_long(state))
        return View(*table, now, rack, state.people, clue, state.little, few, long)

    def choices(self, state: State, seat: int) -> list[Action | AnyWord[Action]]:
        now, letters = state.round, tuple(_alphabet(state).letters)
        match now.phase:
            case "choosing" if seat == now.setter:
                return [TakeWord(seat)]
            case "look_away" if seat == now.setter:
                return [Begin(seat)]
            case "setting" if seat == now.setter:
                spell: AnyWord[Action] = AnyWord(letters, 0, _rack(state), partial(Spell, seat))
                return [spell] if _fault(state) else [spell, Hide(seat)]
            case "guessing" if seat == now.guesser:
                calls = [Call(seat, one) for one in letters if one not in now.hits + now.misses]
                length = len(letters_of(state.word))
                return [*calls, AnyWord(letters, length, length, partial(Declare, seat))]
            case "spelling" if seat in state.people:
                return [Rule(seat, True), Rule(seat, False)]
            case "scored":
                return [NextRound(seat)]
        return []

    def in_charge(self, state: State) -> int | None:
        now = state.round
        return now.setter if now.phase in ("choosing", "look_away", "setting") else now.guesser

    def deadline(self, state: State) -> Due[Action] | None:
        return None

    def result(self, state: State) -> Result | None:
        if state.round.phase != "over":
            return None
        sides = [side_of(state.teams, seat) for seat in range(sum(map(len, state.teams)))]
        # Places go by side, so a team that loses is second, however many beat it.
        by_side = Result.ranking(state.pegs, 0).places
        places = tuple(by_side[side] for side in sides)
        return Result(tuple(state.pegs[side] for side in sides), places, state.round.number)


def word_length(count: int) -> Phrase:
    return phrase("hangman", "The word has %n letter(s).", "", count)


def _next_round(state: State) -> State:
    played, teams = state.round.number, state.teams
    side, lap = side_of(teams, state.round.setter), played
    if not state.one_setter:
        side, lap = (side + 1) % len(teams), played // len(teams)
    following = new_round(teams, state.people, played + 1, side, lap)
    state = replace(state, language=state.match_language or state.language, match_language="")
    return replace(state, round=following, word=(), clue=Clue(), few_letters="", is_listed=False)


def _in_language(state: State, code: str) -> State:
    """The word stays on the rack, if that language has its tiles."""
    try:
        word = languages()[code].alphabet.tiles(
            _alphabet(state).lower("".join(state.word)), long=True
        )
    except UnplayableError:
        word = ()
    return replace(
        state, language=code, word=word, match_language=state.match_language or state.language
    )


def _take_word(state: State) -> State:
    word = state.bag[0]
    clue = Clue(word.theme, word.picture, word.hint, word.article, word.text * word.is_heard)
    state = replace(
        state, word=tiles_of(state.language, word.text, True), clue=clue, bag=state.bag[1:]
    )
    state = replace(state, is_listed=not _alphabet(state).is_playable(word.text))
    return _change(state, phase="guessing")


def _alphabet(state: State) -> Alphabet:
    return languages()[state.language].alphabet


def _is_long(state: State) -> bool:
    return state.long or state.is_listed


def _rack(state: State) -> int:
    return LONG_RACK if _is_long(state) else LONGEST


def _spell(state: State, seat: int, text: str) -> Outcome[State]:
    tiles = tiles_of(state.language, text, _is_long(state))
    require(len(tiles) <= _rack(state), TOO_LONG_FOR_ANY if _is_long(state) else TOO_LONG)
    return Outcome(replace(state, word=tiles), (Event("spelled", seat),))


def _fault(state: State) -> Phrase | None:
    """Why the word on the rack cannot be hidden yet."""
    if len(letters_of(state.word)) < (1 if state.is_listed else SHORTEST):
        return TOO_SHORT
    try:
        _alphabet(state).word("".join(state.word), long=True)
    except UnplayableError as error:
        return error.reason
    return None


def _change(state: State, **changes: object) -> State:
    return replace(state, round=replace(state.round, **changes))


def _call(state: State, tiles: Tiles) -> Outcome[State]:
    require(len(tiles) == 1, ONE_LETTER)
    now, wanted = state.round, _alphabet(state).calls(letters_of(state.word))
    letter = _alphabet(state).call(tiles[0])
    require(
        letter not in now.hits + now.misses,
        ALREADY_CALLED.fill(letter=word_in(state.language, letter)),
    )
    if letter not in wanted:
        return _go_on(
            _change(state, misses=now.misses + letter), Event("miss", now.guesser, letter)
        )
    state, hit = _change(state, hits=now.hits + letter), Event("hit", now.guesser, letter)
    state = replace(state, finders=(*state.finders, now.guesser))
    if set(wanted) <= set(state.round.hits):
        return _score(state, "guessed", hit)
    return _go_on(state, hit)


def _declare(state: State, tiles: Tiles) -> Outcome[State]:
    """`tiles` are only the letters."""
    now, calls, wanted = state.round, _alphabet(state).calls, letters_of(state.word)
    require(len(tiles) == len(wanted), word_length(len(wanted)))
    if calls(tiles) == calls(wanted):
        return _score(state, "guessed")
    word = "".join(tiles)
    require(calls(tiles) not in map(calls, now.wrong_words), ALREADY_TRIED.fill(word=word))
    state = _change(state, wrong_words=(*now.wrong_words, tiles))
    return _go_on(state, Event("wrong_word", now.guesser, word))


def _go_on(state: State, event: Event) -> Outcome[State]:
    now = state.round
    if now.slider >= state.steps:
        # Neither the computer nor a picture can misspell.
        if now.setter not in state.people or (
            now.setter in state.little and little_ones.picture_of(state)
        ):
            return _score(state, "hanged", event)
        return Outcome(_change(state, phase="spelling"), (event,))
    team = callers(state.teams, now.setter)
    return Outcome(
        _change(state, guesser=team[(team.index(now.guesser) + 1) % len(team)]), (event,)
    )


def _score(state: State, ending: Ending, *events: Event) -> Outcome[State]:
    winner = state.round.setter if ending == "hanged" else state.round.guesser
    side = side_of(state.teams, winner)
    pegs = tuple(count + (index == side) for index, count in enumerate(state.pegs))
    phase = "over" if pegs[side] == state.target else "scored"
    played = (*state.played, Played(state.word, state.language, winner, ending, state.round.slider))
    state = _change(replace(state, pegs=pegs, played=played), phase=phase, ending=ending)
    return Outcome(state, (*events, Event("peg", winner)))
