"""The source as it was laid out, with each piece marked as a word, a hint or left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from parlour.engine.text import Phrase, phrase

Role: TypeAlias = Literal["word", "hint", "out"]
# Its pieces stand in columns, follow one another, or are only one. A gap has none.
Shape: TypeAlias = Literal["table", "flow", "line", "gap"]

TITLE = phrase("import", "a title or heading")
SENTENCE = phrase("import", "part of a message")
LABEL = phrase("import", "a label or a total")
OTHER_COLUMN = phrase("import", "in another column")
BY_CHOICE = phrase("import", "left out")

ROLES: dict[Role, Phrase] = {
    "word": phrase("import", "a word"),
    "hint": phrase("import", "a hint"),
    "out": BY_CHOICE,
}
# What a press makes of a piece, by how it was first marked: the likeliest correction comes first.
_CORRECTIONS: dict[Role, tuple[Role, ...]] = {
    "word": ("word", "out", "hint"),
    "hint": ("hint", "word", "out"),
    "out": ("out", "word", "hint"),
}


@dataclass(slots=True, eq=False)
class Piece:
    text: str
    column: int = 0
    role: Role = "word"
    reason: Phrase = BY_CHOICE  # if it is left out
    is_doubtful: bool = False
    group: str = ""  # the week that it belongs to
    guessed: Role | None = None  # its first role, once that has been changed
    before: Role | None = None  # its role, while its whole row is left out

    def leave_out(self, reason: Phrase, is_doubtful: bool = False) -> None:
        self.role, self.reason, self.is_doubtful = "out", reason, is_doubtful


@dataclass(slots=True, eq=False)
class Row:
    shape: Shape
    pieces: list[Piece]
    is_paired: bool = False  # by a sign, as in `cat = it purrs`
    is_settled: bool = False  # a title, a heading or a sentence

    def leave_out(self, reason: Phrase, is_doubtful: bool = False) -> None:
        self.is_settled = True
        for piece in self.pieces:
            piece.leave_out(reason, is_doubtful)


def correct(pieces: Sequence[Piece]) -> None:
    """One press: they all take the role that follows the one which most of them have."""
    ((usual, _),) = Counter(piece.role for piece in pieces).most_common(1)
    model = next(piece for piece in pieces if piece.role == usual)
    order = _CORRECTIONS[model.guessed or usual]
    role = order[(order.index(usual) + 1) % len(order)]
    for piece in pieces:
        piece.guessed, piece.before = piece.guessed or piece.role, None
        piece.role, piece.reason, piece.is_doubtful = role, BY_CHOICE, False


def correct_row(pieces: Sequence[Piece]) -> None:
    """One press leaves a row out, and the next brings it back as it was."""
    kept = [piece for piece in pieces if piece.role != "out"]
    returning = [piece for piece in pieces if piece.before] or pieces
    for piece in kept or returning:
        piece.guessed, piece.reason, piece.is_doubtful = (
            piece.guessed or piece.role,
            BY_CHOICE,
            False,
        )
        piece.role, piece.before = ("out", piece.role) if kept else (piece.before or "word", None)
