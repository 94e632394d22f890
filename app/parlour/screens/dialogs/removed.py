"""Bringing back a player or a word list that was removed."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import Text, listed, phrase
from parlour.family import removals
from parlour.screens.shell.navigator import Navigator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import PagedView
from parlour.ui.widgets.buttons import Button, close_button
from parlour.ui.widgets.label import Label

BRING_BACK = phrase("settings", "Bring back", "restore a removed player or list")
_NOTE = phrase("helps", "A player or a word list that is removed waits here for 30 days.")
_FULL = phrase("helps", "The family is full. Remove someone else first.")


class RemovedRow(Record, frozen=True):
    number: int
    name: Text
    left: Text
    player: Player | None  # None for a list


class RemovedSheet(Overlay):
    def __init__(self, parlour: Navigator) -> None:
        super().__init__(BRING_BACK, 1060, 720)
        self._navigator, self._model = parlour, RecordModel(RemovedRow)
        self.suggested = close_button(self)
        note, rows = layout.column(self.body, 50, layout.REST, gap=10)
        Label(self, note, _NOTE, 25, theme.SOFT_INK, False)
        removals.forget_old_players(parlour.store)
        removals.forget_old_lists(parlour.store)
        self._publish()
        PagedView(self, self._model, rows, (1, 5), self._build)

    def _publish(self) -> None:
        store = self._navigator.store
        players = [
            (one.number, one.as_player().title, one.removed_at, one.as_player())
            for one in store.family.removed
        ]
        lists = [
            (number, one.name, one.removed_at, None)
            for number, one in store.words.removed().items()
        ]
        rows = []
        for number, name, at, player in (*players, *lists):
            left = phrase("helps", "%n day(s) left", "", removals.days_left(at))
            rows.append(
                RemovedRow(
                    f"{bool(player)} {number}", listed(name, left), number, name, left, player
                )
            )
        self._model.publish(rows)

    def _build(self, owner: Piece, row: RemovedRow, area: QRectF) -> Piece:
        face, words, button = layout.row(layout.inset(area, 10, 6), 76, layout.REST, 280, gap=10)

        def draw(painter: QPainter) -> None:
            paint.box(painter, area, 24, theme.PAPER)
            if row.player:
                paint.avatar(painter, row.player, face.center(), 31)
            else:
                art.fit(painter, "list", face.center(), 46)
            name, left = layout.column(words, 38, layout.REST)
            draw_text(painter, name, row.name, 28, align="start", shorten=True)
            draw_text(painter, left, row.left, 20, theme.SOFT_INK, False, "start")

        piece = Drawing(owner, area, draw)
        piece.label = row.label
        restore = partial(self._restore, row)
        Button(piece, layout.inset(button, bottom=6), BRING_BACK, "restore", restore, theme.SUN, 26)
        return piece

    def _restore(self, row: RemovedRow) -> None:
        store = self._navigator.store
        if row.player is None:
            store.words.set_removed(row.number, 0)
        elif store.family.is_full:
            self._navigator.tell(_FULL)
        else:
            store.change_family(store.family.restoring(row.number))
        self._publish()
