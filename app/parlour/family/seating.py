"""The set-up as it is being chosen. Free of Qt."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from parlour.engine.game import Activity
from parlour.engine.setup import (
    ANIMALS,
    FRIENDS,
    GUEST,
    Age,
    Animal,
    Option,
    Player,
    Setup,
    Value,
    computer_friend,
)
from parlour.family import helps
from parlour.storage.family import Family


def free_animal(taken: list[Animal], wish: Animal = ANIMALS[0]) -> Animal:
    """The wish, or else the first that fewest others have."""
    return min((wish, *ANIMALS), key=taken.count)


def _age_of_youngest(players: Sequence[Player]) -> Age | None:
    child = helps.youngest(players)
    return child.age if child else None


class Seating:
    """The players and options so far. They start as last played, or else with the family."""

    def __init__(self, game: Activity, family: Family, last: Setup | None, language: str) -> None:
        self._game = game
        self.language = language
        self._helps = {member.number: helps.chosen_for(member, game) for member in family.members}
        self.widen: Callable[[Option, Setup], Option] = lambda option, _: option
        self.players: list[Player] = []
        self.options = dict(last.options) if last else {}
        for player in last.players[: game.seats[-1]] if last else ():
            if member := family.find(player.member):
                own = {one.key for one in game.seat_options if member.age and not one.alternates}
                options = {key: value for key, value in player.options.items() if key not in own}
                self.add(replace(member.as_player(), options=options))
            elif player.bot and player.bot in game.bots:
                self.add(replace(computer_friend(player.bot), options=player.options))
            elif not (player.member or player.bot):
                self.add(player)
        self._youngest = _age_of_youngest(last.players if last else ())
        self.first = last.first if last and last.first in range(len(self.players)) else 0
        fill_to = self.fewest if last else game.seats[-1]
        bench = self.bench(family)
        if game.first_reads and game.seats[-1] == 1:  # it is for whoever is learning to read
            bench.sort(key=lambda player: (player.age != "reader", player.age == "little"))
        for player in bench[: max(0, fill_to - len(self.players))]:
            self.add(player)
        if family.members:
            self.fill_with_friends()
        while len(self.players) < self.fewest:
            self.add(Player("", ANIMALS[0], member=GUEST if family.members else None))
        self.settle()

    @property
    def fewest(self) -> int:
        return self._game.fewest(self._with_language())

    def fill_with_friends(self) -> None:
        """Seat computer friends until there are enough players."""
        for level in self._game.bots:
            if len(self.players) < self.fewest:
                self.add(computer_friend(level))
                self.settle()

    def settle(self) -> None:
        """Follow a change of who plays. A level that was chosen for another age does not stay."""
        if self._youngest != (age := _age_of_youngest(self.players)):
            self._youngest = age
            by_age = {option.key for option in self._game.options if option.by_age}
            self.options = {key: one for key, one in self.options.items() if key not in by_age}
        if self.players:
            self.first = helps.first_seat(self._game, self.players, self.first)

    def bench(self, family: Family) -> list[Player]:
        seated = {player.member for player in self.players}
        return [member.as_player() for member in family.members if member.number not in seated]

    def add(self, player: Player) -> None:
        taken = [other.animal for other in self.players]
        if player.bot and player.animal in FRIENDS.values() and player.animal in taken:
            return  # there is only one of each
        options = player.options | self._helps.get(player.member or GUEST, {})
        animal = free_animal(taken, player.animal)
        self.players.append(replace(player, animal=animal, options=options))

    def become(self, setup: Setup) -> None:
        self.players, self.first, self.options = [], setup.first, dict(setup.options)
        for player in setup.players:
            self.add(player)

    def offered(self, options: Sequence[Option]) -> list[Option]:
        """Those that mean something with these players and choices."""
        has_computer = any(player.bot for player in self.players)
        setup = Setup(tuple(self.players), options=self._with_language())
        chosen = helps.in_the_language(self._game, self.language) | self.options
        # A choice that needs the computer counts for nothing without it.
        idle = {one.key for one in self._game.options if one.needs_computer and not has_computer}
        return [
            self.widen(option, setup)
            for option in options
            if len(self.players) >= option.min_players
            and sum(not player.bot for player in self.players) >= option.min_people
            and (not option.only_if or option.only_if in setup.options.items())
            and option.key not in idle
            and all(chosen.get(key) != value or key in idle for key, value in option.unless)
        ]

    @property
    def first_is_settled_by(self) -> str | None:
        """The option, if one leaves no choice of who starts."""
        key, value = self._game.first_unless or ("", "")
        return key if self.to_play().options.get(key) == value else None

    def take_as_youngest(self, member: Value | None) -> None:
        seats = {player.member: seat for seat, player in enumerate(self.players) if player.member}
        if isinstance(member, int) and not self._game.first_moves_on:
            self.first = helps.first_seat(self._game, self.players, seats.get(member, self.first))

    def _with_language(self) -> dict[str, Value]:
        following = helps.in_the_language(self._game, self.language)
        return following | helps.for_the_table(self._game, self.players) | self.options

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self.first = 0 if self.first == seat else self.first - (self.first > seat)

    def leave_to(self, seat: int) -> None:
        """The other people get up, and computer friends come if they are needed."""
        for other in reversed(range(len(self.players))):
            if other != seat and not self.players[other].bot:
                self.remove(other)
        self.settle()
        self.fill_with_friends()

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
            return option.read(helps.for_a_seat(self._game, self.players, seat), seat)
        return option.read(self._with_language())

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
        options = {option.key: self.value(option) for option in self.offered(self._game.options)}
        return helps.helped(self._game, Setup(tuple(self.players), self.first, options))
