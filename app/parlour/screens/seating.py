"""The set-up as it is being chosen. Free of Qt."""

from msgspec.structs import replace

from parlour.engine.game import Game
from parlour.engine.setup import ANIMALS, Animal, Option, Player, Setup, Value
from parlour.storage.family import Family


def free_animal(taken: list[Animal], wish: Animal = ANIMALS[0]) -> Animal:
    """The wish, or else the first that fewest others have."""
    return min((wish, *ANIMALS), key=taken.count)


class Seating:
    """It starts as the game was last played, or else with the first of the family."""

    def __init__(self, game: Game, family: Family, last: Setup | None, language: str) -> None:
        self._game = game
        self._language = language
        self.players: list[Player] = []
        self.options = dict(last.options) if last else {}
        for player in last.players[: game.seats[-1]] if last else ():
            if member := family.find(player.member):
                self.add(replace(player, name=member.name, animal=member.animal))
            elif player.member is None and (player.bot is None or player.bot in game.bots):
                self.add(player)
        self.first = last.first if last and last.first in range(len(self.players)) else 0
        fill_to = game.seats[0] if last else game.seats[-1]
        for player in self.bench(family)[: max(0, fill_to - len(self.players))]:
            self.add(player)
        while len(self.players) < game.seats[0]:
            self.add(Player("", ANIMALS[0]))

    def bench(self, family: Family) -> list[Player]:
        seated = {player.member for player in self.players}
        return [member.as_player() for member in family.members if member.number not in seated]

    def add(self, player: Player) -> None:
        taken = [other.animal for other in self.players]
        self.players.append(replace(player, animal=free_animal(taken, player.animal)))

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self.first = 0 if self.first == seat else self.first - (self.first > seat)

    def change(self, seat: int, player: Player) -> None:
        """Whoever had the new animal gets the old one."""
        old = self.players[seat].animal
        self.players = [
            replace(other, animal=old) if other.animal == player.animal else other
            for other in self.players
        ]
        self.players[seat] = player

    def value(self, option: Option, seat: int | None = None) -> Value:
        if seat is not None:
            return option.read(self.players[seat].options, seat)
        unchosen: dict[str, Value] = {option.key: self._language} if option.follows_language else {}
        return option.read(unchosen | self.options)

    def choose(self, option: Option, value: Value, seat: int | None = None) -> None:
        if seat is None:
            self.options[option.key] = value
        else:
            player = self.players[seat]
            self.players[seat] = replace(player, options=player.options | {option.key: value})

    def as_chosen(self) -> Setup:
        """To remember: an option that was left alone goes on following its default."""
        return Setup(tuple(self.players), self.first, dict(self.options))

    def to_play(self) -> Setup:
        options = {option.key: self.value(option) for option in self._game.options}
        return Setup(tuple(self.players), self.first, options)
