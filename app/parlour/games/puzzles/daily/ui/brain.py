"""A brain with a part for each type of card, which fills with that type's colour."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.text import listed, phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import PUZZLE_KINDS, Kind
from parlour.games.puzzles.kinds import TYPES
from parlour.ui.animation import motion
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import art, paint, pixmap_cache, theme

FULL_AT = 30  # cards of one type: some three weeks of daily puzzles
_ONE_AFTER_ANOTHER = 0.05  # of the filling, so that no frame has two new parts to draw
_EMPTY = "#FDE6EB"
_ART, _SCALE = "puzzles/brain-parts", 3.4


def _scaled(rect: QRectF) -> QRectF:
    return QRectF(rect.topLeft() * _SCALE, rect.size() * _SCALE)


class Brain(Piece):
    def __init__(self, owner: Piece, solved: dict[Kind, int], rungs: dict[Kind, int]) -> None:
        super().__init__(owner, _scaled(art.bounds(_ART)), 0)
        self.keep_direction()  # a picture does not mirror, so its parts' places must not
        self._solved, self._shown = solved, 0.0
        for kind in PUZZLE_KINDS:
            badge = _Badge(self, kind, solved[kind], rungs[kind])
            badge.setPos(
                _scaled(art.part_bounds(f"{_ART}#middle-{PUZZLE_KINDS.index(kind)}")).center()
            )
        motion.animate(self, "fill", motion.CHECK_MS, self._fill)

    def _fill(self, share: float) -> None:
        self._shown = share
        self.update()

    def draw(self, painter: QPainter) -> None:
        _stamp(painter, _ART, self.area, _EMPTY)
        for number, kind in enumerate(PUZZLE_KINDS):
            part, late = f"{_ART}#part-{number}", number * _ONE_AFTER_ANOTHER
            if self._shown <= late or not self._solved[kind]:
                continue
            risen = motion.eased((self._shown - late) / (1 - late))
            # The first few cards show most, and the edge of a part is thin.
            share = min(1, self._solved[kind] / FULL_AT) ** 0.5 * risen
            whole = _scaled(art.part_bounds(part))
            painter.save()
            painter.setClipRect(layout.inset(whole, top=whole.height() * (1 - share)))
            _stamp(painter, part, paint.grown(whole, 2), TYPES[kind].colour)
            painter.restore()


def _stamp(painter: QPainter, name: str, area: QRectF, ink: str) -> None:
    """Each is drawn only once, however many frames the filling takes."""
    painting = partial(art.draw, name=name, scale=_SCALE, ink=ink)
    pixmap_cache.stamp_layers(painter, 0, [(name, area, painting)])


class _Badge(Piece):
    """The type's card, over a star for each level that it has reached."""

    has_tooltip = True

    def __init__(self, owner: Piece, kind: Kind, solved: int, rung: int) -> None:
        super().__init__(owner, paint.centred(104, 104))
        self._kind, self._stars = kind, rung + 1
        self.label = listed(
            TYPES[kind].name,
            phrase("daily", "level {level}").fill(level=self._stars),
            phrase("daily", "%n card(s) solved", "", solved),
        )
        self.on_click = self._tell

    def _tell(self) -> None:
        motion.hop(self, 2)
        narrator.announce(self.label)

    def draw(self, painter: QPainter) -> None:
        faces.draw_back(painter, self._kind, QPointF(0, -12), 0.14)
        pill = paint.centred(10 + 15 * self._stars, 22).translated(0, 36)
        paint.box(painter, pill, 11, theme.NIGHT)
        for cell in layout.row(pill, *[15] * self._stars):
            art.fit(painter, "star", cell.center(), 16, theme.SUN)
