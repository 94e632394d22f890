"""The end of a daily run: its medal, and the cards that were solved."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from parlour.engine.text import Text
from parlour.games.puzzles.ui.ending import PracticeEnding
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.play.ending import pictures


def medal_art(medal: Text) -> str:
    return f"puzzles/medal-{medal}"


class MedalEnding(PracticeEnding):
    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        medal, *solved = winnings
        cards, prize = layout.row(area, layout.REST if solved else 0, 200)
        return [
            *super().pieces(owner, cards, score, solved),
            *pictures(owner, prize, [medal_art(medal)], 200),
        ]
