"""Cutting a sheet into pieces. A line may be a list, a word with its hint, or a sentence."""

import itertools
import re
from collections.abc import Iterator

from parlour.engine.text import Phrase
from parlour.words.alphabet import LONG_RACK
from parlour.words.articles import is_article, split_article
from parlour.words.common import commonness
from parlour.words.importing import knowledge
from parlour.words.importing.cells import (
    MARKER,
    PAIR,
    heading_key,
    may_have_capital,
    tidy,
    word_and_aside,
)
from parlour.words.importing.pieces import LABEL, SENTENCE, TITLE, Piece, Row
from parlour.words.importing.sheet import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS, Sheet, check_length
from parlour.words.languages import languages

_BLANK = re.compile(r"_{2,}|\.{4,}|…{2,}|(?:\. ){4,}")
_COMMA = re.compile(r"\s*(?:[,;،؛|•]|(?<![lL])·|·(?![lL])|\s/\s)\s*(?![^(\[]{0,80}[)\]])")
_INLINE_NUMBER = re.compile(r"(?<=\s)(?=\d{1,3}[.)] ?[^\W\d])")
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?؟])\s+(?=[¿¡]?[^\W\da-zа-я])")
_PLAIN = re.compile(
    r"(?P<word>(?:\d+[.)] |[•*-] )?[^\W\d_]{1,24}(?P<second> [a-z]{2,16})?)(?: = (?P<hint>\S.*))?"
)
_LONGEST_ITEM = 4  # words
_GRAMMAR = 57  # in tenths of the Zipf scale: commoner words hold a phrase together
_SAMPLE = 300


def cut(sheet: Sheet, code: str) -> list[Row]:
    long = (cell for row in sheet.rows for cell in row if len(cell) > MOST_ROWS)
    check_length(max((cell.count(sign) for cell in long for sign in ",; /"), default=0) - 1)
    cells = [
        [(column, cell) for column, cell in enumerate(row) if cell and not cell.isspace()]
        for row in sheet.rows
    ]
    alone = [row[0][1].strip()[:LONGEST_CELL] for row in cells[:_SAMPLE] if len(row) == 1]
    is_in_columns = 2 * len(alone) < sum(map(bool, cells[:_SAMPLE]))
    cutter, rows = _Cutter(code, alone, is_in_columns), list[Row]()
    is_headed, beyond = False, list(sheet.left_out)
    for number, row in enumerate(cells):
        pieces = [Piece(_kept(cell), column) for column, cell in row]
        is_alone = len(row) == 1
        if row and row[-1][0] >= MOST_COLUMNS and len(row) > 1 and not sheet.is_flow:
            beyond += [one.text for one in pieces if one.column >= MOST_COLUMNS]
            pieces = [one for one in pieces if one.column < MOST_COLUMNS] or pieces[:1]
        if number in sheet.titles:
            rows.append(Row("line" if is_alone else "table", pieces))
            rows[-1].leave_out(TITLE)
        elif not row:
            rows.append(Row("gap", []))
        elif not sheet.is_bare and len(row) > 1 and all("\n" in piece.text for piece in pieces):
            rows += _side_by_side(pieces, cutter)
        elif sheet.is_bare or not is_alone:
            is_headed = is_headed or (
                number < 3 and all(knowledge.is_heading(one.text) for one in pieces)
            )
            rows.append(Row("flow" if sheet.is_flow else "table", pieces, sheet.is_paired))
        elif is_headed and "\n" not in row[0][1] and _fits(pieces[0].text):
            rows.append(Row("line", pieces))
        else:
            rows += (
                one for line in row[0][1].splitlines() for one in cutter.rows_of(line, row[0][0])
            )
    check_length(sum(len(row.pieces) for row in rows if row.shape == "flow") - 1)
    if beyond:
        rows.append(Row("flow", [Piece(tidy(text)) for text in beyond]))
        rows[-1].leave_out(LABEL)
    return rows


def _side_by_side(cells: list[Piece], cutter: "_Cutter") -> Iterator[Row]:
    """Cells of several lines each: the columns of a table, or else the boxes of a newsletter."""
    lines = [cell.text.splitlines() for cell in cells]
    if len(set(map(len, lines))) == 1 and all(map(_fits, lines[0])):
        for texts in zip(*lines, strict=True):
            yield Row(
                "table", [Piece(text, cell.column) for text, cell in zip(texts, cells, strict=True)]
            )
        return
    for box in lines:
        yield from (row for line in box for row in cutter.rows_of(line, 0))
        yield Row("gap", [])


def _kept(cell: str) -> str:
    """With its lines, which may each be a word."""
    return (
        "\n".join(filter(None, map(tidy, cell.splitlines())))
        if "\n" in cell or "\r" in cell
        else tidy(cell)
    )


