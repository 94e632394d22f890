"""Everything in the data folder."""

from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from parlour.engine.setup import Setup, Value
from parlour.storage.document import Document, Notify
from parlour.storage.family import Family
from parlour.storage.night import Night
from parlour.storage.photos import Photos
from parlour.storage.saves import Saves
from parlour.storage.word_lists import WordLists
from parlour.storage.writer import Writer

LOUDEST = 5
_SETTINGS = "settings.json"


class Settings(Struct, frozen=True):
    language: str | None = None  # None follows the system
    sound: bool = True
    volume: int = 4  # of LOUDEST
    read_aloud: bool = False
    less_motion: bool = False
    larger_text: bool = False
    longer_clocks: bool = False
    window: bytes = b""  # its size and place, as Qt writes them
    last_setups: dict[str, Setup] = {}  # by game
    youngest: int | None = None  # of the family
    habits: dict[str, dict[str, Value]] = {}  # what a scene keeps between games, such as its keys


def stored_language(folder: Path) -> str | None:
    """Without repairing anything: that is for the window, which can tell the family."""
    settings = Document(folder / _SETTINGS, Settings, lambda _: None).peek()
    return settings.language if settings else None


class Store:
    """`notify` hears of every file that could not be read or written, on any thread."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.folder = folder
        self._writer = Writer()
        self.saves = Saves(folder / "saves", notify)
        self.night_saves = Saves(folder / "night", notify)
        self.photos = Photos(folder / "photos")
        self._night_file = Document(folder / "night.json", Night, notify, sealed=True)
        self.night = self._night_file.read()
        self.words = WordLists(folder, notify)
        self._settings_file = Document(folder / _SETTINGS, Settings, notify)
        self._family_file = Document(folder / "family.json", Family, notify)
        self.settings = self._settings_file.read() or Settings()
        self.family = self._family_file.read() or Family()

    def change_settings(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self._writer.add(partial(self._settings_file.write, self.settings))

    def change_family(self, family: Family) -> None:
        photos = {member.photo for member in self.family.members if member.photo}
        self.family = family
        self._family_file.write(family)
        for photo in photos - {member.photo for member in family.members}:
            self.photos.delete(photo)

    def change_night(self, night: Night | None) -> None:
        self.night = night
        if night:
            self._night_file.write(night)
        else:
            self._night_file.delete()

    def flush(self) -> None:
        self._writer.flush()
        self.saves.flush()
        self.night_saves.flush()
