"""Everything that has a clip in a language: each part's key, and the text that is rendered."""

import tomllib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from parlour.games.hangman.example import EXAMPLE
from parlour.paths import CATALOGUES
from parlour.speech.script import UNSPOKEN, Part, is_placeholder, pieces_of
from parlour.words.builtin import every_word
from parlour.words.languages import languages

VOICES: dict[str, Any] = tomllib.loads(Path(__file__).with_name("voices.toml").read_text("utf-8"))
HIGHEST_NUMBER = 200  # the best score in practice


def templates(code: str) -> list[tuple[str, int]]:
    """Each spoken string of the catalogue, with a count for which it is used."""
    english = code == "en"
    found: list[tuple[str, int]] = []
    # English has a catalogue only for its plurals, so its other strings are another's sources.
    for name in ("de", "en") if english else (code,):
        for context in ElementTree.parse(CATALOGUES / f"{name}.ts").iter("context"):
            for message in (
                context.iter("message") if context.findtext("name") not in UNSPOKEN else ()
            ):
                if message.findtext("source") == EXAMPLE.source:  # it is only drawn
                    continue
                forms = [form.text or "" for form in message.iter("numerusform")]
                if not forms:
                    found.append((message.findtext("source" if english else "translation", ""), -1))
                elif name == code:
                    found += [(forms[0], 1), *((form, 2) for form in forms)]
    return found


def lines(code: str) -> dict[str, str]:
    voice = VOICES[code]
    pieces = [piece for template in templates(code) for piece in pieces_of(*template)]
    texts = [
        piece.strip().lstrip(",.:;!?” »“«–-").strip()
        for piece in pieces
        if not is_placeholder(piece)
    ]
    texts += [word.text for word in every_word(code)]
    texts.append(languages()[code].name)
    texts += map(str, range(HIGHEST_NUMBER + 1))
    found: dict[str, str] = {}
    for text in texts:
        found.setdefault(Part(text, code).key, text)
    for letter, _, name in (pair.partition("=") for pair in voice["letters"].split(", ")):
        found[Part(letter, code, "letter").key] = name
    found.pop("", None)
    return {key: voice.get("again", {}).get(key, text) for key, text in found.items()}
