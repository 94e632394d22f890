"""The unit as the setter sees it: the lower rack, and the upper one back to front (G3, G4)."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hangman.ui import tray, unit
from parlour.games.hangman.ui.model import TileRow
from parlour.games.hangman.ui.unit import LOWER_Y, SLOTS, TILE, UPPER_Y, Tile, slot
from parlour.ui.animation import motion
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.drag import Target
from parlour.ui.widgets.buttons import Button

UNDO = phrase("hangman", "Undo")
PICK_A_PICTURE = phrase("hangman", "Pick a picture")
READY = phrase("hangman", "Ready!")


class SetterSide(Piece):
    def __init__(
        self,
        owner: Piece,
        guesser: Player,
        spell: Callable[[str], object],
        go_on: Callable[[], object],
        pick_picture: Callable[[], object],
        masked: bool,
    ) -> None:
        super().__init__(owner, unit.BODY)
        self._guesser, self._spell = guesser, spell
        self._masked = masked
        self._tiles: dict[int, Tile] = {}
        self._letters: dict[int, str] = {}
        self._glowing: int | None = None
        # The word lives in here, so that it can be covered.
        self.word = Drawing(self, QRectF(222, 106, 836, 460), self._draw_slots)
        self.word.setZValue(1)
        self.undo = Button(
            self, QRectF(510, 256, 260, 62), UNDO, "undo", self.take_last, theme.CREAM
        )
        self.ready = Button(self, QRectF(480, 336, 320, 80), READY, "tick", go_on, theme.GO, 36)
        self.pictures = Button(
            self,
            QRectF(824, 266, 300, 130),
            PICK_A_PICTURE,
            "pictures/cat",
            pick_picture,
            theme.SUN,
            26,
        )
        self.pictures.stacked = True

    @property
    def letters(self) -> list[str]:
        return [self._letters[place] for place in sorted(self._tiles)]

    def show_waiting(self, waiting: bool) -> None:
        """For the guessers to look away."""
        self.update()
        self.undo.setVisible(not waiting)
        self.pictures.setVisible(not waiting)
        self.ready.set_area(QRectF(480, 276, 320, 118) if waiting else QRectF(480, 336, 320, 80))
        if waiting:
            self.ready.change(phrase("hangman", "Nobody is looking"), "eye-shut")
        else:
            self.ready.change(READY, "tick")

    def show_tile(self, row: TileRow) -> None:
        if row.place not in self._tiles:
            self._tiles[row.place] = tile = Tile(self.word, None, slot(row.place, LOWER_Y))
            tile.on_click = partial(self._move, row.place, None)
            tile.pick_up = partial(self._targets_for_tile, row.place)
            motion.pop_in(tile)
        self._tiles[row.place].label = row.label
        self._letters[row.place] = row.letter or ""
        self._tiles[row.place].show_letter(None if self._masked else row.letter)
        self.word.update()

    def drop_tile(self, row: TileRow) -> None:
        if tile := self._tiles.pop(row.place, None):
            tile.remove()
            self.word.update()

    def add(self, text: str, place: int = SLOTS) -> None:
        letters = self.letters
        self._spell("".join([*letters[:place], text, *letters[place:]]))

    def take_last(self) -> None:
        self._spell("".join(self.letters[:-1]))

    def slot_targets(self, drop: Callable[[int], object]) -> list[Target]:
        return [
            Target(
                TILE.translated(slot(place, LOWER_Y)),
                partial(self._glow, place),
                partial(drop, place),
            )
            for place in range(SLOTS)
        ]

    def climb(self, done: Callable[[], None]) -> None:
        """Each tile goes up to the far end of the upper rack, so the word turns back to front."""
        tiles, self._tiles = self._tiles, {}
        self.undo.hide()
        self.ready.hide()
        self.pictures.hide()
        self.update()
        self.word.update()
        for place, tile in tiles.items():
            tile.on_click = None
            to, delay = slot(SLOTS - 1 - place, UPPER_Y), motion.STAGGER_MS * place
            motion.glide(tile, to, ms=motion.FLIGHT_MS, hop=30, delay=delay)
        # Long enough to see the word lie there backwards.
        wait = motion.STAGGER_MS * len(tiles) + 2 * motion.FLIGHT_MS
        motion.animate(self, "climb", wait, lambda _: None, done)

    def _targets_for_tile(self, place: int) -> Sequence[Target]:
        away = Target(tray.INSIDE, lambda _: None, partial(self._move, place, None))
        return [*self.slot_targets(partial(self._move, place)), away]

    def _move(self, place: int, to: int | None) -> None:
        letters = self.letters
        letter = letters.pop(place)
        if to is not None:
            letters.insert(to, letter)
            self._tiles[place].setPos(self._tiles[place].home)
        self._spell("".join(letters))

    def _glow(self, place: int, on: bool) -> None:
        self._glowing = min(place, len(self._tiles)) if on else None
        self.word.update()

    def _draw_slots(self, painter: QPainter) -> None:
        for place, letter in enumerate(self.letters):
            ghost = TILE.translated(slot(SLOTS - 1 - place, UPPER_Y) + QPointF(0, 4))
            paint.box(painter, paint.grown(ghost, -3), 11, None, paint.pen("#F6E0B0", 2, True))
            draw_text(painter, ghost, "•" if self._masked else letter, 50, theme.CREAM)
        if self._glowing is not None and self._glowing < SLOTS:
            hollow = paint.centred(96, 110).translated(slot(self._glowing, LOWER_Y))
            paint.box(
                painter, hollow, 17, theme.see_through("#FFF3A8", 0.6), paint.pen(theme.WHITE, 5)
            )

    def draw(self, painter: QPainter) -> None:
        unit.draw_rack(painter, LOWER_Y)
        left, right = QRectF(156, 266, 300, 136), QRectF(824, 266, 300, 136)
        paint.panel(painter, left, 26)
        paint.avatar(painter, self._guesser, QPointF(216, 334), 46, eyes_shut=True)
        words = phrase("hangman", "No peeking, {name}!").fill(name=self._guesser.title)
        room = left.adjusted(116, 8, -10, -8)
        draw_text(painter, room, words, 26, align="left", shorten=True)
        if self.pictures.isVisibleTo(self):
            return
        paint.panel(painter, right, 26)
        art.fit(painter, "back", QPointF(872, 312), 48, "#E8742A")
        art.fit(painter, "next", QPointF(872, 356), 48, theme.TEAL)
        words = phrase("hangman", "Backwards for you, forwards for them")
        draw_text(painter, right.adjusted(92, 8, -30, -8), words, 26, align="left")
