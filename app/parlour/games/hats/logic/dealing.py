"""Which surfaces a game has, and how long the moon takes to rise."""

from parlour.engine.dice import Dice
from parlour.games.hats.state import SURFACES, Surface, look_alikes

# By whether it is the easy version, the pixies, and whether they are far apart. With these, easy
# computer players get every pixie home nearest to three times in four: tests/bench/games.py moon.
_MOON_STEPS = {
    (True, 6, True): 4,
    (True, 6, False): 5,
    (True, 12, False): 13,
    (False, 6, True): 3,
    (False, 6, False): 3,
    (False, 12, False): 16,
}
# Six surfaces from four families must repeat two. These pairs are far apart as felt.
_FAR_APART: tuple[tuple[Surface, Surface], ...] = (
    ("straight", "zigzag"),
    ("rings", "studs"),
    ("basket", "knit"),
    ("wood", "sand"),
)


def moon_steps(easy: bool, pixies: int, for_little_one: bool) -> int:
    return _MOON_STEPS[easy, pixies, _are_far_apart(pixies, for_little_one)]


def surfaces_for(count: int, for_little_one: bool, dice: Dice) -> list[Surface]:
    if not _are_far_apart(count, for_little_one):
        return dice.sample(SURFACES, count)
    pairs, doubled = dice.shuffled(_FAR_APART), count - len(_FAR_APART)
    singles = [dice.pick(look_alikes(pair[0])) for pair in pairs[doubled:]]
    return dice.shuffled([*singles, *(surface for pair in pairs[:doubled] for surface in pair)])


def _are_far_apart(count: int, for_little_one: bool) -> bool:
    return for_little_one and count <= 2 * len(_FAR_APART)
