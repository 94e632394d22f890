"""A list as text to edit, a line for each word, and back again with nothing changed."""

from collections.abc import Iterable

from parlour.storage.word_lists import LONGEST_LIST_NAME, Entry, WordList
from parlour.words.articles import with_article
from parlour.words.importing import cutting
from parlour.words.importing.formats import plain
from parlour.words.importing.picking import GROUP_MARK, Picking, Taken
from parlour.words.importing.sheet import Sheet, check_length
from parlour.words.languages import FALLBACK

_JOINT = " = "


def pairs_of(found: WordList) -> list[tuple[str, str]]:
    """Each word with its article, and its hint."""
    return [(with_article(one.article, one.text), one.hint) for one in found.entries]


def as_lines(entries: Iterable[tuple[str, str]]) -> str:
    return "".join(f"{word}{_JOINT}{hint}\n" if hint else f"{word}\n" for word, hint in entries)


def taken_as_lines(picking: Picking) -> str:
    """Each week under its name."""

    def pair(one: Taken) -> tuple[str, str]:
        return with_article(picking.articles.get(one.text, ""), one.text), one.hint

    groups = sorted((picking.groups or {"": picking.taken}).items(), key=lambda one: bool(one[0]))
    return "".join(
        f"{GROUP_MARK}{week}\n" * bool(week) + as_lines(map(pair, taken)) for week, taken in groups
    )


def from_lines(text: str, code: str = FALLBACK) -> Sheet:
    """A hint is all that follows the first sign, whatever it holds. Other lines are as typed."""
    lines = text.splitlines()
    check_length(len(lines))
    rows, titles = list[list[str]](), set[int]()
    for line in lines:
        if line.startswith(GROUP_MARK):
            titles.add(len(rows))
            rows.append([line])
            continue
        word, joint, hint = line.partition(_JOINT)
        if joint or word.isalpha():
            rows.append([word, hint])
            continue
        for row in cutting.cut(plain.read(line), code):
            texts = [piece.text for piece in row.pieces if piece.role == "word" or row.is_settled]
            rows += [[text] for text in texts] if row.shape == "flow" else [texts]
    return Sheet(rows, is_bare=True, word_column=0, titles=frozenset(titles))


def lists_from(picking: Picking, name: str, code: str, is_split: bool) -> list[WordList]:
    """In the order in which to keep them: the first week last, so that it is offered first."""
    groups = picking.groups if is_split and picking.groups else {"": picking.taken}
    return [
        WordList(
            ", ".join(filter(None, (week, name)))[:LONGEST_LIST_NAME],
            code,
            tuple(Entry(*one, picking.articles.get(one.text, "")) for one in taken),
        )
        for week, taken in reversed(groups.items())
    ]
