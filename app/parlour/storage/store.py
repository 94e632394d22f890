"""Everything in the data folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct, structs

from parlour.engine.setup import Setup, Value
from parlour.engine.text import phrase
from parlour.storage.backlog import Backlog, Notify
from parlour.storage.document import Document
from parlour.storage.family import PLAYERS, Family
from parlour.storage.media import MediaFolder
from parlour.storage.night import Night
from parlour.storage.photos import Photos
from parlour.storage.saves import GAME, Saves
from parlour.storage.word_lists import WordLists
from parlour.storage.writer import Writer

__all__ = ["LOUDEST", "Settings", "Store", "stored_language"]

LOUDEST = 5
_SETTINGS = "settings.json"
_RECORDINGS = phrase("storage", "recordings", "in a list of what is not saved")
_SETTINGS_NAME = phrase("storage", "settings", "in a list of what is not saved")


class Settings(Struct, frozen=True):
    language: str | None = None  # None follows the system
    sound: bool = True
    volume: int = 4  # of LOUDEST
    read_aloud: bool = True
    less_motion: bool = False
    larger_text: bool = False
    longer_clocks: bool = False
    window: bytes = b""  # its size and place, as Qt writes them
    last_setups: dict[str, Setup] = {}  # by game
    youngest: int | None = None  # of the family
    habits: dict[str, dict[str, Value]] = {}  # what a scene keeps between games, such as its keys
    gate: bool = True  # asks for a grown-up


def stored_language(folder: Path) -> str | None:
    """Without repairing anything: that is for the window, which can tell the family."""
    settings = Document(folder / _SETTINGS, Settings, lambda _: None).peek()
    return settings.language if settings else None


class Store:
    """`notify` hears of every file that could not be read or written, on any thread.

    If `untouched`, the settings, the family and the game night are neither read nor written.
    """

    def __init__(self, folder: Path, notify: Notify, untouched: bool = False) -> None:
        self.folder = folder
        self.backlog = backlog = Backlog(notify)
        self.on_change: Callable[[], None] = lambda: None  # of the settings, family or night
        self._writer = Writer()
        self.saves = Saves(folder / "saves", notify, backlog)
        self.night_saves = Saves(folder / "night", notify, backlog)
        self.photos = Photos(folder / "photos", backlog)
        self.recordings = MediaFolder(folder / "recordings", ".wav", _RECORDINGS, backlog)
        self.words = WordLists(folder, notify, backlog)
        self._night_file = Document(folder / "night.json", Night, notify, (), True, backlog, GAME)
        self._settings_file = Document(
            folder / _SETTINGS, Settings, notify, backlog=backlog, thing=_SETTINGS_NAME
        )
        self._family_file = Document(
            folder / "family.json", Family, notify, backlog=backlog, thing=PLAYERS
        )
        self.night: Night | None = None
        self.settings, self.family = Settings(), Family()
        if untouched:
            for document in (self._night_file, self._settings_file, self._family_file):
                document.leave_alone()
        else:
            self.night = self._night_file.read()
            self.settings = self._settings_file.read() or self.settings
            self.family = self._family_file.read() or self.family

    def change_settings(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self._writer.add(partial(self._settings_file.write, self.settings))
        self.on_change()

    def change_family(self, family: Family) -> None:
        before, self.family = self.family.everyone, family
        self._family_file.write(family)
        for folder, field in ((self.photos, "photo"), (self.recordings, "recording")):
            kept = {getattr(member, field) for member in family.everyone}
            for name in {getattr(member, field) for member in before} - kept:
                folder.delete(name)
        self.on_change()

    def record_word(self, language: str, word: str, content: bytes) -> None:
        """Keep how the family says a word. With no content, forget it."""
        before = self.words.recording_of(language, word)
        name = self.recordings.keep(content) if content else ""
        self.words.set_recording(language, word, name)
        if before not in ("", name):
            self.recordings.delete(before)

    def change_night(self, night: Night | None) -> None:
        self.night = night
        if night:
            self._night_file.write(night)
        else:
            self._night_file.delete()
        self.on_change()

    def retry(self) -> None:
        """Try again to save whatever could not be. `flush` waits for it."""
        self._writer.add(self.backlog.retry)

    def flush(self) -> None:
        self._writer.flush()
        self.saves.flush()
        self.night_saves.flush()
