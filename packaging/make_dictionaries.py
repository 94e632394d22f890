"""Install a Hunspell dictionary, less the long entries that nobody writes.

    pip install wordfreq==3.1.1
    python packaging/make_dictionaries.py CODE NAME FILE.aff LICENCE

docs/languages.md lists the packages that ours come from.
"""

import argparse
import re
import tempfile
from pathlib import Path

import wordfreq

from parlour.words.alphabet import LONGEST, plain
from parlour.words.builtin import every_word
from parlour.words.dictionary import Dictionary
from parlour.words.languages import folder_of, languages

NOTE = (
    "This copy has been changed for Pixie Parlour by packaging/make_dictionaries.py: it is in\n"
    "UTF-8, and if it is a large one, rare entries that make only long words are left out.\n\n"
)
LARGE = 100_000  # entries: with more, it is slow to load


def shortenings(affixes: str) -> dict[str, int]:
    """For each ending that some suffix replaces, the most letters that a word can lose by it."""
    most: dict[str, int] = {}
    for ending, added in re.findall(r"^SFX +\S+ +(\S+) +([^\s/]+)\S* +\S", affixes, re.MULTILINE):
        lost = len(ending.strip("0")) - len(added.strip("0"))
        if lost > most.get(ending, 0):
            most[ending] = lost
    return most


def stems_in_use(code: str, folder: Path) -> set[str]:
    """Of every word that people are known to write, by the whole dictionary in this folder."""
    alphabet = languages()[code].alphabet
    dictionary = Dictionary(folder, alphabet)
    words = [*wordfreq.get_frequency_dict(code), *(word.text for word in every_word(code))]
    long = (word for word in words if len(word) > LONGEST - 3 and word.isalpha())
    stems = {stem for word in long for stem in dictionary.stems(alphabet.title(word))}
    return {plain(word).casefold() for word in (*words, *stems)}


def is_needed(entry: str, shorter_by: dict[str, int], in_use: set[str] | None) -> bool:
    stem = re.split(r"[/\t]| \w\w:", entry)[0].strip()
    lost = max((shorter_by.get(stem[start:], 0) for start in range(len(stem))), default=0)
    is_wanted = in_use is None or len(stem) - lost <= LONGEST or plain(stem).casefold() in in_use
    return bool(stem) and not entry.startswith(("#", "\t")) and is_wanted


def in_utf8(path: Path) -> tuple[str, list[str]]:
    """The affixes, and the entries."""
    raw = path.read_bytes()
    declared = re.search(rb"SET\s+(\S+)", raw)
    assert declared
    encoding = declared[1].decode()
    entries = path.with_suffix(".dic").read_text(encoding).splitlines()[1:]
    try:
        affixes = path.read_text(encoding).lstrip("\ufeff")
    except UnicodeError:
        return with_flags_as_characters(raw, entries)
    return affixes.replace(declared[0].decode(), "SET UTF-8"), entries


def with_flags_as_characters(affixes: bytes, entries: list[str]) -> tuple[str, list[str]]:
    """Hungarian's flags are bare bytes. Of its notes on words, only the sounds are kept."""

    def flags(raw: bytes) -> str:
        return "".join(chr(byte if byte < 128 else byte + 128) for byte in raw)

    lines, sounds = [], []
    for line in filter(bytes.strip, affixes.split(b"\n")):
        kind, *fields = line.split()
        if kind == b"AM":
            sounds.append([one.decode() for one in fields if one.startswith(b"ph:")])
        elif kind in (b"AF", b"SFX", b"PFX"):
            rest = [] if kind == b"AF" else map(bytes.decode, fields[1:4])
            lines.append(" ".join([kind.decode(), flags(fields[0]), *rest]))
        else:
            is_utf8 = line.decode(errors="ignore").encode() == line
            lines.append(line.decode("utf-8" if is_utf8 else "iso8859-2"))
            lines += ["FLAG UTF-8"] * (kind == b"SET")
    parts = (entry.partition("\t") for entry in entries)
    noted = ((word, sounds[int(note)] if note.strip() else []) for word, _, note in parts)
    return "\n".join([*lines, ""]), [f"{word}\t{' '.join(ph)}".rstrip("\t") for word, ph in noted]


def main() -> None:
    parser = argparse.ArgumentParser(description="Install a Hunspell dictionary.")
    parser.add_argument("code")
    parser.add_argument("name")
    parser.add_argument("affixes", type=Path)
    parser.add_argument("licence", type=Path)
    arguments = parser.parse_args()
    affixes, entries = in_utf8(arguments.affixes)

    def write(folder: Path, kept: list[str]) -> None:
        files = {
            ".aff": affixes,
            ".dic": "\n".join([str(len(kept)), *kept, ""]),
            "-LICENSE.txt": NOTE + arguments.licence.read_text("utf-8"),
        }
        folder.mkdir(parents=True, exist_ok=True)
        for ending, text in files.items():
            (folder / f"{arguments.name}{ending}").write_text(text, "utf-8", newline="\n")

    in_use, shorter_by = None, shortenings(affixes)
    if len(entries) > LARGE:
        with tempfile.TemporaryDirectory() as whole:
            write(Path(whole), entries)
            in_use = stems_in_use(arguments.code, Path(whole))
    kept = [entry for entry in entries if is_needed(entry, shorter_by, in_use)]
    write(folder_of(arguments.code) / "spelling", kept)
    print(f"{arguments.name}: kept {len(kept)} of {len(entries)} entries")


if __name__ == "__main__":
    main()
