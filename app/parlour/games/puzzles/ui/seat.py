"""A player's place at the table: key and paw, cards won, and the brain jigsaw."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.logic.hands import HAND_LIMIT
from parlour.games.puzzles.ui.model import SeatRow
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.widgets.buttons import Button
from parlour.ui.widgets.prompts import draw_ring

SMALL_CARD = 0.1
TRADE = phrase("puzzles", "Trade")
JIGSAW = ("top-left", "top-right", "bottom-left", "bottom-right")
_HEIGHT, _WIDE, _NARROW = 116, 600, 400
_KEY_CAP, _KEY_EDGE = "#E4DAC5", "#B3A484"
_SITTING_OUT = ("#E2D6C0", "#A99A82")  # its face and edge


def place_areas(count: int) -> list[QRectF]:
    """The places, by seat. Each is on the side of the keyboard where its usual key is."""
    table = layout.inset(theme.STAGE, 24, top=14, bottom=20)
    top, _, bottom = layout.column(table, _HEIGHT, layout.REST, _HEIGHT)
    seats: list[tuple[QRectF, layout.Side]] = [
        (bottom, "start"), (bottom, "end"), (top, "start"), (top, "end"),
        (bottom, "centre"), (top, "centre"),
    ]  # fmt: skip
    seats = {1: seats[4:5], 2: [seats[0], seats[3]]}.get(count, seats[:count])
    return [
        layout.place(
            edge, _NARROW if count > 1 and (edge, "centre") in seats else _WIDE, _HEIGHT, side
        )
        for edge, side in seats
    ]


def free_place(count: int) -> QRectF | None:
    """Where one more player could sit, if there is room."""
    taken = place_areas(count)
    corners = (place_areas(4)[seat] for seat in (2, 3))
    return next((one for one in corners if not any(map(one.intersects, taken))), None)


def draw_key(painter: QPainter, at: QPointF, label: str, scale: float = 1) -> None:
    cap = paint.square(at.x(), at.y(), 50 * scale)
    paint.panel(painter, cap, 12 * scale, _KEY_CAP, 5, _KEY_EDGE, shadow=False)
    top = cap.adjusted(5 * scale, 2 * scale, -5 * scale, -7 * scale)
    paint.box(painter, top, 9 * scale, theme.WHITE)
    draw_text(painter, top, label, round(30 * scale), shorten=True)


def _drawn(row: SeatRow) -> SeatRow:
    """Without what changes in every race, which the place's parts show."""
    return replace(row, is_acting=False, free_at_ms=0, label="")


