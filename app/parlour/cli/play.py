"""Opening the window, at home or at a table."""

import argparse
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from parlour import systems
from parlour.catalog import GAMES
from parlour.cli.alert import alert
from parlour.cli.arguments import add_common, data_dir, game_named, players_named
from parlour.cli.loading import loading
from parlour.engine.setup import ANIMALS, Player, Setup, Value
from parlour.engine.text import ExplainedError, phrase
from parlour.ui.system import language
from parlour.ui.system.language import say

CANNOT_START = phrase(
    "command line", "Pixie Parlour cannot start ({cause}). Installing it again may help."
)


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
    if arguments.data_dir and os.path.isfile(folder):  # noqa: PTH113 (this one does not raise)
        reason = phrase("command line", "{path} is a file, and --data-dir needs a folder.")
        raise ExplainedError(reason.fill(path=str(folder)))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if systems.current is systems.LINUX and not any(map(os.environ.get, displays)):
        raise ExplainedError(phrase("command line", "There is no display to open the window on."))
    try:
        show_window = _prepare(folder, arguments, setup)
    except ExplainedError:
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        alert(say(CANNOT_START.fill(cause=cause)))
        raise ExplainedError(CANNOT_START.fill(cause=cause)) from error
    return show_window()


def _hear_qt(said: list[str], kind: QtMsgType, _context: object, message: str) -> None:
    print(message, file=sys.stderr)
    said.append(message)
    if kind == QtMsgType.QtFatalMsg:  # Qt aborts after this, as when a library of its is missing
        alert(say(CANNOT_START.fill(cause=said[0])), with_qt=False)


def _prepare(folder: Path, arguments: argparse.Namespace, setup: Setup | None) -> Callable[[], int]:
    """Returns what runs the app until it ends."""
    # Only now, so that subcommands and errors need none of the display's libraries.
    with loading():
        from PySide6.QtWidgets import QApplication

        handler = qInstallMessageHandler(partial(_hear_qt, []))
        application = QApplication(["pixie-parlour"])
        qInstallMessageHandler(handler)

        from parlour.ui.drawing import easel

        if systems.current is systems.LINUX:
            easel.list_fonts()

        from parlour.screens.shell.crash_report import catch_errors, window_at_home
        from parlour.screens.shell.single_instance import SingleInstance
        from parlour.screens.shell.window import NAME, Window

    application.setApplicationName(NAME)
    application.setDesktopFileName("pixie-parlour")
    instance = SingleInstance(folder)
    if not instance.claim():
        print(say(phrase("command line", "Pixie Parlour is open already.")), file=sys.stderr)
        return lambda: 0
    if setup:
        window = Window(folder, arguments.lang)
        window.start(GAMES[arguments.game], setup, arguments.seed, teach=False)
    else:
        window = window_at_home(folder, arguments.lang)
    window.show()
    catch_errors(window)
    # With no tidying up, which would write its stale games over the other copy's.
    instance.answer_with(window.come_forward, partial(os._exit, 0))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends it; every move is already saved

    def run_to_the_end() -> int:
        status = application.exec()
        instance.release()
        return status

    return run_to_the_end
