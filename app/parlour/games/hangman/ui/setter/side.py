"""The unit as the setter sees it: the lower rack, and the upper one back to front (G3, G4)."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.setup import Player
from parlour.engine.text import phrase, word_in
from parlour.games.hangman.ui import tray, unit
from parlour.games.hangman.ui.model import TileRow
from parlour.games.hangman.ui.unit import LOWER_Y, UPPER_Y, Tile, slot
from parlour.ui.animation import motion
from parlour.ui.canvas import layers, layout
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.input.drag import Target
from parlour.ui.widgets.buttons import Button
from parlour.ui.widgets.keyboard import APOSTROPHE, HYPHEN, SPACE
from parlour.words.alphabet import LONG_RACK, LONGEST
from parlour.words.languages import languages

UNDO = phrase("hangman", "Undo")
PICK_A_PICTURE = phrase("hangman", "Pick a picture")
READY = phrase("hangman", "Ready!")
WORD_LANGUAGE = phrase("hangman", "The word's language: {language}")
NO_PEEKING = phrase("hangman", "No peeking, {name}!")
FROM_THE_LIST = phrase("hangman", "From the list")
_SIGN_KEYS = ((" ", SPACE, "space"), ("-", HYPHEN, "minus"), ("'", APOSTROPHE, "apostrophe"))
_NARROWEST_TO_TOUCH = 59
_GHOST = "#F6E0B0"
_BETWEEN_RACKS = QRectF(156, 256, 968, 160)


class SetterSide(Piece):
    def __init__(
        self,
        owner: Piece,
        guesser: Player,
        spell: Callable[[str], object],
        go_on: Callable[[], object],
        pick_picture: Callable[[], object],
        masked: bool,
        pick_listed: Callable[[], object] | None = None,
        other_guessers: Sequence[Player] = (),
    ) -> None:
        super().__init__(owner, unit.BODY)
        self._guesser, self._other_guessers, self._spell = guesser, other_guessers, spell
        self._masked = masked
        self.tiles: dict[int, Tile] = {}
        self._letters: dict[int, str] = {}
        self._is_long, self._slots = False, LONGEST
        self._glowing: int | None = None
        # The word lives in here, so that it can be covered.
        self.word = Drawing(self, QRectF(142, 106, 996, 460), self._draw_slots)
        self.word.setZValue(layers.ON_THE_GROUND)
        left, self._middle, right = layout.row(_BETWEEN_RACKS, 300, layout.REST, 300, gap=24)
        self._left, self._right = (layout.inset(one, top=10, bottom=14) for one in (left, right))
        undo, self._ready = layout.column(self._middle, 62, layout.REST, gap=18)
        self._undo_room = undo
        self.undo = Button(self, layout.inset(undo, 30), UNDO, "undo", self.take_last, theme.CREAM)
        self._signs = Piece(self)
        for (sign, name, icon), area in zip(_SIGN_KEYS, self._in_four(), strict=False):
            Button(
                self._signs, area, name, icon, partial(self.add, sign), theme.CREAM
            ).repeats = True
        self._signs.hide()
        self.ready = Button(self, self._ready, READY, "tick", go_on, theme.GO, 36)
        area = layout.inset(self._right, bottom=6)
        self.listed = Piece(self)
        if pick_listed:
            area, other = layout.row(area, layout.REST, layout.REST, gap=10)
            Button(
                self.listed, other, FROM_THE_LIST, "list", pick_listed, theme.SUN, 22
            ).stacked = True
        self.pictures = Button(
            self,
            area,
            PICK_A_PICTURE,
            "pictures/cat",
            pick_picture,
            theme.SUN,
            22 if pick_listed else 26,
        )
        self.pictures.stacked = True
        self.language = Button(
            self, layout.inset(self._left, bottom=6), "", "letters", lambda: None, theme.CREAM, 26
        )
        self.language.stacked = True
        self.language.hide()

    @property
    def letters(self) -> list[str]:
        return [self._letters[place] for place in sorted(self.tiles)]

    def show_waiting(self, waiting: bool) -> None:
        """Show only the button that says that the guessers are looking away, or show all."""
        self.update()
        self.undo.setVisible(not waiting)
        self.pictures.setVisible(not waiting)
        self.listed.setVisible(not waiting)
        self._signs.setVisible(self._is_long and not waiting)
        self.ready.set_area(
            layout.inset(self._middle, top=20, bottom=22) if waiting else self._ready
        )
        if waiting:
            self.ready.change(phrase("hangman", "Nobody is looking"), "eye-shut")
        else:
            self.ready.change(READY, "tick")

    def show_rack(self, is_long: bool) -> None:
        """The long one grows with the word, and has keys for the signs."""
        if is_long and not self._is_long:
            self._is_long = True
            self._signs.setVisible(self.undo.isVisibleTo(self))
            self.undo.remove()
            self.undo = Button(self, self._in_four()[-1], UNDO, "undo", self.take_last, theme.CREAM)
            self.undo.setVisible(self._signs.isVisibleTo(self))
            self.undo.repeats = True

    def _in_four(self) -> list[QRectF]:
        return layout.row(self._undo_room, *[self._undo_room.height()] * 4, gap=18)

    def _arrange(self) -> None:
        before = self._slots
        self._slots = max(LONGEST, min(LONG_RACK, len(self.tiles) + self._is_long))
        for place, tile in self.tiles.items():
            tile.home = slot(place, LOWER_Y, self._slots)
            tile.set_area(unit.tile_area(self._slots))
            tile.setPos(tile.home)
            # Narrower ones could not be touched, so they are taken back with Undo.
            is_wide = tile.area.width() >= _NARROWEST_TO_TOUCH
            tile.on_click = partial(self._move, place, None) if is_wide else None
        if self._slots != before:
            self.update()
        self.word.update(unit.rack_area(UPPER_Y, LONG_RACK))

    def show_language(self, code: str, change: Callable[[], object] | None) -> None:
        """At a table with several, say which the word is to be in, and let the setter change it."""
        name = word_in(code, languages()[code].name)
        self.language.change(WORD_LANGUAGE.fill(language=name), "letters")
        self.language.on_click = change
        is_shown = change is not None and self.undo.isVisibleTo(self)
        if is_shown != self.language.isVisibleTo(self):
            self.language.setVisible(is_shown)
            self.update()

    def show_tile(self, row: TileRow) -> None:
        if row.place not in self.tiles:
            self.tiles[row.place] = tile = Tile(self.word, None, slot(row.place, LOWER_Y))
            tile.pick_up = partial(self._targets_for_tile, row.place)
            motion.pop_in(tile)
        self.tiles[row.place].label = row.label
        self._letters[row.place] = row.letter or ""
        self.tiles[row.place].show_letter(None if self._masked else row.letter)
        self._arrange()

    def drop_tile(self, row: TileRow) -> None:
        if tile := self.tiles.pop(row.place, None):
            tile.remove()
            self._arrange()

    def add(self, text: str, place: int = LONG_RACK) -> None:
        letters = self.letters
        self._spell("".join([*letters[:place], text, *letters[place:]]))

    def take_last(self) -> None:
        self._spell("".join(self.letters[:-1]))

    def slot_targets(self, drop: Callable[[int], object]) -> list[Target]:
        return [
            Target(
                self.word.mapRectToScene(
                    unit.tile_area(self._slots).translated(slot(place, LOWER_Y, self._slots))
                ),
                partial(self._glow, place),
                partial(drop, place),
            )
            for place in range(self._slots)
        ]

    def climb(self, done: Callable[[], None]) -> None:
        """Each tile goes up to the far end of the upper rack, so the word turns back to front."""
        tiles, self.tiles = self.tiles, {}
        for piece in (
            self.undo,
            self.ready,
            self.pictures,
            self.listed,
            self._signs,
            self.language,
        ):
            piece.hide()
        stagger = motion.STAGGER_MS * LONGEST // self._slots
        self.update()
        self.word.update(unit.rack_area(UPPER_Y, LONG_RACK))
        for place, tile in tiles.items():
            tile.cancel()  # it may be in someone's hand
            tile.on_click = None
            to, delay = self._above(place), stagger * place
            motion.glide(tile, to, ms=motion.FLIGHT_MS, hop=30, delay=delay)
        # Long enough to see the word lie there backwards.
        wait = stagger * len(tiles) + 2 * motion.FLIGHT_MS
        motion.animate(self, "climb", wait, lambda _: None, done)

    def _above(self, place: int) -> QPointF:
        return slot(self._slots - 1 - place, UPPER_Y, self._slots)

    def _targets_for_tile(self, place: int) -> Sequence[Target]:
        away = Target(tray.INSIDE, lambda _: None, partial(self._move, place, None))
        return [*self.slot_targets(partial(self._move, place)), away]

    def _move(self, place: int, to: int | None) -> None:
        letters = self.letters
        letter = letters.pop(place)
        if to is not None:
            letters.insert(to, letter)
            self.tiles[place].setPos(self.tiles[place].home)
        self._spell("".join(letters))

    def _glow(self, place: int, on: bool) -> None:
        self._glowing = min(place, len(self.tiles)) if on else None
        self.word.update(unit.rack_area(LOWER_Y, LONG_RACK))

    def _draw_slots(self, painter: QPainter) -> None:
        for place, letter in enumerate(self.letters):
            ghost = unit.tile_area(self._slots).translated(self._above(place) + QPointF(0, 4))
            paint.box(painter, paint.grown(ghost, -3), 11, None, paint.pen(_GHOST, 2, True))
            draw_text(
                painter,
                ghost,
                "•" if self._masked else letter,
                round(unit.pitch(self._slots) / 2),
                theme.CREAM,
            )
        if self._glowing is not None and self._glowing < self._slots:
            hollow = unit.slot_area(self._slots).translated(
                slot(self._glowing, LOWER_Y, self._slots)
            )
            paint.box(
                painter, hollow, 17, theme.see_through(theme.GLOW, 0.6), paint.pen(theme.WHITE, 5)
            )

    def draw(self, painter: QPainter) -> None:
        for y in (UPPER_Y, LOWER_Y):
            unit.draw_rack(painter, y, self._slots)
        left = self._left
        if not self.language.isVisibleTo(self):
            paint.panel(painter, left, 26)
            face = layout.row(left, 120, align="start")[0]
            paint.avatar(painter, self._guesser, face.center(), 46, eyes_shut=True)
            words = NO_PEEKING.fill(name=self._guesser.title)
            if self._guesser.language:
                words = replace(words, languages=(self._guesser.language,))
            room = layout.inset(left, 0, 8, start=116, end=10)
            draw_text(painter, room, words, 26, align="start", shorten=True)
        if not self.ready.isVisibleTo(self):
            self._draw_why_it_climbs(painter)
        elif not self.pictures.isVisibleTo(self) and self._other_guessers:
            paint.panel(painter, self._right, 26)
            faces = [layout.Share(most=104)] * len(self._other_guessers)
            rooms = layout.row(layout.inset(self._right, 10), *faces)
            for player, room in zip(self._other_guessers, rooms, strict=True):
                radius = min(46, room.width() / 2 - 2)
                paint.avatar(painter, player, room.center(), radius, eyes_shut=True)

    def _draw_why_it_climbs(self, painter: QPainter) -> None:
        right = self._right
        paint.panel(painter, right, 26)
        back, onward = layout.column(
            layout.row(right, 96, align="start")[0], 44, 44, align="centre"
        )
        art.fit(painter, "back", back.center(), 48, theme.ORANGE)
        art.fit(painter, "next", onward.center(), 48, theme.TEAL)
        words = phrase("hangman", "From the other side, it reads the right way round.")
        draw_text(painter, layout.inset(right, 0, 8, start=92, end=30), words, 26, align="start")
