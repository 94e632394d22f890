"""Who is at the table, and what they agreed to play."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from parlour.engine.text import Phrase, Text, phrase

__all__ = [
    "ANIMALS",
    "ANIMAL_NAMES",
    "GUEST",
    "LONGEST_NAME",
    "Animal",
    "Option",
    "Player",
    "Setting",
    "Setup",
    "Value",
]

Animal: TypeAlias = Literal["fox", "frog", "owl", "penguin", "rabbit", "chick"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
ANIMAL_NAMES: dict[Animal, Phrase] = {
    "fox": phrase("animals", "Fox"),
    "frog": phrase("animals", "Frog"),
    "owl": phrase("animals", "Owl"),
    "penguin": phrase("animals", "Penguin"),
    "rabbit": phrase("animals", "Rabbit"),
    "chick": phrase("animals", "Chick"),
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

    @property
    def title(self) -> Text:
        """For the screen: a long name is shortened, and with none they go by their animal's."""
        if len(self.name) > _LONGEST_TITLE:
            return self.name[: _LONGEST_TITLE - 1].rstrip(" \u200d") + "…"
        return self.name or ANIMAL_NAMES[self.animal]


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

    def read(self, options: dict[str, Value], seat: int = 0) -> Value:
        chosen = options.get(self.key)
        parts = str(chosen).split(",") if self.several else [chosen]
        if chosen is not None and {setting.value for setting in self.settings}.issuperset(parts):
            return chosen
        return self.settings[seat % len(self.settings)].value if self.alternates else self.default
