"""A list on paper: lines on which the child writes each word, and then how it has gone."""

import itertools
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
        # Apart, since a child who sees a misspelling beside the word may copy it.
        parts = ((options.LOOK_COVER_WRITE, _draw_lines), (summary(list(rows)), _draw_standing))
        for (heading, draw_row), first in itertools.product(parts, range(0, len(rows), _ROWS)):
            yield
            title, line, body = layout.column(_PAGE, 64, 64, layout.REST)
            draw_text(painter, title, listed(child, name), 40, align="start", shorten=True)
            draw_text(painter, line, heading, 26, bold=False, align="start")
            areas = layout.column(body, *[layout.REST] * _ROWS)
            for row, area in zip(rows[first:], areas, strict=False):
                word, rest = layout.row(area, 280, layout.REST, gap=16)
                draw_text(painter, word, row.word, 30, align="start", shorten=True)
                draw_row(painter, row, rest)

    write_pdf(path, name, usual_paper(), _UNITS_PER_INCH, pages)


def _draw_lines(painter: QPainter, row: WordRow, area: QRectF) -> None:
    painter.setPen(paint.pen(theme.SOFT_INK, 1))
    for line in layout.row(layout.inset(area, bottom=20), layout.REST, layout.REST, gap=20):
        painter.drawLine(line.bottomLeft(), line.bottomRight())


def _draw_standing(painter: QPainter, row: WordRow, area: QRectF) -> None:
    draw_text(painter, area, row.note, 22, theme.SOFT_INK, False, "start", shorten=True)
