"""Printing a game's cards."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from parlour.engine.game import Game
from parlour.engine.setup import Value
from parlour.engine.text import ExplainedError, phrase
from parlour.screens.menus import Choice, Menu
from parlour.screens.parlour import Parlour
from parlour.ui.language import say

PRINT = phrase("print", "Print a deck")


def usual_paper() -> str:
    is_american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if is_american else "a4"


def print_menu(parlour: Parlour, game: Game, options: dict[str, Value]) -> Menu:
    note = phrase("print", "This saves a PDF. Print it double-sided, turning on the long edge.")
    menu = Menu(PRINT, 2, note)

    def save(paper: str) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        offered = str(Path(folder) / f"{say(game.title)}.pdf")
        name, _ = QFileDialog.getSaveFileName(
            QApplication.activeWindow(), say(PRINT), offered, "PDF (*.pdf)"
        )
        if not name or game.load_printer is None:
            return
        try:
            game.load_printer()(Path(name), options, secrets.randbits(31), paper)
        except ExplainedError as error:
            parlour.tell(error.reason)
        else:
            menu.close()
            parlour.tell(phrase("print", "The deck has been saved as {file}.").fill(file=name))

    papers = {"a4": phrase("print", "A4 paper"), "letter": phrase("print", "US Letter paper")}
    menu.offer(
        [
            Choice(papers[paper], "cards", partial(save, paper))
            for paper in sorted(papers, key=lambda paper: paper != usual_paper())
        ]
    )
    return menu
