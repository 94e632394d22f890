"""`doctor`: is everything there, and does it work?"""

import argparse
from collections.abc import Callable

from parlour.cli.arguments import add_common
from parlour.engine.text import phrase
from parlour.ui.system.language import say


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "doctor",
        help=say(phrase("command help", "load every resource and draw each game off screen")),
    )
    add_common(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    """The report is for a bug tracker, and so is in English."""
    try:
        from parlour.screens.shell.diagnostics import run_checks
    except ImportError as error:
        print(f"FAILED  libraries: {error}")
        return 1
    is_well = True
    for name, passed, detail in run_checks():
        print("ok    " if passed else "FAILED", f" {name}: {detail}", flush=True)
        is_well &= passed
    return 0 if is_well else 1
