"""How the family's lists reach a sitting."""

import datetime

from msgspec.structs import replace

from parlour.engine.setup import Option, Setting, Setup
from parlour.engine.text import word_in
from parlour.games.hangman.lists.extension import WordListsExtension
from parlour.games.hangman.spelling import options, plan
from parlour.storage.store import Store
from parlour.ui.audio import voice

_OFFERED = 4  # the others are chosen among the word lists


def today() -> int:
    return datetime.datetime.now().astimezone().toordinal()


def can_hear(word: str, code: str) -> bool:
    return voice.is_wanted() and bool(voice.steps(word_in(code, word)))


class SpellingExtension(WordListsExtension):
    def widen(self, option: Option, store: Store, setup: Setup) -> Option:
        if option is not options.LIST:
            return option
        usual = plan.list_for(store.words, setup.players[0].member if setup.players else None)
        first = (setup.options.get(option.key), usual)
        lists = sorted(store.words.all().items(), key=lambda pair: pair[0] not in first)
        own = [Setting(number, found.name, "list") for number, found in lists[:_OFFERED]]
        return replace(option, settings=(*own, *option.settings), default=usual)

    def stock_up(self, store: Store, setup: Setup, seed: int) -> Setup:
        return plan.stock_up(store.words, setup, seed, today(), can_hear)
