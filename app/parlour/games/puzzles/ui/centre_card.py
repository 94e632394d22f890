"""The deck, and the card in the middle of the table."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.card_art.faces import CARD
from parlour.games.puzzles.card_art.solutions import corner_of, draw_solution
from parlour.games.puzzles.cards import Kind, Pose, Touch
from parlour.games.puzzles.kinds import back_of
from parlour.games.puzzles.logic.names import TOUCH_NAMES
from parlour.games.puzzles.ui.answering.card_target import CardTarget
from parlour.games.puzzles.ui.model import CardRow, DeckRow
from parlour.games.puzzles.ui.paw import Paw
from parlour.games.puzzles.ui.seat import place_areas
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, easel, mirroring, paint, pixmap_cache, relief, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.play.feel_pad import FeelPad, Texture
from parlour.ui.system import language

MIDDLE = QPointF(640, 394)
DECK_AT = QPointF(270, 372)
DECK_SCALE = 0.46
FINGERTIP = 0.21  # of a touch card's width
_RELIEF_SIDE = 512
_EMPTY_PLACE, _COVERED, _STAR = "#8CC9B8", "#FBE3B8", "#F5B02E"
_DARK_EDGE, _DARK_STITCH = "#15121A", "#6A6378"


def touch_texture(card: Touch, width: float) -> Texture:
    return Texture(
        relief.in_grey(f"touch/{card}", _RELIEF_SIDE), f"touch-{card}", FINGERTIP * width
    )


def _draw_pile(cards: int, painter: QPainter) -> None:
    for layer in range(cards, 0, -1):
        painter.save()
        painter.rotate((-6, 1, -2)[layer - 1])
        paint.panel(painter, paint.centred(196, 218).translated(0, 6 * layer), 16, lip=3)
        painter.restore()


class Deck(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, paint.centred(216, 244), 76)
        self._row: DeckRow | None = None
        self._key: Kind | None = None
        self._below = 0  # cards that are seen under the top one
        self._pile = Drawing(self, paint.grown(self.area, 30), self._draw_pile, 0)
        self._pile.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        self.setPos(DECK_AT)

    def show_row(self, row: DeckRow) -> None:
        self._row, self.label = row, row.label
        self._show_change()

    def show_back_as_key(self, kind: Kind | None) -> None:
        """Show a back in place of the deck, since a pose's back is the key to the fingers."""
        if kind != self._key:
            self._key = kind
            self._show_change()

    def _show_change(self) -> None:
        self.update()
        below = 0 if self._key or not self._row else max(0, min(3, self._row.size - 1))
        if below != self._below:
            self._below = below
            self._pile.update()

    def _draw_pile(self, painter: QPainter) -> None:
        pile = partial(_draw_pile, self._below)
        pixmap_cache.stamp_exactly(painter, f"pile of {self._below}", self._pile.area, pile)

    def draw(self, painter: QPainter) -> None:
        if self._key:
            faces.draw_back(painter, self._key, QPointF(0, 20), 0.62)
            return
        if self._row is None or not self._row.size:
            paint.box(
                painter, paint.grown(self.area, -10), 18, None, paint.pen(_EMPTY_PLACE, 3, True)
            )
            return
        if self._row.kind:
            faces.draw_back(painter, self._row.kind, QPointF(0, -4 * self.hovered), DECK_SCALE, -4)
        else:
            art.fit(painter, "again", QPointF(0, 6), 110, theme.PAPER_EDGE)
        tag = QRectF(-116, 140, 244, 52)
        paint.panel(painter, tag, 22, lip=3, shadow=False)
        draw_text(painter, layout.inset(tag, 10, 6), self.label, 24)


