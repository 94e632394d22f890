"""The words that the computer will set in one match."""

import re
from collections.abc import Collection, Sequence

from parlour.engine.dice import Dice
from parlour.engine.setup import Setup
from parlour.games.hangman import options
from parlour.games.hangman.logic.little_ones import suits
from parlour.words.alphabet import plain
from parlour.words.builtin import Word, builtin_words, every_word
from parlour.words.languages import languages

MOST_ROUNDS = 55  # six sides, all one peg short of ten
_SHORTEST_STEM = 3  # "a" begins too many other words
_LEVELS = {"easy": 1, "medium": 2, "hard": 3}


def builtin_pool(setup: Setup) -> list[Word]:
    theme = options.WORDS.read(setup.options)
    bot = next((player.bot for player in setup.players if player.bot), "")
    level = options.LEVEL.read(setup.options) or _LEVELS.get(bot, 1)
    is_long = options.RACK.read(setup.options) == "long"
    words = (every_word if is_long else builtin_words)(str(options.LANGUAGE.read(setup.options)))
    pool = [word for word in words if theme in (options.ALL_WORDS, word.theme)]
    pool = [word for word in pool if word.level == level]
    is_little = any(options.LITTLE.read(player.options) for player in setup.players)
    pictured = [word for word in pool if word.picture]
    if is_little and len(short := list(filter(suits, pictured))) > 5:
        pictured = short
    return pictured if options.CLUE.read(setup.options) == "picture" and len(pictured) > 5 else pool


def fill(
    pool: Sequence[Word], setup: Setup, dice: Dice, used: Collection[str] = ()
) -> tuple[Word, ...]:
    """None comes again before the whole pool has been used."""
    lower = languages()[str(options.LANGUAGE.read(setup.options))].alphabet.lower
    fresh = [word for word in pool if lower(plain(word.text)) not in used]
    bag = dice.sample(fresh, min(MOST_ROUNDS, len(fresh)))
    while len(bag) < MOST_ROUNDS:
        lap = dice.sample(pool, min(MOST_ROUNDS, len(pool)))
        bag += lap[::-1] if bag[-1:] == lap[:1] else lap
    clue = options.CLUE.read(setup.options)
    return tuple(_with_clue(word, str(clue)) for word in bag[:MOST_ROUNDS])


def _with_clue(word: Word, clue: str) -> Word:
    if clue == "none":
        return Word(word.text, article=word.article)
    if clue == "picture" and word.picture:
        return Word(word.text, picture=word.picture)
    is_heard = not (word.hint or word.theme)
    return Word(word.text, masked_hint(word), word.theme, article=word.article, is_heard=is_heard)


def masked_hint(word: Word) -> str:
    """A hint is often a sentence that has the word in it."""
    end = r"\b" * (len(word.text) < _SHORTEST_STEM)
    spelled = re.escape(plain(word.text)).replace("'", "['’]")
    return re.sub(
        rf"\b(?:{spelled}|{re.escape(word.text)}){end}", "…", word.hint, flags=re.IGNORECASE
    )
