"""What each player did well, and which pixies they won."""

import itertools
from collections.abc import Iterator

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.recap import Recap, one_each
from parlour.engine.text import Phrase, phrase
from parlour.games.hats.state import State, View

ALL_HOME = phrase("endings", "Every pixie is home before the moon!")
_SOME_HOME = phrase("endings", "The moon is up, and the pixies say thank you!")


def character_of(game: State | View, pixie: int) -> int:
    return (game.first_character + pixie) % len(PIXIE_NAMES)


def recap(state: State) -> Recap:
    praise = one_each([list(_true_things(state, seat)) for seat in range(len(state.won))])
    names = tuple(tuple(PIXIE_NAMES[character_of(state, one)] for one in won) for won in state.won)
    if not state.moon_steps:
        return Recap(praise, names)
    made_it = not state.moon_is_up
    return Recap(praise, names, ALL_HOME if made_it else _SOME_HOME, made_it)


def _true_things(state: State, seat: int) -> Iterator[Phrase]:
    own = [deed for deed in state.deeds if deed.seat == seat]
    kinds = [deed.kind for deed in own]
    runs = itertools.groupby(deed.pixie is not None for deed in own)
    longest = max((len(list(run)) for has_won, run in runs if has_won), default=0)
    if longest > 2:
        yield phrase("endings", "You found %n right hat(s) in a row.", "", longest)
    if own and "wrong" not in kinds and len(state.deeds) == state.turn.number:
        yield phrase("endings", "You never gave a pixie the wrong hat.")
    if "swapped" in kinds:
        yield phrase("endings", "You swapped two hats, and you were right.")
    if state.won[seat]:
        name = PIXIE_NAMES[character_of(state, state.won[seat][0])]
        yield phrase("endings", "{pixie} has the right hat, thanks to you.").fill(pixie=name)
    if "wrong" in kinds[:-1]:
        yield phrase("endings", "A hat did not fit, and you kept trying.")
