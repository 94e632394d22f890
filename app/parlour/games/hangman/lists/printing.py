"""A child's progress on paper, with lines on which to write each word again."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, listed
from parlour.games.hangman.lists.report import WordRow, summary
from parlour.games.hangman.spelling import options
from parlour.ui.canvas import layout
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.pdf import usual_paper, write_pdf
from parlour.ui.drawing.text import draw_text

_UNITS_PER_INCH = 130
_PAGE = paint.centred(930, 1290)  # inside the margins of both A4 and Letter
_ROWS = 15


def print_progress(path: Path, name: str, child: Text, rows: Sequence[WordRow]) -> None:
    """Raises ExplainedError."""

    def pages(painter: QPainter) -> Iterator[None]:
        for first in range(0, len(rows), _ROWS):
            yield
            title, line, body = layout.column(_PAGE, 64, 64, layout.REST)
            draw_text(painter, title, listed(child, name), 40, align="start", shorten=True)
            counts, how = layout.row(line, layout.REST, 440)
            draw_text(painter, counts, summary(list(rows)), 22, bold=False, align="start")
            draw_text(painter, how, options.LOOK_COVER_WRITE, 22)
            areas = layout.column(body, *[layout.REST] * _ROWS)
            for row, area in zip(rows[first:], areas, strict=False):
                _draw_row(painter, row, area)

    write_pdf(path, name, usual_paper(), _UNITS_PER_INCH, pages)


def _draw_row(painter: QPainter, row: WordRow, area: QRectF) -> None:
    words, *blanks = layout.row(area, layout.REST, 220, 220, gap=12)
    word, note = layout.column(words, 42, 28)
    draw_text(painter, word, row.word, 30, align="start", shorten=True)
    draw_text(painter, note, row.note, 18, theme.SOFT_INK, False, "start", shorten=True)
    painter.setPen(paint.pen(theme.SOFT_INK, 1))
    for blank in blanks:
        line = layout.inset(blank, bottom=16)
        painter.drawLine(line.bottomLeft(), line.bottomRight())
