"""Who is at the table, and what they agreed to play."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from parlour.engine.text import Phrase, Text, Voiced, phrase

__all__ = [
    "AGES",
    "ANIMALS",
    "ANIMAL_NAMES",
    "FRIENDS",
    "GUEST",
    "LONGEST_NAME",
    "Age",
    "Animal",
    "Option",
    "Player",
    "Setting",
    "Setup",
    "Value",
    "computer_friend",
]

Animal: TypeAlias = Literal[
    "fox", "frog", "owl", "penguin", "rabbit", "chick", "mouse", "bear", "dragon"
]
FRIENDS: dict[str, Animal] = {
    "easy": "mouse",
    "medium": "bear",
    "hard": "dragon",
}  # computer players
ANIMALS: tuple[Animal, ...] = tuple(one for one in get_args(Animal) if one not in FRIENDS.values())
Age: TypeAlias = Literal["little", "reader", "big"]  # a little one does not read yet
AGES: tuple[Age, ...] = get_args(Age)
ANIMAL_NAMES: dict[Animal, Phrase] = {
    "fox": phrase("animals", "Fox"),
    "frog": phrase("animals", "Frog"),
    "owl": phrase("animals", "Owl"),
    "penguin": phrase("animals", "Penguin"),
    "rabbit": phrase("animals", "Rabbit"),
    "chick": phrase("animals", "Chick"),
    "mouse": phrase("animals", "Mouse"),
    "bear": phrase("animals", "Bear"),
    "dragon": phrase("animals", "Dragon"),
}
GUEST = 0
LONGEST_NAME = 40
_LONGEST_TITLE = 16

Value: TypeAlias = bool | int | str


class Player(Struct, frozen=True):
    name: str
    animal: Animal
    bot: str | None = None  # a computer player's level
    member: int | None = None  # their number in the family; GUEST is never remembered
    options: dict[str, Value] = {}
    photo: str = ""  # its name among the family's photos
    language: str | None = None  # the table speaks it on their turn
    recording: str = ""  # of their name, among the family's recordings
    age: Age | None = None  # None if nobody has said
    is_read_to: bool | None = None  # None follows the settings

    @property
    def title(self) -> Text:
        """For the screen: a long name is shortened, and with none they go by their animal's."""
        if not self.name:
            animal = ANIMAL_NAMES[self.animal]
            return animal.fill(recording=self.recording) if self.recording else animal
        name = self.name
        if len(name) > _LONGEST_TITLE:
            name = name[: _LONGEST_TITLE - 1].rstrip(" \u200d") + "…"
        title = Voiced(name)
        title.recording, title.stand_in = self.recording, ANIMAL_NAMES[self.animal]
        return title


def computer_friend(level: str) -> Player:
    return Player("", FRIENDS.get(level, FRIENDS["medium"]), level)


class Setup(Struct, frozen=True, omit_defaults=True):
    players: tuple[Player, ...]
    first: int = 0  # the seat that starts
    options: dict[str, Value] = {}
    # What a game's shelf supplies from the family's data. Only `Rules.start` ever sees it.
    stock: tuple[dict[str, Value], ...] = ()


class Setting(Struct, frozen=True):
    """One of an option's values."""

    value: Value
    label: Text
    icon: str = ""  # an icon's name, or with a slash, a picture's


class Option(Struct, frozen=True):
    """Something to choose at set-up, for the table or for one seat."""

    key: str
    title: Phrase
    settings: tuple[Setting, ...]
    default: Value
    min_players: int = 0  # offered only from this many players on
    alternates: bool = False  # by default, seats take the settings in turn
    follows_language: bool = False  # by default, the app's language
    is_extra: bool = False  # offered under "More options"
    needs_computer: bool = False  # offered only when one is playing
    unless: tuple[tuple[str, Value], ...] = ()  # not offered if another option has this value
    several: bool = False  # any of the settings at once: their values, joined by commas
    by_age: dict[Age, Value] = {}  # the default for a seat, or for the table by its youngest
    needs_someone_younger: bool = False  # for `by_age` to hold
    is_up_front: bool = False  # offered beside who plays
    alone: Value | None = None  # with this value one person may play, and a little one does
    is_taught: bool = False  # each value has a guided turn of its own
    min_people: int = 0  # offered only to so many, not counting computer players
    in_company: Value | None = None  # the default for three people or more
    only_if: tuple[str, Value] | None = None  # offered only while another option has this value

    def read(self, options: dict[str, Value], seat: int = 0) -> Value:
        chosen = options.get(self.key)
        parts = str(chosen).split(",") if self.several else [chosen]
        if chosen is not None and {setting.value for setting in self.settings}.issuperset(parts):
            return chosen
        return self.settings[seat % len(self.settings)].value if self.alternates else self.default
