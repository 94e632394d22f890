"""The recipes in docs/architecture.md, followed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.engine.simulation import simulate
from parlour.screens.dialogs import menus, pause
from parlour.screens.new_game import set_up
from parlour.ui.system.language import say
from support import last_star
from support.hands import Hands

ROOT = Path(__file__).parents[1]


@pytest.fixture
def hands(qapp, tmp_path):
    hands = Hands(tmp_path, games={"star": last_star.GAME, **GAMES})
    yield hands
    hands.close()


def test_a_new_game_is_set_up_saved_scored_and_simulated_with_no_other_change(hands):
    hands.click("Last Star", set_up.PLAY, "We know how", "Take 2")
    hands.reopen()
    hands.click(menus.CONTINUE, pause.RESUME, "Take 2", "Take 1", QPointF(4, 796))
    assert say(hands.page.label) == "Fox wins!"
    hands.click("Home", "Scoreboard")
    assert "Fox, Last Star, 1 win, 1 game, Best: 1" in hands.labels()
    assert sum(simulate(last_star.GAME, Setup(players_named("bot:easy,bot:easy")), 9, 1).wins) == 9


@pytest.mark.parametrize(
    ("players", "first"),
    [
        ("A,B", "Game 1 of 4: Last Star"),
        ("A,B,C,D", "Game 1 of 3: A Right Muddle!"),
        ("A,bot:hard", "Game 1 of 3: A Right Muddle!"),
    ],
)
def test_game_night_keeps_its_seats_and_has_the_games_that_can_seat_its_players(
    hands, players, first
):
    assert hands.window.night.seats == range(2, 7)
    hands.window.start(hands.window.night, Setup(players_named(players)))
    assert hands.hint() == first


@pytest.mark.long
def test_a_new_card_type_is_its_name_its_record_and_its_painter(tmp_path):
    for folder in ("app", "resources", "i18n"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    puzzles = tmp_path / "app/parlour/games/puzzles"
    for old, new in (
        ("cards.py", "cards.py"),
        *((f"{f}/pair.py", f"{f}/twins.py") for f in ("kinds", "card_art")),
    ):
        source = (puzzles / old).read_text("utf-8")
        (puzzles / new).write_text(
            source.replace('"pair"', '"pair", "twins"' if old == new else '"twins"'), "utf-8"
        )
    backs = tmp_path / "resources/art/puzzles"
    shutil.copy(backs / "back-pair.svg", backs / "back-twins.svg")
    program = (
        "from parlour.cli import main\n"
        "from parlour.games.puzzles.logic.deck import Dice, new_deck\n"
        "deck = new_deck(Dice(1), 'easy')\n"
        "print(len(deck), sum(card.kind == 'twins' for card in deck) >= 9)\n"
        "print(main('simulate puzzles --players bot:hard,bot:easy --games 2'.split()))\n"
        "print(main('cards --out deck.pdf'.split()))"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path / "app", capture_output=True, text=True
    )
    assert re.fullmatch(r"80 True\n\{.*\}\n0\n0\n", done.stdout), done.stderr
