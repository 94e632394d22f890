"""A list's source as it was laid out, as a Qt model of lines that fit the preview."""

from typing import NamedTuple

from parlour.engine.text import Text, listed, phrase
from parlour.ui.models.records import Record, RecordModel
from parlour.words.importing.picking import NO_WORD_FOR_IT, UNKNOWN, Picking, hints_in
from parlour.words.importing.pieces import ROLES, Piece, Role, Row

WIDEST = 5  # columns in view at once
DOUBTFUL = phrase("lists", "doubtful")


class Cell(NamedTuple):
    piece: Piece
    place: int
    span: int
    role: Role  # "out" for a word that cannot be taken
    note: Text
    is_doubtful: bool
    words: tuple[str, ...]

    @property
    def label(self) -> Text:
        return listed(self.piece.text, self.note, DOUBTFUL if self.is_doubtful else "")


class LineRow(Record, frozen=True):
    row: Row
    cells: tuple[Cell, ...]

    @property
    def is_run_on(self) -> bool:
        return self.row.shape == "flow" and self.cells[0].piece is not self.row.pieces[0]


class SourceModel:
    """Only the page in view is published, since a list may have 50,000 rows."""

    def __init__(self) -> None:
        self.lines = RecordModel(LineRow)
        self.columns: list[int] = []  # of the source, those that hold anything
        self.first_column = 0  # in view
        self._picking = Picking()
        self._lines: list[tuple[Row, list[Piece]]] = []
        self._unknown: set[str] = set()
        self._has_flow = False

    @property
    def in_view(self) -> list[int]:
        return self.columns[self.first_column :][:WIDEST]

    @property
    def width(self) -> int:
        return WIDEST if self._has_flow else max(len(self.in_view), 1)

    @property
    def is_one_column(self) -> bool:
        return not self.columns and self.width == 1

    @property
    def first_word(self) -> int:
        """The number of its line."""
        has_word = (any(one.role == "word" for one in pieces) for _, pieces in self._lines)
        return next((number for number, is_it in enumerate(has_word) if is_it), 0)

    def follow(self, picking: Picking) -> int:
        """Returns how many lines it makes."""
        self._picking = picking
        self._unknown = {one.text for one in picking.taken if not one.known}
        rows = [row for row in picking.rows if row.pieces]
        self.columns = sorted(
            {one.column for row in rows if row.shape == "table" for one in row.pieces}
        )
        self._has_flow = any(row.shape == "flow" for row in rows)
        self.first_column = self.first_column if self.first_column < len(self.columns) else 0
        self._lines = [
            (row, row.pieces[start : start + WIDEST] if row.shape == "flow" else row.pieces)
            for row in rows
            for start in range(0, len(row.pieces) if row.shape == "flow" else 1, WIDEST)
        ]
        return len(self._lines)

    def pieces_in(self, column: int) -> list[Piece]:
        """Without its heading, unless that is all there is."""
        rows = [row for row in self._picking.rows if row.shape in ("table", "line")]
        pieces = [(row, one) for row in rows for one in row.pieces if one.column == column]
        return [one for row, one in pieces if not row.is_settled] or [one for _, one in pieces]

    def publish(self, numbers: range) -> None:
        name = phrase("lists", "Change this row")
        self.lines.publish(
            [LineRow(n, name, self._lines[n][0], self._cells(*self._lines[n])) for n in numbers]
        )

    def _cells(self, row: Row, pieces: list[Piece]) -> tuple[Cell, ...]:
        if row.shape == "flow":
            return tuple(self._cell(row, piece, place, 1) for place, piece in enumerate(pieces))
        in_view = self.in_view
        if row.shape == "line" and (row.is_settled or pieces[0].column not in self.columns):
            return (self._cell(row, pieces[0], 0, self.width),)
        return tuple(
            self._cell(row, one, in_view.index(one.column), 1)
            for one in pieces
            if one.column in in_view
        )

    def _cell(self, row: Row, piece: Piece, place: int, span: int) -> Cell:
        role, fault = piece.role, self._picking.faults.get(piece)
        note: Text = piece.reason if role == "out" else ROLES[role]
        words = self._picking.words.get(piece, ())
        if role == "hint":
            owner = next((word for word, own in hints_in(row)[0].items() if piece in own), piece)
            if hinted := self._picking.words.get(owner):
                note = phrase("lists", "a hint for: {words}").fill(words=", ".join(hinted))
            else:
                role, note = "out", NO_WORD_FOR_IT
        elif fault and not words:
            role, note = "out", fault
        elif self._unknown.intersection(words):
            note = UNKNOWN
        elif words and words != (piece.text,):
            note = phrase("lists", "taken as: {words}").fill(words=", ".join(words))
        return Cell(piece, place, span, role, note, piece.is_doubtful or note == UNKNOWN, words)
