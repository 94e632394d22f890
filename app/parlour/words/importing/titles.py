"""Which of the lines that stand alone are titles, or part of a message, and not words."""

import itertools
import re
from collections.abc import Iterator

from parlour.words.importing import knowledge
from parlour.words.importing.cells import MARKER, heading_key, may_have_capital, word_and_aside
from parlour.words.importing.pieces import LABEL, SENTENCE, TITLE, Row
from parlour.words.languages import FALLBACK, languages

_SAMPLE = 400  # rows, beyond which a list has no more titles that need guessing


def mark_titles(rows: list[Row], code: str) -> None:
    rows = rows[:_SAMPLE] if len(rows) > 2 * _SAMPLE else rows
    _mark_forms(rows)
    _mark_message(rows)
    _mark_stray_pairs(rows)
    for row in _lines(rows):
        if _says_so(row.pieces[0].text):
            row.leave_out(TITLE)
    for above, row in itertools.pairwise(rows):
        if row.shape == "line" and set(row.pieces[0].text) == {"="} and above.shape == "line":
            above.leave_out(TITLE)
    _mark_unnumbered(rows)
    _mark_beside_lists(rows)
    _mark_heads_of_groups(rows, code)
    _mark_last_lines(rows)


def _lines(rows: list[Row]) -> Iterator[Row]:
    return (row for row in rows if row.shape == "line" and not row.is_settled)


def _open(rows: list[Row]) -> list[Row]:
    return [row for row in rows if row.pieces and not row.is_settled]


def _text(row: Row) -> str:
    """Of its first word, without its number."""
    piece = next(
        (one for one in row.pieces if one.role == "word" and not one.text.isdecimal()),
        row.pieces[0],
    )
    return word_and_aside(piece.text)[0] or piece.text


def _is_numbered(row: Row) -> bool:
    return bool(MARKER.match(row.pieces[0].text)) or row.pieces[0].text.rstrip(".").isdecimal()


def _is_prose(row: Row) -> bool:
    return row.is_settled and row.pieces[0].reason == SENTENCE


def _says_so(text: str) -> bool:
    is_phrase = " " in text and may_have_capital(text) and not MARKER.match(text)
    return (
        text[0] == "#"
        or text[-1] == ":"
        or (is_phrase and knowledge.holds(text, knowledge.of_all().titles))
    )


def _mark_forms(rows: list[Row]) -> None:
    """Blanks for a name or a date, and "Look, say, cover, write"."""
    known = knowledge.of_all()
    for row in _open(rows):
        first, *others = (piece.text for piece in row.pieces)
        if not (others and may_have_capital(first)):
            continue
        has_blank = first.endswith(":") or any(
            re.search(r"__|\.{4}|……|:", text) for text in [*others[:1], first]
        )
        is_form = has_blank and knowledge.begins_with(first, known.form_labels)
        verbs = (
            heading_key(one.text) in known.instructions for one in row.pieces if one.role == "word"
        )
        if is_form or (row.shape == "flow" and all(verbs)):
            row.leave_out(LABEL)


def _mark_stray_pairs(rows: list[Row]) -> None:
    """Among many words with no hints, `This week's rule: …` is no word with a hint."""
    kept = _open(rows)
    pairs = [row for row in kept if row.is_paired]
    words = sum(len(row.pieces) for row in kept if not row.is_paired)
    for row in pairs if 2 * len(pairs) < words else ():
        if _text(row)[0].isupper() and " " in _text(row) and not _is_numbered(row):
            row.leave_out(TITLE, is_doubtful=True)


def _mark_last_lines(rows: list[Row]) -> None:
    known = knowledge.of_all()
    for row in _open(rows)[2:][-2:]:
        text = _text(row)
        is_phrase = row.shape == "line" and " " in text and may_have_capital(text)
        is_known = any(knowledge.begins_with(text, one) for one in (known.totals, known.farewells))
        if (
            is_phrase
            and not row.pieces[0].text[0].isdecimal()
            and (is_known or heading_key(text).split()[-1] in known.form_labels)
        ):
            row.leave_out(LABEL, is_doubtful=True)


