"""What the voice says at a table: warm, brief, and briefer once it has been heard often."""

import random
import zlib
from collections.abc import Sequence

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase
from parlour.storage.store import Store
from parlour.ui.audio import narrator, voice

OFTEN = 4
PRAISE = (
    phrase("praise", "Well done!"),
    phrase("praise", "Wonderful!"),
    phrase("praise", "Hooray!"),
    phrase("praise", "You did it!"),
    phrase("praise", "That was clever!"),
    phrase("praise", "Brilliant!"),
)
_HEARD = "heard"  # among the settings' habits


class Commentary:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unused_praise: list[Phrase] = []
        self._last_praise: Phrase | None = None

    def praise(self) -> None:
        """None comes again until all have been said, and never twice running."""
        if not self._unused_praise:
            self._unused_praise = sorted(
                PRAISE, key=lambda one: (one != self._last_praise, random.random())
            )
        self._last_praise = self._unused_praise.pop()
        voice.speak(self._last_praise)

    def prompt(self, whole: Text, brief: Text, listeners: Sequence[Player], waits: bool) -> None:
        """Say it whole, unless every listener has often heard it. A screen reader gets it whole."""
        is_familiar = brief != whole and voice.is_on() and self._count(whole, listeners)
        narrator.tell_screen_reader(whole)
        speak = voice.speak_next if waits else voice.speak
        speak(brief if is_familiar else whole)

    def _count(self, text: Text, listeners: Sequence[Player]) -> bool:
        """Count one more hearing. True if there were enough already."""
        habits, line = self._store.settings.habits, zlib.crc32(_sources(text).encode())
        heard = habits.get(_HEARD, {})
        keys = [f"{player.member or player.animal}/{line:x}" for player in listeners]
        more = {key: count + 1 for key in keys if (count := _number(heard.get(key))) < OFTEN}
        if more:
            self._store.change_settings(habits=habits | {_HEARD: heard | more})
        return not more


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _sources(text: Text | int) -> str:
    """The same for one prompt, whoever it names."""
    if not isinstance(text, Phrase) or text.context == "animals":
        return ""
    return text.source + "".join(_sources(value) for _, value in text.values)
