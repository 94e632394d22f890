"""Who is at the table, and what they agreed to play."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from parlour.engine.text import Phrase, Text, phrase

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
LONGEST_NAME = 40

Value: TypeAlias = bool | int | str


class Player(Struct, frozen=True):
    name: str
    animal: Animal
    bot: str | None = None  # a computer player's level
    member: int | None = None  # their number in the family; a guest has none
    options: dict[str, Value] = {}

    @property
    def title(self) -> Text:
        """Whoever has typed no name goes by their animal's."""
        return self.name or ANIMAL_NAMES[self.animal]


class Setup(Struct, frozen=True):
    players: tuple[Player, ...]
    first: int = 0  # the seat that starts
    options: dict[str, Value] = {}


class Setting(Struct, frozen=True):
    """One of an option's values."""

    value: Value
    label: Text
    icon: str = ""


class Option(Struct, frozen=True):
    """Something to choose at set-up, for the table or for one seat."""

    key: str
    title: Phrase
    settings: tuple[Setting, ...]
    default: Value
    min_players: int = 0  # offered only from this many players on
    alternates: bool = False  # by default, seats take the settings in turn
    follows_language: bool = False  # by default, the app's language

    def read(self, options: dict[str, Value], seat: int = 0) -> Value:
        chosen = options.get(self.key)
        if chosen is not None and any(setting.value == chosen for setting in self.settings):
            return chosen
        return self.settings[seat % len(self.settings)].value if self.alternates else self.default
