"""Check that every pinned package has a wheel for each system and Python that we name.

It asks the package index, and installs nothing.
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import environ
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_35",
)
# By Python: PySide6 6.9.3 is the last for macOS 12, and has no wheels for a later Python.
_OLDEST_MACOS = {"3.14": "14.4", "3.15": "14.4"}


def trouble(system: str, python: str) -> str:
    """What the resolver says, if it finds no way."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary", ":all:"]
    command += ["--python-platform", system, "--python-version", python, "--python", sys.executable]
    command += ["--extra", "dev", "--constraints", "constraints.txt", "pyproject.toml"]
    variables = environ | {"MACOSX_DEPLOYMENT_TARGET": _OLDEST_MACOS.get(python, "12.0")}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    return done.stderr.strip() or "no reason given" if done.returncode else ""


def main() -> int:
    matrix = [(system, python) for system in SYSTEMS for python in PYTHONS]
    with ThreadPoolExecutor(4) as pool:
        troubles = list(pool.map(lambda pair: trouble(*pair), matrix))
    for (system, python), found in zip(matrix, troubles, strict=True):
        if found:
            print(f"Python {python} on {system}: {found}")
    print(f"Wheels were found for {troubles.count('')} of {len(matrix)} systems and Pythons.")
    return any(troubles)


if __name__ == "__main__":
    sys.exit(main())
