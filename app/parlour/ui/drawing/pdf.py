"""Pages for the printer, written as a PDF file."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from parlour.disk import export_file
from parlour.ui.system import language

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def usual_paper() -> str:
    is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if is_american else "a4"


def write_pdf(
    path: Path,
    title: str,
    paper: str,
    units_per_inch: float,
    pages: Callable[[QPainter], Iterable[object]],
) -> None:
    """`pages` yields before it draws each, round the middle of the sheet. Raises ExplainedError."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Pixie Parlour")
    writer.setPageSize(QPageSize(_PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for page, _ in enumerate(pages(painter)):
            if page:
                writer.newPage()
            # From the middle, so that fronts and backs line up on any paper.
            painter.resetTransform()
            painter.translate(writer.width() / 2, writer.height() / 2)
            scale = writer.resolution() / units_per_inch
            painter.scale(-scale if language.is_right_to_left() else scale, scale)
    export_file(path, bytes(buffer.data().data()))
