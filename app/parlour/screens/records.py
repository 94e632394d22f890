"""Personal bests, in games for one."""

from typing import NamedTuple

from msgspec.structs import replace

from parlour.engine.game import Game
from parlour.engine.rules import Result
from parlour.engine.setup import Setup
from parlour.storage.store import Store


class Best(NamedTuple):
    score: int
    is_new: bool


def keep_best(store: Store, game: Game, setup: Setup, result: Result) -> Best | None:
    """Scores compare only under the same options."""
    player, score = setup.players[0], result.scores[0]
    member = store.family.find(player.member)
    if len(setup.players) > 1 or member is None:
        return None
    chosen = [option.read(setup.options) for option in game.options]
    chosen += [option.read(player.options) for option in game.seat_options]
    key = "/".join(map(str, [game.key, *chosen]))
    best = member.bests.get(key, 0)
    if score > best:
        store.change_family(
            store.family.keeping(replace(member, bests=member.bests | {key: score}))
        )
    return Best(max(score, best), score > best)
