"""One sitting: every word is met, and one that is missed comes back."""

from functools import partial

import msgspec
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.recap import Recap, one_each
from parlour.engine.rules import (
    NOT_NOW,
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
from parlour.games.hangman.logic.tiles import tiles_of
from parlour.games.hangman.rules import ALREADY_CALLED, ONE_LETTER
from parlour.games.hangman.spelling import marking, plan
from parlour.games.hangman.spelling.state import (
    Action,
    Answer,
    Call,
    Check,
    Cover,
    GoOn,
    Look,
    Phase,
    State,
    Task,
    View,
    Write,
)
from parlour.storage.progress import Step
from parlour.words.alphabet import (
    LONG_RACK,
    SIGNS,
    TOO_LONG_FOR_ANY,
    Alphabet,
    letters_of,
    plain,
)
from parlour.words.languages import languages

STEPS = 6  # misses that finish the picture
MOST_TRIES = 3  # so that a sitting ends, even on a bad day
_WORDS_BETWEEN = 3  # before a missed one comes back
_OPENINGS: dict[Step, Phase] = {"hangman": "calling", "cover": "look", "hear": "write"}

WRITE_FIRST = phrase("spelling", "Write the word first.")


class SpellingRules:
    state_type = State

    def start(self, setup: Setup, seed: int) -> State:
        tasks = msgspec.convert(setup.stock, tuple[Task, ...]) or plan.built_in(setup, Dice(seed))
        return _begin(State(plan.language_of(setup), tasks, len(tasks), "look"))

    def apply(self, state: State, action: Action) -> Outcome[State]:
        match action, state.phase:
            case Call(_, letter), "calling":
                return _call(state, tiles_of(state.language, letter, long=False))
            case Cover(), "look":
                return Outcome(replace(state, phase="write"), (Event("covered", 0),))
            case Look(), "write":
                task = replace(state.tasks[0], step="cover")
                return Outcome(_begin(replace(state, tasks=(task, *state.tasks[1:]))))
            case Write(_, text), "write":
                require(
                    len(tiles_of(state.language, text, long=True)) <= LONG_RACK, TOO_LONG_FOR_ANY
                )
                return Outcome(replace(state, written=plain(text).lstrip()), (Event("written", 0),))
            case Check(), "write":
                require(bool(state.written), WRITE_FIRST)
                word = state.tasks[0].word
                state = replace(state, written=marking.without_article(state.written, word))
                return _mark(state, marking.is_right(state.written, word.text, state.language))
            case GoOn(), "marked":
                return Outcome(_next(state))
        raise IllegalMoveError(NOT_NOW)

    def view(self, state: State, viewer: int | None) -> View:
        task, alphabet = state.tasks[0], _alphabet(state)
        word, wanted = plain(task.word.text), _wanted(state)
        rack: tuple[str | None, ...] = () if state.phase == "write" else tuple(word)
        if state.phase == "calling":
            calls = alphabet.calls(alphabet.tiles(word, long=True))
            rack = tuple(
                one if call in state.called + SIGNS else None
                for one, call in zip(word, calls, strict=True)
            )
        is_marked = state.phase in ("marked", "over")
        firsts = tuple(one.is_right for one in state.answers if not one.task.tries)
        return View(
            language=state.language,
            phase=state.phase,
            step=task.step,
            number=len(firsts) + (not is_marked),
            words=state.words,
            is_again=task.tries > 0,
            rack=rack,
            clue=task.word,
            hits="".join(one for one in state.called if one in wanted),
            misses="".join(one for one in state.called if one not in wanted),
            written=state.written,
            answer=state.answers[-1] if is_marked else None,
            firsts=firsts,
        )

    def choices(self, state: State, seat: int) -> list[Action | AnyWord[Action]]:
        letters = tuple(_alphabet(state).letters)
        write: AnyWord[Action] = AnyWord(letters, 0, LONG_RACK, partial(Write, seat))
        by_phase: dict[Phase, list[Action | AnyWord[Action]]] = {
            "calling": [Call(seat, one) for one in letters if one not in state.called],
            "look": [Cover(seat)],
            "write": [write, Look(seat), *[Check(seat)] * bool(state.written)],
            "marked": [GoOn(seat)],
        }
        return by_phase.get(state.phase, [])

    def in_charge(self, state: State) -> int | None:
        return 0

    def deadline(self, state: State) -> Due[Action] | None:
        return None

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        # Shared, since lists differ too much for a best.
        return Result((len(_got_right(state)),), (1,), len(state.answers), is_shared=True)


def recap(state: State) -> Recap:
    words, things = _got_right(state), list[Phrase]()
    # A word that was guessed has not been spelled.
    if all(one.is_right and one.task.step != "hangman" for one in state.answers):
        things.append(phrase("endings", "You got every word right the first time."))
    for one in state.answers:
        if one.is_right and one.task.tries:
            mended = phrase("endings", "You tried again, and got this word: {word}")
            things.append(mended.fill(word=word_in(state.language, one.task.word.text)))
    if words:
        longest = word_in(state.language, max(words, key=len))
        things.append(phrase("endings", "You worked out this word: {word}").fill(word=longest))
    shown = tuple(word_in(state.language, word) for word in words)
    return Recap(one_each([things]), (shown,), phrase("spelling", "That was the last word!"))


def _got_right(state: State) -> list[str]:
    return [one.task.word.text for one in state.answers if one.is_right]


def _alphabet(state: State) -> Alphabet:
    return languages()[state.language].alphabet


def _wanted(state: State) -> str:
    return _alphabet(state).calls(
        letters_of(tiles_of(state.language, state.tasks[0].word.text, long=True))
    )


def _begin(state: State) -> State:
    phase, wanted = _OPENINGS[state.tasks[0].step], _wanted(state)
    has_head_start = phase == "calling" and len(set(wanted)) > 2
    return replace(state, phase=phase, written="", called=wanted[0] * has_head_start)


def _call(state: State, tiles: tuple[str, ...]) -> Outcome[State]:
    require(len(tiles) == 1, ONE_LETTER)
    letter, wanted = _alphabet(state).call(tiles[0]), set(_wanted(state))
    require(letter not in state.called, ALREADY_CALLED.fill(letter=word_in(state.language, letter)))
    state = replace(state, called=state.called + letter)
    event = Event("hit" if letter in wanted else "miss", 0, letter)
    if wanted <= set(state.called) or len(set(state.called) - wanted) == STEPS:
        return _mark(state, letter in wanted, event)
    return Outcome(state, (event,))


def _mark(state: State, is_right: bool, *events: Event) -> Outcome[State]:
    answer = Answer(state.tasks[0], is_right, state.written.rstrip())
    state = replace(state, phase="marked", answers=(*state.answers, answer))
    return Outcome(state, (*events, Event("right" if is_right else "wrong", 0)))


def _next(state: State) -> State:
    task, *rest = state.tasks
    if not state.answers[-1].is_right and task.tries + 1 < MOST_TRIES:
        step: Step = "hangman" if task.step == "hangman" else "cover"
        rest.insert(_WORDS_BETWEEN, replace(task, step=step, tries=task.tries + 1))
    return _begin(replace(state, tasks=tuple(rest))) if rest else replace(state, phase="over")
