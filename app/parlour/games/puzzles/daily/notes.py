"""What is remembered of a person's daily puzzles. docs/stored-formats.md lists the keys."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, get_args

from parlour.engine.game import Notes
from parlour.engine.setup import Age, Value
from parlour.games.puzzles.cards import PUZZLE_KINDS, Kind
from parlour.games.puzzles.daily import ladder
from parlour.games.puzzles.daily.state import Answer, DailyState
from parlour.games.puzzles.logic.practice import CARDS

KEY = "daily"
Medal: TypeAlias = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = get_args(Medal)
_RIGHT_FOR: dict[Medal, int] = {"bronze": 0, "silver": 7, "gold": 9}


def medal_for(run: Sequence[Answer]) -> Medal:
    right = sum(answer.points > 0 for answer in run)
    return [medal for medal in MEDALS if right >= _RIGHT_FOR[medal]][-1]


def steps_in(notes: Mapping[str, Value], age: Age | None) -> dict[Kind, int]:
    return {kind: int(notes.get(f"step/{kind}", ladder.first_step(age))) for kind in PUZZLE_KINDS}


def highest_rungs(notes: Notes) -> dict[Kind, int]:
    """These are what is shown, so that no star is ever taken away."""
    last = len(ladder.RUNGS) - 1
    return {kind: min(last, max(0, notes.get(f"top/{kind}", 0))) for kind in PUZZLE_KINDS}


def solved_in(notes: Mapping[str, Value]) -> dict[Kind, int]:
    return {kind: max(0, int(notes.get(f"solved/{kind}", 0))) for kind in PUZZLE_KINDS}


def medals_in(notes: Notes) -> dict[Medal, int]:
    return {medal: notes.get(f"medals/{medal}", 0) for medal in MEDALS}


def medal_on(notes: Notes, day: int) -> Medal | None:
    return MEDALS[notes.get("medal", 0) % len(MEDALS)] if notes.get("day") == day else None


def latest_run(notes: Mapping[str, Value]) -> tuple[Answer, ...]:
    return tuple(
        Answer(int(notes[f"points/{card}"]), int(notes.get(f"time/{card}", 0)))
        for card in range(CARDS)
        if f"points/{card}" in notes
    )


def after(state: DailyState, before: Notes, day: int) -> Notes:
    """There is one medal a day, for the best of that day's runs."""
    notes, solved = dict(before), Counter(solved_in(before)) + Counter(state.seats[0].solved)
    for kind in PUZZLE_KINDS:
        notes |= {f"step/{kind}": state.steps[kind], f"solved/{kind}": solved[kind]}
        notes[f"top/{kind}"] = max(before.get(f"top/{kind}", 0), ladder.rung_at(state.steps[kind]))
    for card, answer in enumerate(state.run):
        notes |= {f"points/{card}": answer.points, f"time/{card}": answer.after_ms}
    medals, had = medals_in(before), medal_on(before, day)
    medal = max(medal_for(state.run), had or MEDALS[0], key=MEDALS.index)
    if had:
        medals[had] -= 1
    medals[medal] += 1
    notes |= {f"medals/{name}": count for name, count in medals.items()}
    best = max(before.get("best", 0), state.seats[0].points)
    return notes | {"day": day, "medal": MEDALS.index(medal), "best": best}
