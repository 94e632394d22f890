"""The medal that a run has won, and how it went against the ghost."""

from parlour.engine.recap import Recap
from parlour.engine.text import phrase, sentences
from parlour.games.puzzles.daily.notes import medal_for
from parlour.games.puzzles.daily.state import DailyState

MEDAL_NEWS = {
    "gold": phrase("daily", "A gold medal!"),
    "silver": phrase("daily", "A silver medal!"),
    "bronze": phrase("daily", "A bronze medal!"),
}
_BEAT_THE_GHOST = phrase("daily", "You beat the ghost!")
_GHOST_WON = phrase("daily", "The ghost was ahead this time.")


def daily_recap(state: DailyState) -> Recap:
    seat, medal = state.seats[0], medal_for(state.run)
    lead = seat.points - sum(answer.points for answer in state.ghost)
    race = (_BEAT_THE_GHOST if lead > 0 else _GHOST_WON) if state.ghost and lead else ""
    return Recap((sentences(MEDAL_NEWS[medal], race),), ((medal, *seat.solved),))
