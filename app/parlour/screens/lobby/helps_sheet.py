"""Saying how big someone is, and changing each help that follows from it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from parlour.engine.setup import AGES, Age, Option, Setting, Value
from parlour.engine.text import listed, phrase
from parlour.family import helps
from parlour.screens.shell.navigator import Navigator
from parlour.storage.family import Member
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.widgets.buttons import close_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.menu import Choice, PictureMenu
from parlour.ui.widgets.option_button import OptionButton, option_menu

HELPS = phrase("helps", "Helps")
LITTLE = phrase("people", "A little one who does not read yet")
READER = phrase("people", "A young reader")
BIG = phrase("people", "Big", "an older child or a grown-up")
AGE_NAMES = {"little": LITTLE, "reader": READER, "big": BIG}
_AGE = Option(
    "age",
    phrase("helps", "Age, which sets the other helps"),
    (
        Setting("", phrase("helps", "Not chosen"), "question"),
        *(Setting(age, name, f"home/age-{age}") for age, name in AGE_NAMES.items()),
    ),
    "",
)
_READ_TO = Option(
    "is_read_to",
    phrase("helps", "The voice reads aloud"),
    (
        Setting(True, phrase("options", "On"), "voice"),
        Setting(False, phrase("options", "Off"), "mute"),
    ),
    True,
)


class AgeSheet(PictureMenu):
    def __init__(self, choose: Callable[[Age], object]) -> None:
        super().__init__(phrase("people", "How big are you?"), len(AGES))
        clicks = {age: partial(self.close_then, partial(choose, age)) for age in AGES}
        self.offer(
            [Choice(AGE_NAMES[age], f"home/age-{age}", clicks[age], theme.PAPER) for age in AGES]
        )


class HelpRow(Record, frozen=True):
    game: str  # empty for what is the person's own
    option: Option
    value: Value


class HelpsSheet(Overlay):
    """A row of helps for the person, and one for each game. Every change is kept at once."""

    def __init__(self, parlour: Navigator, number: int) -> None:
        super().__init__(HELPS, 1230, 740)
        self._navigator, self._number = parlour, number
        self._model = RecordModel(HelpRow)
        self.suggested = close_button(self)
        titles = {"": self._member().as_player().title} | {
            key: one.title for key, one in parlour.games.items()
        }
        lines = layout.column(self.body, *[layout.Share(most=146)] * len(titles))
        self._lines: dict[str, QRectF] = {}
        for (key, title), line in zip(titles.items(), lines, strict=True):
            name, self._lines[key] = layout.row(
                layout.inset(line, top=46, bottom=24), 170, layout.REST, gap=10
            )
            Label(self, name, title, 26, theme.FOREST, align="start")
        self._publish()
        ListView(self, self._model, self._arrange, self._build)

    def _member(self) -> Member:
        member = self._navigator.store.family.find(self._number)
        assert member
        return member

    def _publish(self) -> None:
        member = self._member()
        own = ((_AGE, member.age or ""), (_READ_TO, member.is_read_to is not False))
        rows = [HelpRow(option.key, option.title, "", option, value) for option, value in own]
        for key, game in self._navigator.games.items():
            for option in (one for one in (*game.seat_options, *game.options) if one.by_age):
                usual = (
                    {option.key: option.by_age[member.age]} if member.age in option.by_age else {}
                )
                value = option.read(usual | member.helps.get(key, {}))
                rows.append(
                    HelpRow(
                        f"{key}/{option.key}", listed(game.title, option.title), key, option, value
                    )
                )
        self._model.publish(rows)

    def _arrange(self, rows: list[HelpRow]) -> list[QRectF]:
        counts = {key: sum(row.game == key for row in rows) for key in self._lines}
        return [
            area
            for key, line in self._lines.items()
            for area in layout.row(
                line, *[layout.Share(most=380)] * counts[key], gap=14, align="start"
            )
        ]

    def _build(self, owner: Piece, row: HelpRow, area: QRectF) -> Piece:
        button = OptionButton(owner, area, row.option, row.value, titled=True)
        menu = partial(option_menu, row.option, row.value, partial(self._choose, row))
        button.size, button.on_click = 22, lambda: self._navigator.lay_over(menu())
        return button

    def _choose(self, row: HelpRow, value: Value) -> None:
        member, store = self._member(), self._navigator.store
        if row.game:
            own = member.helps.get(row.game, {}) | {row.option.key: value}
            member = replace(member, helps=member.helps | {row.game: own})
        elif row.option is _READ_TO:
            member = replace(member, is_read_to=bool(value))
        elif value != (member.age or ""):
            member = next(
                (helps.with_age(member, age) for age in AGES if age == value),
                replace(member, age=None),
            )
        if not row.game and member.is_read_to:
            self._navigator.change_settings(read_aloud=True)
        store.change_family(store.family.keeping(member))
        self._publish()
