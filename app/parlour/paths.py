"""Where the app's own files and the family's data live."""

import os
from pathlib import Path

import appdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a frozen build carries its files inside the package; a checkout has them at the top.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data/resources").is_dir() else _PACKAGE.parents[1]

RESOURCES = _ROOT / "resources"
CATALOGUES = _ROOT / "i18n"


def default_data_dir() -> Path:
    return Path(appdirs.user_data_dir("pixie-parlour", appauthor=False))


def licence_files() -> list[Path]:
    """The credits first. A build adds its libraries' licences to resources/licences."""
    ours = sorted((RESOURCES / "licences").glob("*"), key=lambda path: path.stem != "CREDITS")
    beside = sorted(
        Path(folder, name)
        for folder, _, names in os.walk(RESOURCES)  # which is quicker than `rglob`
        for name in names
        if name.endswith("LICENSE.txt") or name == "OFL.txt"
    )
    return list(dict.fromkeys([*ours[:1], _ROOT / "LICENSE", *ours[1:], *beside]))