def _fits(text: str) -> bool:
    word = word_and_aside(text)[0]
    return len(word.split()) <= _LONGEST_ITEM + 1 and len(word) <= LONG_RACK + 5


def _size(item: str) -> int:
    """In words, less an article of any language, since the wrong one may have been chosen."""
    text = word_and_aside(item)[0]
    codes = languages() if " " in text else ()
    return min(
        (len(split_article(text, code)[1].split()) for code in codes), default=int(bool(text))
    )


class _Cutter:
    """It knows the other lines, since `ice cream` and `well-known` depend on their company."""

    def __init__(self, code: str, lines: list[str], is_in_columns: bool) -> None:
        self._code, self._is_in_columns = code, is_in_columns
        self._conjunctions = knowledge.of_language(code).conjunctions
        bare = [MARKER.sub("", line) for line in lines]
        self._joint = next((joint for joint in ":-" if self._is_joint(joint, bare)), "")
        plain = [
            line.split() for line in bare if re.fullmatch(r"[^\W\d]+(?:[ '’-][^\W\d]+)*", line)
        ]
        several = [words for words in plain if len(words) > 2]
        self._is_spaced = 2 * len(several) > len(plain) and self._are_unrelated(several)

    def rows_of(self, line: str, column: int) -> Iterator[Row]:
        # The commonest lines are told at a glance, since there may be 50,000.
        if (plain := _PLAIN.fullmatch(line)) and not (plain["second"] and self._is_spaced):
            pieces = [Piece(tidy(plain["word"]), column)]
            pieces += [Piece(tidy(plain["hint"]), column + 1)] if plain["hint"] else []
            yield Row("table" if plain["hint"] else "line", pieces, bool(plain["hint"]))
            return
        line = " ".join(line.split())
        is_prose = (
            not PAIR.search(MARKER.sub("", line)[: LONG_RACK + 4].replace(": ", " "))
            and len(line.split()) > 7
        )
        parts = _SENTENCE_END.split(line) if is_prose and not self._is_pair(line) else [line]
        yield from (self._row(part, column) if part else Row("gap", []) for part in parts)

    def _row(self, line: str, column: int) -> Row:
        bare = MARKER.sub("", line)
        label, colon, rest = re.split(r"(: | [-–—] |$)", bare, maxsplit=1)
        is_period = knowledge.is_period(label)
        is_labelled = ":" in colon or is_period
        is_announced = is_period or knowledge.holds(label, knowledge.of_all().titles)
        if self._is_form(bare):
            return _left_out(line, column, LABEL)
        if (
            is_labelled
            and not PAIR.search(label)
            and (items := self._items(rest, is_period and self._is_spread(rest), is_announced))
        ):
            return Row(
                "flow", [Piece(tidy(label + colon), 0, "out", TITLE), *self._pieces(items, 1)]
            )
        if (
            len(numbered := _INLINE_NUMBER.split(line)) > 1
            and bare != line
            and all(map(_fits, numbered))
        ):
            return Row("flow", self._pieces(numbered))
        is_title = line.startswith("# ") or (line.endswith(":") and not self._joint)
        if is_title or is_period:
            return _left_out(line, column, TITLE)
        if self._is_pair(line):
            word, hint = self._halves(line)
            return Row("table", [Piece(tidy(word), column), Piece(tidy(hint), column + 1)], True)
        if items := self._items(bare, self._is_spaced):
            return Row(
                "flow", self._pieces(items, is_cut=f", {items[-1]}" not in line and "," in line)
            )
        word = _BLANK.sub("", line)
        is_sentence = not _fits(word) or (len(bare.split()) > 3 and bare[-1] in ".!?؟")
        return (
            _left_out(line, column, SENTENCE)
            if is_sentence
            else Row("line", [Piece(tidy(line), column)])
        )

    def _is_spread(self, text: str) -> bool:
        """After `Week 1`: its words, and not its subject."""
        words = text.split()
        is_alike = text.islower() or all(word[0].isupper() for word in words)
        return len(words) > 2 and is_alike and self._are_unrelated([words])

    def _is_form(self, line: str) -> bool:
        first = re.split(rf":|{_BLANK.pattern}", line, maxsplit=1)
        is_label = len(first) > 1 and heading_key(first[0]) in knowledge.of_all().form_labels
        return is_label and may_have_capital(line) and not self._items(first[1], False)

    def _halves(self, line: str) -> tuple[str, str]:
        start = len(line) - len(MARKER.sub("", line))
        masked = re.sub(r"\([^()]*\)|\[[^][]*]", lambda inside: "x" * len(inside[0]), line)
        joint = PAIR.search(masked, start)
        joint = joint or (re.compile(self._joint).search(masked, start) if self._joint else None)
        return (line[: joint.start()], line[joint.end() :]) if joint else (line, "")

    def _is_pair(self, line: str) -> bool:
        word, hint = self._halves(line)
        is_title = (
            word[:1].isupper()
            and " " in word.strip()
            and knowledge.holds(word, knowledge.of_all().titles)
        )
        return bool(word.strip() and hint.strip()) and _fits(word) and not is_title

    def _items(self, text: str, may_be_spaced: bool, is_announced: bool = False) -> list[str]:
        """Those of a list, or none."""
        items = [item for item in _COMMA.split(text.strip()) if item.strip(" .")]
        if len(items) == 2 and is_article(items[1], self._code):
            return []  # Hund, der
        if is_announced and self._is_one_and_another(text):
            return self._before_and_after(text)
        if len(items) == 1:
            words = text.split()
            is_spaced = may_be_spaced or (len(words) > 3 and self._are_unrelated([words]))
            is_plain = all(re.fullmatch(r"[^\W\d]+(?:['’-][^\W\d]*)*", word) for word in words)
            is_title = text[:1].isupper() and knowledge.holds(text, knowledge.of_all().titles)
            return (
                self._with_articles(words)
                if is_spaced and is_plain and len(words) > 1 and not is_title
                else []
            )
        items[-1:] = self._before_and_after(items[-1]) if items else []
        sizes = [_size(item) for item in items if item not in self._conjunctions]
        is_list = len(sizes) > 2 or (
            sizes == [1, 1]
            and text.rstrip()[-1:] not in "!?"
            and (is_announced or not self._is_in_columns)
        )
        return (
            items
            if is_list and max(sizes) <= _LONGEST_ITEM and 2 * sizes.count(1) >= len(sizes)
            else []
        )

    def _is_one_and_another(self, text: str) -> bool:
        """`necessary and separate`, but not `ie and ei`, which is a week's subject."""
        words, known = text.strip(" .!").split(), commonness(self._code)
        return (
            len(words) == 3
            and words[1] in self._conjunctions
            and all(
                len(word) > 3 and (word in known or word.lower() in known) for word in words[::2]
            )
        )

    def _before_and_after(self, last: str) -> list[str]:
        words = last.split()
        at = next((n for n, word in enumerate(words) if word in self._conjunctions), None)
        at = at if len(words) > 1 else None
        return (
            [last]
            if at is None
            else list(filter(None, (" ".join(words[:at]), " ".join(words[at:]))))
        )

    def _pieces(self, items: list[str], first: int = 0, is_cut: bool = False) -> list[Piece]:
        """`is_cut` if it ends in its "and", and goes on in the next line."""
        pieces = [Piece(tidy(item), column) for column, item in enumerate(items, first)]
        joint, _, last = pieces[-1].text.partition(" ")
        if joint in self._conjunctions and (last or is_cut):
            column = pieces.pop().column
            pieces += [
                Piece(joint, column, "out", SENTENCE),
                *[Piece(last, column + 1)] * bool(last),
            ]
        return pieces

    def _with_articles(self, words: list[str]) -> list[str]:
        """`der Hund die Katze` is two, but `the said was` is three."""
        starts = [is_article(word, self._code) for word in words]
        if (
            sum(starts) < 2
            or not starts[0]
            or starts[-1]
            or any(map(all, itertools.pairwise(starts)))
        ):
            return words
        joined = "".join(
            word + " \n"[not is_start] for word, is_start in zip(words, starts, strict=True)
        )
        return joined.splitlines()

    def _are_unrelated(self, lines: list[list[str]]) -> bool:
        """Words side by side, as against phrases, which have little words between them."""
        known = commonness(self._code)
        words = [word for line in lines for word in self._with_articles(line)]
        little = sum(known.get(word.lower(), 0) >= _GRAMMAR for word in words)
        is_grid = len({len(line) for line in lines[:-1] or lines}) == 1 and len(lines[0]) > 3
        is_all_small = all(word.islower() or word == "I" for word in words)
        return little < (0.3 if len(words) > 5 else 0.2) * len(words) or (
            is_grid and is_all_small and len(words) > 5
        )

    def _is_joint(self, joint: str, lines: list[str]) -> bool:
        """On nearly every line, with another language after it or no real word across it."""
        joined = [
            line.split(joint) for line in lines if line.count(joint) == 1 and not PAIR.search(line)
        ]
        joined = [halves for halves in joined if all(halves)]
        if len(joined) < max(2, 0.7 * len(lines)):
            return False
        known = commonness(self._code)
        own = sum(
            all(half in known or half.lower() in known or len(half) < 3 for half in halves)
            for halves in joined
        )
        return joint == ":" or own < 0.7 * len(joined)


def _left_out(line: str, column: int, reason: Phrase) -> Row:
    row = Row("line", [Piece(tidy(line), column)])
    row.leave_out(reason)
    return row
