"""Players and lists that were removed, and can be brought back for a while."""

import time

from msgspec.structs import replace

from parlour.storage.store import Store

DAYS_KEPT = 30
_DAY = 24 * 60 * 60


def now() -> int:
    return int(time.time())


def days_left(removed_at: int) -> int:
    return DAYS_KEPT - (now() - removed_at) // _DAY


def forget_old_players(store: Store) -> None:
    kept = tuple(one for one in store.family.removed if days_left(one.removed_at) > 0)
    if kept != store.family.removed:
        store.change_family(replace(store.family, removed=kept))


def forget_old_lists(store: Store) -> None:
    """This reads every list, so it is not for the start."""
    for number, found in store.words.removed().items():
        if days_left(found.removed_at) <= 0:
            store.words.delete(number)
