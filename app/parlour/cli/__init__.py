"""The command line. With no subcommand, it opens the window."""

import sys
from collections.abc import Sequence

from parlour.cli.loading import loading


def main(argv: Sequence[str] | None = None) -> int:
    with loading():
        from parlour.cli.commands import run
    return run(sys.argv[1:] if argv is None else argv)
