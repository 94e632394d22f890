"""Home: the boxes on their shelf, and the family."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Game
from parlour.engine.text import Text, phrase
from parlour.screens.dialogs.menus import CONTINUE, LANGUAGES, SETTINGS, LanguageMenu, SoundButton
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.lobby.scoreboard import SCOREBOARD, Scoreboard
from parlour.screens.models import MemberRow
from parlour.screens.shell.navigator import Navigator
from parlour.storage.family import Member
from parlour.ui.animation import motion
from parlour.ui.audio import sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater
from parlour.ui.canvas.piece import Drawing, Piece, Pointer
from parlour.ui.characters.pixie import Host
from parlour.ui.drawing import art, easel, mirroring, paint, pixmap_cache, theme
from parlour.ui.drawing.text import draw_text, draw_title, look_of_text, text_width
from parlour.ui.models.views import ListView
from parlour.ui.play.warm_up import warm_up
from parlour.ui.system import language
from parlour.ui.widgets.buttons import Button, round_button
from parlour.words.languages import languages

# Where the backdrop has them.
_SIGN = QRectF(370, 36, 540, 104)
_SHELF = QRectF(40, 188, 1200, 400)
_FLOOR = QRectF(16, 644, 1248, 132)
_BOX_WIDTH, _HOST_WIDTH = 400, 104
# Of the drawing of a box.
_BOX, _LID = QRectF(0, -400, 372, 396), QRectF(24, 42, 298, 348)


class Home(Page):
    backdrop = "home/parlour"

    def __init__(self, parlour: Navigator) -> None:
        super().__init__()
        self._navigator = parlour
        self.globe_at = None  # it has a larger one of its own
        self.label = phrase("home", "Pick a game!")
        if parlour.store.family.members:
            self.label = phrase("home", "Press your own face, or pick a game!")
        self.notice_area = layout.place(_SIGN, 660, 124)  # the family is at the foot
        Drawing(self, _SIGN, _draw_name)
        Repeater(self, _SIGN)
        self._stack_boxes(list(parlour.games.values()))
        corners = layout.column(layout.inset(theme.STAGE, 16, 14, end=3), 68)[0]
        globe, _, mute, settings = layout.row(corners, 280, layout.REST, 62, 62, gap=16)
        _LanguageButton(self, globe, parlour)
        SoundButton(self, layout.place(mute, 62, 62), parlour)
        round_button(
            self,
            settings.center().x(),
            settings.center().y(),
            SETTINGS,
            "gear",
            parlour.show_settings,
        )
        night, self._middle, scores = layout.row(_FLOOR, 190, layout.REST, 190)
        self.night = self._floor_button(night, parlour.night.title, "home/night")
        self.night.on_click = partial(parlour.open_box, parlour.night)
        if parlour.has_saved(parlour.night):
            ribbon = Ribbon(self).at(layout.inset(night, start=22).center().x(), night.top() - 22)
            ribbon.setScale(0.97)
            ribbon.on_click = partial(parlour.resume, parlour.night)
        self._floor_button(scores, SCOREBOARD, "home/trophy").on_click = self._show_scores
        self._strip = Drawing(self, _FLOOR, lambda p: paint.panel(p, self._strip.area, 40))
        self._host = Host(self, 0.5)
        ListView(self, parlour.models.family, self._arrange_family, self._portrait)
        warm_up(self, filter(parlour.has_saved, parlour.games.values()))  # one press from here

    def _stack_boxes(self, games: list[Game]) -> None:
        parlour = self._navigator
        self.boxes: dict[str, Box] = {}
        for game, room in zip(games, layout.row(_SHELF, *[layout.REST] * len(games)), strict=True):
            box = self.boxes[game.key] = Box(self, game, min(1, room.width() / _BOX_WIDTH))
            box.place(room.bottomLeft() + QPointF(22, 0))
            box.on_click = partial(parlour.open_box, game)
            if parlour.has_saved(game):
                box.add_ribbon(partial(parlour.resume, game))
        self.suggested = self.boxes[games[0].key]

    def _floor_button(self, area: QRectF, label: Text, picture: str) -> Button:
        button = Button(
            self, layout.inset(area, 0, 2), label, picture, lambda: None, theme.CREAM, 24
        )
        button.stacked = True
        return button

    def _arrange_family(self, rows: list[MemberRow]) -> list[QRectF]:
        """Make the strip as long as the family, and stand the host beside it."""
        room = layout.inset(self._middle, start=_HOST_WIDTH, end=10)
        width = min(room.width(), 114 * len(rows) + 40)
        strip = layout.place(self._middle, width, _FLOOR.height())
        strip = strip if room.contains(strip) else layout.place(room, width, room.height(), "start")
        self._strip.set_area(strip)
        beside = layout.row(layout.inset(strip, start=-_HOST_WIDTH), _HOST_WIDTH, align="start")[0]
        self._host.setPos(beside.center().x(), beside.bottom() + 4)
        return layout.row(layout.inset(strip, 20, top=7), *[layout.REST] * len(rows))

    def _portrait(self, owner: Piece, row: MemberRow, area: QRectF) -> Piece:
        portrait = Portrait(
            owner, row.member.as_player() if row.member else None, area.width(), row.label
        )
        portrait.on_click = partial(self._visit, row.member)
        return portrait.stand_in(area)

    def _visit(self, member: Member | None) -> None:
        parlour = self._navigator
        if member:
            from parlour.screens.lobby.own_page import OwnPage  # late, for a quick start

            parlour.show_page(OwnPage(parlour, member.number), None)
        else:
            from parlour.screens.lobby.player_editor import edit_member

            parlour.gate.guard(partial(edit_member, parlour, None))

    def _show_scores(self) -> None:
        models = self._navigator.models
        self._navigator.lay_over(Scoreboard(models.scores, models.scored))


def _draw_name(painter: QPainter) -> None:
    draw_title(painter, _SIGN, "Pixie Parlour", 80, theme.CREAM, theme.SIGN_EDGE)


class Box(Piece):
    """A game's box. Its origin is its bottom left corner."""

    def __init__(self, owner: Piece, game: Game, scale: float, shows_seats: bool = True) -> None:
        super().__init__(owner, _BOX, 4)
        self._game, self._shows_seats = game, shows_seats
        self._home = QPointF()
        self.label = game.title
        self.setScale(scale)
        self._art = easel.LargeDrawing(game.box.art)
        self.on_removed.append(self._art.forget)
        lid = Drawing(self, _BOX, self._draw_lid, 4)
        lid.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
        lid.setCacheMode(self.CacheMode.NoCache)

    def place(self, home: QPointF) -> None:
        self._home = home
        self.setPos(home)

    def add_ribbon(self, go_on: Callable[[], object]) -> "Ribbon":
        ribbon = Ribbon(self).at(106, -388)
        ribbon.on_click = go_on
        return ribbon

    def hover(self, pointer: Pointer | None) -> None:
        if self.hovered != (pointer is not None):
            self.hovered = pointer is not None
            motion.glide(self, self._home - QPointF(0, 8 * self.hovered), ms=motion.QUICK_MS)

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def _draw_lid(self, painter: QPainter) -> None:
        mirroring.turn_back(painter, _BOX.center().x())
        painter.translate(0, -400)
        self._art.draw(painter)

    def draw(self, painter: QPainter) -> None:
        game = self._game
        mirroring.turn_back(painter, _BOX.center().x())
        painter.translate(0, -400)
        lid = game.box
        title = layout.column(_LID, lid.title_height)[0]
        draw_title(painter, title, game.title, 56, lid.title_fill, lid.title_outline)
        if not self._shows_seats:
            return
        players = phrase("home", "{fewest}–{most} players").fill(
            fewest=game.fewest({one.key: one.alone for one in game.options if one.alone}),
            most=game.seats[-1],
        )
        width = min(300, text_width(players, 24) + 72)
        pill = paint.centred(width, 42).translated(173, 368)
        paint.panel(painter, pill, 21, lip=3, shadow=False)
        art.fit(painter, "people", layout.row(pill, 56, align="start")[0].center(), 32)
        draw_text(painter, layout.inset(pill, start=50, end=14), players, 24)


