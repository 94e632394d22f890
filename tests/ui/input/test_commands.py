import pytest

from parlour.games.puzzles.ui import phase_controls
from parlour.screens.dialogs.pause import Pause
from parlour.screens.dialogs.settings import SettingsSheet
from parlour.ui.input.commands import KEYS, Command, Request

PRESS, RELEASE = True, False
# Each is what X11 delivers with its times, and the tiles that it should spell.
TYPING = {
    "held": (
        [(PRESS, 1000), *((down, at) for at in (1500, 1533, 1566) for down in (RELEASE, PRESS))],
        1,
    ),
    "held, with no releases": ([(PRESS, at) for at in (1000, 1500, 1533)], 1),
    "a quick double letter": ([(PRESS, 1000), (RELEASE, 1110), (PRESS, 1140)], 2),
    "typed by a program": ([(PRESS, 1000), (RELEASE, 1001), (PRESS, 1001)], 2),
    "its release went elsewhere": ([(PRESS, 1000), (PRESS, 4000)], 2),
}


@pytest.mark.parametrize("how", TYPING)
def test_a_held_key_counts_once_even_if_qt_does_not_mark_its_repeats(hands, how):
    hands.click(hands.start("hangman").board.side.ready)
    events, tiles = TYPING[how]
    for down, stamp in events:
        hands.key_event("a", scan_code=38, stamp=stamp, down=down)
    assert hands.state.word == ("A",) * tiles


def test_a_slap_key_held_since_the_countdown_does_not_slap(hands):
    hands.start("puzzles", seed=4)
    hands.click(phase_controls.START)
    hands.key_event("s", stamp=1000)
    hands.wait_for_next_move()
    for down in (RELEASE, PRESS):
        hands.key_event("s", stamp=3500, down=down)
    assert hands.state.phase == "look"


def test_a_device_with_no_keys_can_play_by_commands_alone(hands):
    def give(command, **details):
        hands.window.obey(Request(command, **details))
        hands.settle()

    hands.start("puzzles", seed=4)
    give(Command.PRESS)
    give(Command.PRESS)
    hands.wait_for_next_move()
    give(Command.SLAP, seat=1)
    for command in (Command.RIGHT, Command.RIGHT, Command.PRESS):
        give(command)
    assert (hands.state.race.slapper, hands.state.race.picks) == (1, hands.state.card.pad[1:2])
    give(Command.BACK)
    give(Command.SETTINGS)
    assert [type(page) for page in hands.window.pages[1:]] == [Pause, SettingsSheet]


def test_every_command_is_in_the_table_and_no_key_has_two():
    keys = [(type(key), key) for keys in KEYS.values() for key in keys]
    assert (set(KEYS), len(set(keys))) == (set(Command), len(keys))
