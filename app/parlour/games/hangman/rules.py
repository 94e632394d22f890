"""Hangman, rules G1 to G13."""

from functools import partial

from msgspec.structs import replace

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
from parlour.engine.text import ExplainedError, Phrase, phrase
from parlour.games.hangman import options
from parlour.games.hangman.state import (
    Action,
    Begin,
    Call,
    Declare,
    Ending,
    Hide,
    NextRound,
    Round,
    Rule,
    Spell,
    State,
    Tiles,
    View,
)
from parlour.words.alphabet import (
    LONGEST,
    SHORTEST,
    TOO_LONG,
    TOO_SHORT,
    Alphabet,
    UnplayableError,
)
from parlour.words.languages import languages

STEPS = 11

EMPTY_TEAM = phrase("hangman", "Each team needs at least one player.")
ONE_LETTER = phrase("hangman", "Call one letter at a time.")
ALREADY_CALLED = phrase("hangman", "{letter} has been called already. That costs nothing.")
ALREADY_TRIED = phrase("hangman", "{word} has been tried already. That costs nothing.")


class HangmanRules:
    state_type = State

    def start(self, setup: Setup, seed: int) -> State:
        count = len(setup.players)
        sides = [
            options.TEAM.read(player.options, seat) if count > 2 else seat
            for seat, player in enumerate(setup.players)
        ]
        order = [(setup.first + offset) % count for offset in range(count)]
        teams = tuple(tuple(seat for seat in order if sides[seat] == side) for side in (0, 1))
        if not all(teams):
            raise ExplainedError(EMPTY_TEAM)
        return State(
            language=str(options.LANGUAGE.read(setup.options)),
            target=int(options.ROUNDS.read(setup.options)),
            steps=STEPS,
            teams=teams,
            pegs=(0, 0),
            round=_round(teams, 1, side_of(teams, setup.first)),
        )

    def apply(self, state: State, action: Action) -> Outcome[State]:
        now = state.round
        if isinstance(action, Rule):
            require(now.phase == "spelling")
            return _score(state, "hanged" if action.spelled_right else "misspelled")
        if isinstance(action, NextRound):
            require(now.phase == "scored")
            following = _round(state.teams, now.number + 1, side_of(state.teams, now.guesser))
            return Outcome(replace(state, round=following, word=()), (Event("new_round"),))
        require(action.seat == self.in_charge(state), NOT_YOUR_TURN)
        if isinstance(action, Begin):
            require(now.phase == "look_away")
            return Outcome(_change(state, phase="setting"))
        require(now.phase == ("setting" if isinstance(action, Spell | Hide) else "guessing"))
        match action:
            case Spell(seat, text):
                tiles = _tiles(state, text)
                require(len(tiles) <= LONGEST, TOO_LONG)
                return Outcome(replace(state, word=tiles), (Event("spelled", seat),))
            case Hide(seat):
                require(len(state.word) >= SHORTEST, TOO_SHORT)
                return Outcome(_change(state, phase="guessing"), (Event("hidden", seat),))
            case Call(_, letter):
                return _call(state, _tiles(state, letter))
            case Declare(_, text):
                return _declare(state, _tiles(state, text))

    def view(self, state: State, viewer: int | None) -> View:
        now = state.round
        rack: tuple[str | None, ...] = state.word
        if viewer != now.setter and now.phase == "setting":
            rack = ()
        elif viewer != now.setter and now.phase == "guessing":
            call = _alphabet(state).call
            rack = tuple(tile if call(tile) in now.hits else None for tile in state.word)
        return View(state.language, state.target, state.steps, state.teams, state.pegs, now, rack)

    def choices(self, state: State, seat: int) -> list[Action | AnyWord[Action]]:
        now, letters = state.round, tuple(_alphabet(state).letters)
        match now.phase:
            case "look_away" if seat == now.setter:
                return [Begin(seat)]
            case "setting" if seat == now.setter:
                spell: AnyWord[Action] = AnyWord(letters, 0, LONGEST, partial(Spell, seat))
                return [spell, Hide(seat)] if len(state.word) >= SHORTEST else [spell]
            case "guessing" if seat == now.guesser:
                calls = [Call(seat, one) for one in letters if one not in now.hits + now.misses]
                length = len(state.word)
                return [*calls, AnyWord(letters, length, length, partial(Declare, seat))]
            case "spelling":
                return [Rule(seat, True), Rule(seat, False)]
            case "scored":
                return [NextRound(seat)]
        return []

    def in_charge(self, state: State) -> int | None:
        now = state.round
        return now.setter if now.phase in ("look_away", "setting") else now.guesser

    def deadline(self, state: State) -> Due[Action] | None:
        return None

    def result(self, state: State) -> Result | None:
        if state.round.phase != "over":
            return None
        sides = [side_of(state.teams, seat) for seat in range(sum(map(len, state.teams)))]
        # Places go by side, so a team that loses is second, however many beat it.
        places = tuple(1 if state.pegs[side] == state.target else 2 for side in sides)
        return Result(tuple(state.pegs[side] for side in sides), places, state.round.number)


