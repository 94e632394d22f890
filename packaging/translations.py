"""Bring the catalogues in i18n/ up to date with the source, and compile them.

With a folder as its argument it works on the catalogues there, which is how the tests check ours.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import PySide6

from parlour.words.languages import languages

ROOT = Path(__file__).resolve().parents[1]
OLDEST = (6, 12)


def qt_tool(name: str, *arguments: str | Path) -> None:
    tool = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", tool, "-silent", *arguments], check=True)


def picture_phrases() -> str:
    """The names in pictures.json, written as source for lupdate to read."""
    library = json.loads((ROOT / "resources/pictures/pictures.json").read_bytes())
    sections = {"pictures": library["pictures"], "picture groups": library["groups"]}
    return "".join(
        f"phrase({json.dumps(context)}, {json.dumps(entry['name'], ensure_ascii=False)})\n"
        for context, entries in sections.items()
        for entry in entries.values()
    )


def update(folder: Path) -> None:
    if PySide6.__version_info__[:2] < OLDEST:
        sys.exit("This lupdate would drop the plurals. Use the newer PySide6 of constraints.txt.")
    with tempfile.TemporaryDirectory() as scratch:
        pictures = Path(scratch) / "pictures.py"
        pictures.write_text(picture_phrases(), encoding="utf-8")
        sources = [*sorted([*ROOT.glob("app/**/*.py"), *ROOT.glob("packaging/*/*.py")]), pictures]
        listing = Path(scratch) / "sources.txt"
        listing.write_text("\n".join(map(str, sources)), encoding="utf-8")
        flags = ["-tr-function-alias", "translate+=phrase", "-locations", "none"]
        flags += ["-no-obsolete", "-sort-messages", f"@{listing}"]
        catalogues = {code: folder / f"{code}.ts" for code in sorted(languages())}
        for code, catalogue in catalogues.items():
            if not catalogue.exists():
                qt_tool("lupdate", *flags, "-target-language", code, "-ts", catalogue)
        # English is the source, and needs only its plurals spelled out.
        qt_tool("lupdate", *flags, "-pluralonly", "-ts", catalogues["en"])
        qt_tool(
            "lupdate", *flags, "-ts", *(one for code, one in catalogues.items() if code != "en")
        )
        qt_tool("lrelease", *catalogues.values())


if __name__ == "__main__":
    update(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "i18n")
