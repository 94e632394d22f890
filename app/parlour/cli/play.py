"""Opening the window, at home or at a table."""

import argparse
import os
import signal
import sys

from parlour.catalog import GAMES
from parlour.cli.arguments import add_common, data_dir, game_named, players_named
from parlour.cli.loading import loading
from parlour.engine.setup import ANIMALS, Player, Setup, Value
from parlour.engine.text import ExplainedError, phrase
from parlour.ui.system import language
from parlour.ui.system.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser, None)
    parser.add_argument(
        "--game",
        help=say(
            phrase("command help", "go straight to a new game: {known}").fill(
                known=", ".join(GAMES)
            )
        ),
    )
    parser.add_argument(
        "--players",
        metavar="NAMES",
        help=say(phrase("command help", "for --game: Ana,Ben,bot:hard")),
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=int,
        help=say(phrase("command help", "for --game: the same deal each time")),
    )
    parser.set_defaults(run=run)


def _setup(arguments: argparse.Namespace) -> Setup | None:
    if arguments.game is None:
        if arguments.players is not None or arguments.seed is not None:
            raise ExplainedError(phrase("command line", "--players and --seed need --game."))
        return None
    game = game_named(arguments.game)
    players = tuple(Player("", animal) for animal in ANIMALS[: game.seats[0]])
    if arguments.players is not None:
        players = players_named(arguments.players)
    options: dict[str, Value] = {
        option.key: language.current() for option in game.options if option.follows_language
    }
    setup = Setup(players, options=options)
    game.check(setup)
    return setup


def run(arguments: argparse.Namespace) -> int:
    setup = _setup(arguments)
    folder = data_dir(arguments.data_dir)
    if os.path.isfile(folder):  # noqa: PTH113 (this one does not raise)
        reason = phrase("command line", "{path} is a file, and --data-dir needs a folder.")
        raise ExplainedError(reason.fill(path=str(folder)))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        raise ExplainedError(phrase("command line", "There is no display to open the window on."))

    # Only now, so that subcommands and errors need none of the display's libraries.
    with loading():
        from PySide6.QtWidgets import QApplication

        from parlour.screens.shell.crash_report import catch_errors
        from parlour.screens.shell.single_instance import SingleInstance
        from parlour.screens.shell.window import NAME, Window

    application = QApplication(["pixie-parlour"])
    application.setApplicationName(NAME)
    application.setDesktopFileName("pixie-parlour")
    only_copy = SingleInstance(folder)
    if not only_copy.claim():
        print(
            language.say(phrase("command line", "Pixie Parlour is open already.")), file=sys.stderr
        )
        return 0
    window = Window(folder, arguments.lang)
    if setup:
        window.start(GAMES[arguments.game], setup, arguments.seed, teach=False)
    else:
        window.go_home()
    window.show()
    catch_errors(window)
    only_copy.answer_with(window.come_forward)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it; every move is already saved
    status = application.exec()
    only_copy.release()
    return status
