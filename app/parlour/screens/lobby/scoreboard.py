"""The family's scoreboard: a cup for each win, with games played and personal bests."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Game
from parlour.engine.text import Text, listed, phrase
from parlour.screens.lobby.portrait import Portrait
from parlour.storage.family import Family, Member
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import close_button
from parlour.ui.widgets.pager import Pager

SCOREBOARD = phrase("scores", "Scoreboard")
_EMPTY = phrase("scores", "Play a game, and your cups will stand here.")
_LEFT, _WIDTH = -440, 1020


class Scoreboard(Overlay):
    def __init__(self, family: Family, games: Sequence[Game]) -> None:
        super().__init__(SCOREBOARD, 1230, 770)
        self._members, self._games = family.members, games
        self._step = _WIDTH / len(games)
        self.suggested = close_button(self)
        Pager(self, QRectF(-590, -226, 1180, 590), (1, 4), len(self._members), self._build)

    def draw_content(self, painter: QPainter) -> None:
        if not self._members:
            art.fit(painter, "home/trophy", QPointF(0, -40), 260)
            draw_text(painter, QRectF(-500, 130, 1000, 100), _EMPTY, 34, bold=False)
            return
        for column, game in enumerate(self._games):
            area = QRectF(_LEFT + self._step * column + 6, -290, self._step - 12, 60)
            draw_text(painter, area, game.title, 25, theme.FOREST)

    def _build(self, owner: Piece, index: int, row: QRectF) -> None:
        member = self._members[index]
        Portrait(owner, member.as_player(), 136).at(row.left() + 70, row.top() + 44)
        for column, game in enumerate(self._games):
            area = QRectF(_LEFT + self._step * column + 4, row.top(), self._step - 8, row.height())
            wins = phrase("scores", "%n win(s)", "", member.wins.get(game.key, 0))
            played = phrase("scores", "%n game(s)", "", member.played.get(game.key, 0))
            best = phrase("scores", "Best: {score}").fill(score=member.bests.get(game.key, 0))
            cell = Drawing(owner, area, partial(_draw_cell, area, member, game, played))
            cell.label = listed(member.as_player().title, game.title, wins, played, best)


def _draw_cell(area: QRectF, member: Member, game: Game, played: Text, painter: QPainter) -> None:
    paint.box(painter, area, 20, theme.PAPER)
    if not member.played.get(game.key):
        return
    wins, shelf = member.wins.get(game.key, 0), area.top() + 40
    cups = min(wins, 3)
    for cup in range(cups):
        across = 44 * (cup - (cups - 1) / 2) - 28 * (wins > cups)
        art.fit(painter, "home/trophy", QPointF(area.center().x() + across, shelf), 60)
    if wins > cups:
        draw_text(painter, QRectF(area.center().x() + 44, shelf - 22, 52, 44), str(wins), 32)
    foot = area.adjusted(10, 78, -10, -6)
    draw_text(painter, foot.adjusted(0, 0, -82, 0), played, 20, theme.SOFT_INK, False, "left")
    art.fit(painter, game.score_art, QPointF(foot.right() - 63, foot.center().y()), 32)
    best = str(member.bests.get(game.key, 0))
    draw_text(painter, foot.adjusted(foot.width() - 42, 0, 0, 0), best, 24, align="left")
