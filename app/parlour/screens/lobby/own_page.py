"""One person's own page, from which one press starts a game at their level."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import BOT_NAMES, Game
from parlour.engine.setup import FRIENDS, Setup, computer_friend
from parlour.engine.text import listed, phrase
from parlour.family import helps
from parlour.screens.lobby.home import Box, Ribbon
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.shell.navigator import Navigator
from parlour.storage.family import Member
from parlour.ui.animation import motion
from parlour.ui.audio import narrator
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater, corner_of
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.play.dealing import dealer
from parlour.ui.play.warm_up import warm_up
from parlour.ui.widgets.buttons import HOME, Button, round_button
from parlour.ui.widgets.menu import Choice

CHANGE = phrase("people", "Change this player")
VILLAGE = phrase("village", "My village")
_PLAYS_WITH_YOU = phrase("home", "{name} will play with you.")


class FriendRow(Record, frozen=True):
    level: str
    is_chosen: bool


class OwnPage(Page):
    def __init__(self, parlour: Navigator, number: int) -> None:
        super().__init__()
        self._navigator, self._number = parlour, number
        parlour.gate.close_soon()
        self._boxes: list[tuple[Game, Box]] = []
        self._ribbons: dict[str, Ribbon] = {}
        self._friends = RecordModel(FriendRow)
        stage = layout.inset(theme.STAGE, 40, top=14, bottom=20)
        head, shelf, foot = layout.column(stage, 132, layout.REST, 150, gap=22)
        self._sign = Drawing(self, layout.place(head, 900, 112, down="start"), self._draw_sign)
        Repeater(self, self._sign.area)
        self.notice_area = self._sign.area
        home, globe = corner_of(theme.STAGE, "start", 25, 17), corner_of(theme.STAGE, "end", 25, 95)
        round_button(self, home.x(), home.y(), HOME, "home", self.escape)
        round_button(
            self, globe.x(), globe.y(), CHANGE, "pencil", partial(parlour.gate.guard, self._edit)
        )
        games = list(parlour.games.values())
        for game, room in zip(games, layout.row(shelf, *[layout.REST] * len(games)), strict=True):
            box = Box(self, game, min(1, room.width() / 400), shows_seats=False)
            box.place(layout.place(room, 356 * box.scale(), room.height()).bottomLeft())
            box.on_click = partial(self._play, game)
            self.suggested = self.suggested or box
            self._boxes.append((game, box))
        member = self._member()
        can_read = not (member and member.age == "little")
        practices = filter(None, (game.daily or game.practice for game in games))
        alone = [game for game in practices if can_read or not game.first_reads]
        friends, *others = layout.row(
            foot, 470, *[layout.Share(most=290)] * (len(alone) + 1), gap=24
        )
        Drawing(self, friends, lambda painter: paint.panel(painter, friends, 40))
        places = layout.row(layout.inset(friends, 30, top=14), *[layout.REST] * len(FRIENDS))
        ListView(self, self._friends, lambda _: places, self._friend)
        choices = [
            Choice(game.own_title or game.title, game.score_art, partial(self._play, game))
            for game in alone
        ]
        choices.append(Choice(VILLAGE, "village/village", self._visit_village))
        for choice, area in zip(choices, others, strict=True):
            button = Button(self, area, *choice._replace(fill=theme.CREAM), size=26)
            button.stacked, button.picture_share = True, 0.68
        self._dealers = [dealer(self, game, partial(self._own_game, game)) for game in games]
        parlour.models.family.watch(self, self._follow)
        warm_up(self, games)

    def shown(self) -> None:
        if member := self._member():
            self._navigator.use_language(member.language)
        else:
            self._navigator.go_home()

    def escape(self) -> None:
        self._navigator.go_home()

    def _member(self) -> Member | None:
        return self._navigator.store.family.find(self._number)

    def _follow(self) -> None:
        if member := self._member():
            self.label = phrase("home", "{name}, what shall we play?").fill(
                name=member.as_player().title
            )
            chosen = helps.asked_for_friend(self._navigator.store, member)
            names = {
                level: listed(computer_friend(level).title, BOT_NAMES[level]) for level in FRIENDS
            }
            self._friends.publish(
                [FriendRow(one, names[one], one, one == chosen) for one in FRIENDS]
            )
            self._sign.update()
            motion.spread(self, "ribbons", self._marking_unfinished(member))
            for deal_soon in self._dealers:
                deal_soon()

    def _own_game(self, game: Game) -> Setup | None:
        parlour, member = self._navigator, self._member()
        if member is None or game.key in self._ribbons:
            return None
        return helps.own_game(game, parlour.store, member, parlour.family_language)

    def _marking_unfinished(self, member: Member) -> Iterator[None]:
        """A box at a time, since each has saves to be read."""
        store = self._navigator.store
        for game, box in self._boxes:
            is_begun = store.saves.is_begun(game, partial(helps.is_own_game, store, member))
            if is_begun and game.key not in self._ribbons:
                self._ribbons[game.key] = box.add_ribbon(partial(self._play, game))
            elif not is_begun and game.key in self._ribbons:
                self._ribbons.pop(game.key).remove()
            yield

    def _friend(self, owner: Piece, row: FriendRow, area: QRectF) -> Piece:
        portrait = Portrait(owner, computer_friend(row.level), area.width()).stand_in(area)
        portrait.tick(row.is_chosen)
        portrait.on_click = partial(self._choose_friend, row.level)
        return portrait

    def _choose_friend(self, level: str) -> None:
        store, member = self._navigator.store, self._member()
        if member is None:
            return
        is_sent_away = member.age == "little" and level == helps.asked_for_friend(store, member)
        helps.choose_friend(store, self._number, "" if is_sent_away else level)
        self._follow()
        joins = _PLAYS_WITH_YOU.fill(name=computer_friend(level).title)
        narrator.announce(self.label if is_sent_away else joins)

    def _play(self, game: Game) -> None:
        if member := self._member():
            self._navigator.play_own(game, member)

    def _visit_village(self) -> None:
        from parlour.screens.village.page import Village

        parlour, number = self._navigator, self._number
        if member := self._member():
            village = Village(
                parlour, member, lambda: parlour.show_page(OwnPage(parlour, number), None)
            )
            parlour.show_page(village, None)

    def _edit(self) -> None:
        from parlour.screens.lobby.player_editor import edit_member

        edit_member(self._navigator, self._member())

    def _draw_sign(self, painter: QPainter) -> None:
        if member := self._member():
            paint.sign(painter, self._sign.area, 7, 10)
            face, words = layout.row(layout.inset(self._sign.area, end=44), 124, layout.REST)
            paint.avatar(painter, member.as_player(), face.center(), 58)
            draw_text(painter, layout.inset(words, 8, 12), self.label, 50, theme.CREAM)
