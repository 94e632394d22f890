"""What was answered, at the foot of the uncovered card, with each part marked right or wrong."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import listed, phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.logic.names import SPOT_NAMES, mark_name, mark_of, picture_name
from parlour.games.puzzles.ui.model import RoundRow
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text

_AT = QPointF(640, 636)
_FACE, _PICTURE, _POSE = 66, 70, 190


class GivenAnswer(Piece):
    def __init__(self, owner: Piece, row: RoundRow, player: Player, is_pose: bool) -> None:
        width = _POSE if is_pose else _PICTURE
        area = paint.centred(_FACE + width * len(row.picks) + 20, 58).translated(_AT)
        if is_pose:  # clear of the button on the right
            area.moveRight(min(area.right(), 900))
        super().__init__(owner, area)
        self._row, self._player, self._is_pose = row, player, is_pose
        names = (mark_name(mark_of(one)) if is_pose else picture_name(one) for one in row.picks)
        self.label = phrase("puzzles", "{name} chose: {things}").fill(
            name=player.title, things=listed(*names)
        )
        self._face, *self._cells = layout.row(area, _FACE, *[width] * len(row.picks), align="start")

    def draw(self, painter: QPainter) -> None:
        paint.panel(painter, self.area, 29, theme.WHITE, 3, theme.PAPER_EDGE)
        paint.avatar(painter, self._player, self._face.center(), 24)
        for choice, cell in zip(self._row.picks, self._cells, strict=True):
            picture, words = layout.row(cell, _PICTURE, layout.REST)
            self._draw_choice(painter, choice, picture, words)
            corner = picture.center() + QPointF(22, -18)
            paint.verdict(painter, corner, 13, choice in self._row.answer)

    def _draw_choice(self, painter: QPainter, choice: str, picture: QRectF, words: QRectF) -> None:
        if self._is_pose:
            mark = mark_of(choice)
            faces.draw_mark(painter, mark.hand, mark.finger, picture.center(), 42)
            draw_text(
                painter,
                layout.inset(words, 0, 2, start=6),
                SPOT_NAMES[mark.spot],
                20,
                align="start",
            )
        else:
            art.fit(painter, f"pictures/{choice}", picture.center(), 48)
