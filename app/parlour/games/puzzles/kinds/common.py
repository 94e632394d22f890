"""The record of a card type, and the pads and layouts that the generators share."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from parlour.engine.dice import Dice
from parlour.engine.text import Phrase, Text, phrase
from parlour.games.puzzles.cards import Card, Face, Kind, Level, Placed

PAD = 12
SMALL_PAD = 6
SMALL_MEMORY_PAD = 8  # for an answer of several pictures
ANSWER_MS, LONG_ANSWER_MS = 8000, 15_000

_WIDTH, _HEIGHT = 384, 430  # inside the card's border
_LARGEST = 150
_AIR = 10  # between pictures
_REACH = 0.62  # of a picture's size: how far its ink may be from its middle, at any angle


def _by_answer(card: Card) -> object:
    return sorted(card.answer)


class CardType(NamedTuple):
    """All that the game knows of one type of card, apart from how it is painted."""

    name: Phrase
    task: Phrase  # what to look for
    explanation: Phrase  # for the rule book
    colour: str
    thinking_ms: int  # a quick adult's time for a medium card: an estimate, not a measurement
    make: Callable[[Dice, Level], Card]
    solve: Callable[[Any], list[str]]  # from the face alone
    answer_ms: int = ANSWER_MS
    is_pose: bool = False  # answered with the body, and not from a pad of pictures
    cue: Phrase = phrase("puzzles", "Know it? Hit your key!")
    question: Phrase = phrase("puzzles", "{name}, which one?")
    essence: Callable[[Card], object] = _by_answer  # two cards that share it are the same puzzle
    reason: Callable[[Card], Text] = lambda card: ""  # for the printed answers
    on_paper: Phrase | None = None  # if its explanation fits only the screen
    points_at_answer: bool = True  # its answer is one thing on the card


def finish(
    dice: Dice, kind: Kind, face: Face, answer: Sequence[str], pad: Sequence[str], group: str = ""
) -> Card:
    size = SMALL_MEMORY_PAD if len(answer) > 1 else SMALL_PAD
    decoys = dice.sample((key for key in pad if key not in answer), size - len(answer))
    small_pad = dice.shuffled([*answer, *decoys])
    return Card(kind, face, tuple(answer), tuple(dice.shuffled(pad)), tuple(small_pad), group)


def scatter(
    dice: Dice, pictures: Sequence[str], rows: Sequence[int], tilt: int
) -> tuple[Placed, ...]:
    """In a random order on loose rows. Each stays in its own cell, however it is tilted."""
    width, height = _WIDTH / max(rows), _HEIGHT / len(rows)
    spread = math.cos(math.radians(tilt)) + math.sin(math.radians(tilt))
    size = min(_LARGEST, int((min(width, height) - _AIR) / spread))
    play_x, play_y = (min(12, int((side - _AIR - size * spread) / 2)) for side in (width, height))
    cells = [
        ((column - (count - 1) / 2) * width, (row - (len(rows) - 1) / 2) * height)
        for row, count in enumerate(rows)
        for column in range(count)
    ]
    return tuple(
        Placed(
            picture,
            round(x) + dice.between(-play_x, play_x),
            round(y) + dice.between(-play_y, play_y),
            size,
            dice.between(-tilt, tilt),
        )
        for picture, (x, y) in zip(dice.shuffled(pictures), cells, strict=True)
    )


def strew(dice: Dice, pictures: Sequence[str], sizes: Sequence[int]) -> tuple[Placed, ...]:
    """Anywhere and at any angle, with none touching. Sizes go from the largest down."""
    while True:
        placed: list[Placed] = []
        for picture, size in zip(dice.shuffled(pictures), sizes, strict=True):
            across, down = (int(side / 2 - size * _REACH) + 6 for side in (_WIDTH, _HEIGHT))
            spots = ((dice.between(-across, across), dice.between(-down, down)) for _ in range(80))
            spot = next((spot for spot in spots if _is_free(*spot, size, placed)), None)
            if spot is None:
                break
            placed.append(Placed(picture, *spot, size, dice.below(360)))
        else:
            return tuple(dice.shuffled(placed))


def _is_free(x: int, y: int, size: int, others: Sequence[Placed]) -> bool:
    return all(
        (x - one.x) ** 2 + (y - one.y) ** 2 >= (_REACH * (size + one.size)) ** 2
        and 2 * max(abs(x - one.x), abs(y - one.y)) >= size + one.size
        for one in others
    )
