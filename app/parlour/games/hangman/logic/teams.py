"""Who is on which side, and whose turn it is (G1, G12)."""

from parlour.engine.setup import Setup
from parlour.engine.text import ExplainedError, phrase
from parlour.games.hangman import options
from parlour.games.hangman.state import Round

Teams = tuple[tuple[int, ...], ...]

EMPTY_TEAM = phrase("hangman", "Each team needs at least one player.")


def only_setter(setup: Setup) -> int | None:
    if options.HIDING.read(setup.options) != "computer":
        return None
    return next((seat for seat, player in enumerate(setup.players) if player.bot), None)


def form_teams(setup: Setup) -> Teams:
    count, setter = len(setup.players), only_setter(setup)
    if count == 2 or options.TABLE.read(setup.options) == "round":
        return tuple((seat,) for seat in range(count))
    sides = [
        options.TEAM.read(player.options, seat) if setter is None else seat == setter
        for seat, player in enumerate(setup.players)
    ]
    order = [(setup.first + offset) % count for offset in range(count)]
    teams = tuple(tuple(seat for seat in order if sides[seat] == side) for side in (0, 1))
    if not all(teams):
        raise ExplainedError(EMPTY_TEAM)
    return teams


def side_of(teams: Teams, seat: int) -> int:
    return next(side for side, team in enumerate(teams) if seat in team)


def callers(teams: Teams, setter: int) -> list[int]:
    """Everyone on another side, in the order of their turns."""
    side = side_of(teams, setter)
    return [seat for team in teams[side + 1 :] + teams[:side] for seat in team]


def new_round(teams: Teams, people: tuple[int, ...], number: int, side: int, lap: int) -> Round:
    """`lap` is how often this side has set before."""
    setter = teams[side][lap % len(teams[side])]
    guessers = callers(teams, setter)
    guesser = guessers[lap % len(guessers)]
    if setter not in people:
        return Round(number, setter, guesser, "choosing")
    is_watched = any(seat in people for seat in guessers)
    return Round(number, setter, guesser, "look_away" if is_watched else "setting")
