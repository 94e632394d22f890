"""The licence texts of everything that a build bundles, for About to show."""

import importlib.metadata
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from packaging.requirements import Requirement
from PySide6.QtCore import qVersion

from bundling.product import COMMAND, PACKAGING, WORK
from bundling.pruning import Entry

_PLACE = "parlour/_data/resources/licences"


def licences_for(binaries: list[Entry]) -> list[Entry]:
    """Raises LookupError if one cannot be found."""
    files = (PACKAGING / "licences").iterdir()
    texts = {path.stem: [path] for path in files if not re.match(r"Qt-\d", path.name)}
    texts["Qt-third-party"] = qt_notices(qVersion())
    texts["Python"] = _pythons()
    for name in [*_dependencies(), "pyinstaller"]:  # the program starts with PyInstaller's loader
        texts[name] = _distributions(name)
    if sys.platform == "linux":
        texts |= _debians(binaries)
    folder = WORK / "licences"
    folder.mkdir(parents=True, exist_ok=True)
    for name, paths in texts.items():
        if not paths:
            raise LookupError(f"no licence text was found for {name}")
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(path.read_bytes() for path in paths))
    return [(f"{_PLACE}/{name}.txt", str(folder / f"{name}.txt"), "DATA") for name in texts]


def qt_notices(version: str) -> list[Path]:
    """Nothing, for a Qt that make_qt_notices.py has not been run for."""
    return [*PACKAGING.glob(f"licences/Qt-{version.rpartition('.')[0]}-third-party.txt")]


def _dependencies() -> list[str]:
    """Without Qt, whose wheels hold no licence: its texts are in packaging/licences."""
    found, waiting = [], [COMMAND]
    while waiting:
        for needed in map(Requirement, importlib.metadata.requires(waiting.pop()) or []):
            is_wanted = needed.marker is None or needed.marker.evaluate({"extra": ""})
            if is_wanted and not needed.name.lower().startswith("pyside6"):
                found.append(needed.name)
                waiting.append(needed.name)
    return found


def _distributions(name: str) -> list[Path]:
    """Of SDL's wheel, only SDL itself and Opus are bundled."""
    return [
        Path(str(file.locate()))
        for file in importlib.metadata.files(name) or []
        if file.parts[0].endswith(".dist-info")
        and re.search("LICEN[CS]E|COPYING|README-SDL", file.name)
        and (not file.parent.name.startswith("SDL2_") or file.name == "LICENSE.opus.txt")
    ]


def _pythons() -> list[Path]:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")][:1]


def _debians(binaries: list[Entry]) -> dict[str, list[Path]]:
    texts = {}
    for _, source, _ in binaries:
        if source.startswith(("/lib/", "/usr/lib/")):
            # dpkg may know it under /lib or under /usr/lib.
            search = ["dpkg-query", "--search", f"*{source.removeprefix('/usr')}"]
            package = subprocess.run(search, capture_output=True, text=True).stdout.split(":")[0]
            texts[package or source] = [*Path("/usr/share/doc", package).glob("copyright")]
    return texts
