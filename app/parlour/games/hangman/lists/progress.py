"""For a grown-up: what each child knows of a list, and what they still miss."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import ExplainedError, phrase
from parlour.games.hangman.lists import report
from parlour.games.hangman.lists.report import WordRow
from parlour.games.hangman.spelling import options
from parlour.storage.family import Member
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.records import RecordModel
from parlour.ui.models.views import PagedView
from parlour.ui.play.extension import SetupContext
from parlour.ui.system import file_dialogs
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.label import Label

HOW_IT_WENT = phrase("lists", "How it went")
PRACTISE = phrase("lists", "Practise")
PRACTISE_MISSED = phrase("lists", "Practise the missed ones")
PRINT = phrase("lists", "A sheet to print")
_NOBODY = phrase("lists", "Add a player on the home screen, and their progress will be kept.")
_LOOKS = {
    "missed": ("again", theme.DOUBTFUL),
    "learning": ("pencil", theme.PAPER),
    "new": ("more", theme.PAPER),
    "known": ("tick", theme.GOOD),
}


class ProgressSheet(Overlay):
    def __init__(self, desk: SetupContext, number: int) -> None:
        self._list = desk.store.words.all()[number]
        super().__init__(self._list.name, 1220, 760)
        self._context, self._number = desk, number
        self.words = RecordModel(WordRow)
        self.child: Member | None = None
        close_button(self)
        room = layout.inset(self.body, -14, top=-12)
        faces, line, words, foot = layout.column(room, 68, 48, layout.REST, 76)
        practised = desk.store.words.progress.members_of(number)
        family = sorted(
            desk.store.family.members,
            key=lambda one: (one.number not in practised, one.age == "big"),
        )
        areas = layout.row(faces, *[layout.Share(most=220)] * len(family), gap=10)
        self._tabs = {
            one.number: Button(
                self,
                area,
                one.as_player().title,
                f"animals/{one.animal}",
                partial(self._show, one),
                size=26,
            )
            for one, area in zip(family, areas, strict=True)
        }
        self._summary = Label(self, layout.inset(line, top=8), "", 26)
        PagedView(self, self.words, layout.inset(words, bottom=8), (2, 5), _build)
        printing, _, practise = layout.row(foot, 340, layout.REST, 520)
        Button(self, printing, PRINT, "cards", self._print)
        self.suggested = self._practice = Button(
            self, practise, PRACTISE, "play", self._practise, theme.GO, 30
        )
        self._show(family[0] if family else None)

    def _show(self, child: Member | None) -> None:
        self.child = child
        progress = (
            self._context.store.words.progress.of(self._number, child.number) if child else {}
        )
        rows = report.rows_for(self._list, progress)
        self.words.publish(rows)
        self._summary.change(report.summary(rows) if child else _NOBODY)
        self._has_missed = any(row.standing == "missed" for row in rows)
        self._practice.change(PRACTISE_MISSED if self._has_missed else PRACTISE, "play")
        for number, tab in self._tabs.items():
            tab.change(
                tab.label, tab.icon, theme.SUN if child and number == child.number else theme.CREAM
            )

    def _practise(self) -> None:
        chosen = {options.LIST.key: self._number, options.ONLY_MISSED: self._has_missed}
        self._context.practise({**chosen}, self.child.number if self.child else None)

    def _print(self) -> None:
        from parlour.games.hangman.lists.printing import print_progress

        if path := file_dialogs.to_save(PRINT, self._list.name, "pdf"):
            child = self.child.as_player().title if self.child else ""
            try:
                print_progress(path, self._list.name, child, self.words.records())
            except ExplainedError as error:
                self._context.tell(error.reason)
            else:
                saved = phrase("lists", "The sheet has been saved as {file}.")
                self._context.tell(saved.fill(file=str(path)))


def _build(owner: Piece, row: WordRow, area: QRectF) -> Piece:
    piece = Drawing(owner, area, partial(_draw_word, area, row))
    piece.label = row.label
    return piece


def _draw_word(area: QRectF, row: WordRow, painter: QPainter) -> None:
    icon, fill = _LOOKS[row.standing]
    paint.box(painter, area, 16, fill)
    mark, words = layout.row(layout.inset(area, end=12), 60, layout.REST)
    art.fit(painter, icon, mark.center(), 32)
    word, note = layout.column(words, 34, layout.REST)
    draw_text(painter, word, row.word, 26, align="start", shorten=True)
    draw_text(painter, note, row.note, 19, theme.SOFT_INK, False, "start", shorten=True)
