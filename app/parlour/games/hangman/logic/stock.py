"""Where the computer's words come from: the built-in ones, or one of the family's lists."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.setup import Setup, computer_friend
from parlour.games.hangman import options
from parlour.games.hangman.logic import bag
from parlour.storage.store import Store
from parlour.storage.word_lists import WordList
from parlour.words.alphabet import plain
from parlour.words.builtin import Word
from parlour.words.languages import languages

_MOST_PLAYERS = 6
_LISTS_TO_PICK_FROM = 3


def key_of(number: int) -> str:
    return f"list-{number}"


def words_of(found: WordList) -> list[Word]:
    return list(_playable(found))


def has_words(found: WordList) -> bool:
    return any(_playable(found))


def _playable(found: WordList) -> Iterator[Word]:
    """Less any that cannot be played, since the file may have been edited."""
    if found.language not in languages():
        return
    fits = languages()[found.language].alphabet.is_playable
    for one in found.entries:
        if fits(one.text, True):
            yield Word(one.text, one.hint, article=one.article)


def to_pick_from(store: Store, code: str) -> Iterator[Word]:
    """For a person who is setting: the words of the newest lists."""
    lists = [found for found in store.words.all().values() if found.language == code]
    return (word for found in lists[:_LISTS_TO_PICK_FROM] for word in _playable(found))


def _pool(store: Store, setup: Setup) -> tuple[str, list[Word]]:
    """With the name under which its used words are remembered."""
    code, chosen = str(options.LANGUAGE.read(setup.options)), setup.options.get(options.WORDS.key)
    own = store.words.all() if str(chosen).startswith("list-") else {}
    for number, found in own.items():
        if key_of(number) == chosen and found.language == code and (words := words_of(found)):
            return key_of(number), words
    return code, bag.builtin_pool(setup)


def stock_up(store: Store, setup: Setup, seed: int) -> Setup:
    if not any(player.bot for player in setup.players):
        return setup
    source, pool = _pool(store, setup)
    words = bag.fill(pool, setup, Dice(seed), set(store.words.memory.used.get(source, ())))
    return replace(setup, stock=msgspec.to_builtins(words))


def mark_used(store: Store, setup: Setup, word: str) -> None:
    source, pool = _pool(store, setup)
    lower = languages()[str(options.LANGUAGE.read(setup.options))].alphabet.lower
    store.words.mark_used(source, lower(word), [lower(plain(one.text)) for one in pool])


def to_practise(setup: Setup, number: int, word_list: WordList) -> Setup:
    """The set-up in which the computer sets this list's words."""
    players = list(setup.players)
    if not any(player.bot for player in players):
        # A seat that nobody has made their own goes to the computer.
        is_spare = len(players) > 1 and not (players[-1].name or players[-1].photo)
        if is_spare or len(players) == _MOST_PLAYERS:
            players.pop()
        players.append(computer_friend("easy"))
    chosen = {
        options.WORDS.key: key_of(number),
        options.LANGUAGE.key: word_list.language,
        options.HIDING.key: "computer",
    }
    setter = next(seat for seat, player in enumerate(players) if player.bot)
    return Setup(tuple(players), setter, setup.options | chosen)
