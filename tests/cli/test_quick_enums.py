import enum
import pickle
import subprocess
import sys

import pytest

from parlour.cli import quick_enums

# Prints all that is in every enumeration of these classes.
PROGRAM = """
import enum, re, sys
from parlour.cli import quick_enums
assert sys.argv[1] == "usual" or quick_enums.install()
from PySide6 import QtCore, QtGui
for owner in (QtCore.Qt, QtCore.QEvent, QtCore.QLocale, QtGui.QPainter, QtGui.QAccessible):
    for part in vars(owner).values():
        if isinstance(part, enum.EnumType):
            held = [sorted(one.items()) for one in quick_enums.insides(part)]
            print(re.sub("0x[0-9a-fA-F]+", "", str(held)))
"""


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.setattr(enum.EnumType, "_create_", quick_enums._usual_way)  # to be put back
    assert quick_enums.install()


def test_qts_enumerations_are_the_same_either_way():
    quick, usual = (
        subprocess.check_output([sys.executable, "-c", PROGRAM, way], text=True).splitlines()
        for way in ("quick", "usual")
    )
    assert len(usual) > 100
    assert quick == usual


@pytest.mark.usefixtures("installed")
def test_anyone_elses_are_made_as_before(monkeypatch):
    made = enum.Enum("Made", [("One", 1), ("Uno", 1)])
    monkeypatch.setitem(globals(), "Made", made)
    assert pickle.loads(pickle.dumps(made.Uno)) is made.One is made(1)
    assert enum.Enum("Words", "name value").value.name == "value"
    with pytest.raises(TypeError, match="already defined"):
        enum.Enum("Twice", [("One", 1), ("One", 2)])


def test_a_python_whose_enum_works_otherwise_is_left_alone(monkeypatch):
    monkeypatch.setattr(enum.EnumType, "_create_", quick_enums._usual_way)
    monkeypatch.setattr(enum.Enum, "__init__", lambda member, *_: setattr(member, "new", 1))
    assert not quick_enums.install()
    assert enum.EnumType._create_ is quick_enums._usual_way
