"""`cards`: a printable deck."""

import argparse
from collections.abc import Callable
from pathlib import Path

from parlour.catalog import GAMES
from parlour.cli.arguments import add_common
from parlour.engine.dice import fresh_seed
from parlour.engine.text import phrase
from parlour.ui.system.language import say


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "cards",
        help=say(phrase("command help", "write a new Brain Race deck, with its answers, as a PDF")),
    )
    parser.add_argument("--out", metavar="FILE.pdf", type=Path, required=True)
    parser.add_argument("--level", choices=("easy", "medium", "hard", "expert"), default="medium")
    parser.add_argument(
        "--paper",
        choices=("a4", "letter"),
        help=say(phrase("command help", "by default, the country's own")),
    )
    parser.add_argument("--seed", metavar="N", type=int, default=argparse.SUPPRESS)
    add_common(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from parlour.ui.drawing.pdf import usual_paper
    from parlour.ui.system import offscreen

    _application = offscreen.application()
    load_printer = next(game.load_printer for game in GAMES.values() if game.load_printer)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    paper = arguments.paper or usual_paper()
    load_printer()(arguments.out.expanduser(), {"level": arguments.level}, seed, paper)
    return 0
