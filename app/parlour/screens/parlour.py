"""What a screen may ask of the window."""

from collections.abc import Mapping
from typing import Protocol

from parlour.engine.game import Game
from parlour.engine.setup import Setup
from parlour.engine.text import Text
from parlour.storage.store import Store
from parlour.ui.page import Overlay


class Parlour(Protocol):
    store: Store

    @property
    def games(self) -> Mapping[str, Game]: ...

    def lay_over(self, overlay: Overlay) -> None: ...

    def go_home(self) -> None: ...

    def open_box(self, game: Game) -> None: ...

    def set_up(self, game: Game, replacing: bool = False) -> None: ...

    def start(
        self, game: Game, setup: Setup, seed: int | None = None, replacing: bool = False
    ) -> None: ...

    def resume(self, game: Game) -> None: ...

    def speak(self, code: str) -> None: ...

    def toggle_sound(self) -> None: ...

    def toggle_motion(self) -> None: ...

    def tell(self, text: Text) -> None: ...
