"""The options that can be changed in the middle of a game. They hold from the next card on."""

from typing import cast

from msgspec.structs import replace

from parlour.engine.setup import Player, Setup
from parlour.games.puzzles import options
from parlour.games.puzzles.cards import PUZZLE_KINDS, Kind, Level
from parlour.games.puzzles.state import Seat, State

FOR_THE_TABLE = (
    options.LEVEL,
    options.OUT_LOUD,
    options.EVERYONE,
    options.DEALS_ITSELF,
    options.KINDS,
)
FOR_A_SEAT = (options.WAIT, options.OWN_LEVEL)


def level_of(setup: Setup) -> Level:
    return cast(Level, options.LEVEL.read(setup.options))


def kinds_of(setup: Setup) -> tuple[Kind, ...]:
    chosen = str(options.KINDS.read(setup.options)).split(",")
    return tuple(kind for kind in PUZZLE_KINDS if kind in chosen)


def follow(state: State, setup: Setup) -> State:
    return replace(
        state,
        level=level_of(setup),
        out_loud=bool(options.OUT_LOUD.read(setup.options)),
        everyone_answers=bool(options.EVERYONE.read(setup.options)),
        deals_itself=bool(options.DEALS_ITSELF.read(setup.options)),
        kinds=kinds_of(setup),
        seats=seats_following(state.seats, setup),
    )


def seats_following(seats: tuple[Seat, ...], setup: Setup) -> tuple[Seat, ...]:
    return tuple(map(_helped, seats, setup.players))


def _helped(seat: Seat, player: Player) -> Seat:
    wait = options.WAIT.read(player.options)
    return replace(
        seat,
        wait_ms=wait * 1000 if isinstance(wait, int) else seat.wait_ms,
        automatic=wait == "automatic",
        level=cast(Level, options.OWN_LEVEL.read(player.options)) or None,
    )
