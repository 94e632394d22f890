"""Install a Hunspell dictionary, less the entries that make no word short enough for the rack.

    python packaging/make_dictionaries.py CODE NAME FILE.aff LICENCE

docs/languages.md lists the packages that ours come from.
"""

import argparse
import re
from pathlib import Path

from parlour.words.alphabet import LONGEST
from parlour.words.languages import folder_of

NOTE = (
    "This copy has been changed for Pixie Parlour by packaging/make_dictionaries.py: it is in\n"
    f"UTF-8, and entries that make no word of up to {LONGEST} letters have been left out.\n\n"
)


def shortenings(affixes: str) -> dict[str, int]:
    """For each ending that some suffix replaces, the most letters that a word can lose by it."""
    most: dict[str, int] = {}
    for ending, added in re.findall(r"^SFX +\S+ +(\S+) +([^\s/]+)\S* +\S", affixes, re.MULTILINE):
        lost = len(ending.strip("0")) - len(added.strip("0"))
        if lost > most.get(ending, 0):
            most[ending] = lost
    return most


def is_needed(entry: str, shorter_by: dict[str, int]) -> bool:
    stem = re.split(r"[/\t]| \w\w:", entry)[0].strip()
    lost = max((shorter_by.get(stem[start:], 0) for start in range(len(stem))), default=0)
    return bool(stem) and not entry.startswith(("#", "\t")) and len(stem) - lost <= LONGEST


def main() -> None:
    parser = argparse.ArgumentParser(description="Install a Hunspell dictionary.")
    parser.add_argument("code")
    parser.add_argument("name")
    parser.add_argument("affixes", type=Path)
    parser.add_argument("licence", type=Path)
    arguments = parser.parse_args()
    declared = re.search(rb"SET (\S+)", arguments.affixes.read_bytes())
    assert declared
    encoding = declared[1].decode()
    affixes = arguments.affixes.read_text(encoding).lstrip("\ufeff")
    entries = arguments.affixes.with_suffix(".dic").read_text(encoding).splitlines()[1:]
    shorter_by = shortenings(affixes)
    kept = [entry for entry in entries if is_needed(entry, shorter_by)]
    folder = folder_of(arguments.code) / "spelling"
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        ".aff": affixes.replace(f"SET {encoding}", "SET UTF-8"),
        ".dic": "\n".join([str(len(kept)), *kept, ""]),
        "-LICENSE.txt": NOTE + arguments.licence.read_text("utf-8"),
    }
    for ending, text in files.items():
        (folder / f"{arguments.name}{ending}").write_text(text, "utf-8", newline="\n")
    print(f"{arguments.name}: kept {len(kept)} of {len(entries)} entries")


if __name__ == "__main__":
    main()
