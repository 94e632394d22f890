"""How the word lists present themselves to the set-up screen."""

from pathlib import Path

from msgspec.structs import replace

from parlour.engine.setup import Option, Setting, Setup
from parlour.engine.text import phrase
from parlour.games.hangman import options
from parlour.games.hangman.logic import stock
from parlour.storage.store import Store
from parlour.ui.play.extension import SetupContext

WORD_LISTS = phrase("lists", "Word lists")
_OFFERED = 2  # beside the themes; the others are chosen among the word lists


class WordListsExtension:
    title = WORD_LISTS

    def widen(self, option: Option, store: Store, setup: Setup) -> Option:
        if option is not options.WORDS:
            return option
        code, chosen = options.LANGUAGE.read(setup.options), setup.options.get(option.key)
        own = [
            Setting(stock.key_of(number), found.name, "list")
            for number, found in store.words.all().items()
            if found.language == code
        ]
        own.sort(key=lambda setting: setting.value != chosen)
        return replace(option, settings=(*own[:_OFFERED], *option.settings))

    def stock_up(self, store: Store, setup: Setup, seed: int) -> Setup:
        return stock.stock_up(store, setup, seed)

    def open(self, desk: SetupContext, dropped: Path | None = None) -> None:
        from parlour.games.hangman.lists.overview import Overview

        overview = Overview(desk, self.title)
        desk.lay_over(overview)
        if dropped:
            overview.dropped(dropped)
