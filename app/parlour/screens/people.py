"""Showing a player, and changing their name and animal."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.engine.setup import ANIMALS, LONGEST_NAME, Animal, Player
from parlour.engine.text import Text, phrase
from parlour.screens.parlour import Parlour
from parlour.screens.seating import free_animal
from parlour.storage.family import Member
from parlour.ui import art, lettering, paint, sound, theme
from parlour.ui.controls import DONE, Button, close_button
from parlour.ui.page import Overlay
from parlour.ui.piece import Piece
from parlour.ui.text_field import TextField

ADD = phrase("people", "Add")


class Portrait(Piece):
    """An avatar over its name, or with no player, a plus. Its origin is the avatar's middle."""

    def __init__(
        self, owner: Piece, player: Player | None, width: float, caption: Text = ""
    ) -> None:
        self._radius = min(42, width / 2 - 3) if width < 140 else 52
        area = QRectF(-width / 2, -self._radius - 3, width, 2 * self._radius + 40)
        super().__init__(owner, area, 8)
        self._player = player
        self.label = player.title if player else caption
        self.chosen = False

    def activate(self) -> None:
        sound.play("tap")
        super().activate()

    def draw(self, painter: QPainter) -> None:
        radius = self._radius + 3 * self.hovered
        if self.chosen:
            paint.disc(painter, QPointF(), self._radius + 9, theme.SUN)
        if self._player:
            paint.avatar(painter, self._player, QPointF(), radius)
        else:
            paint.disc(painter, QPointF(), radius - 2, theme.PAPER, paint.pen("#B59560", 3, True))
            art.fit(painter, "plus", QPointF(), radius, theme.SOFT_INK)
        if self.chosen:
            paint.verdict(painter, QPointF(radius, -radius) * 0.72, 15, True)
        name = QRectF(self.area.left() + 2, self._radius + 5, self.area.width() - 4, 34)
        lettering.write(painter, name, self.label, 24, shorten=bool(self._player))


class PlayerEditor(Overlay):
    def __init__(
        self,
        player: Player,
        keep: Callable[[Player], None],
        forget: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(phrase("people", "Who are you?"), 900, 500)
        self._player = player
        self._keep = keep
        close_button(self)
        name = phrase("people", "Type your name")
        self.field = TextField(self, QRectF(-280, -144, 560, 76), name, player.name, LONGEST_NAME)
        self._animals: dict[Animal, Portrait] = {}
        for index, animal in enumerate(ANIMALS):
            self._animals[animal] = portrait = Portrait(self, Player("", animal), 130)
            portrait.at(134 * index - 335, 16).on_click = partial(self._choose, animal)
        done = QRectF(40 if forget else -150, 132, 300, 76)
        self.suggested = Button(self, done, DONE, "tick", self._finish, theme.GO, 32)
        if forget:
            remove = phrase("people", "Remove")
            Button(self, QRectF(-340, 132, 300, 76), remove, "bin", partial(self._end, forget))
        self._choose(player.animal)

    def shown(self) -> None:
        self.field.open()

    def fitted(self) -> None:
        self.field.open()

    def hidden(self) -> None:
        self.field.close()

    def key(self, event: QKeyEvent) -> bool:
        # Typing goes on in the name, even after an animal has been picked.
        if event.text().strip() and event.text().isprintable():
            self.field.insert(event.text())
            return True
        return False

    def _choose(self, chosen: Animal) -> None:
        self._player = replace(self._player, animal=chosen)
        for animal, portrait in self._animals.items():
            portrait.chosen = animal == chosen
            portrait.update()

    def _finish(self) -> None:
        name = " ".join(self.field.text.split())
        self._end(partial(self._keep, replace(self._player, name=name)))

    def _end(self, change: Callable[[], None]) -> None:
        change()
        self.close()


def remember(parlour: Parlour, player: Player) -> Player:
    """Keep this person in the family, if they are in it or there is room."""
    family = parlour.store.family
    known = family.find(player.member)
    if player.bot or (known is None and family.is_full):
        return player
    member = known or Member(family.last_number + 1, "", player.animal)
    member = replace(member, name=player.name, animal=player.animal)
    if member != known:
        parlour.store.change_family(family.keeping(member))
    return replace(player, member=member.number)


def edit_member(parlour: Parlour, member: Member | None) -> None:
    store = parlour.store

    def keep(player: Player) -> None:
        remember(parlour, player)

    if member is None:
        animal = free_animal([other.animal for other in store.family.members])
        parlour.lay_over(PlayerEditor(Player("", animal), keep))
    else:
        forget = partial(store.change_family, store.family.without(member.number))
        parlour.lay_over(PlayerEditor(member.as_player(), keep, forget))