class Ribbon(Piece):
    def __init__(self, owner: Piece) -> None:
        super().__init__(owner, paint.centred(240, 62))
        self.label = CONTINUE

    def draw(self, painter: QPainter) -> None:
        pixmap_cache.stamp(painter, f"ribbon {look_of_text()}", self.rect(), self._draw_afresh)

    def _draw_afresh(self, painter: QPainter) -> None:
        painter.rotate(-5)  # and not the piece, of which Qt would then keep no picture
        art.draw(painter, "home/ribbon")
        icon, words = layout.row(layout.inset(self.area, 24, 10, bottom=2), 32, layout.REST, gap=2)
        art.fit(painter, "play", icon.center(), 28, theme.WHITE)
        draw_text(painter, words, self.label, 29, theme.WHITE)


class _LanguageButton(Button):
    def __init__(self, owner: Piece, area: QRectF, parlour: Navigator) -> None:
        super().__init__(
            owner,
            area,
            LANGUAGES,
            "globe",
            lambda: parlour.lay_over(LanguageMenu(parlour)),
            theme.CREAM,
        )

    def draw_face(self, painter: QPainter, room: QRectF, ink: str) -> None:
        globe, words = layout.row(room, 44, layout.REST, gap=12)
        paint.disc(painter, globe.center(), 21, theme.SKY)
        art.fit(painter, "globe", globe.center(), 52)
        name, below = layout.column(words, 32, layout.REST)
        draw_text(painter, name, languages()[language.current()].name, 26, align="start")
        draw_text(painter, below, self.label, 19, theme.SOFT_INK, False, "start")
