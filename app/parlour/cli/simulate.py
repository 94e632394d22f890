"""`simulate`: computer players only, and the tally as JSON."""

import argparse
from collections.abc import Callable

import msgspec

from parlour.cli.arguments import add_common, game_named, players_named
from parlour.engine.setup import Setup
from parlour.engine.simulation import simulate
from parlour.engine.text import ExplainedError, phrase
from parlour.ui.system.language import say

MOST_GAMES = 1_000_000


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "simulate",
        help=say(phrase("command help", "let computer players play, and print the tally as JSON")),
    )
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--players", metavar="BOTS", required=True, help="bot:hard,bot:easy")
    parser.add_argument("--games", metavar="N", type=int, default=100)
    parser.add_argument("--seed", metavar="S", type=int, default=argparse.SUPPRESS)
    add_common(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    game, setup = game_named(arguments.game), Setup(players_named(arguments.players))
    game.check(setup)
    if any(player.bot is None for player in setup.players):
        reason = phrase("command line", "simulate takes computer players only, such as bot:easy.")
        raise ExplainedError(reason)
    if not 1 <= arguments.games <= MOST_GAMES:
        reason = phrase("command line", "--games needs a number from 1 to {most}.")
        raise ExplainedError(reason.fill(most=MOST_GAMES))
    tally = simulate(game, setup, arguments.games, arguments.seed or 0)
    print(msgspec.json.format(msgspec.json.encode(tally), indent=0).decode())
    return 0
