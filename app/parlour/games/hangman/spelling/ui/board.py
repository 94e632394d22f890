"""The racks, the clue and the count of words, kept in step with the models."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.games.hangman.spelling.rules import STEPS
from parlour.games.hangman.spelling.state import View
from parlour.games.hangman.spelling.ui.model import RackRow, SittingRow, SpellingModels
from parlour.games.hangman.ui import guesser_side, unit
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.characters.pixie import CALM, CHEERING, Host
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.ending import cells
from parlour.words.alphabet import LONG_RACK, LONGEST
from parlour.words.languages import languages

COLOURS = unit.PAINTWORK[0]
_NOT_THE_ONE_IN_THE_ROOM = 1  # which the backdrop has
CLUE, MIDDLE, COUNT = layout.row(QRectF(144, 250, 992, 172), 256, layout.REST, 256, gap=24)


class Rack(Piece):
    """Its origin is its middle, so that it can be turned over."""

    def __init__(self, owner: Piece, y: float, is_written: bool) -> None:
        whole = unit.rack_area(y, LONG_RACK)
        super().__init__(owner, whole.translated(-whole.center()), 30)
        self.setPos(whole.center())
        self.setZValue(layers.ON_THE_GROUND)  # for a label on its corner
        self._y, self._is_written = y, is_written
        self.row = RackRow("", "", ())
        self.shows_joined = False

    def show_row(self, row: RackRow) -> None:
        def show() -> None:
            self.row = row
            self.update()

        self.label = row.label
        if not self._is_written and bool(row.tiles) != bool(self.row.tiles):
            motion.flip(self, show)
        else:
            motion.complete((self, "flip"))
            show()

    def draw(self, painter: QPainter) -> None:
        row, y = self.row, self._y
        painter.translate(-self.pos())
        count = min(LONG_RACK, len(row.tiles) + row.has_room)
        if count or not self._is_written:
            unit.draw_rack(painter, y, count or LONGEST)
        if not (count or self._is_written):
            lid = paint.grown(unit.rack_area(y, LONGEST), -8)
            paint.box(painter, lid, 18, COLOURS.deep)
            art.fit(painter, "eye-shut", lid.center(), 76, theme.CREAM)
        if label := "".join(filter(None, row.tiles)) if self.shows_joined else row.article:
            unit.draw_article(painter, label, y, count or LONGEST)
        for place, tile in enumerate(row.tiles):
            if tile != " " or place in row.marked:
                self._draw_tile(
                    painter, unit.tile_area(count).translated(unit.slot(place, y, count)), place
                )

    def _draw_tile(self, painter: QPainter, area: QRectF, place: int) -> None:
        is_marked = place in self.row.marked
        fill = theme.SUN if is_marked and not self._is_written else theme.CREAM
        ink = theme.MISS if is_marked and self._is_written else theme.INK
        unit.draw_tile(painter, area, self.row.tiles[place], fill, ink)
        if is_marked:
            foot = QPointF(area.center().x(), area.bottom() + 6)
            look = ("cross", theme.MISS) if self._is_written else ("eye", theme.NIGHT)
            paint.badge(painter, foot, 14, *look)


class Board:
    def __init__(self, owner: Piece, models: SpellingModels) -> None:
        self._row: SittingRow | None = None
        Drawing(owner, unit.BODY, lambda painter: unit.draw_body(painter, COLOURS), 30)
        self.racks = {
            "word": Rack(owner, unit.UPPER_Y, False),
            "written": Rack(owner, unit.LOWER_Y, True),
        }
        self._picture = Drawing(owner, guesser_side.PICTURE, self._draw_picture, 24)
        self.count = Drawing(owner, COUNT, self._draw_count)
        self.clue = Drawing(owner, CLUE, self._draw_clue)
        self._host = Host(owner, 0.58, _NOT_THE_ONE_IN_THE_ROOM).at(
            CLUE.center().x(), CLUE.bottom() - 8
        )  # if there is no clue
        self._verdict = Drawing(owner, paint.centred(76, 76), self._draw_verdict)
        self._verdict.setPos(COUNT.topRight() + QPointF(6, 10))
        self._verdict.setZValue(layers.CARD)
        models.racks.follow(lambda row: self.racks[str(row.key)].show_row(row))
        models.sitting.follow(self._show_sitting)

    @property
    def _view(self) -> View:
        assert self._row
        return self._row.view

    def _show_sitting(self, row: SittingRow) -> None:
        self._row, view = row, row.view
        for rack in self.racks.values():
            rack.keep_direction(languages()[view.language].is_right_to_left)
            rack.shows_joined = languages()[view.language].joins_letters and view.phase != "calling"
        self.count.label, self.clue.label = row.place, view.clue.hint
        self._picture.setVisible(view.step == "hangman")
        self.racks["written"].setVisible(view.step != "hangman")
        self.clue.setVisible(bool(view.clue.hint or view.clue.picture))
        self._host.setVisible(not self.clue.isVisible())
        self._host.rest_as(CHEERING if view.answer and view.answer.is_right else CALM)
        if view.answer and not self._verdict.isVisible():
            motion.pop_in(self._verdict)
        self._verdict.setVisible(bool(view.answer))
        for piece in (self._picture, self.count, self.clue, self._verdict):
            piece.update()

    def _draw_verdict(self, painter: QPainter) -> None:
        if self._view.answer and self._view.answer.is_right:
            paint.verdict(painter, QPointF(), 36, right=True)

    def _draw_picture(self, painter: QPainter) -> None:
        guesser_side.draw_frame(painter, "swing")
        for step in range(guesser_side.PARTS * len(self._view.misses) // STEPS):
            guesser_side.draw_step(painter, "swing", "mouse", step + 1)

    def _draw_clue(self, painter: QPainter) -> None:
        word = self._view.clue
        paint.panel(painter, CLUE, 26)
        if word.picture and (self._view.answer or not word.hint):
            art.fit(painter, f"pictures/{word.picture}", CLUE.center(), CLUE.height() - 24)
        else:
            draw_text(painter, layout.inset(CLUE, 14, 8), word.hint, 28, shorten=True)

    def _draw_count(self, painter: QPainter) -> None:
        view = self._view
        paint.panel(painter, COUNT, 26)
        words, dots = layout.column(layout.inset(COUNT, 14, 10), 62, layout.REST)
        draw_text(painter, words, self.count.label, 28)
        for number, cell in enumerate(cells(dots, view.words, 42)):
            if number >= len(view.firsts):
                paint.disc(painter, cell.center(), cell.width() * 0.3, theme.PAPER_EDGE)
            elif view.firsts[number]:
                art.fit(painter, "pixies/star", cell.center(), cell.width())
            else:
                art.fit(painter, "again", cell.center(), cell.width() * 0.8, theme.SOFT_INK)
