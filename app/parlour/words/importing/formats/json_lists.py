"""JSON, as flashcard programs export it: words, objects, pairs, or lists of those by name."""

import re
from collections.abc import Iterator

import msgspec

from parlour.engine.text import phrase
from parlour.words.importing.sheet import MOST_COLUMNS, ListError, Sheet, check_length

BROKEN = phrase("import", "That JSON file is damaged or cut off.")
# What comes with it when it is copied from a chat or a program.
_AROUND = re.compile(r"^[ \t]*(?:```|//).*", re.MULTILINE)

Line = tuple[list[str], bool]  # its cells, and whether they are names and not values


def read(text: str) -> Sheet | None:
    """None if it is not JSON."""
    text = _AROUND.sub("", text) if text.lstrip().startswith(("```", "//")) else text
    opening = "".join(text[:200].split())
    if not opening.startswith(('["', "[{", "[[", '{"')):
        return None
    try:
        lines = list(_lines(msgspec.json.decode(text)))
    except (msgspec.DecodeError, RecursionError):
        raise ListError(BROKEN) from None
    check_length(len(lines) - 1)
    titles = frozenset(number for number, (_, is_name) in enumerate(lines) if is_name)
    return Sheet([cells for cells, _ in lines], titles=titles)


def _lines(value: object) -> Iterator[Line]:
    if isinstance(value, dict):
        is_pairs = not any(isinstance(one, dict | list) for one in value.values())
        for name, inner in value.items():
            if isinstance(inner, dict | list):
                yield from [([], False), ([name], True), *_lines(inner)]
            else:
                yield [name, _text(inner)], not is_pairs
    elif isinstance(value, list) and value and all(map(_is_record, value)):
        names = list(dict.fromkeys(name for one in value for name in one))[:MOST_COLUMNS]
        yield names, True
        yield from (([_text(one.get(name)) for name in names], False) for one in value)
    elif isinstance(value, list):
        for one in value:
            is_row = isinstance(one, list) and not any(isinstance(x, dict | list) for x in one)
            yield from [(list(map(_text, one)), False)] if is_row else _lines(one)
    else:
        yield [_text(value)], False


def _is_record(value: object) -> bool:
    """A short list in it, such as its tags, is one cell. A long one is the words."""
    return isinstance(value, dict) and not any(
        isinstance(one, list) and (len(one) > 2 or any(isinstance(x, dict) for x in one))
        for one in value.values()
    )


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        return ", ".join(map(_text, value.values() if isinstance(value, dict) else value))
    return "" if value is None else str(value)
