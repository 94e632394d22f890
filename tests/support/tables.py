"""Matches for the tests of the rules."""

import pytest

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.match import Match
from parlour.engine.rules import IllegalMoveError
from parlour.engine.setup import Setup


def start(key, players="Ana,Ben", seed=1, first=0, **options):
    players = players_named(players) if isinstance(players, str) else players
    return Match.start(GAMES[key], Setup(players, first, options), seed)


def play(match, *actions):
    return [event.name for action in actions for event in match.play(action)]


def refusal(match, action):
    """The reason, in English. Nothing may have changed."""
    before = match.state
    with pytest.raises(IllegalMoveError) as caught:
        match.play(action)
    assert match.state is before
    return caught.value.reason.source


def view(match, viewer=None):
    return match.game.rules.view(match.state, viewer)
