"""`words`: Hangman's built-in words, its referee and its guesser, and importing a list."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from parlour.catalog import GAMES
from parlour.cli.arguments import add_common, data_dir
from parlour.cli.loading import loading
from parlour.engine.text import ExplainedError, Phrase, Text, phrase
from parlour.storage.word_lists import WordLists
from parlour.ui.system import language
from parlour.ui.system.language import say
from parlour.words.builtin import builtin_words, every_word
from parlour.words.dictionary import has_hunspell
from parlour.words.languages import languages
from parlour.words.referee import NO_HUNSPELL, referee


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    words = add_parser(
        "words", help=say(phrase("command help", "list, check, solve or import Hangman words"))
    )
    add_common(words)
    commands = words.add_subparsers(
        title=say(phrase("command help", "commands")), metavar="COMMAND", required=True
    )
    for name, run, summary in (
        ("list", _list, phrase("command help", "print the built-in words")),
        (
            "check",
            _check,
            phrase("command help", "for each line of stdin: ok, unknown or unplayable"),
        ),
        (
            "solve",
            _solve,
            phrase(
                "command help", "for each word of stdin: the misses that the hard guesser needs"
            ),
        ),
        (
            "suggest",
            _suggest,
            phrase("command help", "for each line of stdin: the words that may have been meant"),
        ),
        (
            "import",
            _import,
            phrase(
                "command help", "add a list from a text, Word, PDF, spreadsheet or flashcard file"
            ),
        ),
    ):
        parser = commands.add_parser(name, help=say(summary), description=say(summary))
        parser.set_defaults(run=run)
        add_common(parser)
        if run in (_list, _check, _solve):
            long = phrase("command help", "for the long rack, with spaces, hyphens and apostrophes")
            parser.add_argument("--long", action="store_true", help=say(long))
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument(
        "--column",
        metavar="N",
        type=int,
        help=say(phrase("command help", "from 1; 0 takes every column")),
    )
    parser.add_argument(
        "--split",
        action="store_true",
        help=say(phrase("command help", "keep a list for each week")),
    )
    parser.add_argument(
        "--dry-run",
        action="store_true",
        help=say(phrase("command help", "print the words, and keep nothing")),
    )


def _lines() -> Iterator[str]:
    from parlour.words.importing.decoding import decode

    text = decode(sys.stdin.buffer.read(), languages()[language.current()])
    return filter(None, map(str.strip, text.splitlines()))


def _list(arguments: argparse.Namespace) -> int:
    words = (every_word if arguments.long else builtin_words)(language.current())
    print(*(word.text for word in words), sep="\n")
    return 0


def _check(arguments: argparse.Namespace) -> int:
    code = language.current()
    accepted = WordLists(data_dir(arguments.data_dir), _warn).accepted(code)
    _say_if_without_hunspell()
    for word in _lines():
        if not languages()[code].alphabet.is_playable(word, arguments.long):
            print(word, "unplayable", sep="\t")
        else:
            print(word, "ok" if referee(code).knows(word, accepted) else "unknown", sep="\t")
    return 0


def _solve(arguments: argparse.Namespace) -> int:
    code = language.current()
    solve = next(game.solve_word for game in GAMES.values() if game.solve_word)
    for word in _lines():
        is_playable = languages()[code].alphabet.is_playable(word, arguments.long)
        print(word, solve(word, code) if is_playable else "unplayable", sep="\t")
    return 0


def _suggest(arguments: argparse.Namespace) -> int:
    code, lists = language.current(), WordLists(data_dir(arguments.data_dir), _warn)
    accepted, listed = lists.accepted(code), lists.recent_words(code)
    _say_if_without_hunspell()
    for word in _lines():
        is_playable = languages()[code].alphabet.is_playable(word, long=True)
        others = referee(code).advise(word, accepted, listed).suggestions if is_playable else ()
        print(word, *others, sep="\t")
    return 0


def _import(arguments: argparse.Namespace) -> int:
    from parlour.games.hangman.logic.editing import lists_from
    from parlour.words.importing import files, picking
    from parlour.words.importing.pieces import ROLES

    code, path = language.current(), arguments.file.expanduser()
    sheets = files.read_file(path, code)
    with loading():
        found = picking.pick(sheets, code, referee(code).knows, arguments.column, _show_progress)
    _show_progress(1)
    if found.taken and not arguments.dry_run:
        lists = WordLists(data_dir(arguments.data_dir), _fail)
        name = path.stem.encode(errors="replace").decode()
        for one in lists_from(found, name, code, arguments.split):
            lists.keep(one)
    _say_if_without_hunspell()
    skipped = phrase("import", "Skipped “{entry}”: {reason}")
    _warn_of_each(skipped, "entry", found.skipped if found.taken else ())
    if not found.taken:
        raise ExplainedError(picking.NO_WORDS)
    pieces = (piece for row in found.rows for piece in row.pieces)
    doubts = [
        (one.text, ROLES[one.role]) for one in pieces if one.is_doubtful and one.role != "out"
    ]
    _warn_of_each(phrase("import", "Doubtful: “{entry}”, taken as this: {reason}"), "entry", doubts)
    unknown = phrase("import", "Kept, though the dictionary does not know it: {word}")
    _warn_of_each(unknown, "word", [(one.text, "") for one in found.taken if not one.known])
    for other in (other for other in found.sides if other != code):
        note = phrase("import", "Some words are in {language}. For those, use --lang {code}.")
        _warn(note.fill(language=languages()[other].name, code=other))
    if found.groups and not arguments.split:
        weeks = phrase("import", "With --split, each of these is a list of its own: {names}")
        _warn(weeks.fill(names=", ".join(filter(None, found.groups))))
    print(*(taken.text for taken in found.taken), sep="\n")
    return 0


def _show_progress(share: float) -> None:
    if sys.stderr.isatty() and share:
        print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


def _warn_of_each(words: Phrase, name: str, texts: Sequence[tuple[str, Text]]) -> None:
    """Each reason is worded only once, since there may be 50,000 lines."""
    mark = "\0"
    wordings = {
        reason: say(words.fill(**{name: mark, "reason": reason}))
        for reason in {one[1] for one in texts}
    }
    sys.stderr.write("".join(f"{wordings[reason].replace(mark, text)}\n" for text, reason in texts))


def _say_if_without_hunspell() -> None:
    if not has_hunspell():
        _warn(NO_HUNSPELL)


def _warn(notice: Phrase) -> None:
    print(say(notice), file=sys.stderr)


def _fail(notice: Phrase) -> None:
    raise ExplainedError(
        phrase("import", "The list cannot be saved in {folder} ({cause}).").fill(
            **dict(notice.values)
        )
    )
