"""A game's own material that the family can add to, such as Hangman's word lists."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from parlour.engine.setup import Option, Setup, Value
from parlour.engine.text import Phrase, Text
from parlour.storage.store import Store
from parlour.ui.canvas.page import Overlay


class SetupContext(NamedTuple):
    """What an extension may ask of the set-up screen."""

    store: Store
    lay_over: Callable[[Overlay], None]
    tell: Callable[[Text], None]
    setup: Callable[[], Setup]
    play: Callable[[Setup], None]
    # Starts the game's practice with these options: for this member, or after asking who.
    practise: Callable[[dict[str, Value], int | None], None] = lambda options, member: None
    leave: Callable[[], None] = lambda: None  # once the family has closed what was opened


class SetupExtension(Protocol):
    @property
    def title(self) -> Phrase: ...

    def widen(self, option: Option, store: Store, setup: Setup) -> Option:
        """The option, with any settings that the family's material adds."""

    def stock_up(self, store: Store, setup: Setup, seed: int) -> Setup:
        """The set-up, with the stock that its match will need."""

    def open(self, desk: SetupContext, dropped: Path | None = None) -> None: ...
