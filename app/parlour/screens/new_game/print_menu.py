"""Printing a game's cards."""

from functools import partial

from parlour.engine.dice import fresh_seed
from parlour.engine.game import Activity
from parlour.engine.setup import Value
from parlour.engine.text import ExplainedError, phrase
from parlour.screens.shell.navigator import Navigator
from parlour.ui.drawing.pdf import usual_paper
from parlour.ui.system import file_dialogs
from parlour.ui.widgets.menu import Choice, Menu

PRINT = phrase("print", "Print a deck")


def print_menu(parlour: Navigator, game: Activity, options: dict[str, Value]) -> Menu:
    note = phrase("print", "This saves a PDF. Print it double-sided, turning on the long edge.")
    menu = Menu(PRINT, 2, note)

    def save(paper: str) -> None:
        path = file_dialogs.to_save(PRINT, game.title, "pdf")
        if not path or game.load_printer is None:
            return
        try:
            game.load_printer()(path, options, fresh_seed(), paper)
        except ExplainedError as error:
            parlour.tell(error.reason)
        else:
            menu.close()
            parlour.tell(phrase("print", "The deck has been saved as {file}.").fill(file=str(path)))

    papers = {"a4": phrase("print", "A4 paper"), "letter": phrase("print", "US Letter paper")}
    menu.offer(
        [
            Choice(papers[paper], "cards", partial(save, paper))
            for paper in sorted(papers, key=lambda paper: paper != usual_paper())
        ]
    )
    return menu
