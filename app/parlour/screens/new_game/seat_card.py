"""One player's card on the set-up screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import BOT_NAMES
from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.screens.lobby.portrait import Portrait
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text


class SeatCard(Piece):
    """A portrait to press, a cross to leave by, and `slots` for the seat's buttons."""

    def __init__(self, owner: Piece, area: QRectF, player: Player, slots: int = 3) -> None:
        super().__init__(owner, area)
        self._player = player
        is_full = slots > 3
        face, self._level, buttons = layout.column(
            layout.inset(area, 6, top=15),
            116 if is_full else 145,
            0 if is_full else 26,
            layout.REST,
        )
        self.slots = layout.column(
            layout.inset(buttons, 4), *[60] * slots, gap=6 if is_full else 10
        )
        self.portrait = Portrait(self, player, face.width()).stand_in(face)
        if is_full:
            self.portrait.setScale(0.8)
            self.portrait.moveBy(0, -13)
        pencil = layout.place(paint.centred(168, 112), 34, 34, "start", "start")
        mark = Drawing(
            self.portrait,
            pencil,
            lambda p: art.fit(p, "pencil", pencil.center(), 28, theme.SOFT_INK),
        )
        mark.setVisible(not player.bot)
        self.cross = _Cross(self, layout.place(layout.inset(area, -6, -6), 60, 60, "end", "start"))
        self.cross.label = phrase("setup", "Take {name} out of this game").fill(name=player.title)

    def draw(self, painter: QPainter) -> None:
        edge = theme.PLAYER_COLOURS[self._player.animal]
        paint.panel(painter, self.area, 26, theme.PAPER, 6, edge, False)
        if self._player.bot:
            draw_text(painter, self._level, BOT_NAMES[self._player.bot], 19, theme.SOFT_INK, False)


class _Cross(Piece):
    corner = 30

    def draw(self, painter: QPainter) -> None:
        paint.disc(painter, self.area.center(), 17, theme.SAND if self.hovered else theme.CREAM)
        art.fit(painter, "cross", self.area.center(), 20, theme.SOFT_INK)
