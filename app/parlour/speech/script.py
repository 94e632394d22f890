"""Cutting a line into the parts that are each one clip, one recording or one run of a voice."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from parlour.engine.text import Phrase, Text, Voiced

Wording = Callable[
    [Phrase, str], str
]  # its translation into a language, with the placeholders still in it

# The catalogue's contexts that only a grown-up meets. Every other one is spoken.
UNSPOKEN = {
    *("about", "command help", "command line", "files", "gate", "import", "installer", "lists"),
    *("helps", "photo", "print", "recording", "screen reader", "sound", "storage", "window"),
}
_PLACEHOLDER = re.compile(r"(%n|\{\w+\})")


class Part(NamedTuple):
    text: str
    language: str
    kind: Literal["line", "name", "word", "letter"] = "line"  # a line is the app's own wording
    recording: str = ""
    stand_in: str = ""

    @property
    def key(self) -> str:
        """What its clip is known by. Empty if it is only punctuation."""
        if self.kind == "letter":
            return f"letter {self.text.lower()}"
        words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", self.text).lower())
        return " ".join(words) + "?" * bool(words and self.text.rstrip().endswith("?"))


def parts_of(text: Text | int, language: str, wording: Wording) -> Iterator[Part]:
    if isinstance(text, int):
        yield Part(str(text), language)
    elif isinstance(text, Voiced) and text.stand_in:
        yield Part(str(text), language, "name", text.recording, wording(text.stand_in, language))
    elif isinstance(text, str):
        own = text.language if isinstance(text, Voiced) else None
        is_letter = len(text) == 1 and text.isalpha()
        yield Part(str(text), own or language, "letter" if is_letter else "word")
    elif isinstance(recording := dict(text.values).get("recording"), str):
        animal = wording(text, language)  # for a player whose name was recorded but not typed
        yield Part(animal, language, "name", recording, animal)
    elif text.languages:
        for code in text.languages:
            yield from parts_of(replace(text, languages=()), code, wording)
            yield Part(". ", code)
    elif text.context not in UNSPOKEN:
        values = {"%n": text.count} | {f"{{{name}}}": value for name, value in text.values}
        for piece in pieces_of(wording(text, language), text.count):
            if piece in values:
                yield from parts_of(values[piece], language, wording)
            else:
                yield Part(piece, language)


def pieces_of(template: str, count: int = -1) -> list[str]:
    """Its words and its placeholders. A count of one stays with its noun, with which it agrees."""
    return list(
        filter(None, _PLACEHOLDER.split(template.replace("%n", "1" if count == 1 else "%n")))
    )


def is_placeholder(piece: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(piece))
