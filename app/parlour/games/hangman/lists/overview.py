"""All the family's lists, and the ways to add one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import ExplainedError, Text, listed, phrase
from parlour.games.hangman import options
from parlour.games.hangman.lists.accepted import ACCEPTED, AcceptedWords
from parlour.games.hangman.lists.draft import Draft
from parlour.games.hangman.lists.preview import Preview
from parlour.games.hangman.lists.writing import TYPE_OR_PASTE, Writing
from parlour.games.hangman.logic import stock
from parlour.storage.word_lists import WordList
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.extension import SetupContext
from parlour.ui.system import file_dialogs
from parlour.ui.widgets.buttons import Button, close_button, round_button
from parlour.ui.widgets.menu import are_you_sure
from parlour.ui.widgets.pager import Pager
from parlour.words.exporting import export
from parlour.words.languages import languages

OPEN_FILE = phrase("lists", "Open a file")
EDIT = phrase("lists", "Rename or edit")
EXPORT = phrase("lists", "Export")
DELETE = phrase("lists", "Delete")
PLAY = phrase("lists", "Play these")
_INTRODUCTION = phrase(
    "lists",
    "Add this week's spelling words, and the computer will set them. "
    "You can also drop a file on this window.",
)


class Overview(Overlay):
    def __init__(self, desk: SetupContext, title: Text) -> None:
        super().__init__(title, 1160, 720)
        self._context = desk
        self._code = str(options.LANGUAGE.read(desk.setup().options))
        self._rows = Piece(self)
        close_button(self)
        area = QRectF(-540, 240, 346, 76)
        self.suggested = Button(self, area, TYPE_OR_PASTE, "pencil", self._type, theme.GO)
        Button(self, area.translated(367, 0), OPEN_FILE, "folder", self._open_file)
        accepted = partial(AcceptedWords, desk.store.words)
        Button(self, area.translated(734, 0), ACCEPTED, "tick", lambda: desk.lay_over(accepted()))

    def shown(self) -> None:
        self._rows.clear()
        lists = list(self._context.store.words.all().items())
        area = QRectF(-544, -252, 1088, 484)
        Pager(self._rows, area, (1, 5), len(lists), lambda o, n, a: self._build(o, a, *lists[n]))
        if not lists:
            Drawing(self._rows, area, _draw_introduction).label = _INTRODUCTION

    def dropped(self, path: Path) -> bool:
        Draft(self._context, self._code, self._preview).read_file(self, path)
        return True

    def _build(self, owner: Piece, area: QRectF, number: int, found: WordList) -> None:
        spoken = languages().get(found.language)
        count = phrase("lists", "%n word(s)", "", len(found.entries))
        detail = listed(count, spoken.name if spoken else found.language)

        def draw(painter: QPainter) -> None:
            paint.box(painter, area, 24, theme.PAPER)
            draw_text(
                painter, area.adjusted(22, 2, -490, -32), found.name, 28, align="left", shorten=True
            )
            draw_text(
                painter, area.adjusted(22, 42, -490, -4), detail, 20, theme.SOFT_INK, False, "left"
            )

        Drawing(owner, area, draw).label = listed(found.name, detail)
        y = area.center().y() - 3
        round_button(owner, 500, y, DELETE, "bin", partial(self._delete, number, found))
        if spoken:
            round_button(owner, 360, y, EDIT, "pencil", partial(self._edit, number, found))
            round_button(owner, 430, y, EXPORT, "export", partial(self._export, found))
            play = partial(self._play, number)
            Button(owner, QRectF(60, y - 30, 256, 60), PLAY, "play", play, theme.SUN, 26)

    def _type(self) -> None:
        self._context.lay_over(Writing(Draft(self._context, self._code, self._preview)))

    def _open_file(self) -> None:
        patterns = "*.txt *.csv *.tsv *.xlsx *.ods *.kvtml"
        place = file_dialogs.Place.DocumentsLocation
        if path := file_dialogs.to_open(OPEN_FILE, self.title, patterns, place):
            self.dropped(path)

    def _edit(self, number: int, found: WordList) -> None:
        Draft(self._context, found.language, self._preview).read_list(self, number, found)

    def _preview(self, draft: Draft) -> None:
        self._context.lay_over(Preview(draft, self._play))

    def _play(self, number: int) -> None:
        desk = self._context
        self.close()
        desk.play(stock.to_practise(desk.setup(), number, desk.store.words.all()[number]))

    def _export(self, found: WordList) -> None:
        if path := file_dialogs.to_save(EXPORT, found.name, "xlsx", "csv"):
            try:
                export(path, [(one.text, one.hint) for one in found.entries], found.language)
            except ExplainedError as error:
                self._context.tell(error.reason)
            else:
                saved = phrase("lists", "The list has been saved as {file}.")
                self._context.tell(saved.fill(file=str(path)))

    def _delete(self, number: int, found: WordList) -> None:
        note = phrase("lists", "This list will be gone for good.")
        delete = partial(self._delete_now, number)
        self._context.lay_over(are_you_sure(found.name, note, DELETE, delete))

    def _delete_now(self, number: int) -> None:
        self._context.store.words.delete(number)
        self.shown()


def _draw_introduction(painter: QPainter) -> None:
    art.draw(painter, "common/host", -350, 150, 1.15)
    draw_text(painter, QRectF(-200, -200, 680, 360), _INTRODUCTION, 36, bold=False, align="left")
