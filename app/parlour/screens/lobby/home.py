"""Home: the boxes on their shelf, and the family."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Game
from parlour.engine.text import phrase
from parlour.family.game_night import NIGHT
from parlour.screens.dialogs.menus import CONTINUE, LANGUAGES, SETTINGS, LanguageMenu, SoundButton
from parlour.screens.lobby.portrait import ADD, Portrait
from parlour.screens.lobby.scoreboard import SCOREBOARD, Scoreboard
from parlour.screens.shell.navigator import Navigator
from parlour.storage.family import Member
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Drawing, Piece, Pointer, Sprite
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text, text_width
from parlour.ui.system import language
from parlour.ui.widgets.buttons import Button, round_button
from parlour.words.languages import languages

_SHELF = QRectF(40, 188, 1200, 400)


class Home(Page):
    backdrop = "home/parlour"

    def __init__(self, parlour: Navigator) -> None:
        super().__init__()
        self._navigator = parlour
        self.globe_at = None  # it has a larger one of its own
        self.label = phrase("home", "Pick a game!")
        sign = QRectF(370, 36, 540, 104)
        Drawing(
            self,
            sign,
            lambda p: draw_text(p, sign, "Pixie Parlour", 80, theme.CREAM, outline="#1F5A40"),
        )
        games = list(parlour.games.values())
        step = _SHELF.width() / len(games)
        self.boxes: dict[str, Box] = {}
        for index, game in enumerate(games):
            box = Box(self, game, min(1, step / 400))
            box.place(QPointF(_SHELF.left() + step * index + 22, _SHELF.bottom()))
            box.on_click = partial(parlour.open_box, game)
            if parlour.has_saved(game):
                Ribbon(box).at(106, -388).on_click = partial(parlour.resume, game)
            self.boxes[game.key] = box
        self.suggested = self.boxes[games[0].key]
        self._family = Piece(self)
        _LanguageButton(self, parlour)
        self._sound = SoundButton(self, paint.square(1152, 48, 62), parlour)
        round_button(self, 1230, 48, SETTINGS, "gear", parlour.show_settings)
        night = partial(parlour.open_box, NIGHT)
        area = QRectF(16, 646, 190, 128)
        self.night = Button(self, area, NIGHT.title, "home/night", night, theme.CREAM, 24)
        if parlour.has_saved(NIGHT):
            ribbon = Ribbon(self).at(122, 622)
            ribbon.setScale(0.97)
            ribbon.on_click = partial(parlour.resume, NIGHT)
        scores = Button(
            self,
            area.translated(1058, 0),
            SCOREBOARD,
            "home/trophy",
            self._show_scores,
            theme.CREAM,
            24,
        )
        self.night.stacked = scores.stacked = True

    def _edit(self, member: Member | None) -> None:
        from parlour.screens.lobby.player_editor import edit_member

        edit_member(self._navigator, member)

    def _show_scores(self) -> None:
        games = list(self._navigator.games.values())
        practices = [game.practice for game in games if game.practice]
        self._navigator.lay_over(
            Scoreboard(self._navigator.store.family, [*games, *practices, NIGHT])
        )

    def settings_changed(self) -> None:
        self._sound.refresh()

    def shown(self) -> None:
        self._sound.refresh()
        self._family.clear()
        family = self._navigator.store.family
        count = len(family.members) + (not family.is_full)
        step = min(114, 790 // count)
        strip = paint.centred(step * count + 40, 132).translated(640, 710)
        Drawing(self._family, strip, lambda painter: paint.panel(painter, strip, 40))
        if strip.left() > 350:
            Sprite(self._family, "common/host", 0.56).setPos((206 + strip.left()) / 2, 780)
        for index, member in enumerate([*family.members, None][:count]):
            portrait = Portrait(self._family, member.as_player() if member else None, step, ADD)
            portrait.setPos(strip.left() + 20 + step * (index + 0.5), 696)
            portrait.on_click = partial(self._edit, member)


class Box(Piece):
    """Its origin is its bottom left corner."""

    def __init__(self, owner: Piece, game: Game, scale: float) -> None:
        super().__init__(owner, QRectF(0, -400, 372, 396), 4)
        self._game = game
        self._home = QPointF()
        self.label = game.title
        self.setScale(scale)

    def place(self, home: QPointF) -> None:
        self._home = home
        self.setPos(home)

    def hover(self, pointer: Pointer | None) -> None:
        if self.hovered != (pointer is not None):
            self.hovered = pointer is not None
            motion.glide(self, self._home - QPointF(0, 8 * self.hovered), ms=motion.QUICK_MS)

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def draw(self, painter: QPainter) -> None:
        game = self._game
        painter.translate(0, -400)
        lid = game.box
        art.draw(painter, lid.art)
        title = QRectF(24, 42, 298, lid.title_height)
        draw_text(painter, title, game.title, 56, lid.title_fill, outline=lid.title_outline)
        players = phrase("home", "{fewest}–{most} players").fill(
            fewest=game.seats[0], most=game.seats[-1]
        )
        width = min(300, text_width(players, 24) + 72)
        pill = paint.centred(width, 42).translated(173, 368)
        paint.panel(painter, pill, 21, lip=3, shadow=False)
        art.fit(painter, "people", QPointF(pill.left() + 28, pill.center().y()), 32)
        draw_text(painter, pill.adjusted(50, 0, -14, 0), players, 24)


class Ribbon(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, paint.centred(240, 62))
        self.label = CONTINUE
        self.setRotation(-5)

    def draw(self, painter: QPainter) -> None:
        art.draw(painter, "home/ribbon")
        art.fit(painter, "play", QPointF(-80, -1), 28, theme.WHITE)
        draw_text(painter, QRectF(-62, -21, 158, 40), self.label, 29, theme.WHITE)


class _LanguageButton(Button):
    def __init__(self, owner: Piece, parlour: Navigator) -> None:
        area = QRectF(16, 14, 280, 68)
        super().__init__(
            owner,
            area,
            LANGUAGES,
            "globe",
            lambda: parlour.lay_over(LanguageMenu(parlour)),
            theme.CREAM,
        )

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        middle = QPointF(room.left() + 22, room.center().y())
        paint.disc(painter, middle, 21, "#BFE2F0")
        art.fit(painter, "globe", middle, 52)
        name = languages()[language.current()].name
        draw_text(painter, room.adjusted(56, 0, 0, -26), name, 26, align="left")
        below = room.adjusted(56, 32, 0, 0)
        draw_text(painter, below, self.label, 19, theme.SOFT_INK, False, "left")
