"""What every platform's package says about the app, and where the build works."""

import sys
from pathlib import Path

from parlour import __version__
from parlour.engine.text import Phrase, phrase
from parlour.ui.system import language
from parlour.words.languages import FALLBACK, languages

NAME = "Pixie Parlour"
COMMAND = "pixie-parlour"
APP_ID = "org.pixie_parlour.PixieParlour"
AUTHORS = "Pixie Parlour developers"
COPYRIGHT = f"{AUTHORS}, GPL-3.0-or-later"
VERSION = __version__
DESCRIPTION = phrase(
    "installer",
    "Feel the pixies' hats, slap the puzzle cards and guess the word. Children and grown-ups "
    "play together on one computer, in their own language.",
)

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
WORK = ROOT / "build" / sys.platform
FROZEN = WORK / "frozen" / (f"{NAME}.app" if sys.platform == "darwin" else COMMAND)
ICONS = WORK / "icons"
DIST = ROOT / "dist"


def in_every_language(text: Phrase) -> dict[str, str]:
    """By code. English is first, since installers fall back on their first language."""
    worded = {}
    for code in dict.fromkeys([FALLBACK, *sorted(languages())]):
        language.use(code)
        worded[code] = language.say(text)
    language.use(FALLBACK)
    return worded
