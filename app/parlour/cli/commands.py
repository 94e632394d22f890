"""Reading the arguments, and running what they ask for."""

import io
import os
import sys
from collections.abc import Sequence

from parlour import __version__
from parlour.catalog import SUMMARY
from parlour.cli import play
from parlour.cli.arguments import Parser, language_code, use_language
from parlour.engine.text import ExplainedError, phrase
from parlour.ui.system.language import say

_WINDOW_FLAGS = {"--game", "--players", "--seed", "--lang", "--data-dir"}


def _parser(words: Sequence[str]) -> Parser:
    parser = Parser(prog="pixie-parlour", description=say(SUMMARY))
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    play.add_arguments(parser)
    if _WINDOW_FLAGS.issuperset(words[::2]):
        return parser  # for a quick start

    from parlour.cli import cards, doctor, simulate
    from parlour.cli import say as say_command
    from parlour.cli import words as word_commands

    commands = parser.add_subparsers(
        title=say(phrase("command help", "commands")), metavar="[COMMAND]"
    )
    for command in (simulate, cards, word_commands, say_command, doctor):
        command.add_to(commands.add_parser)
    return parser


def run(words: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # whatever the locale
    if os.environ.get("LC_ALL") in ("C", "POSIX"):
        os.environ["LC_ALL"] = "C.UTF-8"  # Qt would do the same, with four lines of complaint
    try:
        use_language(words)
        arguments = _parser(words).parse_args(words)
        arguments.lang = language_code(arguments.lang)
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except ExplainedError as error:
        print("pixie-parlour:", *say(error.reason).split(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # As in `words list | head`. Python would otherwise complain as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
