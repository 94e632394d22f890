"""Text that is worded late, so that the language can change in the middle of a turn."""

from typing import Self, TypeAlias

from msgspec import Struct, structs

__all__ = ["ExplainedError", "Phrase", "Text", "Voiced", "listed", "phrase", "sentences", "word_in"]


class Phrase(Struct, frozen=True):
    """A catalogue entry and its values. `ui.system.language.say` turns it into words."""

    context: str
    source: str
    note: str = ""
    count: int = -1
    values: "tuple[tuple[str, Text | int], ...]" = ()
    languages: tuple[str, ...] = ()  # worded in each of these, a line apiece, and not the app's

    def fill(self, **values: "Text | int") -> Self:
        return structs.replace(self, values=tuple(values.items()))


class Voiced(str):
    """A name or a word that is shown as it is, with what a voice needs to know of it."""

    language: str | None = None  # if not the app's
    recording: str = ""  # its name among the family's recordings
    stand_in: Phrase | None = None  # what a recorded voice says in its place


def word_in(language: str, word: str) -> Voiced:
    """Mark a word, or a letter, as being of this language."""
    voiced = Voiced(word)
    voiced.language = language
    return voiced


# A plain string is shown as it is: a name, a word, a number.
Text: TypeAlias = Phrase | str


def phrase(context: str, source: str, note: str = "", count: int = -1) -> Phrase:
    """Mark a string for translation.

    lupdate reads these calls, so pass literals, and pass everything by position.
    """
    return Phrase(context, source, note, count)


def listed(*texts: Text) -> Phrase:
    """One after another, for reading aloud."""
    return _joined(", ", texts)


def sentences(*texts: Text) -> Phrase:
    """Whole sentences, one after another."""
    return _joined(" ", texts)


def _joined(between: str, texts: tuple[Text, ...]) -> Phrase:
    values = {f"_{number}": text for number, text in enumerate(filter(None, texts))}
    return Phrase("", between.join(f"{{{name}}}" for name in values)).fill(**values)


class ExplainedError(Exception):
    """Something was refused, with a reason that the user can read in their own language."""

    def __init__(self, reason: Phrase) -> None:
        # Without the values, which may be a name or a secret word.
        super().__init__(reason.source)
        self.reason = reason
