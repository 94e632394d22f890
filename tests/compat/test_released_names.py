"""What was written against a release keeps working. Each test has a Python of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import parlour
from parlour._compat.modules import MOVED

HERE = Path(__file__).parent
APP = Path(parlour.__file__).parent


def run(*arguments):
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=variables
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("names", sorted(HERE.glob("released-*.txt")), ids=lambda path: path.stem)
def test_every_released_name_imports_and_takes_the_same_arguments(names):
    assert run(HERE / "check_names.py", names) == ""


def test_the_check_notices_a_lost_name_and_a_changed_argument(tmp_path):
    lines = ["parlour.ui.art:gone()", "parlour.ui.art:bounds(path)", "parlour.ui.art:fit(painter)"]
    (tmp_path / "names.txt").write_text("\n".join(lines))
    assert run(HERE / "check_names.py", tmp_path / "names.txt").splitlines() == lines


def test_a_program_written_against_the_first_release_plays(tmp_path):
    assert run(HERE / "old_program.py", tmp_path) == "Deutsch 1 S True ['furnished', 'key']\n"


def test_an_old_path_that_was_free_of_qt_still_is():
    program = "import sys, parlour.games.puzzles.names, parlour.screens.night; print(*sys.modules)"
    assert "PySide6" not in run("-c", program)


def test_the_app_loads_nothing_that_is_only_for_old_programs():
    program = (
        "import importlib, pkgutil, sys, parlour\n"
        "for one in pkgutil.walk_packages(parlour.__path__, 'parlour.'):\n"
        "    '._' in one.name or importlib.import_module(one.name)\n"
        "print(*sys.modules)"
    )
    loaded = {name.removeprefix("parlour.") for name in run("-c", program).split()}
    assert "screens.shell.window" in loaded
    assert not loaded & {*MOVED, "_compat.modules", "_compat.forwarders"}


def test_no_folder_is_a_heap():
    folders = [path.parent for path in APP.rglob("__init__.py")]
    assert [one.name for one in folders if len(list(one.glob("[a-z]*.py"))) > 15] == []


def test_a_feel_pad_still_draws_its_hand_for_whoever_asks():
    program = (
        "from PySide6.QtCore import QRectF\n"
        "from PySide6.QtGui import QImage, QPainter\n"
        "from PySide6.QtWidgets import QApplication\n"
        "from parlour.ui.feel import FeelPad, Piece, Texture\n"
        "application, picture = QApplication(), QImage(200, 200, QImage.Format.Format_ARGB32)\n"
        "picture.fill(0)\n"
        "pad = FeelPad(owner := Piece(None), QRectF(0, 0, 200, 200), 9)\n"
        "pad.lay(Texture(picture.copy(), 'none', 20))\n"
        "with QPainter(picture) as painter:\n"
        "    pad.draw(painter)\n"
        "print(any(bytes(picture.constBits())))"
    )
    assert run("-c", program) == "True\n"