class CentreCard(Piece):
    def __init__(
        self, owner: Piece, row: CardRow, players: tuple[Player, ...], on_touch: Callable[[], None]
    ) -> None:
        super().__init__(owner, CARD, 22)
        self.keep_direction()
        self.row = row
        self._covered = False
        self._back = easel.LargeDrawing(back_of(row.kind), is_cached=True)
        self.on_removed += [self._back.forget, self.forget_prepared]
        if self.scene() and self.scene().views():
            self._back.begin(self.stage_scale())
        self._prepared: dict[str, QPixmap] = {}  # by side
        self._prepared_in = ""  # the language
        self._prepared_at = 0.0  # the scale
        self._look: object = None
        self._count = 0
        self._share = 0.0
        self._solution = Drawing(self, CARD, self._draw_solution, 60)
        self._solution.setCacheMode(self.CacheMode.NoCache)  # it changes in every frame
        self._counter = Drawing(self, paint.square(176, -196, 112), self._draw_count)
        self._ruled_out = Drawing(self, CARD, self._draw_ruled_out)
        self.target = CardTarget(self)
        self.watched: Touch | None = None  # what a computer player is rubbing, if people know
        self.pad = FeelPad(self, paint.centred(390, 390), 20)
        self.pad.label, self.pad.on_touch = phrase("puzzles", "The touch card"), on_touch
        self.paws = [
            Paw(self, player.animal, mirroring.on_stage(place.center() - MIDDLE))
            for player, place in zip(players, place_areas(len(players)), strict=True)
        ]
        self.setZValue(layers.CARD)

    def show_row(self, row: CardRow) -> None:
        uncovered = row.answer and not (self.row.answer and self._share)
        self.row, self.label = row, row.label
        if uncovered:
            motion.animate(self._solution, "check", motion.CHECK_MS, self._check)
        for seat, paw in enumerate(self.paws):
            paw.setVisible(seat == row.paw)
        self.target.show_row(row)
        self.pad.waits_for_press = row.waits_for_press
        self.setVisible(not row.is_away)
        self.cover(self._covered)

    def cover(self, covered: bool) -> None:
        self._covered = covered
        is_rubbed = self.row.side == "touch" and not self.row.touch_card
        felt = None if covered or not is_rubbed else self.row.felt or self.watched
        self.pad.is_only_watched = self.row.felt is None
        self.pad.invite(self.row.felt is not None)
        self._ruled_out.setVisible(self.shows_face and bool(self.row.ruled_out))
        self.pad.lay(felt and touch_texture(felt, self.pad.area.width()))
        self._solution.setVisible(self.shows_face and bool(self.row.answer))
        row = self.row
        look = (row.side, row.kind, row.touch_card, self.shows_face and row.face)
        if not self.shows_kept_picture:  # a prepared side needs no second picture
            modes = self.CacheMode
            mode = modes.NoCache if self._ready_made() else modes.DeviceCoordinateCache
            if mode != self.cacheMode():  # Qt would throw the picture away even so
                self.setCacheMode(mode)
        if look != self._look:
            self._look = look
            if row.side == "touch":
                self.update()
            else:
                self.update_at_once()  # it is what everyone races to see

    @property
    def shows_face(self) -> bool:
        return self.row.side == "face" and not (self._covered and not self.row.answer)

    @property
    def is_prepared(self) -> bool:
        return bool(self._prepared)

    def count(self, number: int) -> bool:
        """True if the number has changed. 0 shows none."""
        changed, self._count = number != self._count, number
        if changed:
            self._counter.update()
        return changed

    def prepare(self) -> None:
        """Draw ahead of time, so that the face, and then a paw, appear in the very next frame."""
        if (
            self.row.side == "back"
            and self.row.kind != "touch"
            and not self.removed
            and self.scene()
        ):
            motion.spread(self, "prepare", motion.in_slices(self._preparing()))

    def _preparing(self) -> Iterator[None]:
        area, scale, code, row = self.rect(), self.stage_scale(), language.current(), self.row
        sides = {"covered": pixmap_cache.render(area, scale, self._draw_covered)}
        yield
        if row.face:
            sides["face"] = pixmap_cache.render(area, scale, lambda _: None)
            with pixmap_cache.painting_on(sides["face"], area, scale) as painter:
                yield from faces.drawing_front(painter, row.kind, row.face)
        for paw in self.paws:
            yield
            paw.prepare()
        self._prepared, self._prepared_in, self._prepared_at = sides, code, scale

    def _draw_covered(self, painter: QPainter) -> None:
        faces.draw_blank(painter, self.row.kind, _COVERED)
        for x, y, size in ((-170, -190, 40), (172, -196, 28), (168, 186, 42), (-172, 190, 26)):
            art.fit(painter, "star", QPointF(x, y), size, _STAR)

    def leave(self) -> None:
        self.setZValue(layers.LEAVING_CARD)
        self._solution.hide()  # which would be drawn afresh in every frame
        motion.animate(
            self, "fade", motion.MOVE_MS, lambda share: self.setOpacity(1 - share), self.remove
        )

    def forget_prepared(self) -> None:
        motion.stop(self, "prepare")
        self._prepared = {}

    def _check(self, share: float) -> None:
        self._share = share
        self._solution.update()

    def _draw_solution(self, painter: QPainter) -> None:
        row = self.row
        if row.answer and row.face and self._share:
            draw_solution(painter, row.kind, row.face, row.answer, row.picks, self._share)

    def _draw_ruled_out(self, painter: QPainter) -> None:
        if self.row.face and not isinstance(self.row.face, Pose):
            for one in self.row.face.pictures:
                if one.picture in self.row.ruled_out:
                    veil = theme.see_through(theme.CREAM, 0.6)
                    paint.disc(painter, QPointF(one.x, one.y), 0.66 * one.size, veil)
                    paint.badge(painter, corner_of(one), 15, "cross", theme.SOFT_INK)

    def _draw_count(self, painter: QPainter) -> None:
        if self._count:
            at = self._counter.area.center()
            # A dark stopwatch, so that nobody takes it for a finger's number.
            knob = paint.centred(34, 16).translated(at - QPointF(0, 56))
            paint.box(painter, knob, 6, theme.NIGHT, paint.pen(theme.WHITE, 4))
            paint.disc(painter, at, 48, theme.NIGHT, paint.pen(theme.WHITE, 6))
            draw_text(painter, self._counter.area, str(self._count), 68, theme.SUN)

    def _ready_made(self) -> QPixmap | None:
        is_worded_rightly = self.shows_face and self._prepared_in == language.current()
        is_usable = is_worded_rightly or self.row.side == "covered"
        return self._prepared.get(self.row.side) if is_usable else None

    def draw(self, painter: QPainter) -> None:
        row, picture = self.row, self._ready_made()
        if picture and math.isclose(
            pixmap_cache.scale_of(painter), self._prepared_at, rel_tol=1e-3
        ):
            pixmap_cache.copy(painter, self.rect().topLeft(), picture)
        elif self.shows_face and row.face:
            faces.draw_front(painter, row.kind, row.face)
        elif row.side == "covered":
            self._draw_covered(painter)
        elif row.touch_card:
            faces.draw_blank(painter, row.kind)
            art.draw(painter, f"touch/{row.touch_card}", 0, -30, 1.6)
            draw_text(painter, QRectF(-190, 150, 380, 60), TOUCH_NAMES[row.touch_card], 42)
        elif row.side == "touch":
            paint.panel(painter, CARD, 34, theme.NIGHT, 6, _DARK_EDGE)
            paint.box(painter, paint.grown(CARD, -14), 24, None, paint.pen(_DARK_STITCH, 2, True))
        else:
            self._back.draw(painter)
