"""What a player's village holds. It follows from their scores, so every past game counts."""

from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.setup import Setup
from parlour.family.game_night import NIGHT
from parlour.family.records import BEST, TRIUMPH
from parlour.family.village_things import FROM_THE_START, IN_TURN, KEEPSAKES, WILDFLOWER, Thing
from parlour.storage.family import Family, Member
from parlour.storage.store import Store

_FOR_FEATS = {"rainbow": (TRIUMPH, 1), "unicorn": (BEST, 1), "castle": (BEST, 5)}
_FOR_A_WIN = "fountain"


def things_of(member: Member) -> list[Thing]:
    games = [*GAMES.values(), NIGHT]
    games += [one for game in GAMES.values() for one in (game.practice, game.daily) if one]
    earned = {game.keepsake for game in games if member.played.get(game.key)}
    earned |= {key for key, (feat, n) in _FOR_FEATS.items() if member.feats.get(feat, 0) >= n}
    if any(member.wins.values()):
        earned.add(_FOR_A_WIN)
    keepsakes = (thing for thing in KEEPSAKES if thing.key in earned)
    return [*FROM_THE_START, *IN_TURN[: _games_of(member)], *keepsakes]


def wildflowers_of(member: Member) -> int:
    return max(0, _games_of(member) - len(IN_TURN))


def gifts_by_seat(setup: Setup, before: Family, after: Family) -> dict[int, list[Thing]]:
    """What a game has brought to each of its players who has a village."""
    both = ((before.find(one.member), after.find(one.member)) for one in setup.players)
    return {seat: _gifts(was, now) for seat, (was, now) in enumerate(both) if was and now}


def _gifts(before: Member, after: Member) -> list[Thing]:
    had = things_of(before)
    flowers = [WILDFLOWER] * (wildflowers_of(after) - wildflowers_of(before))
    return flowers + [thing for thing in things_of(after) if thing not in had]


def keep_places(store: Store, number: int, places: dict[str, tuple[int, int]]) -> None:
    if places and (member := store.family.find(number)):
        store.change_family(store.family.keeping(replace(member, village=member.village | places)))


def _games_of(member: Member) -> int:
    return max(0, sum(member.played.values()))
