"""What is kept between games: set-ups, and each member's wins, bests and help settings."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from parlour.engine.game import Activity, Game
from parlour.engine.rules import Result
from parlour.engine.setup import Player, Setup
from parlour.storage.family import Member
from parlour.storage.store import Store

_MOST_COUNTED = 12
BEST, TRIUMPH = "best", "together"  # feats


class Best(NamedTuple):
    score: int
    is_new: bool


def name_of(game: Activity, seed: int) -> str:
    """What one playing of a game is known by, among those that have been counted."""
    return f"{game.key}/{seed}"


def begin_afresh(store: Store, name: str) -> None:
    """Let a game count that has the same seed as an earlier one."""
    if name in store.family.counted:
        counted = tuple(other for other in store.family.counted if other != name)
        store.change_family(replace(store.family, counted=counted))


def keep_result(
    store: Store,
    game: Activity,
    setup: Setup,
    result: Result,
    name: str = "",
    is_triumph: bool = False,
    last_state: object = None,
) -> Best | None:
    """Add a result to the scores, unless one of this name is there already.

    For a game for one, it returns how the score compares. Bests there go by the set of options.
    """
    if name in store.family.counted:
        return None
    family, best = store.family, None
    is_solo = len(setup.players) == 1 and not result.is_shared
    for seat, player in enumerate(setup.players):
        if member := family.find(player.member):
            chosen = [option.read(setup.options) for option in game.options]
            chosen += [option.read(player.options) for option in game.seat_options]
            keys = {game.key, "/".join(map(str, [game.key, *chosen * is_solo]))}
            score, before = result.scores[seat], member.bests.get(max(keys, key=len), 0)
            is_best = score > before and max(keys, key=len) in member.bests
            if result.is_shared:  # the score is no measure of one player
                keys, is_best = set(), False
            feats = [BEST] * is_best + [TRIUMPH, _triumph_in(game)] * is_triumph
            best = Best(max(score, before), score > before) if is_solo else None
            has_won = seat in result.winners and not (is_solo or result.is_shared)
            member = replace(
                member,
                bests=member.bests | {key: max(score, member.bests.get(key, 0)) for key in keys},
                played=member.played | {game.key: member.played.get(game.key, 0) + 1},
                wins=member.wins | {game.key: member.wins.get(game.key, 0) + has_won},
                feats=member.feats | {feat: member.feats.get(feat, 0) + 1 for feat in feats},
            )
            family = family.keeping(_with_notes(member, game, last_state))
    if family != store.family:
        counted = (*family.counted, name)[-_MOST_COUNTED:] if name else family.counted
        store.change_family(replace(family, counted=counted))
    return best


def cups_of(member: Member, game: Activity) -> int:
    """One for each win, and for each time that the table succeeded together."""
    return member.wins.get(game.key, 0) + member.feats.get(_triumph_in(game), 0)


def _triumph_in(game: Activity) -> str:
    return f"{TRIUMPH}/{game.key}"


def _with_notes(member: Member, game: Activity, last_state: object) -> Member:
    if not (isinstance(game, Game) and game.keep_notes and last_state):
        return member
    notes = game.keep_notes(last_state, member.notes.get(game.key, {}), date.today().toordinal())
    return replace(member, notes=member.notes | {game.key: notes})


def stocked_with_notes(store: Store, game: Game, setup: Setup) -> Setup:
    rival = setup.options.get("rival")
    numbers = (setup.players[0].member, rival if isinstance(rival, int) else None)
    members = map(store.family.find, numbers)
    return replace(
        setup, stock=tuple({**one.notes.get(game.key, {})} if one else {} for one in members)
    )


def keep_setup(store: Store, game: Activity, setup: Setup) -> None:
    asked_age = len(setup.players) > 1 and not game.first_moves_on
    youngest = setup.players[setup.first].member if asked_age else store.settings.youngest
    setups = store.settings.last_setups | {game.key: setup}
    store.change_settings(last_setups=setups, youngest=youngest)
    _keep_helps(store, game, setup.players)


def _keep_helps(store: Store, game: Activity, players: Sequence[Player]) -> None:
    """Keep a seat's options, which belong to the person unless they go round, as teams do."""
    family = store.family
    own = {option.key for option in game.seat_options if not option.alternates}
    for player in players:
        helps = {key: value for key, value in player.options.items() if key in own}
        if helps and (member := family.find(player.member)):
            family = family.keeping(
                replace(
                    member, helps=member.helps | {game.key: member.helps.get(game.key, {}) | helps}
                )
            )
    if family != store.family:
        store.change_family(family)
