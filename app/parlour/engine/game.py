"""How a game describes itself, so that screens, storage and commands need not know which it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

from msgspec import Struct

from parlour.engine.recap import Recap
from parlour.engine.rules import Bot, Rules
from parlour.engine.setup import Option, Setup, Value
from parlour.engine.text import ExplainedError, Phrase, phrase

__all__ = ["Activity", "BoxLid", "Game", "Migration", "Notes", "RulePage", "later"]

T = TypeVar("T")

# Takes stored data from one format version to the next.
Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
# What a game remembers of one person from one playing to the next.
Notes: TypeAlias = dict[str, int]

BOT_NAMES = {
    "easy": phrase("setup", "Easy computer"),
    "medium": phrase("setup", "Medium computer"),
    "hard": phrase("setup", "Hard computer"),
}


class _Later(Struct):
    load: Callable[[], object]


def later(load: Callable[[], T]) -> T:
    """For a game's `rules` or `bots`: they are loaded when first wanted, which home never does."""
    return cast(T, _Later(load))


class BoxLid(Struct, frozen=True):
    art: str
    title_fill: str
    title_outline: str
    title_height: int = 82


class RulePage(Struct, frozen=True):
    art: str
    title: Phrase
    text: Phrase
    # If the picture is not a file: loads `draw(painter, art)`, which fills 520 by 400.
    load_painter: Callable[[], Callable[..., None]] | None = None
    unless: tuple[str, Value] | None = None  # left out while an option has this value


class Activity:
    """Whatever the family sets up, sits down to and gets places for: a game, or a game night.

    `Game` says what the fields mean.
    """

    key: str
    title: Phrase
    seats: range
    first_question: Phrase
    first_badge: Phrase
    score: Callable[[int], Phrase]
    score_art: str
    pages: tuple[RulePage, ...]
    options: tuple[Option, ...]
    seat_options: tuple[Option, ...]
    bots: Mapping[str, Bot[Any, Any]]
    first_moves_on: bool
    first_reads: bool
    helps_from: str
    first_unless: tuple[str, Value] | None
    practice: "Game | None"
    load_printer: Callable[[], Callable[..., None]] | None
    load_shelf: Callable[[], Any] | None
    load_ending: Callable[[], Any] | None
    keepsake: str

    def fewest(self, options: dict[str, Value]) -> int:
        """How many players it needs, with these options."""
        allows_one = any(option.read(options) == option.alone for option in self.options)
        return 1 if allows_one else self.seats[0]

    def lesson(self, setup: Setup) -> str:
        """Names the way of playing that a guided turn would teach. Empty for the usual one."""
        values = ((one.read(setup.options), one) for one in self.options if one.is_taught)
        return "".join(f"-{value}" for value, option in values if value != option.default)

    def check(self, setup: Setup) -> None:
        """Raises ExplainedError if these players cannot play this game."""
        if not self.fewest(setup.options) <= len(setup.players) <= self.seats[-1]:
            reason = phrase("setup", "{game} is for {fewest} to {most} players.")
            raise ExplainedError(
                reason.fill(game=self.title, fewest=self.seats[0], most=self.seats[-1])
            )
        for player in setup.players:
            if player.bot is None or player.bot in self.bots:
                continue
            if not self.bots:
                reason = phrase("setup", "{game} has no computer players.")
                raise ExplainedError(reason.fill(game=self.title))
            reason = phrase("setup", "There is no computer player “{level}”. Choose from: {known}.")
            raise ExplainedError(reason.fill(level=player.bot, known=", ".join(self.bots)))

    def rematch(self, setup: Setup) -> Setup:
        first = (setup.first + 1) % len(setup.players) if self.first_moves_on else setup.first
        return Setup(setup.players, first, setup.options)


@dataclass(frozen=True)
class Game(Activity):
    """One game, as the catalogue lists it."""

    key: str
    title: Phrase
    box: BoxLid
    rules: Rules[Any, Any, Any]
    seats: range
    first_question: Phrase  # asks for Setup.first
    first_badge: Phrase
    score: Callable[[int], Phrase]
    score_art: str
    pages: tuple[RulePage, ...]
    load_scene: Callable[[], Any]  # a kind of `ui.play.scene.TableScene`
    options: tuple[Option, ...] = ()
    seat_options: tuple[Option, ...] = ()
    bots: Mapping[str, Bot[Any, Any]] = field(default_factory=dict)
    first_moves_on: bool = True  # in a rematch; if not, the first is the youngest
    first_unless: tuple[str, Value] | None = None  # with this option, nobody is asked to be first
    night_options: Mapping[str, Value] = field(default_factory=dict)  # on a game night
    migrations: tuple[Migration, ...] = ()
    practice: "Game | None" = None  # a version for one, played for a personal best
    # Loads `print(path, options, seed, paper)`, which writes the game's cards as a PDF.
    load_printer: Callable[[], Callable[..., None]] | None = None
    # Loads a `ui.play.extension.SetupExtension`: material to which the family can add.
    load_shelf: Callable[[], Any] | None = None
    # For a word and its language: the misses that the best computer player needs.
    solve_word: Callable[[str, str], int] | None = None
    first_reads: bool = False  # the first turn is hard for a little one
    helps_from: str = ""  # the key of another game, whose helps hold in this one too
    # The options that make it short, medium or long, on a game night.
    night_lengths: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    recap: Callable[[Any], Recap] | None = None  # of its last state
    load_ending: Callable[[], Any] | None = None  # loads a `ui.play.ending.Ending`
    keepsake: str = ""  # what the first game of it brings to a player's village
    own_title: Phrase | None = None  # for a practice: its button on a player's own page
    offers_guide: bool = True  # the first time; not if its prompts say all that there is
    daily: "Game | None" = None  # a short set for one, offered on their own page
    # For a game for one: their notes after it, from its last state, their old notes and the day.
    # Its set-up's stock is then their notes, and those of the member named by its option "rival".
    keep_notes: Callable[[Any, Notes, int], Notes] | None = None
    # Loads `page(store, member, is_begun, play, leave)`, which shows those notes.
    load_page: Callable[[], Any] | None = None

    def __post_init__(self) -> None:
        own = vars(self)
        waiting = [name for name in ("rules", "bots") if isinstance(own[name], _Later)]
        own["_waiting"] = {name: own.pop(name).load for name in waiting}

    if not TYPE_CHECKING:  # or mypy would allow any name

        def __getattr__(self, name: str) -> object:
            if name not in vars(self).get("_waiting", ()):
                raise AttributeError(f"'Game' object has no attribute '{name}'")
            return vars(self).setdefault(name, self._waiting[name]())
