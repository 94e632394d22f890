"""The family's scoreboard: a cup for each win, with games played and personal bests."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity
from parlour.engine.text import Text, listed, phrase
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.models import Score, ScoreRow
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay, corner_of
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, pixmap_cache, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.models.records import RecordModel
from parlour.ui.models.views import PagedView
from parlour.ui.widgets.buttons import HOME, round_button

SCOREBOARD = phrase("scores", "Scoreboard")
_EMPTY = phrase("scores", "Play a game, and your cups will stand here.")
_PORTRAIT = 146
_TOKEN = paint.centred(64, 64)
_UNIT = 22  # the picture of what a best counts
_MOST_CUPS = 3  # more are one cup and their number


class Scoreboard(Overlay):
    def __init__(self, family: RecordModel[ScoreRow], games: Sequence[Activity]) -> None:
        super().__init__(SCOREBOARD, 1230, 770)
        self._family, self._games = family, games
        # It fills the window, so its buttons stand where a page's do.
        home, self.globe_at = (corner_of(self.sheet, side) for side in ("start", "end"))
        self.suggested = round_button(
            self, home.x(), home.y(), HOME, "home", self.close, theme.SAND
        )
        table = layout.inset(self.body, -25, top=-13, bottom=-15)
        self._heads, rows = layout.column(table, 60, layout.REST, gap=4)
        PagedView(self, family, rows, (1, 4), self._build)
        family.watch(self, self.background.update)

    def draw_content(self, painter: QPainter) -> None:
        if not self._family.rowCount():
            cup, words = layout.column(layout.inset(self.body, 65, 107), 260, 100, gap=40)
            art.fit(painter, "home/trophy", cup.center(), 260)
            draw_text(painter, words, _EMPTY, 34, bold=False)
            return
        _, *columns = self._columns(layout.inset(self._heads, 4))
        for game, area in zip(self._games, columns, strict=True):
            draw_text(painter, layout.inset(area, 6), game.title, 25, theme.FOREST)

    def _columns(self, line: QRectF) -> list[QRectF]:
        return layout.row(layout.inset(line, end=6), _PORTRAIT, *[layout.REST] * len(self._games))

    def _build(self, owner: Piece, row: ScoreRow, line: QRectF) -> Piece:
        piece = Piece(owner)
        face, *columns = self._columns(line)
        Portrait(piece, row.member.as_player(), 136).stand_in(layout.inset(face, end=6, top=-1))
        for game, score, column in zip(self._games, row.scores, columns, strict=True):
            area = layout.inset(column, 4)
            wins = phrase("scores", "%n win(s)", "", score.wins)
            played = phrase("scores", "%n game(s)", "", score.played)
            best = phrase("scores", "Best: {score}").fill(score=score.best)
            cell = Drawing(
                piece, area, partial(_draw_cell, area, score, game.score_art, played, best)
            )
            cell.label = listed(row.label, game.title, wins, played, best)
        return piece


def _draw_cell(
    area: QRectF, score: Score, token: str, played: Text, best: Text, painter: QPainter
) -> None:
    paint.box(painter, area, 20, theme.PAPER)
    if not score.played:  # for whoever cannot read the heading
        picture = partial(art.fit, name=token, at=QPointF(), size=_TOKEN.width())
        painter.setOpacity(0.25)
        painter.translate(area.center())
        pixmap_cache.stamp(painter, token, _TOKEN, picture)
        return
    shelf, games, record = layout.column(layout.inset(area, 8, 3), layout.REST, 26, 26)
    cups = score.wins if score.wins <= _MOST_CUPS else 1
    places = layout.row(shelf, *[44] * cups, *[72] * (score.wins > cups))
    for place in places[:cups]:
        art.fit(painter, "home/trophy", place.center(), 52)
    if not cups:
        art.fit(painter, token, shelf.center(), 44)
    if score.wins > cups:
        draw_text(painter, layout.place(places[-1], 68, 44), str(score.wins), 32, shorten=True)
    draw_text(painter, games, played, 20, theme.SOFT_INK, False)
    if score.best:  # games that are played together have none
        if (width := text_width(best, 20) + 8) + _UNIT <= record.width():
            record, unit = layout.row(record, width, _UNIT)
            art.fit(painter, token, unit.center(), _UNIT)
        draw_text(painter, record, best, 20, shorten=True)
