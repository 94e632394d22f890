"""Everything in the data folder."""

from pathlib import Path

from msgspec import Struct, structs

from parlour.engine.setup import Setup, Value
from parlour.storage.document import Document, Notify
from parlour.storage.family import Family
from parlour.storage.saves import Saves

_SETTINGS = "settings.json"


class Settings(Struct, frozen=True):
    language: str | None = None  # None follows the system
    sound: bool = True
    less_motion: bool = False
    last_setups: dict[str, Setup] = {}  # by game
    habits: dict[str, dict[str, Value]] = {}  # what a scene keeps between games, such as its keys


def stored_language(folder: Path) -> str | None:
    """Without repairing anything: that is for the window, which can tell the family."""
    settings = Document(folder / _SETTINGS, Settings, lambda _: None).peek()
    return settings.language if settings else None


class Store:
    """`notify` hears of every file that could not be read or written, on any thread."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.folder = folder
        self.saves = Saves(folder / "saves", notify)
        self._settings_file = Document(folder / _SETTINGS, Settings, notify)
        self._family_file = Document(folder / "family.json", Family, notify)
        self.settings = self._settings_file.read() or Settings()
        self.family = self._family_file.read() or Family()

    def change_settings(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self._settings_file.write(self.settings)

    def change_family(self, family: Family) -> None:
        self.family = family
        self._family_file.write(family)
