"""What every kind of file is turned into, and the limits on it."""

from dataclasses import dataclass

from parlour.engine.text import ExplainedError, phrase

__all__ = [
    "LONGEST_CELL",
    "MOST_BYTES",
    "MOST_COLUMNS",
    "MOST_DOCUMENT_BYTES",
    "MOST_MEGABYTES",
    "MOST_ROWS",
    "ListError",
    "Sheet",
    "check_length",
]

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_DOCUMENT_BYTES = 40 * 2**20  # a file that may hold pictures, which are never unpacked
MOST_ROWS = 50_000
MOST_COLUMNS = 64  # further ones are not looked at
LONGEST_CELL = 500

TOO_BIG = phrase("import", "That is too big for a word list. The limit is {most} MB.").fill(
    most=MOST_MEGABYTES
)
TOO_BIG_A_DOCUMENT = TOO_BIG.fill(most=MOST_DOCUMENT_BYTES // 2**20)
TOO_BIG_UNPACKED = phrase(
    "import",
    "That file is packed, and holds more than {most} MB of text once it is unpacked. "
    "Copy its words, and paste them instead.",
).fill(most=MOST_MEGABYTES)
TOO_MANY_ROWS = phrase("import", "That list is too long. The limit is {most} rows.").fill(
    most=MOST_ROWS
)


class ListError(ExplainedError):
    """The list cannot be read. Nothing has changed."""


@dataclass
class Sheet:
    rows: list[list[str]]  # an empty one is a gap, and stands for any number of them
    is_bare: bool = False  # the format says that no row is a title or a heading
    is_flow: bool = False  # every cell is an entry: "red, green, yellow"
    word_column: int | None = None  # if the format says
    ignored_columns: frozenset[int] = frozenset()
    is_paired: bool = False  # each word stands with its hint, even one with no letters: one = 1
    name: str = ""  # of its tab
    titles: frozenset[int] = frozenset()  # the rows that the format calls titles or headings
    left_out: tuple[str, ...] = ()  # text that is in no row


def check_length(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ListError(TOO_MANY_ROWS)