class SeatPanel(Piece):
    """A player's place. The whole of it is the paw's target, and it counts on the press."""

    repeats = True
    corner = 28

    def __init__(
        self, owner: Piece, player: Player, row: SeatRow, area: QRectF, scored: bool
    ) -> None:
        super().__init__(owner, area)
        self.player, self.row = player, row
        self.key_label = ""
        self.on_slap: Callable[[int], None] = lambda stamp_ms: None
        self.on_let_go: Callable[[], None] = lambda: None
        self.has_pad = False
        self._scored = scored  # by points, with no cards or jigsaw
        self._wide = area.width() > 500
        sizes = (116, layout.REST, 184, 133) if self._wide else (88, layout.REST, 88, 102)
        self._face, self._middle, self._cards, self._brain = layout.row(area, *sizes)
        self._name, self._controls = layout.column(layout.inset(self._middle, top=6, end=3), 40, 64)
        self._lock_share: float | None = None
        self._pieces: list[Piece] = []
        # Apart, so that a slap need not draw the whole place afresh.
        self._frame = Drawing(self, area, partial(paint.turn_frame, rect=area, radius=28))
        self._frame.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self._hand = Drawing(self, self._cards, self._draw_hand, 4)
        self._key_at = layout.row(self._controls, 56, align="start")[0].center()
        self._lock = Drawing(self, paint.centred(64, 64).translated(self._key_at), self._draw_lock)
        trade = layout.place(
            layout.inset(self._controls, -4), 160 if self._wide else 122, 60, "start", "start"
        )
        self.trade = Button(self, trade, TRADE, "swap" * self._wide, lambda: None, theme.SUN, 22)
        self.setZValue(layers.SEAT)

    @property
    def brain_at(self) -> QPointF:
        return layout.inset(self._brain, end=3 if self._wide else 6, bottom=4).center()

    @property
    def paw_at(self) -> QPointF:
        return layout.row(layout.inset(self._controls, top=2), 56, 68, align="start")[1].center()

    @property
    def can_slap(self) -> bool:
        return not (self.player.bot or self.row.sits_out)

    def slot(self, index: int) -> QPointF:
        cells = layout.grid(
            layout.inset(self._cards, 0, 6), HAND_LIMIT, HAND_LIMIT if self._wide else 2
        )
        return cells[min(index, HAND_LIMIT - 1)].center()

    def show_row(self, row: SeatRow) -> None:
        hand_before = self.row.hand
        if _drawn(row) != _drawn(self.row):
            self.update()
        self.row, self.label = row, row.label
        self.trade.setVisible(row.pair is not None)
        self._frame.show_in_turn(row.is_acting)
        if row.hand != hand_before:
            # A card that was won is still on its way.
            delay = motion.FLIGHT_MS if len(row.hand) > len(hand_before) else 0
            motion.animate(self._hand, "deal", 1, lambda _: self._hand.update(), delay=delay)
        for name in JIGSAW[len(self._pieces) : row.pieces]:
            piece = Drawing(
                self, paint.centred(124, 104), partial(self._draw_brain, f"#piece-{name}")
            )
            piece.setPos(self.brain_at)
            motion.pop_in(piece, motion.FLIGHT_MS)
            self._pieces.append(piece)
        while len(self._pieces) > row.pieces:  # a verdict has been overruled
            self._pieces.pop().remove()

    def show_lock(self, share: float | None) -> None:
        """How much of the wait has passed; None when the key is free."""
        if share != self._lock_share:
            self._lock_share = share
            self._lock.update()

    def takes_input(self) -> bool:
        return not self.player.bot

    def takes_focus(self) -> bool:
        return False  # it has a key of its own

    def hover(self, pointer: Pointer | None) -> None:
        """Nothing changes."""

    def press(self, pointer: Pointer) -> None:
        self.on_slap(pointer.stamp_ms)

    def release(self, pointer: Pointer) -> None:
        self.on_let_go()

    def activate(self) -> None:
        self.on_slap(0)
        self.on_let_go()

    def _draw_brain(self, part: str, painter: QPainter) -> None:
        art.draw(painter, f"puzzles/brain{part}", scale=0.55 if self._wide else 0.45)

    def _draw_lock(self, painter: QPainter) -> None:
        if self._lock_share is not None:
            paint.disc(painter, self._key_at, 30, theme.NIGHT)
            ring = paint.centred(58, 58).translated(self._key_at)
            draw_ring(painter, ring, self._lock_share, theme.ORANGE, 8)
            art.fit(painter, "lock", self._key_at, 30, theme.CREAM)

    def _draw_hand(self, painter: QPainter) -> None:
        for index in range(0 if self._scored else HAND_LIMIT):
            if index < len(self.row.hand):
                faces.draw_back(painter, self.row.hand[index], self.slot(index), SMALL_CARD)
            else:
                hollow = paint.centred(39, 45).translated(self.slot(index))
                paint.box(painter, hollow, 6, None, paint.pen(theme.HOLLOW, 2, True))

    def draw(self, painter: QPainter) -> None:
        area, row, player = self.area, self.row, self.player
        look = _SITTING_OUT if row.sits_out else (theme.CREAM, theme.PLAYER_COLOURS[player.animal])
        paint.panel(painter, area, 28, look[0], 5, look[1])
        radius = 46 if self._wide else 37
        middle = layout.inset(self._face, start=2).center()
        paint.avatar(painter, player, middle, radius, eyes_shut=row.sits_out)
        column = self._name
        draw_text(painter, column, player.title, 28, align="start", shorten=True)
        if self._scored:
            points = phrase("puzzles", "%n point(s)", "", row.points)
            draw_text(
                painter, layout.inset(area, 0, 10, start=300, end=20), points, 44, theme.FOREST
            )
        else:
            painter.save()
            painter.translate(self.brain_at)
            self._draw_brain("-empty", painter)
            painter.restore()
        if row.sits_out and row.pair is None:
            pill = layout.below(column, 48, 8)
            paint.box(painter, pill, 22, theme.NIGHT)
            words = phrase("puzzles", "Sitting out")
            draw_text(painter, layout.inset(pill, 8, 2), words, 22, theme.CREAM)
        elif not player.bot and row.pair is None:
            draw_key(painter, self._key_at, self.key_label)
            paw = self.paw_at
            paint.disc(painter, paw, 28, theme.PLAYER_COLOURS[player.animal])
            pale = player.animal in ("rabbit", "chick")
            art.fit(
                painter,
                "gamepad" if self.has_pad else "paw",
                paw,
                38,
                theme.INK if pale else theme.WHITE,
            )
