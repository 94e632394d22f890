"""The command line. With no subcommand, it opens the window."""

import sys
from collections.abc import Sequence

from parlour.cli.loading import loading

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        with loading():
            from parlour.cli import quick_pyside

            quick_pyside.load()
            from parlour.cli.commands import run
        return run(words)
    except Exception as error:
        if not words:  # from an icon, and too broken even to translate
            from parlour.cli.alert import alert

            alert(f"Pixie Parlour cannot start ({type(error).__name__}: {error}).")
        raise
