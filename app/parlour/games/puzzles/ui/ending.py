"""Brain Race's results: the brain as far as it was built, or in practice, the cards solved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from parlour.engine.text import Text
from parlour.games.puzzles.ui.seat import JIGSAW
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint
from parlour.ui.play.ending import Ending, pictures


class BrainEnding(Ending):
    backdrop = "puzzles/table"

    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        whole = art.bounds("puzzles/brain")
        scale = min(area.width() / whole.width(), area.height() / whole.height())
        room = paint.centred(whole.width() * scale, whole.height() * scale)
        parts: list[Piece] = [
            Drawing(owner, room, partial(art.draw, name=f"puzzles/brain{part}", scale=scale))
            for part in ("-empty", *(f"#piece-{name}" for name in JIGSAW[:score]))
        ]
        for part in parts:
            part.setPos(area.center())
        return parts[1:]


class PracticeEnding(BrainEnding):
    counts_up = False

    def pieces(
        self, owner: Piece, area: QRectF, score: int, winnings: Sequence[Text]
    ) -> list[Piece]:
        return pictures(owner, area, [f"puzzles/back-{kind}" for kind in winnings], 96)
