"""The family, its scores and its settings, as Qt models that every screen can follow."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.engine.game import Activity
from parlour.engine.text import Phrase, listed, phrase
from parlour.family.records import cups_of
from parlour.storage.backlog import Unsaved
from parlour.storage.family import LARGEST_FAMILY, Member
from parlour.storage.store import LOUDEST, Store
from parlour.ui.models.records import Record, RecordModel

ADD = phrase("people", "Add")
FULL_SCREEN = phrase("settings", "Full screen")
SWITCHES = {
    "sound": (phrase("settings", "Sound"), "sound"),
    "read_aloud": (phrase("settings", "Read aloud"), "voice"),
    "larger_text": (phrase("settings", "Larger text"), "text"),
    "less_motion": (phrase("settings", "Less motion"), "motion"),
    "longer_clocks": (phrase("settings", "Longer clocks"), "clock"),
    "gate": (phrase("settings", "Ask for a grown-up"), "lock"),
}
ALL_SAVED = phrase("pause", "Your game is saved after every move.")
_NOT_SAVED = phrase("storage", "Not saved yet: {things} ({cause}).")


class MemberRow(Record, frozen=True):
    member: Member | None  # None is the free place


class Score(NamedTuple):
    played: int
    wins: int
    best: int


class ScoreRow(Record, frozen=True):
    member: Member
    scores: tuple[Score, ...]  # in the order of `FamilyModels.scored`


class SwitchRow(Record, frozen=True):
    name: Phrase
    icon: str
    is_on: bool


class VolumeRow(Record, frozen=True):
    level: int
    is_lit: bool
    is_chosen: bool = False


class SavingRow(Record, frozen=True):
    is_saved: bool


class FamilyModels:
    def __init__(self, scored: Sequence[Activity]) -> None:
        self.scored = scored
        self.family = RecordModel(MemberRow)
        self.scores = RecordModel(ScoreRow)
        self.switches = RecordModel(SwitchRow)
        self.volume = RecordModel(VolumeRow)
        self.saving = RecordModel(SavingRow)

    def publish(self, store: Store, is_full_screen: bool) -> None:
        # A file that was edited by hand may have too many, or a number twice.
        members = list({one.number: one for one in store.family.members}.values())[:LARGEST_FAMILY]
        settings = store.settings
        rows = [MemberRow(one.number, one.as_player().title, one) for one in members]
        self.family.publish(rows + [MemberRow("add", ADD, None)] * (not store.family.is_full))
        self.scores.publish([score_row(member, self.scored) for member in members])
        switches = [
            switch_row(key, *look, getattr(settings, key)) for key, look in SWITCHES.items()
        ]
        self.switches.publish(
            [*switches, switch_row("full_screen", FULL_SCREEN, "expand", is_full_screen)]
        )
        volume = phrase("settings", "Volume {level} of {most}")
        loudness = settings.sound * settings.volume
        self.volume.publish(
            [
                VolumeRow(
                    level,
                    volume.fill(level=level, most=LOUDEST),
                    level,
                    level <= loudness,
                    level == loudness,
                )
                for level in range(1, LOUDEST + 1)
            ]
        )
        self.saving.publish([_saving(store.backlog.unsaved)])


def score_row(member: Member, games: Sequence[Activity]) -> ScoreRow:
    scores = (
        Score(member.played.get(game.key, 0), cups_of(member, game), member.bests.get(game.key, 0))
        for game in games
    )
    return ScoreRow(member.number, member.as_player().title, member, tuple(scores))


def switch_row(key: str, name: Phrase, icon: str, is_on: bool) -> SwitchRow:
    state = phrase("options", "On") if is_on else phrase("options", "Off")
    return SwitchRow(key, listed(name, state), name, icon, is_on)


def _saving(unsaved: Unsaved | None) -> SavingRow:
    if unsaved is None:
        return SavingRow("saving", ALL_SAVED, True)
    words = _NOT_SAVED.fill(things=listed(*unsaved.things), cause=unsaved.cause)
    return SavingRow("saving", words, False)
