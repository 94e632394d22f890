"""The people who play on this computer."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.setup import Age, Animal, Player, Value
from parlour.engine.text import phrase

LARGEST_FAMILY = 10
PLAYERS = phrase("storage", "players and scores", "in a list of what is not saved")


class Member(Struct, frozen=True):
    number: int
    name: str
    animal: Animal
    bests: dict[str, int] = {}  # by game and options
    photo: str = ""
    language: str | None = None
    helps: dict[str, dict[str, Value]] = {}  # their seat's options, by game
    played: dict[str, int] = {}  # by game
    wins: dict[str, int] = {}
    recording: str = ""  # of their name
    age: Age | None = None
    is_read_to: bool | None = None
    removed_at: int = 0  # in seconds since 1970
    feats: dict[str, int] = {}  # how often they have done what earns a keepsake
    village: dict[str, tuple[int, int]] = {}  # where each thing stands, once they have seen it
    notes: dict[str, dict[str, int]] = {}  # by game: what it remembers of them

    def as_player(self) -> Player:
        looks = (self.photo, self.language, self.recording, self.age, self.is_read_to)
        return Player(self.name, self.animal, None, self.number, {}, *looks)


class Family(Struct, frozen=True):
    members: tuple[Member, ...] = ()
    last_number: int = 0  # numbers are never used twice, since set-ups and saves refer to them
    # The latest games whose results are in the scores. A crash may bring back their last move.
    counted: tuple[str, ...] = ()
    removed: tuple[Member, ...] = ()  # who can still be brought back

    @property
    def everyone(self) -> tuple[Member, ...]:
        return self.members + self.removed

    @property
    def is_full(self) -> bool:
        return len(self.members) >= LARGEST_FAMILY

    def find(self, number: int | None) -> Member | None:
        return next((member for member in self.members if member.number == number), None)

    def keeping(self, member: Member) -> Self:
        """With this member changed, or added."""
        members = {other.number: other for other in self.members} | {member.number: member}
        return replace(
            self, members=tuple(members.values()), last_number=max(self.last_number, member.number)
        )

    def without(self, number: int) -> Self:
        members = tuple(member for member in self.members if member.number != number)
        return replace(self, members=members)

    def removing(self, number: int, now: int) -> Self:
        """With this member put aside, to be brought back."""
        leaving = tuple(
            replace(one, removed_at=now) for one in self.members if one.number == number
        )
        return replace(self.without(number), removed=leaving + self.removed)

    def restoring(self, number: int) -> Self:
        back = next(member for member in self.removed if member.number == number)
        others = tuple(member for member in self.removed if member is not back)
        return replace(self.keeping(replace(back, removed_at=0)), removed=others)
