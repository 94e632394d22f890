"""Set-up: who plays, and then Play. The rest is behind one button."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from parlour.engine.game import Activity, Game
from parlour.engine.setup import ANIMALS, GUEST, Player, Setting, Setup, Value
from parlour.engine.text import ExplainedError, Text, listed, phrase
from parlour.family import records
from parlour.family.game_night import GameNight
from parlour.family.seating import Seating
from parlour.screens.dialogs.menus import CONTINUE, RULES
from parlour.screens.lobby.player_editor import remember
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.new_game.model import CandidateRow, OptionRow, SetupModels
from parlour.screens.shell.navigator import Navigator
from parlour.ui.animation import motion
from parlour.ui.audio import narrator, sound
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Page, Repeater, corner_of
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.drawing import art, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.models.views import ListView
from parlour.ui.play.dealing import dealer
from parlour.ui.play.extension import SetupContext, SetupExtension
from parlour.ui.play.warm_up import warm_up
from parlour.ui.system import language
from parlour.ui.widgets.buttons import HOME, Button, round_button
from parlour.ui.widgets.menu import Choice
from parlour.ui.widgets.option_button import OptionButton, option_menu
from parlour.ui.widgets.prompts import Hint

PLAY = phrase("setup", "Play!")
MORE = phrase("setup", "For grown-ups")
WHO = phrase(
    "setup",
    "Everyone with a tick is playing. Press a face to change that, or the green button to start.",
)
IS_PLAYING = phrase("setup", "{name} is playing")
NOT_PLAYING = phrase("setup", "{name} is not playing")
_MOST_IN_A_ROW = 8


class SetUp(Page):
    def __init__(self, parlour: Navigator, game: Activity, replacing: bool) -> None:
        super().__init__()
        self._navigator, self._game, self._replacing = parlour, game, replacing
        store = parlour.store
        last = store.settings.last_setups.get(game.key)
        self.seating = Seating(game, store.family, last, language.current())
        self.seating.take_as_youngest(store.settings.youngest)
        self._as_found = self.seating.as_chosen()
        self.label = game.title
        self._extension: SetupExtension | None = game.load_shelf() if game.load_shelf else None
        if extension := self._extension:
            self.seating.widen = lambda option, setup: extension.widen(option, store, setup)
        if isinstance(game, GameNight):
            self.seating.widen = game.widen
        self.models = SetupModels(game, self.seating, lambda: store.family)
        stage = layout.inset(theme.STAGE, 24, top=12, bottom=24)
        head, self._sheet, foot = layout.column(stage, 72, layout.REST, 94, gap=12)
        self._sign = layout.place(head, 580, 72)
        options = 124 if any(option.is_up_front for option in game.options) else 0
        self._who, self._faces, self._options = layout.column(
            layout.inset(self._sheet, 30, 14), 56, layout.REST, options
        )
        Drawing(self, self._sheet | head, self._draw_sheet)
        Repeater(self, self._sign | self._who)
        self._candidates = ListView(
            self, self.models.candidates, self._arrange_faces, self._build_face
        )
        self._pressed: set[int | str] = set()
        ListView(self, self.models.up_front, self._arrange_options, self._build_option)
        self.hint = Hint(self, 900).at(self._who.center().x(), self._who.center().y())
        self.hint.narrowest = self.hint.area.width()
        home = corner_of(theme.STAGE, "start", 25, 17)
        round_button(self, home.x(), home.y(), HOME, "home", self.escape)
        rules, more, spare, play = layout.row(
            layout.inset(foot, top=8), 270, 290, layout.REST, 340, gap=16
        )
        for area, choice in (
            (rules, Choice(RULES, "book", parlour.show_rules, theme.CREAM)),
            (
                more,
                Choice(MORE, "lock", partial(parlour.gate.guard, self._show_details), theme.CREAM),
            ),
        ):
            Button(self, layout.inset(area, top=10, bottom=4), *choice, size=26)
        # No box has offered it on the way here.
        if game.seats[-1] == 1 and parlour.has_saved(game) and not replacing:
            area = layout.inset(spare, top=10, bottom=4)
            Button(self, area, CONTINUE, "play", partial(parlour.resume, game), theme.SUN, 26)
        self.suggested = Button(self, play, PLAY, "play", self._play, theme.GO, 44)
        warm_up(self, [game] if isinstance(game, Game) else parlour.games.values())
        deal_soon = dealer(self, game, self.seating.to_play)
        for model in (self.models.seats, self.models.options, self.models.extras):
            model.watch(self, deal_soon)

    def prompt_text(self) -> Text:
        return listed(self.label, WHO, *self._teams())

    def shown(self) -> None:
        self.seating.language = language.current()
        self.models.publish()

    def escape(self) -> None:
        if self.seating.as_chosen() != self._as_found:
            records.keep_setup(self._navigator.store, self._game, self.seating.as_chosen())
        self._navigator.go_home()

    def open_shelf(self, dropped: Path | None = None, then_home: bool = False) -> None:
        parlour, seating = self._navigator, self.seating
        assert self._extension

        def setup() -> Setup:
            # What was left alone goes on following its default, but a list needs the language.
            return replace(seating.as_chosen(), options=seating.options | seating.to_play().options)

        def play(chosen: Setup) -> None:
            page = self
            if self._game is not shelf_game:
                parlour.show_page(page := SetUp(parlour, shelf_game, False), shelf_game)
            page.seating.become(chosen)
            page.models.publish()
            page._play()

        games = parlour.games.values()
        shelf_game = next(game for game in games if self._game in (game, game.practice))
        practise = partial(self._practise, shelf_game.practice)
        desk = SetupContext(parlour.store, parlour.lay_over, parlour.tell, setup, play, practise)
        self._extension.open(desk._replace(leave=parlour.go_home) if then_home else desk, dropped)

    def _practise(self, game: Game | None, options: dict[str, Value], number: int | None) -> None:
        """Begin at once if it is plain who it is for."""
        assert game
        parlour, family = self._navigator, self._navigator.store.family
        if self._game is game and self.seating.players:
            number = number or self.seating.players[0].member
        member = family.find(number) or (family.members[0] if len(family.members) == 1 else None)
        if member or not family.members:
            player = member.as_player() if member else Player("", ANIMALS[0], member=GUEST)
            parlour.start(game, Setup((player,), options=options), replacing=True)
        else:
            parlour.show_page(page := SetUp(parlour, game, True), game)
            page.seating.options |= options
            page.models.publish()

    def _show_details(self) -> None:
        from parlour.screens.new_game.details import SetupDetails

        extension = (
            Choice(self._extension.title, "list", self.open_shelf) if self._extension else None
        )
        parlour = self._navigator
        parlour.lay_over(SetupDetails(parlour, self._game, self.seating, self.models, extension))

    def _draw_sheet(self, painter: QPainter) -> None:
        paint.panel(painter, self._sheet, 34)
        paint.sign(painter, self._sign, 5, 7)
        draw_text(painter, layout.inset(self._sign, 30, 6), self._game.title, 42, theme.CREAM)
        emblem = layout.place(layout.inset(self._sign, start=-96), 84, 84, "start")
        picture = self._game.box.art if isinstance(self._game, Game) else self._game.score_art
        art.fit(painter, picture, emblem.center() + QPointF(0, 8), 96)
        draw_text(painter, self._who, phrase("setup", "Who is playing?"), 36)

    def _arrange_faces(self, rows: list[CandidateRow]) -> list[QRectF]:
        """People first, and the computer friends in a row of their own."""
        friends = sum(bool(row.player and row.player.bot) for row in rows)
        lines = -(-(len(rows) - friends) // _MOST_IN_A_ROW)
        counts = [len(range(line, len(rows) - friends, lines)) for line in range(lines)] + [
            friends
        ] * bool(friends)
        bands = layout.column(self._faces, *[layout.Share(most=200)] * len(counts), align="centre")
        return [
            layout.place(area, area.width(), min(area.height(), 150))
            for band, count in zip(bands, counts, strict=True)
            for area in layout.row(
                band, *[layout.Share(most=180 if band.height() > 150 else 136)] * count
            )
        ]

    def _build_face(self, owner: Piece, row: CandidateRow, area: QRectF) -> Piece:
        portrait = Portrait(owner, row.player, area.width(), row.label).stand_in(area)
        if row.player:
            portrait.tick(row.seat is not None)
        if row.team:
            portrait.show_team(row.team)
        portrait.is_faint = row.seat is None
        portrait.icon, portrait.on_click = "people", partial(self._toggle, row)
        return portrait

    def _toggle(self, row: CandidateRow) -> None:
        seating, most = self.seating, self._game.seats[-1]
        is_first_press = row.key not in self._pressed
        self._pressed.add(row.key)
        before = self.models.candidates.records()
        if row.seat is not None and row.player:
            # Whoever is alone, or too little to know a tick, presses their own face to play.
            if most == 1 or (is_first_press and row.player.age == "little"):
                if len(self._pressed) == 1:  # so the other ticks are only from last time
                    seating.leave_to(row.seat)
                    self.models.publish()
                self._announce(row.player, True, before)
                motion.hop(self._candidates.piece_of(row.key), 2)
                return
            seating.remove(row.seat)
        elif len(seating.players) >= most > 1:
            sound.play("nudge")
            self.hint.tell(phrase("setup", "Every seat is taken. Press a face to free its seat."))
            return
        else:
            if most == 1 and seating.players:
                seating.remove(0)
            elif not (row.player and row.player.bot):
                self._excuse_a_stand_in()
            seating.add(row.player or Player("", ANIMALS[0], member=GUEST))
        seating.settle()
        self.models.publish()
        player = seating.players[-1] if row.seat is None else row.player
        assert player
        self._announce(player, row.seat is None, before)

    def _excuse_a_stand_in(self) -> None:
        """A computer friend that only made up the numbers gives its seat to a person."""
        seating = self.seating
        for seat, player in enumerate(seating.players):
            if player.bot and player.bot not in self._pressed and len(seating.players) == 2:
                seating.remove(seat)
                return

    def _announce(self, player: Player, is_playing: bool, before: Sequence[CandidateRow]) -> None:
        """The press, and whatever else it has changed."""
        seated = {row.key for row in self.models.candidates.records() if row.seat is not None}
        left = [row for row in before if row.seat is not None and row.key not in seated]
        others = (NOT_PLAYING.fill(name=row.label) for row in left if row.player != player)
        words = (IS_PLAYING if is_playing else NOT_PLAYING).fill(name=player.title)
        narrator.announce(listed(words, *others, *self._teams()))

    def _teams(self) -> list[Text]:
        names: dict[Setting, list[Text]] = {}
        for row in self.models.candidates.records():
            if row.team:
                names.setdefault(row.team, []).append(row.label)
        return [listed(team.label, *members) for team, members in names.items()]

    def _arrange_options(self, rows: list[OptionRow]) -> list[QRectF]:
        line = layout.inset(self._options, top=42, bottom=8)
        return layout.row(line, *[layout.Share(most=520)] * len(rows), gap=20)

    def _build_option(self, owner: Piece, row: OptionRow, area: QRectF) -> Piece:
        option = row.option
        assert option

        def choose(value: Value) -> None:
            self.seating.choose(option, value)
            self.models.publish()

        button = OptionButton(owner, area, option, row.value, titled=True)
        button.on_click = lambda: self._navigator.lay_over(option_menu(option, row.value, choose))
        return button

    def _play(self) -> None:
        parlour, seating = self._navigator, self.seating
        if all(player.bot for player in seating.players) and len(seating.players) < max(
            2, seating.fewest
        ):
            self.hint.tell(WHO)
            return
        seating.fill_with_friends()
        seating.players = [
            remember(parlour, player) if player.member is None else player
            for player in seating.players
        ]
        try:
            parlour.start(self._game, seating.to_play(), replacing=self._replacing)
        except ExplainedError as error:
            (self.hint.tell if self.is_on_top else parlour.tell)(error.reason)
            return
        records.keep_setup(parlour.store, self._game, seating.as_chosen())
