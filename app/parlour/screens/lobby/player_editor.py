"""Changing a player's name, animal, photo and language, and keeping them in the family."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from parlour.engine.setup import (
    ANIMALS,
    GUEST,
    LONGEST_NAME,
    Option,
    Player,
    Setting,
    Value,
)
from parlour.engine.text import ExplainedError, phrase
from parlour.family.seating import free_animal
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.shell.navigator import Navigator
from parlour.storage import photos
from parlour.storage.family import Member
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.system import background, file_dialogs, language
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.keyboard import Keyboard
from parlour.ui.widgets.menu import are_you_sure
from parlour.ui.widgets.option_button import OptionButton, option_menu
from parlour.ui.widgets.text_field import Form, TextField
from parlour.words.languages import languages

REMOVE = phrase("people", "Remove")
ADD_PHOTO = phrase("people", "Use a photo")
NO_PHOTO = phrase("people", "No photo")
_OWN_LANGUAGE = Option(
    "language",
    phrase("people", "My language"),
    (
        Setting("", phrase("people", "The family's language"), "speech"),
        *(Setting(code, spoken.name, "speech") for code, spoken in languages().items()),
    ),
    "",
)


class PlayerEditor(Form):
    def __init__(
        self,
        parlour: Navigator,
        player: Player,
        keep: Callable[[Player], None],
        forget: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(phrase("people", "Who are you?"), 1180, 770)
        self._navigator, self._player, self._keep = parlour, player, keep
        self._new_photos: list[str] = []
        close_button(self)
        name = phrase("people", "Type your name")
        self.field = TextField(self, QRectF(-330, -286, 660, 74), name, player.name, LONGEST_NAME)
        Keyboard(self, -196, self.field, language.current())
        self._choices = Piece(self)
        done = QRectF(245, 270, 300, 76)
        self.suggested = Button(self, done, DONE, "tick", self._finish, theme.GO, 32)
        if forget:
            Button(
                self,
                QRectF(-545, 276, 230, 68),
                REMOVE,
                "bin",
                partial(self._ask, forget),
                theme.PAPER,
            )
        self._change()

    def dropped(self, path: Path) -> bool:
        background.run(self, partial(photos.shrink, path), self._keep_photo, self._navigator.tell)
        return True

    def close(self) -> None:
        store = self._navigator.store
        for photo in {*self._new_photos} - {member.photo for member in store.family.members}:
            store.photos.delete(photo)
        super().close()

    def _change(self, **changes: object) -> None:
        self._player = player = replace(self._player, **changes)
        self._choices.clear()
        for index, animal in enumerate(ANIMALS):
            chosen = animal == player.animal
            portrait = Portrait(self._choices, Player("", animal, photo=player.photo * chosen), 170)
            portrait.chosen = chosen
            portrait.at(178 * index - 445, 92).on_click = partial(self._change, animal=animal)
        area = QRectF(-400, 194, 390, 62)
        if player.photo:
            Button(self._choices, area, NO_PHOTO, "cross", partial(self._change, photo=""), size=24)
        else:
            Button(self._choices, area, ADD_PHOTO, "camera", self._choose_photo, size=24)
        spoken = _OWN_LANGUAGE.read({"language": player.language or ""})
        button = OptionButton(self._choices, area.translated(410, 0), _OWN_LANGUAGE, spoken, False)
        button.size, button.fill = 24, theme.SAND
        menu = partial(option_menu, _OWN_LANGUAGE, spoken, self._choose_language)
        button.on_click = lambda: self._navigator.lay_over(menu())

    def _choose_language(self, code: Value) -> None:
        self._change(language=code or None)

    def _choose_photo(self) -> None:
        kind, place = phrase("people", "Pictures"), file_dialogs.Place.PicturesLocation
        patterns = "*.jpg *.jpeg *.png *.webp *.gif *.bmp *.tif *.tiff"
        if path := file_dialogs.to_open(ADD_PHOTO, kind, patterns, place):
            self.dropped(path)

    def _keep_photo(self, content: bytes) -> None:
        try:
            self._new_photos.append(self._navigator.store.photos.keep(content))
        except ExplainedError as error:
            self._navigator.tell(error.reason)
        else:
            self._change(photo=self._new_photos[-1])

    def _ask(self, forget: Callable[[], None]) -> None:
        def remove() -> None:
            forget()
            self.close()

        note = phrase("people", "Their photo and scores will be gone. Saved games are kept.")
        self._navigator.lay_over(are_you_sure(self._player.title, note, REMOVE, remove))

    def _finish(self) -> None:
        self._keep(replace(self._player, name=" ".join(self.field.text.split())))
        self.close()


def remember(parlour: Navigator, player: Player) -> Player:
    """Keep this person in the family, if they are in it or there is room."""
    family = parlour.store.family
    known = family.find(player.member)
    if (
        player.bot
        or (player.member == GUEST and not player.photo)
        or (known is None and family.is_full)
    ):
        return player
    member = known or Member(family.last_number + 1, "", player.animal)
    member = replace(
        member, name=player.name, animal=player.animal, photo=player.photo, language=player.language
    )
    if member != known:
        parlour.store.change_family(family.keeping(member))
    return replace(player, member=member.number)


def edit_member(parlour: Navigator, member: Member | None) -> None:
    store = parlour.store

    def keep(player: Player) -> None:
        remember(parlour, player)

    if member is None:
        animal = free_animal([other.animal for other in store.family.members])
        parlour.lay_over(PlayerEditor(parlour, Player("", animal), keep))
    else:
        forget = partial(store.change_family, store.family.without(member.number))
        parlour.lay_over(PlayerEditor(parlour, member.as_player(), keep, forget))