def _mark_message(rows: list[Row]) -> None:
    """Its greeting, its farewell and the signature below that."""
    known, filled = knowledge.of_all(), [row for row in rows if row.pieces]
    texts = [" ".join(piece.text for piece in row.pieces) for row in filled]
    is_prose = list(map(_is_prose, filled))
    greetings = [
        number
        for number, text in enumerate(texts[:6])
        if may_have_capital(text)
        and knowledge.begins_with(text, known.greetings)
        and not filled[number].is_paired
        and len(filled[number].pieces) < 3
    ]
    greetings = (
        greetings[:1]
        if any(is_prose)
        or any(row.shape == "flow" for row in filled)
        or any(texts[n][-1] in ",،" for n in greetings)
        else []
    )
    if not (greetings or any(is_prose)):
        return
    for number in range(greetings[0] + 1 if greetings else 0):
        filled[number].leave_out(SENTENCE)
    for number in range(max(1, len(filled) - 6), len(filled)):
        row = filled[number]
        if (
            may_have_capital(texts[number])
            and len(row.pieces) < 3
            and knowledge.begins_with(texts[number], known.farewells)
            and not row.is_paired
        ):
            for later in filled[number:]:
                first = later.pieces[0].text
                if not (first.isalpha() and first.islower() and len(set(first)) > 2):  # added since
                    later.leave_out(SENTENCE)
            break


def _mark_unnumbered(rows: list[Row]) -> None:
    """In a numbered list, a line that has no number and does not carry the list on."""
    kept = _open(rows)
    numbered = sum(map(_is_numbered, kept))
    if numbered > max(1, 0.5 * len(kept)):
        for row in _lines(rows):
            if not _is_numbered(row) and (
                _text(row)[0].isupper() or " " in _text(row) or row is kept[0]
            ):
                row.leave_out(TITLE, is_doubtful=" " not in _text(row))


def _mark_beside_lists(rows: list[Row]) -> None:
    """Where the words come with commas or in a table, a line with a capital names them."""
    lines, others = list(_lines(rows)), [row for row in _open(rows) if row.shape != "line"]
    if not others or len(lines) > sum(
        len(row.pieces) if row.shape == "flow" else 1 for row in others
    ):
        return
    is_small = 2 * sum(_text(row)[0].islower() for row in others) > len(others)
    for before, row, after in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        if (
            row.shape == "line"
            and not (row.is_settled or _is_numbered(row))
            and _text(row)[0].isupper()
        ):
            is_in_table = before and before.shape == "table" and not before.is_settled
            if is_small or not is_in_table or (after and after.shape == "flow"):
                row.leave_out(TITLE, is_doubtful=" " not in _text(row))


def _mark_heads_of_groups(rows: list[Row], code: str) -> None:
    runs = itertools.groupby(rows, lambda row: row.shape == "line" and not row.is_settled)
    groups = [list(run) for is_line, run in runs if is_line]
    lines = [row for group in groups for row in group]
    if len(lines) < 2:
        return
    is_small = sum(_text(row)[0].islower() for row in lines) >= 0.5 * len(lines)
    long = [group for group in groups if len(group) > 2]
    heads = [group[0] for group in long if _stands_out(group)]
    named = [row for row in lines if _text(row)[0].isupper() and _is_category(_text(row))]
    if len(heads) < 2 or 2 * len(heads) <= len(long):
        heads = []
    if len(long) > 1 and any(group[0] in named for group in long):
        heads = [group[0] for group in long if _text(group[0])[0].isupper()]
    if (
        (is_small or lines[0] in named)
        and 3 * len(named) <= len(lines)
        and (is_small or len(named) > 1)
    ):
        heads += named
    # A line by itself, above a group or below the last.
    if any(len(group) > 1 for group in groups):
        alone = [group[0] for group in groups if len(group) == 1 and _text(group[0])[0].isupper()]
        heads += [row for row in alone if row is lines[0] or is_small or len(alone) == len(long)]
    if is_small:
        pairs = itertools.pairwise(rows)
        heads += [
            row
            for row, after in pairs
            if row in lines and _text(row)[0].isupper() and _is_prose(after) and [row] in groups
        ]
    first = _text(lines[0])
    if _is_word_heading(first, code) or (
        is_small and " " in first and first[0].isupper() and len(lines) > 3
    ):
        heads.append(lines[0])
    for row in heads:
        row.leave_out(TITLE, is_doubtful=True)


def _stands_out(group: list[Row]) -> bool:
    first, *others = map(_text, group)
    is_shouted = first.isupper() and len(first) > 2 and not any(map(str.isupper, others))
    is_small = sum(text[0].islower() for text in others) > 0.7 * len(others)
    return is_shouted or (first[0].isupper() and is_small)


def _is_category(text: str) -> bool:
    return knowledge.holds(text, knowledge.of_all().categories) and len(text.split()) < 4


def _is_word_heading(text: str, code: str) -> bool:
    own, key = [languages()[one] for one in (code, FALLBACK)], heading_key(text)
    is_known = any(key in language.word_headings for language in own)
    is_title = key in knowledge.of_all().titles and not languages()[code].capital_nouns
    is_plain = is_known and knowledge.is_word_heading(text)
    return is_plain or (may_have_capital(text) and (is_known or is_title))
