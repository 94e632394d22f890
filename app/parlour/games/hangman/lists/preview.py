"""A list's source with every piece marked, to be corrected before anything is kept."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Value
from parlour.engine.text import listed, phrase
from parlour.games.hangman import options
from parlour.games.hangman.lists.draft import MOST_TO_SHOW, Draft
from parlour.games.hangman.lists.slips import Slips
from parlour.games.hangman.lists.source_model import WIDEST, Cell, LineRow, SourceModel
from parlour.games.hangman.lists.writing import CLOSE_FIRST, Writing
from parlour.storage.word_lists import LONGEST_LIST_NAME
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.menu import Choice, Menu
from parlour.ui.widgets.name_dialog import NameDialog
from parlour.ui.widgets.option_button import option_menu
from parlour.ui.widgets.pager import FOOT, PagedGrid
from parlour.ui.widgets.recorder import Recorder
from parlour.words.importing import pieces as source
from parlour.words.importing.picking import NO_WORDS
from parlour.words.languages import languages

NAME = phrase("lists", "Name this list")
EDIT = phrase("lists", "Edit the words")
SAVE = phrase("lists", "Save")
SAVE_AND_PLAY = phrase("lists", "Save and play")
ALL_COLUMNS = phrase("lists", "More columns")
RECORD = phrase("lists", "Record the words")
WHICH_SIDE = phrase("lists", "Which words are to be spelled?")
ONE_LIST = phrase("lists", "All in one list")
_LINES, _PANES, _ROW_BUTTON = 6, 3, 62
_LOOKS = {
    "word": ("tick", theme.GOOD),
    "hint": ("speech", theme.SKY),
    "out": ("cross", theme.PAPER),
}


class Preview(Overlay):
    def __init__(self, draft: Draft, play: Callable[[int], None]) -> None:
        super().__init__(phrase("lists", "Check the words"), 1256, 784)
        self._draft, self._play = draft, play
        self.model = SourceModel()
        self._slips = Slips(self, draft, self.shown)
        self._is_recording = False
        close_button(self)
        room = layout.inset(self.sheet, 28, top=94, bottom=26)
        tools, self._heads, lines, foot = layout.column(room, 66, 62, layout.REST, 68)
        name, language, split, record = layout.row(
            layout.inset(tools, bottom=6), 420, 280, layout.REST, 60, gap=16
        )
        self._name = Button(self, name, NAME, "pencil", self._rename, size=26)
        self._language = Button(self, language, "", "letters", self._choose_language, size=26)
        self._split = Button(self, split, "", "cards", self._toggle_split, size=24)
        self._record = Button(self, record, RECORD, "microphone", self._toggle_recording)
        self._columns = Piece(self)
        self._pages = PagedGrid(self, lines, (1, _LINES), self._show_page)
        counts = layout.row(
            layout.column(lines, FOOT - 8, align="end")[0], layout.REST, 320, layout.REST
        )
        self._taken = Label(self, counts[0], "", 24, align="start")
        self._how = Label(self, counts[2], "", 21, theme.SOFT_INK, False, "start")
        self.view = ListView(self, self.model.lines, lambda _: self._pages.areas, self._line)
        edit, _, save, play_now = layout.row(
            layout.inset(foot, top=8), 330, layout.REST, 250, 384, gap=20
        )
        Button(self, edit, EDIT, "pencil", self._edit)
        Button(self, save, SAVE, "tick", partial(self._save, False))
        self.suggested = Button(
            self, play_now, SAVE_AND_PLAY, "play", partial(self._save, True), theme.GO, 32
        )
        self._count, self._whole_lines = 0, self._pages.areas
        self.when_on_top(self._ask_which_side)

    def escape(self) -> None:
        self.close()
        if self._draft.is_typed and len(self._draft.as_text()) <= MOST_TO_SHOW:
            self._draft.desk.lay_over(Writing(self._draft))

    def dropped(self, path: Path) -> bool:
        self._draft.desk.tell(CLOSE_FIRST)
        return True

    def shown(self) -> None:
        draft, picking = self._draft, self._draft.picking
        is_new, self._count = not self._count, self.model.follow(picking)
        # A plain list goes on in a second and a third pane, as in a newspaper.
        panes = _PANES if self.model.is_one_column else 1
        self._pages.areas = [
            layout.row(line, *[layout.REST] * panes, gap=12)[pane]
            for pane in range(panes)
            for line in self._whole_lines
        ]
        if is_new:
            self._pages.number = self.model.first_word // len(self._pages.areas)
        self._show_page()
        self._show_columns()
        self._name.change(draft.name or NAME, "pencil")
        self._language.change(languages()[draft.code].name, "letters")
        weeks = phrase("lists", "%n separate list(s)", "", len(picking.groups))
        self._split.change(weeks if draft.is_split else ONE_LIST, "cards")
        self._split.setVisible(bool(picking.groups) and draft.number is None)
        self._record.change(RECORD, "microphone", theme.SUN if self._is_recording else theme.SAND)
        taken = phrase("lists", "%n word(s) taken", "", len(picking.taken))
        doubts = sum(piece.is_doubtful for row in picking.rows for piece in row.pieces)
        doubts += sum(not one.known for one in picking.taken)
        doubtful = phrase("lists", "Doubtful: {count}").fill(count=doubts) if doubts else ""
        self._taken.change(listed(taken, doubtful) if picking.taken else NO_WORDS)
        to_record = phrase("lists", "Press a word to record it.")
        to_change = phrase("lists", "Press anything to make it a word, a hint or left out.")
        self._how.change(to_record if self._is_recording else to_change)

    def _ask_which_side(self) -> None:
        draft = self._draft
        if len(draft.picking.sides) > 1 and not draft.has_chosen_side:
            draft.has_chosen_side = True
            menu = Menu(
                WHICH_SIDE,
                len(draft.picking.sides),
                phrase("lists", "The others become their hints."),
                48,
            )
            for code, words in draft.picking.sides.items():
                label = f"{languages()[code].name}: {', '.join(words)}…"
                menu.offer([Choice(label, "letters", menu.closing(partial(self._read_in, code)))])
            draft.desk.lay_over(menu)

    def _show_page(self) -> None:
        self.model.publish(self._pages.show_count(self._count))

    def _places(self, area: QRectF) -> list[QRectF]:
        """For the row's button, and then for its pieces."""
        return layout.row(
            area,
            _ROW_BUTTON * (not self.model.is_one_column),
            *[layout.REST] * self.model.width,
            gap=6,
        )

    def _show_columns(self) -> None:
        self._columns.clear()
        more, *places = self._places(layout.inset(self._heads, 4, bottom=2))
        for column, area in zip(self.model.in_view, places, strict=False):
            label = phrase("lists", "Change column {number}").fill(number=column + 1)
            change = partial(lambda column: self._correct(self.model.pieces_in(column)), column)
            Button(self._columns, area, label, "swap", change, theme.CREAM, 20)
        if len(self.model.columns) > WIDEST:
            Button(
                self._columns, layout.place(more, 60, 60), ALL_COLUMNS, "next", self._next_columns
            )

    def _line(self, owner: Piece, line: LineRow, area: QRectF) -> Piece:
        piece = Piece(owner)
        whole, *places = self._places(layout.inset(area, top=-2, bottom=-5))
        for cell in line.cells:
            room = places[cell.place] | places[cell.place + cell.span - 1]
            shown = Drawing(piece, room, partial(self._draw_cell, room, cell), 2)
            shown.label, shown.on_click = cell.label, partial(self._press, cell)
            shown.has_tooltip, shown.is_spoken = True, False
        if len(line.row.pieces) > 1 and not line.is_run_on:
            toggle = partial(source.correct_row, line.row.pieces)
            change = partial(self._draft.correct, self, toggle, self.shown)
            Button(piece, layout.place(whole, 60, 60), line.label, "swap", change, theme.CREAM)
        return piece

    def _draw_cell(self, area: QRectF, cell: Cell, painter: QPainter) -> None:
        icon, fill = _LOOKS[cell.role]
        fill = theme.DOUBTFUL if cell.is_doubtful and cell.role == "word" else fill
        draft = self._draft
        if any(draft.desk.store.words.recording_of(draft.code, word) for word in cell.words):
            icon = "microphone"
        paint.box(
            painter, area, 14, fill, paint.pen(theme.ORANGE, 3, True) if cell.is_doubtful else None
        )
        mark, words = layout.row(layout.inset(area, end=8), 38, layout.REST)
        art.fit(
            painter, "question" if cell.is_doubtful else icon, mark.center(), 24, theme.SOFT_INK
        )
        text, note = layout.column(words, 34, layout.REST)
        ink = theme.SOFT_INK if cell.role == "out" else theme.INK
        draw_text(
            painter,
            text,
            " ".join(cell.piece.text.split()),
            24,
            ink,
            cell.role == "word",
            "start",
            shorten=True,
        )
        draw_text(painter, note, cell.note, 17, theme.SOFT_INK, False, "start", shorten=True)

    def _press(self, cell: Cell) -> None:
        if not self._is_recording:
            correct = partial(self._correct, [cell.piece])
            is_plain_word = len(cell.words) == 1 and not cell.piece.is_doubtful
            if is_plain_word and cell.words[0] in self._slips.open_questions():
                self._slips.ask(cell.words[0], self.shown, correct)
            else:
                correct()
        elif cell.words:
            store, code, word = self._draft.desk.store, self._draft.code, cell.words[0]
            content = store.recordings.read(store.words.recording_of(code, word))
            self._draft.desk.lay_over(Recorder(word, content, partial(self._keep_recording, word)))

    def _keep_recording(self, word: str, content: bytes) -> None:
        self._draft.desk.store.record_word(self._draft.code, word, content)
        for piece in self.view.walk():
            piece.update()

    def _correct(self, pieces: Sequence[source.Piece]) -> None:
        self._draft.correct(self, partial(source.correct, pieces), self.shown)

    def _toggle_recording(self) -> None:
        self._is_recording = not self._is_recording
        self.shown()

    def _toggle_split(self) -> None:
        self._draft.is_split = not self._draft.is_split
        self.shown()

    def _next_columns(self) -> None:
        self.model.first_column += WIDEST
        self.shown()

    def _edit(self) -> None:
        self._draft.desk.lay_over(Writing(self._draft, self.shown))

    def _rename(self) -> None:
        def keep(name: str) -> None:
            self._draft.name = name
            self._draft.keep()

        self._draft.desk.lay_over(NameDialog(NAME, self._draft.name, LONGEST_LIST_NAME, keep))

    def _choose_language(self) -> None:
        self._draft.desk.lay_over(option_menu(options.LANGUAGE, self._draft.code, self._read_in))

    def _read_in(self, code: Value) -> None:
        self._draft.read_again(self, str(code), None, self.shown)

    def _save(self, and_play: bool) -> None:
        if self._draft.picking.taken:
            self._slips.ask_then(partial(self._save_now, and_play))
        else:
            self._draft.desk.tell(NO_WORDS)

    def _save_now(self, and_play: bool) -> None:
        number = self._draft.save()
        self.close()
        if and_play:
            self._play(number)
