"""The installed command on the accessibility bus."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.real_window import COMMAND, Screen

PYTHON, LAUNCHER = "/usr/bin/python3", "/usr/libexec/at-spi-bus-launcher"


def has_at_spi():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "dbus-daemon", PYTHON, LAUNCHER))):
        return False
    return subprocess.run([PYTHON, "-c", "import pyatspi"], capture_output=True).returncode == 0


@pytest.mark.skipif(
    "PIXIE_PARLOUR" not in os.environ and not has_at_spi(),
    reason="needs Xvfb, xdotool, dbus, at-spi2-core and python3-pyatspi",
)
def test_a_round_of_hangman_by_at_spi_actions_alone():
    with Screen() as screen:
        screen.start_accessibility_bus(LAUNCHER)
        screen.start(*COMMAND, "--lang", "en", "--data-dir", str(screen.home / "data"))
        screen.window()
        command = [PYTHON, Path(__file__).with_name("by_at_spi.py"), "0.1"]
        done = subprocess.run(command, env=screen.environment, capture_output=True, text=True)
        assert done.stdout == "played\n", done.stderr
        assert "Traceback" not in screen.output()
