"""Write resources/contents.txt, by which `doctor` knows that a file is missing."""

from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"


def contents() -> str:
    files = (path for path in RESOURCES.rglob("*") if path.is_file() and path.name[0] != ".")
    names = sorted(path.relative_to(RESOURCES).as_posix() for path in files)
    return "".join(f"{name}\n" for name in names if name != "contents.txt")


if __name__ == "__main__":
    (RESOURCES / "contents.txt").write_text(contents(), encoding="utf-8", newline="\n")
