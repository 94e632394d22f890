"""Asking about a word of a list that looks like a slip of the finger."""

import re
from collections.abc import Callable
from functools import partial

from parlour.engine.text import phrase
from parlour.games.hangman.lists.draft import Draft
from parlour.games.hangman.ui.setter.dialogs import KEEP_IT, ONE_OF_THESE
from parlour.ui.canvas.page import Page
from parlour.ui.drawing import theme
from parlour.ui.system import background
from parlour.ui.widgets.menu import Choice, Menu
from parlour.words.referee_process import RemoteReferee

LEAVE_IT_OUT = phrase("lists", "Leave it out", "a word, of a list")
MOST_SLIPS = 5  # any more are names, or another language


class Slips:
    """A child would learn a misspelled word as it stands. `changed` hears of each correction."""

    def __init__(self, page: Page, draft: Draft, changed: Callable[[], None]) -> None:
        self._page, self._draft, self._changed = page, draft, changed
        before = draft.desk.store.words.all().get(draft.number or 0)
        self._settled = {entry.text for entry in before.entries} if before else set()
        self._is_waiting = False

    def open_questions(self) -> list[str]:
        words = [one.text for one in self._draft.picking.taken if not one.known]
        words = [word for word in words if word not in self._settled]
        return words if len(words) <= MOST_SLIPS else []

    def ask_then(self, save: Callable[[], None]) -> None:
        """About each in turn. Closing a question saves nothing."""
        if words := self.open_questions():
            self.ask(words[0], partial(self.ask_then, save))
        else:
            save()

    def ask(
        self, word: str, then: Callable[[], None], leave_out: Callable[[], None] | None = None
    ) -> None:
        """With nothing to suggest, it is left out if that is on offer, or else kept."""

        def keep() -> None:
            self._settled.add(word)
            then()

        def show(others: tuple[str, ...]) -> None:
            self._is_waiting = False
            if not others:
                (leave_out or keep)()
                return
            menu = Menu(word, len(others) + 1 + bool(leave_out), ONE_OF_THESE, 48)
            for other in others:
                change = menu.closing(partial(self._change, word, other, then))
                menu.offer([Choice(other, "", change, theme.SUN)])
            menu.offer([Choice(KEEP_IT, "tick", menu.closing(keep))])
            if leave_out:
                menu.offer([Choice(LEAVE_IT_OUT, "cross", menu.closing(leave_out))])
            self._draft.desk.lay_over(menu)

        if not self._is_waiting:
            self._is_waiting, code = True, self._draft.code
            background.run(
                self._page,
                lambda: RemoteReferee(code).advise(word).suggestions,
                lambda others: self._page.when_on_top(partial(show, others)),
                is_quick=True,
            )

    def _change(self, word: str, other: str, then: Callable[[], None]) -> None:
        pieces = [one for one in self._draft.picking.words.items() if word in one[1]]

        def change() -> None:  # on another thread, by when the draft may have moved on
            for piece, taken in pieces:
                text, found = re.subn(rf"\b{re.escape(word)}\b", lambda _: other, piece.text)
                # A word such as "accident(ally)" is not there as it stands.
                words = (other if one == word else one for one in taken)
                piece.text = text if found else "/".join(words)

        def go_on() -> None:
            self._changed()
            then()

        self._settled.add(other)
        self._draft.correct(self._page, change, go_on)
