"""KVTML 1 and 2, the vocabulary files of KHangMan and Parley."""

from parlour.engine.text import phrase
from parlour.words.importing.formats.markup import parse, texts
from parlour.words.importing.sheet import MOST_COLUMNS, Sheet, check_length
from parlour.words.languages import first_known

BROKEN = phrase("import", "That KVTML file is damaged or cut off.")


def read(text: str, code: str) -> Sheet:
    root = parse(text.lstrip(), BROKEN)
    if entries := root.findall("e"):
        locales = [side.get("l", "") for side in entries[0] if side.tag in ("o", "t")]
        rows = [list(texts(entry, "o", "t")) for entry in entries]
    else:
        identifiers = root.findall("identifiers/identifier")[:MOST_COLUMNS]
        locales = [identifier.findtext("locale", "") for identifier in identifiers]
        numbers = [identifier.get("id") for identifier in identifiers] or ["0", "1"]
        entries, rows = root.findall("entries/entry"), []
        check_length(len(entries))
        for entry in entries:
            sides = {side.get("id"): side.findtext("text", "") for side in entry}
            comment = next(filter(None, texts(entry, "translation/comment")), "")
            rows.append([*(sides.get(number, "") for number in numbers), comment])
    check_length(len(rows))
    ours = (column for column, locale in enumerate(locales) if first_known([locale]) == code)
    return Sheet(rows, is_bare=True, word_column=next(ours, None))
