"""A list as text to edit, a line for each word, and back again with nothing changed."""

from collections.abc import Iterable

from parlour.storage.word_lists import WordList
from parlour.words.articles import with_article
from parlour.words.importing import plain
from parlour.words.importing.sheet import Sheet, check_length

_JOINT = " = "


def pairs_of(found: WordList) -> list[tuple[str, str]]:
    """Each word with its article, and its hint."""
    return [(with_article(one.article, one.text), one.hint) for one in found.entries]


def as_lines(entries: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{word}{_JOINT}{hint}\n" if hint else f"{word}\n" for word, hint in entries)


def from_lines(text: str) -> Sheet:
    """A hint is all that follows the first sign, whatever it holds. Other lines are as typed."""
    lines = text.splitlines()
    check_length(len(lines))
    rows: list[list[str]] = []
    for line in lines:
        word, joint, hint = line.partition(_JOINT)
        if joint or word.isalpha():
            rows.append([word, hint])
        elif (typed := plain.read(line)).is_flow:
            rows += ([cell] for row in typed.rows for cell in row)
        else:
            rows += typed.rows
    return Sheet(rows, is_bare=True, word_column=0)