def word_length(count: int) -> Phrase:
    return phrase("hangman", "The word has %n letter(s).", "", count)


def side_of(teams: tuple[tuple[int, ...], ...], seat: int) -> int:
    return next(side for side, team in enumerate(teams) if seat in team)


def _round(teams: tuple[tuple[int, ...], ...], number: int, setting_side: int) -> Round:
    setters, guessers = teams[setting_side], teams[1 - setting_side]
    lap = (number - 1) // 2
    return Round(number, setters[lap % len(setters)], guessers[lap % len(guessers)])


def _alphabet(state: State) -> Alphabet:
    return languages()[state.language].alphabet


def _tiles(state: State, text: str) -> Tiles:
    try:
        return _alphabet(state).tiles(text)
    except UnplayableError as error:
        raise IllegalMoveError(error.reason) from None


def _change(state: State, **changes: object) -> State:
    return replace(state, round=replace(state.round, **changes))


def _call(state: State, tiles: Tiles) -> Outcome[State]:
    require(len(tiles) == 1, ONE_LETTER)
    now, wanted = state.round, _alphabet(state).calls(state.word)
    letter = _alphabet(state).call(tiles[0])
    require(letter not in now.hits + now.misses, ALREADY_CALLED.fill(letter=letter))
    if letter not in wanted:
        return _go_on(
            _change(state, misses=now.misses + letter), Event("miss", now.guesser, letter)
        )
    state, hit = _change(state, hits=now.hits + letter), Event("hit", now.guesser, letter)
    if set(wanted) <= set(state.round.hits):
        return _score(state, "guessed", hit)
    return _go_on(state, hit)


def _declare(state: State, tiles: Tiles) -> Outcome[State]:
    now, calls, length = state.round, _alphabet(state).calls, len(state.word)
    require(len(tiles) == length, word_length(length))
    if calls(tiles) == calls(state.word):
        return _score(state, "guessed")
    word = "".join(tiles)
    require(calls(tiles) not in map(calls, now.wrong_words), ALREADY_TRIED.fill(word=word))
    state = _change(state, wrong_words=(*now.wrong_words, tiles))
    return _go_on(state, Event("wrong_word", now.guesser, word))


def _go_on(state: State, event: Event) -> Outcome[State]:
    now = state.round
    if now.slider >= state.steps:
        return Outcome(_change(state, phase="spelling"), (event,))
    team = state.teams[side_of(state.teams, now.guesser)]
    return Outcome(
        _change(state, guesser=team[(team.index(now.guesser) + 1) % len(team)]), (event,)
    )


def _score(state: State, ending: Ending, *events: Event) -> Outcome[State]:
    winner = state.round.setter if ending == "hanged" else state.round.guesser
    side = side_of(state.teams, winner)
    pegs = tuple(count + (index == side) for index, count in enumerate(state.pegs))
    phase = "over" if pegs[side] == state.target else "scored"
    state = _change(replace(state, pegs=pegs), phase=phase, ending=ending)
    return Outcome(state, (*events, Event("peg", winner)))
