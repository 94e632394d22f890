"""What follows from a person's age: their helps, the table's level, teams, and who starts.

These are only defaults. Whatever a grown-up has chosen for the person or the table comes first.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.game import Activity
from parlour.engine.setup import AGES, FRIENDS, Age, Player, Setup, Value, computer_friend
from parlour.storage.family import Member
from parlour.storage.saves import people_of
from parlour.storage.store import Store

_COMPANY = 3
_FRIENDS = "friends"  # among the settings' habits, which a child may change
_FRIEND_LEVELS: dict[Age | None, str] = {"little": "easy", "reader": "easy", "big": "medium"}


def with_age(member: Member, age: Age) -> Member:
    """With every help as that age has it."""
    return replace(member, age=age, is_read_to=age != "big", helps={})


def chosen_for(member: Member, game: Activity) -> dict[str, Value]:
    return member.helps.get(game.helps_from, {}) | member.helps.get(game.key, {})


def friend_of(store: Store, member: Member) -> Player:
    return computer_friend(_chosen_friend(store, member) or _FRIEND_LEVELS.get(member.age, "easy"))


def _chosen_friend(store: Store, member: Member) -> str | None:
    chosen = store.settings.habits.get(_FRIENDS, {}).get(str(member.number))
    return str(chosen) if chosen in FRIENDS else None


def asked_for_friend(store: Store, member: Member) -> str | None:
    """Its level. Until a little one asks, a friend comes only to games that need two."""
    return _chosen_friend(store, member) if member.age == "little" else friend_of(store, member).bot


def choose_friend(store: Store, number: int, level: str) -> None:
    """With an empty level, none."""
    habits = store.settings.habits
    store.change_settings(
        habits=habits | {_FRIENDS: habits.get(_FRIENDS, {}) | {str(number): level}}
    )


def youngest(players: Sequence[Player]) -> Player | None:
    """Of those whose age is known."""
    return min((player for player in players if player.age), key=_rank, default=None)


def for_the_table(game: Activity, players: Sequence[Player]) -> dict[str, Value]:
    people = [player for player in players if not player.bot]
    child = youngest(people) or (people[0] if len(people) == 1 else None)
    usual = {one.key: one.in_company for one in game.options if one.in_company is not None}
    usual = usual if len(people) >= _COMPANY else {}
    if child is None:
        return usual
    options = [option for option in game.options if option.by_age]
    by_age = usual | {one.key: one.by_age[child.age] for one in options if child.age in one.by_age}
    if len(players) == 1 and child.age == "little":
        by_age |= {one.key: one.alone for one in game.options if one.alone is not None}
    return by_age | {one.key: child.options[one.key] for one in options if one.key in child.options}


def for_a_seat(game: Activity, players: Sequence[Player], seat: int) -> dict[str, Value]:
    player, child, values = players[seat], youngest(players), {}
    has_someone_younger = child is not None and _rank(child) < _rank(player)
    for option in game.seat_options:
        if player.age in option.by_age and (
            has_someone_younger or not option.needs_someone_younger
        ):
            values[option.key] = option.by_age[player.age]
        elif option.alternates and child and child.age == "little":
            # The readers are dealt out first, so that each little one joins a reader.
            order = sorted(range(len(players)), key=lambda one: players[one].age == "little")
            values[option.key] = option.settings[order.index(seat) % len(option.settings)].value
    return values | player.options


def first_seat(game: Activity, players: Sequence[Player], wish: int) -> int:
    child = youngest(players)
    if child is None:
        return wish
    if not game.first_moves_on:
        is_as_young = players[wish].age == child.age or (
            not players[wish].age and child.age != "little"
        )
        return wish if is_as_young and not players[wish].bot else players.index(child)
    if game.first_reads and players[wish].age == "little":
        return next((seat for seat, one in enumerate(players) if one.age != "little"), wish)
    return wish


def helped(game: Activity, setup: Setup) -> Setup:
    """The set-up, with every default that was left to its players' ages."""
    players = setup.players
    seated = tuple(
        replace(one, options=for_a_seat(game, players, n)) for n, one in enumerate(players)
    )
    return replace(setup, players=seated, options=for_the_table(game, players) | setup.options)


def in_the_language(game: Activity, code: str) -> dict[str, Value]:
    return {option.key: code for option in game.options if option.follows_language}


def own_game(game: Activity, store: Store, member: Member, family_language: str) -> Setup:
    """One person at their own level, with their computer friend.

    Where a little one can play alone, the friend comes only if they have asked for it.
    """
    child = replace(member.as_player(), options=chosen_for(member, game))
    options = for_the_table(game, [child]) | in_the_language(
        game, member.language or family_language
    )
    count = game.seats[-1] if _chosen_friend(store, member) else game.fewest(options)
    players = (child, friend_of(store, member))[:count]
    return helped(game, Setup(players, len(players) - 1 if game.first_reads else 0, options))


def is_own_game(store: Store, member: Member, saved: Setup) -> bool:
    """Alone, or with the computer friend that they have now."""
    company = {None, friend_of(store, member).bot}
    return people_of(saved) == {member.number} and company >= {one.bot for one in saved.players}


def _rank(player: Player) -> int:
    return AGES.index(player.age) if player.age else -1
