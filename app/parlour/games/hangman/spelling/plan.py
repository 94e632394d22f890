"""Which words a child meets in a sitting and at which step, and what their answers change."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import cast

import msgspec
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.setup import Player, Setup
from parlour.games.hangman import options as hangman_options
from parlour.games.hangman.logic import bag, stock
from parlour.games.hangman.spelling import options
from parlour.games.hangman.spelling.capitals import with_true_capitals
from parlour.games.hangman.spelling.state import Answer, Task
from parlour.storage.progress import Step, WordProgress
from parlour.storage.word_lists import WordList, WordLists
from parlour.words.builtin import Word, builtin_words, picture_for

MOST_WORDS = 30  # in one sitting; a longer list goes on in the next
MOST_CARRIED_OVER = 5  # missed words of earlier lists
_EARLIER_LISTS = 8
_BUILT_IN_WORDS = 8
_MOST_MISSPELLINGS = 4

CanHear = Callable[[str, str], bool]  # a word, and its language


def language_of(setup: Setup) -> str:
    return str(hangman_options.LANGUAGE.read(setup.options))


def list_for(lists: WordLists, member: int | None) -> int:
    """The newest that is not only a brother's or a sister's."""
    who = functools.cache(lists.progress.members_by_list)
    for number, found in lists.one_by_one():
        is_begun = member and lists.progress.of(number, member)
        if stock.has_words(found) and (is_begun or member in who().get(number, {member})):
            return number
    return options.BUILT_IN


def built_in(setup: Setup, dice: Dice) -> tuple[Task, ...]:
    """For a family with no list."""
    level = 3 if setup.players[0].age == "big" else 1
    step = _step(setup, None, can_hear=lambda: False)
    pool = [one for one in builtin_words(language_of(setup)) if one.level == level and one.picture]
    return tuple(Task(word, step) for word in dice.sample(pool, min(len(pool), _BUILT_IN_WORDS)))


def stock_up(lists: WordLists, setup: Setup, seed: int, today: int, can_hear: CanHear) -> Setup:
    member, chosen = setup.players[0].member or 0, setup.options.get(options.LIST.key)
    found = lists.find(chosen)
    is_there = found and stock.has_words(found)
    number = int(chosen or 0) if is_there or chosen == options.BUILT_IN else list_for(lists, member)
    if not (found := lists.find(number)):
        return setup
    code, dice = found.language, Dice(seed)
    met = dice.shuffled(_words(found, lists, number, member))
    missed = [one for one in met if one[1] and one[1].is_still_wrong]
    if setup.options.get(options.ONLY_MISSED) and missed:
        met = missed[:MOST_WORDS]
    else:
        met = dice.shuffled(sorted(met, key=lambda one: _urgency(one[1]))[:MOST_WORDS])
        here = {task.word.text for task, _ in met}
        earlier = (
            one
            for one in _still_missed(lists, number, code, member, today)
            if one[0].word.text not in here
        )
        met += itertools.islice(earlier, MOST_CARRIED_OVER)
    tasks = []
    for task, progress in met:
        word = _with_clue(task.word, code)
        can_hear_it = functools.partial(can_hear, word.text, code)
        step = _step(setup, progress, can_hear_it, bool(word.hint or word.picture))
        tasks.append(replace(task, word=word, step=step))
    chosen_options = setup.options | {options.LIST.key: number, hangman_options.LANGUAGE.key: code}
    return replace(setup, options=chosen_options, stock=msgspec.to_builtins(tuple(tasks)))


def note(lists: WordLists, player: Player, answer: Answer, today: int, can_hear: bool) -> None:
    task = answer.task
    if player.member and lists.find(task.list_number):
        before = lists.progress.of(task.list_number, player.member).get(task.entry)
        progress = after(before or WordProgress(task.step, today), answer, today, can_hear)
        lists.progress.keep(task.list_number, player.member, task.entry, progress)


def after(before: WordProgress, answer: Answer, today: int, can_hear: bool) -> WordProgress:
    """A word is known once it is written with no help, and not on a day when it was missed."""
    step = answer.task.step
    if not answer.is_right and step == "hangman":
        return replace(before, day=today)  # a bad guess is no misspelling
    if not answer.is_right:
        tries = dict.fromkeys(filter(None, (answer.written, *before.misspellings)))
        return WordProgress("cover", today, False, today, tuple(tries)[:_MOST_MISSPELLINGS])
    following: Step = "cover" if step == "hangman" and not before.is_known else "hear"
    is_unaided = step == "hear" or (step == "cover" and not can_hear)
    is_known = before.is_known or (is_unaided and before.missed_on != today)
    is_mended = bool(before.missed_on) and (before.is_mended or not answer.task.tries)
    return replace(before, step=following, day=today, is_known=is_known, is_mended=is_mended)


def _words(
    found: WordList, lists: WordLists, number: int, member: int
) -> list[tuple[Task, WordProgress | None]]:
    progress = lists.progress.of(number, member)
    words = stock.words_of(found)
    return [
        (Task(replace(word, text=text), "cover", number, word.text), progress.get(word.text))
        for word, text in zip(words, with_true_capitals(words, found.language), strict=True)
    ]


def _still_missed(
    lists: WordLists, number: int, code: str, member: int, today: int
) -> Iterator[tuple[Task, WordProgress | None]]:
    def is_due(progress: WordProgress | None) -> bool:
        return progress is not None and progress.is_missed and progress.day < today

    practised = lists.progress.lists_of(member) - {number}
    own = (pair for pair in lists.one_by_one(practised) if pair[1].language == code)
    for other, found in itertools.islice(own, _EARLIER_LISTS):
        if any(map(is_due, lists.progress.of(other, member).values())):
            yield from (one for one in _words(found, lists, other, member) if is_due(one[1]))


def _urgency(progress: WordProgress | None) -> tuple[int, int]:
    """Missed words first, then new ones, then whatever has waited longest."""
    if progress is None:
        return 1, 0
    return 0 if progress.is_missed else 2 + progress.is_known, progress.day


def _step(
    setup: Setup, progress: WordProgress | None, can_hear: Callable[[], bool], has_clue: bool = True
) -> Step:
    """Looking for a voice is slow, so `can_hear` is asked only where it decides."""
    step = options.STEP.read(setup.options)
    if step == options.STEP.default and progress:
        step = progress.step
    elif step == options.STEP.default:
        is_young = setup.players[0].age in ("little", "reader")
        step = "hangman" if is_young and (has_clue or can_hear()) else "cover"
    return "cover" if step == "hear" and not can_hear() else cast(Step, step)


def _with_clue(word: Word, code: str) -> Word:
    return replace(word, hint=bag.masked_hint(word), picture=picture_for(code, word.text))
