"""All the family's lists, and the ways to add one."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import ExplainedError, Text, phrase
from parlour.games.hangman import options
from parlour.games.hangman.lists.accepted import ACCEPTED, AcceptedWords
from parlour.games.hangman.lists.draft import MOST_TO_SHOW, Draft
from parlour.games.hangman.lists.model import ListModels, ListRow
from parlour.games.hangman.lists.preview import Preview
from parlour.games.hangman.lists.progress import HOW_IT_WENT, PRACTISE, ProgressSheet
from parlour.games.hangman.lists.writing import TYPE_OR_PASTE, Writing
from parlour.games.hangman.logic import editing, stock
from parlour.games.hangman.spelling import options as spelling_options
from parlour.storage.word_lists import StoredDraft, WordList
from parlour.ui.animation import motion
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import PagedView
from parlour.ui.play.extension import SetupContext
from parlour.ui.system import file_dialogs
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.menu import are_you_sure
from parlour.words.exporting import export
from parlour.words.languages import languages

OPEN_FILE = phrase("lists", "Open a file")
EDIT = phrase("lists", "Rename or edit")
EXPORT = phrase("lists", "Export")
DELETE = phrase("lists", "Delete")
PLAY = phrase("lists", "Play Hangman with these")
GO_ON = phrase("lists", "Go on with it")
_ON_A_PAGE = 5
_INTRODUCTION = phrase(
    "lists",
    "Add this week's spelling words, and your child can practise them. "
    "You can also drop a file on this window.",
)


class Overview(Overlay):
    def __init__(self, desk: SetupContext, title: Text) -> None:
        super().__init__(title, 1160, 720)
        self._context = desk
        self._code = str(options.LANGUAGE.read(desk.setup().options))
        self.models = ListModels(desk.store.words)
        close_button(self)
        rows, foot = layout.column(layout.inset(self.body, -14, bottom=8), layout.REST, 76, gap=8)
        self._introduction = Drawing(self, rows, partial(_draw_introduction, rows))
        self._introduction.label = _INTRODUCTION
        PagedView(self, self.models.lists, rows, (1, _ON_A_PAGE), self._build)
        typing, opening, words = layout.row(layout.inset(foot, 4), *[layout.REST] * 3, gap=21)
        self.suggested = Button(self, typing, TYPE_OR_PASTE, "pencil", self._type, theme.GO)
        Button(self, opening, OPEN_FILE, "folder", self._open_file)
        accepted = partial(AcceptedWords, desk.store.words)
        Button(self, words, ACCEPTED, "tick", lambda: desk.lay_over(accepted()))
        reading = self.models.publish_first_lists(_ON_A_PAGE + 1)
        motion.spread(self, "read", motion.in_slices(reading))
        self._was_shown = False

    def shown(self) -> None:
        if self._was_shown:
            self.models.publish_lists()
        self._was_shown = True
        self._introduction.setVisible(not self.models.lists.rowCount())

    def close(self) -> None:
        super().close()
        self._context.leave()

    def dropped(self, path: Path) -> bool:
        Draft(self._context, self._code, self._preview).read_file(self, path)
        return True

    def _build(self, owner: Piece, row: ListRow, area: QRectF) -> Piece:
        words, main, report, *small = layout.row(
            layout.inset(area, start=22, end=9), layout.REST, 210, 230, *[62] * 4, gap=8
        )
        main, report = (
            layout.place(layout.inset(one, bottom=6), one.width(), 60) for one in (main, report)
        )
        match, edit, send, delete = (
            layout.place(layout.inset(one, bottom=6), 62, 62) for one in small
        )
        piece, found = Drawing(owner, area, partial(_draw_row, area, words, row)), row.found
        piece.label = row.label
        if found.language in languages() and isinstance(found, StoredDraft):
            Button(piece, main, GO_ON, "pencil", partial(self._go_on, row.number, found), size=26)
        elif found.language in languages() and isinstance(found, WordList):
            Button(
                piece, main, PRACTISE, "play", partial(self._practise, row.number), theme.SUN, 26
            )
            Button(
                piece,
                report,
                HOW_IT_WENT,
                "star",
                partial(self._report, row.number),
                theme.CREAM,
                24,
            )
            Button(piece, match, PLAY, "swing", partial(self._play, row.number), theme.CREAM)
            Button(piece, edit, EDIT, "pencil", partial(self._edit, row.number, found), theme.CREAM)
            Button(piece, send, EXPORT, "export", partial(self._export, found), theme.CREAM)
        Button(piece, delete, DELETE, "bin", partial(self._delete, row), theme.CREAM)
        return piece

    def _type(self) -> None:
        if not self._take_up(lambda left: left.is_typed and len(left.text) <= MOST_TO_SHOW):
            self._context.lay_over(Writing(Draft(self._context, self._code, self._preview)))

    def _take_up(self, suits: Callable[[StoredDraft], bool]) -> bool:
        for number, left in self._context.store.words.drafts.all().items():
            if left.language in languages() and suits(left):
                self._go_on(number, left)
                return True
        return False

    def _go_on(self, number: int, stored: StoredDraft) -> None:
        draft = Draft(self._context, stored.language, self._preview)
        draft.take_up(number, stored)
        if stored.is_typed and len(stored.text) <= MOST_TO_SHOW:
            self._context.lay_over(Writing(draft))
        else:
            draft.read_text(self, stored.text, partial(self._preview, draft))

    def _open_file(self) -> None:
        patterns = "*.txt *.docx *.odt *.pdf *.csv *.tsv *.xlsx *.ods *.kvtml *.json"
        place = file_dialogs.Place.DocumentsLocation
        if path := file_dialogs.to_open(OPEN_FILE, self.title, patterns, place):
            self.dropped(path)

    def _edit(self, number: int, found: WordList) -> None:
        if not self._take_up(lambda left: left.replaces == number):
            Draft(self._context, found.language, self._preview).read_list(self, number, found)

    def _preview(self, draft: Draft) -> None:
        self._context.lay_over(Preview(draft, self._practise))

    def _practise(self, number: int) -> None:
        self._context.practise({spelling_options.LIST.key: number}, None)

    def _report(self, number: int) -> None:
        self._context.lay_over(ProgressSheet(self._context, number))

    def _play(self, number: int) -> None:
        desk = self._context
        super().close()
        desk.play(stock.to_practise(desk.setup(), number, desk.store.words.all()[number]))

    def _export(self, found: WordList) -> None:
        if path := file_dialogs.to_save(EXPORT, found.name, "xlsx", "csv"):
            try:
                export(path, editing.pairs_of(found), found.language)
            except ExplainedError as error:
                self._context.tell(error.reason)
            else:
                saved = phrase("lists", "The list has been saved as {file}.")
                self._context.tell(saved.fill(file=str(path)))

    def _delete(self, row: ListRow) -> None:
        note = phrase("lists", "This list will be gone for good.")
        if isinstance(row.found, WordList):
            note = phrase("lists", "For 30 days, Settings can bring it back.")
        self._context.lay_over(are_you_sure(row.name, note, DELETE, partial(self._delete_now, row)))

    def _delete_now(self, row: ListRow) -> None:
        lists = self._context.store.words
        if isinstance(row.found, StoredDraft):
            lists.drafts.delete(row.number)
        else:
            lists.set_removed(row.number, int(time.time()))
        self.shown()


def _draw_row(area: QRectF, words: QRectF, row: ListRow, painter: QPainter) -> None:
    is_draft = isinstance(row.found, StoredDraft)
    paint.box(painter, area, 24, theme.DOUBTFUL if is_draft else theme.PAPER)
    name, detail = layout.column(layout.inset(words, top=2, bottom=4), 40, layout.REST)
    draw_text(painter, name, row.name, 28, align="start", shorten=True)
    draw_text(painter, detail, row.detail, 20, theme.SOFT_INK, False, "start")


def _draw_introduction(area: QRectF, painter: QPainter) -> None:
    host, words = layout.row(layout.inset(area, 44, top=52, bottom=72, end=20), 300, layout.REST)
    art.draw(painter, "common/host", host.center().x(), host.bottom() - 10, 1.15)
    draw_text(painter, words, _INTRODUCTION, 36, bold=False, align="start")
