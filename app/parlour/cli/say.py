"""`say`: write what the app would say to a WAV file."""

import argparse
import functools
from collections.abc import Callable
from pathlib import Path

from parlour.cli.arguments import add_common
from parlour.disk import export_file
from parlour.engine.text import ExplainedError, phrase
from parlour.ui.system import language
from parlour.ui.system.language import say

LONGEST = 2000  # characters

NOTHING = phrase("command line", "There is nothing to say: give some words.")
TOO_LONG = phrase("command line", "That is too long to say. The limit is {most} characters.")
NO_VOICE = phrase(
    "command line", "The app has no clip of that, and no other voice was found. Install espeak-ng."
)


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "say", help=say(phrase("command help", "write what the app would say as a WAV file"))
    )
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--out", metavar="FILE.wav", type=Path, required=True)
    add_common(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from parlour.speech import casting, programs
    from parlour.speech.samples import as_wav

    text, code = " ".join(arguments.text.split()), language.current()
    if not any(map(str.isalnum, text)):
        raise ExplainedError(NOTHING)
    if len(text) > LONGEST:
        raise ExplainedError(TOO_LONG.fill(most=LONGEST))
    voices: dict[str, Callable[[], bytes]] = {
        "clip": lambda: b"".join(map(casting.samples_of, casting.clips_for(text, code))),
        "system": functools.partial(programs.by_the_system, text, code),
        "espeak": functools.partial(programs.by_espeak, text, code),
    }
    for name, voice in voices.items():
        if samples := voice():
            export_file(arguments.out.expanduser(), as_wav(samples))
            print(name)
            return 0
    raise ExplainedError(NO_VOICE)
