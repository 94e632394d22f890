"""Changing a player's name, animal, photo and language, and keeping them in the family."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from parlour.engine.setup import (
    ANIMALS,
    GUEST,
    LONGEST_NAME,
    Age,
    Option,
    Player,
    Setting,
    Value,
)
from parlour.engine.text import phrase
from parlour.family import helps, removals
from parlour.family.seating import free_animal
from parlour.screens.lobby.helps_sheet import HELPS, AgeSheet, HelpsSheet
from parlour.screens.lobby.portrait import Portrait
from parlour.screens.shell.navigator import Navigator
from parlour.storage import photos
from parlour.storage.family import Member
from parlour.ui.canvas import layout
from parlour.ui.canvas.piece import Piece
from parlour.ui.drawing import theme
from parlour.ui.models.records import Record, RecordModel
from parlour.ui.models.views import ListView
from parlour.ui.system import background, file_dialogs, language
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.keyboard import Keyboard
from parlour.ui.widgets.menu import are_you_sure
from parlour.ui.widgets.option_button import OptionButton, option_menu
from parlour.ui.widgets.recorder import Recorder
from parlour.ui.widgets.text_field import Form, TextField
from parlour.words.languages import languages

if TYPE_CHECKING:
    from PIL.Image import Image

REMOVE = phrase("people", "Remove")
ADD_PHOTO = phrase("people", "Use a photo")
NO_PHOTO = phrase("people", "No photo")
SAY_MY_NAME = phrase("people", "Record the name")
OWN_LANGUAGE = Option(
    "language",
    phrase("people", "My language"),
    (
        Setting("", phrase("people", "The family's language"), "speech"),
        *(Setting(code, spoken.name, "speech") for code, spoken in languages().items()),
    ),
    "",
)


class _AnimalRow(Record, frozen=True):
    player: Player
    is_chosen: bool


class PlayerEditor(Form):
    def __init__(
        self,
        parlour: Navigator,
        player: Player,
        keep: Callable[[Player], None],
        forget: Callable[[], None] | None = None,
        asks_age: bool = False,
    ) -> None:
        super().__init__(phrase("people", "Who are you?"), 1180, 770)
        self._navigator, self._player, self._keep = parlour, player, keep
        self._asks_age = asks_age
        self._new_photos: list[str] = []
        self._new_recordings: list[str] = []
        close_button(self)
        name = phrase("people", "Type your name")
        room = layout.inset(self.body, -5, top=-9, bottom=3)
        field, keys, animals, extras, foot = layout.column(room, 90, 233, 157, 76, layout.REST)
        field = layout.place(field, 660, 74, down="start")
        self.field = TextField(self, field, name, player.name, LONGEST_NAME)
        record = layout.place(layout.inset(field, end=-90), 70, 70, "end")
        self._record = Button(self, record, SAY_MY_NAME, "microphone", self._ask_recording)
        self._keys, self._keys_top, self._keys_code = Piece(self), keys.top(), ""
        self._animals = RecordModel(_AnimalRow)
        places = layout.row(animals, *[170] * len(ANIMALS), gap=8)
        ListView(self, self._animals, lambda _: places, self._animal)
        photo, spoken = layout.row(layout.inset(extras, bottom=14), 390, 390, gap=20)
        self._photo = Button(self, photo, ADD_PHOTO, "camera", self._toggle_photo, size=24)
        self._language = OptionButton(self, spoken, OWN_LANGUAGE, self._own_language(), False)
        self._language.size, self._language.on_click = 24, self._ask_language
        done = layout.place(foot, 300, 76, "end")
        self.suggested = Button(self, done, DONE, "tick", self._finish, theme.GO, 32)
        if forget:
            remove = layout.place(layout.inset(foot, top=4), 230, 68, "start")
            Button(self, remove, REMOVE, "bin", partial(self._ask, forget), theme.PAPER)
            sheet = partial(HelpsSheet, parlour, player.member or GUEST)
            Button(
                self,
                layout.place(foot, 300, 68),
                HELPS,
                "sliders",
                lambda: parlour.lay_over(sheet()),
            )
        self._change()

    def shown(self) -> None:
        super().shown()
        self._show_keys()

    def dropped(self, path: Path) -> bool:
        def crop(photo: "Image") -> None:
            from parlour.screens.lobby.photo_crop import PhotoCrop

            self.when_on_top(lambda: self._navigator.lay_over(PhotoCrop(photo, self._keep_photo)))

        background.run(self, partial(photos.read_photo, path), crop, self._navigator.tell)
        return True

    def close(self) -> None:
        store = self._navigator.store
        for photo in {*self._new_photos} - {member.photo for member in store.family.everyone}:
            store.photos.delete(photo)
        for name in {*self._new_recordings} - {
            member.recording for member in store.family.everyone
        }:
            store.recordings.delete(name)
        super().close()

    def _change(self, **changes: object) -> None:
        self._player = player = replace(self._player, **changes)
        chosen = Player("", player.animal, photo=player.photo)
        looks = (chosen if one == player.animal else Player("", one) for one in ANIMALS)
        self._animals.publish(
            [_AnimalRow(one.animal, one.title, one, one is chosen) for one in looks]
        )
        self._photo.change(*((NO_PHOTO, "cross") if player.photo else (ADD_PHOTO, "camera")))
        self._record.change(SAY_MY_NAME, "microphone", theme.GO if player.recording else theme.SAND)
        self._language.show_value(self._own_language(), theme.SAND)
        self._show_keys()

    def _show_keys(self) -> None:
        """In their own alphabet, so that a name in another script can be typed by touch."""
        code = str(self._own_language()) or language.current()
        if code != self._keys_code:
            self._keys_code = code
            self._keys.clear()
            Keyboard(self._keys, self._keys_top, self.field, code)

    def _animal(self, owner: Piece, row: _AnimalRow, area: QRectF) -> Piece:
        portrait = Portrait(owner, row.player, area.width()).stand_in(area)
        portrait.tick(row.is_chosen)
        portrait.on_click = partial(self._change, animal=row.player.animal)
        return portrait

    def _own_language(self) -> Value:
        return OWN_LANGUAGE.read({"language": self._player.language or ""})

    def _ask_language(self) -> None:
        menu = option_menu(OWN_LANGUAGE, self._own_language(), self._choose_language)
        self._navigator.lay_over(menu)

    def _choose_language(self, code: Value) -> None:
        self._change(language=code or None)

    def _toggle_photo(self) -> None:
        if self._player.photo:
            self._change(photo="")
            return
        kind, place = phrase("people", "Pictures"), file_dialogs.Place.PicturesLocation
        patterns = "*.jpg *.jpeg *.png *.webp *.gif *.bmp *.tif *.tiff"
        if path := file_dialogs.to_open(ADD_PHOTO, kind, patterns, place):
            self.dropped(path)

    def _keep_photo(self, content: bytes) -> None:
        self._new_photos.append(self._navigator.store.photos.keep(content))
        self._change(photo=self._new_photos[-1])

    def _ask_recording(self) -> None:
        recordings = self._navigator.store.recordings

        def keep(content: bytes) -> None:
            self._new_recordings.append(recordings.keep(content) if content else "")
            self._change(recording=self._new_recordings[-1])

        title = " ".join(self.field.text.split()) or SAY_MY_NAME
        self._navigator.lay_over(Recorder(title, recordings.read(self._player.recording), keep))

    def _ask(self, forget: Callable[[], None]) -> None:
        def remove() -> None:
            forget()
            self.close()

        note = phrase("helps", "For 30 days, Settings can bring them back, with their scores.")
        self._navigator.lay_over(are_you_sure(self._player.title, note, REMOVE, remove))

    def _finish(self, age: Age | None = None) -> None:
        if self._asks_age and age is None:
            self._navigator.lay_over(AgeSheet(self._finish))
            return
        player = replace(self._player, name=" ".join(self.field.text.split()))
        self._keep(replace(player, age=age) if age else player)
        self.close()


def remember(parlour: Navigator, player: Player) -> Player:
    """Keep this person in the family, if they are in it or there is room."""
    family = parlour.store.family
    known = family.find(player.member)
    if (
        player.bot
        or (player.member == GUEST and not (player.photo or player.recording))
        or (known is None and family.is_full)
    ):
        return player
    member = known or Member(family.last_number + 1, "", player.animal)
    if player.age and not known:
        member = helps.with_age(member, player.age)
        if member.is_read_to:
            parlour.change_settings(read_aloud=True)
    looks = ("name", "animal", "photo", "language", "recording")
    member = replace(member, **{field: getattr(player, field) for field in looks})
    if member != known:
        parlour.store.change_family(family.keeping(member))
    return replace(player, member=member.number, is_read_to=member.is_read_to)


def edit_member(parlour: Navigator, member: Member | None) -> None:
    store = parlour.store

    def keep(player: Player) -> None:
        remember(parlour, player)

    if member is None:
        animal = free_animal([other.animal for other in store.family.members])
        parlour.lay_over(PlayerEditor(parlour, Player("", animal), keep, asks_age=True))
    else:

        def forget() -> None:
            store.change_family(store.family.removing(member.number, removals.now()))

        parlour.lay_over(PlayerEditor(parlour, member.as_player(), keep, forget))
