"""Before a list is saved: asking about each word that looks like a slip of the finger."""

import re
from collections.abc import Callable
from functools import partial

from parlour.games.hangman.lists.draft import Draft
from parlour.games.hangman.ui.setter.dialogs import KEEP_IT, ONE_OF_THESE
from parlour.ui.canvas.page import Page
from parlour.ui.drawing import theme
from parlour.ui.system import background
from parlour.ui.widgets.menu import Choice, Menu
from parlour.words.referee_process import RemoteReferee

MOST_SLIPS = 5  # any more are names, or another language


class Slips:
    """A child would learn a misspelled word as it stands. `changed` hears of each correction."""

    def __init__(self, page: Page, draft: Draft, changed: Callable[[], None]) -> None:
        self._page, self._draft, self._changed = page, draft, changed
        before = draft.desk.store.words.all().get(draft.number or 0)
        self._settled = {entry.text for entry in before.entries} if before else set()
        self._is_waiting = False

    def ask_then(self, save: Callable[[], None]) -> None:
        """Closing a question saves nothing."""
        code, taken = self._draft.code, self._draft.picking.taken
        words = [one.text for one in taken if not (one.known or one.text in self._settled)]
        if not 0 < len(words) <= MOST_SLIPS:
            save()
        elif not self._is_waiting:
            self._is_waiting = True
            background.run(
                self._page,
                lambda: RemoteReferee(code).advise(words[0]).suggestions,
                lambda others: self._page.when_on_top(partial(self._ask, words[0], others, save)),
                is_quick=True,
            )

    def _ask(self, word: str, others: tuple[str, ...], save: Callable[[], None]) -> None:
        def keep() -> None:
            self._settled.add(word)
            self.ask_then(save)

        self._is_waiting = False
        if not others:
            keep()
            return
        menu = Menu(word, len(others) + 1, ONE_OF_THESE, 48)
        for other in others:
            change = menu.closing(partial(self._change, word, other, save))
            menu.offer([Choice(other, "", change, theme.SUN)])
        menu.offer([Choice(KEEP_IT, "tick", menu.closing(keep))])
        self._draft.desk.lay_over(menu)

    def _change(self, word: str, other: str, save: Callable[[], None]) -> None:
        pieces = [piece for piece, words in self._draft.picking.words.items() if word in words]

        def change() -> None:
            for piece in pieces:
                text, found = re.subn(rf"\b{re.escape(word)}\b", lambda _: other, piece.text)
                # A word such as "accident(ally)" is not there as it stands.
                words = (other if one == word else one for one in self._draft.picking.words[piece])
                piece.text = text if found else "/".join(words)

        def go_on() -> None:
            self._changed()
            self.ask_then(save)

        self._settled.add(other)
        self._draft.correct(self._page, change, go_on)
