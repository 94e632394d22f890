"""What the commands share: errors of one line, the language, and lists of players."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.game import Game
from parlour.engine.setup import ANIMALS, LONGEST_NAME, Player, computer_friend
from parlour.engine.text import ExplainedError, phrase
from parlour.paths import default_data_dir
from parlour.storage.store import stored_language
from parlour.ui.system import language
from parlour.ui.system.language import say
from parlour.words.languages import first_known, languages


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: object) -> None:
        # An abbreviation would stop working as soon as another flag began the same way.
        super().__init__(allow_abbrev=False, **settings)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        reason = phrase("command line", "The command was not understood ({details}). Try --help.")
        raise ExplainedError(reason.fill(details=message))


def add_common(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    """These may stand before or after a subcommand."""
    known = ", ".join(sorted(languages()))
    parser.add_argument(
        "--lang",
        metavar="CODE",
        default=default,
        help=say(phrase("command help", "the language for this run: {known}").fill(known=known)),
    )
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        type=Path,
        default=default,
        help=say(phrase("command help", "holds all user data")),
    )


def data_dir(given: Path | None) -> Path:
    return given.expanduser().absolute() if given else default_data_dir()


def use_language(words: Sequence[str]) -> None:
    """Before anything else is read, so that every error is in the user's language."""
    language.use(language.of_the_system())
    parser = Parser(add_help=False)
    add_common(parser, None)
    early, _ = parser.parse_known_args(words)
    wishes = (early.lang, stored_language(data_dir(early.data_dir)))
    language.use(first_known(filter(None, wishes)) or language.current())


def language_code(given: str | None) -> str | None:
    if given is not None and not first_known([given]):
        reason = phrase("command line", "There is no language “{given}”. Choose from: {known}.")
        raise ExplainedError(reason.fill(given=given, known=", ".join(sorted(languages()))))
    return given and first_known([given])


def game_named(key: str) -> Game:
    if key not in GAMES:
        reason = phrase("command line", "There is no game “{given}”. Choose from: {known}.")
        raise ExplainedError(reason.fill(given=key, known=", ".join(GAMES)))
    return GAMES[key]


def players_named(names: str) -> tuple[Player, ...]:
    players: list[Player] = []
    for seat, entry in enumerate(names.split(",")):
        # Bytes that are not text could be neither shown nor saved.
        name = " ".join(entry.encode(errors="replace").decode().split())
        animal = ANIMALS[seat % len(ANIMALS)]
        if not 0 < len(name) <= LONGEST_NAME:
            reason = phrase("command line", "Each name in --players needs 1 to {most} characters.")
            raise ExplainedError(reason.fill(most=LONGEST_NAME))
        is_bot = name.startswith("bot:")
        player = computer_friend(name[4:]) if is_bot else Player(name, animal)
        # Two computer players of one level must still be told apart.
        is_taken = any(other.animal == player.animal for other in players)
        players.append(replace(player, animal=animal) if is_taken else player)
    return tuple(players)
