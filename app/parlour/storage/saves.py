"""Games in progress."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from parlour.engine.game import Game
from parlour.engine.match import Match
from parlour.engine.setup import Setup
from parlour.engine.text import phrase
from parlour.storage.backlog import Backlog, Notify
from parlour.storage.document import Document, numbers_in
from parlour.storage.writer import Writer

State = TypeVar("State")

GAME = phrase("storage", "the game", "in a list of what is not saved")


class Save(Struct, Generic[State], frozen=True):
    setup: Setup
    seed: int
    move: int
    elapsed_ms: int  # of the move's clock
    state: State


def people_of(setup: Setup) -> set[int | None]:
    """Their numbers in the family."""
    return {player.member for player in setup.players if not player.bot}


class Saves:
    """Each game's saves are a pile, `hats-1.json`, `hats-2.json` …, and the top one is played.

    So a game started from the command line covers the family's own and does not replace it.
    """

    def __init__(self, folder: Path, notify: Notify, backlog: Backlog | None = None) -> None:
        self._backlog = backlog or Backlog(notify)
        self._folder = folder
        self._notify = notify
        self._open: dict[str, Document[Save[Any]]] = {}
        self._writer = Writer()

    def has(self, game: Game) -> bool:
        return bool(self._numbers(game))

    def load(
        self, game: Game, suits: Callable[[Setup], bool] = lambda setup: True
    ) -> tuple[Match, int] | None:
        """The newest game that opens and suits, and the time on its clock."""
        self._open.pop(game.key, None)
        for document, save in self._newest_first(game):
            if suits(save.setup):
                self._open[game.key] = document
                return Match(game, save.setup, save.seed, save.state, save.move), save.elapsed_ms
        return None

    def is_begun(self, game: Game, suits: Callable[[Setup], bool]) -> bool:
        """Whether a move has been made in the game that `load` would give."""
        saves = (save for _, save in self._newest_first(game) if suits(save.setup))
        return next((save.move > 0 for save in saves), False)

    def setups(self, game: Game, most: int) -> list[Setup]:
        """Of the newest games that open, without any twice."""
        found: list[Setup] = []
        for number in reversed(self._numbers(game)):
            if len(found) < most and (save := self._document(game, number).read()):
                found += [save.setup] * all(one.players != save.setup.players for one in found)
        return found

    def begin(self, match: Match, replacing: bool = False) -> None:
        """Put a new game on the pile.

        If `replacing`, the same people's game goes. Otherwise the top one does, if never played.
        """
        game, people = match.game, people_of(match.setup)
        beneath = self.load(game, lambda setup: not replacing or people_of(setup) == people)
        old = self._open.get(game.key)
        # Past those that are about to be deleted too.
        taken = {*self._numbers(game), *numbers_in(self._folder, game.key)}
        self._open[game.key] = self._document(game, max(taken, default=0) + 1)
        self.store(match)
        if beneath and old and (replacing or beneath[0].move == 0):
            self._writer.add(old.delete)

    def store(self, match: Match, elapsed_ms: int = 0) -> None:
        """Keep the match as it stands. A finished one is taken off the pile."""
        document = self._open[match.game.key]
        # Never more than one write behind, so that a crash costs one move at most. This waits
        # only if the disk is slower than the players.
        self.flush()
        if match.result():
            self._writer.add(document.delete)
        else:
            save = Save(match.setup, match.seed, match.move, elapsed_ms, match.state)
            self._writer.add(lambda: document.write(save))

    def clear(self, game: Game) -> None:
        while self.load(game):
            self._open[game.key].delete()

    def flush(self) -> None:
        self._writer.flush()

    def _newest_first(self, game: Game) -> Iterator[tuple[Document[Save[Any]], Save[Any]]]:
        """Those that open. Each is read only when it is asked for."""
        for number in reversed(self._numbers(game)):
            document = self._document(game, number)
            if save := document.read():
                yield document, save

    def _numbers(self, game: Game) -> list[int]:
        self.flush()
        return sorted(numbers_in(self._folder, game.key, self._backlog))

    def _document(self, game: Game, number: int) -> Document[Save[Any]]:
        generic: Any = Save
        path = self._folder / f"{game.key}-{number}.json"
        kind = generic[game.rules.state_type]
        return Document(path, kind, self._notify, game.migrations, True, self._backlog, GAME)
