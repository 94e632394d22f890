import marshal
import subprocess
import sys
from importlib.util import MAGIC_NUMBER

import pytest

# Prints how many of PySide's helpers were compiled, and an error that only they can word.
PROGRAM = """
import builtins, pathlib, sys
from parlour.cli import quick_pyside
compiled, plain = [], builtins.compile
sys.addaudithook(lambda event, given: event == "compile" and compiled.append(str(given[1])))
quick_pyside.load(pathlib.Path(sys.argv[1]), may_write=True)
assert builtins.compile is plain
from PySide6.QtCore import QPointF
try:
    QPointF().setX("left")
except TypeError as error:
    print(sum(name.startswith("shibokensupport/") for name in compiled), error)
"""


def compiled_with(kept):
    said = subprocess.check_output([sys.executable, "-c", PROGRAM, kept], text=True)
    assert "Supported signatures" in said
    return int(said.split()[0])


@pytest.mark.parametrize(
    "content",
    [b"", MAGIC_NUMBER + b"{cut short", MAGIC_NUMBER + marshal.dumps({b"another PySide's": 0})],
    ids=["empty", "damaged", "stale"],
)
def test_pysides_helpers_are_compiled_only_once(tmp_path, content):
    (tmp_path / "kept").write_bytes(content)
    assert compiled_with(tmp_path / "kept") > 5
    assert compiled_with(tmp_path / "kept") == 0


def test_no_modules_source_is_read_as_it_is_imported(tmp_path):
    program = (
        PROGRAM + "import colorsys, linecache; print('\\n', colorsys.__file__ in linecache.cache)"
    )
    said = subprocess.check_output([sys.executable, "-c", program, tmp_path / "kept"], text=True)
    assert said.split()[-1] == "False"


def test_it_starts_where_nothing_can_be_kept(tmp_path):
    (tmp_path / "file").touch()
    assert compiled_with(tmp_path / "file/kept") > 5
