"""Set up Pixie Parlour in .venv, with pinned versions, and use it. Needs only Python.

python run.py [ARGUMENTS]   open the app, or run one of its commands
python run.py test [...]    run all but the long tests, or pytest with these arguments
python run.py check         lint, formatting, types and imports
python run.py build         make this platform's packages in dist/
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
IN_PARALLEL = ["-n", "auto", "--dist", "worksteal"]
NEWEST_TRIED = (3, 15)

# What Qt loads from the system, with the package that has it on Debian and Ubuntu.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}
SOUND_LIBRARIES = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
}


def absent(libraries: dict[str, str]) -> list[str]:
    packages = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            packages.append(package)
    return packages


def install_libraries(is_first_start: bool) -> None:
    """Without sound the app still plays, so its libraries are offered only once."""
    packages = absent(LIBRARIES | SOUND_LIBRARIES if is_first_start else LIBRARIES)
    if not packages:
        return
    command = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if shutil.which("apt-get") and (is_root or agrees(f"Install {' '.join(packages)} with sudo?")):
        prefix = ["env", "DEBIAN_FRONTEND=noninteractive"]
        for step in (["apt-get", "update"], command):
            subprocess.call(["sudo"] * (not is_root) + prefix + step, stdout=sys.stderr)
    if absent(LIBRARIES | SOUND_LIBRARIES):
        print("Qt needs some system libraries. On Debian or Ubuntu:", file=sys.stderr)
        print("sudo", *command, file=sys.stderr)
    if absent(LIBRARIES):
        sys.exit(1)


def agrees(question: str) -> bool:
    return sys.stdin.isatty() and input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")


def set_up(for_development: bool) -> None:
    stamp = VENV / ("ready-dev" if for_development else "ready")
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    # An environment holds absolute paths, so a folder that has moved is set up again.
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    is_ready = PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted
    if sys.platform == "linux":
        install_libraries(not is_ready)
    if is_ready:
        return
    print("Setting up Pixie Parlour. This happens once.", file=sys.stderr)
    # Afresh for a new recipe, or packages that it has dropped would stay in the way.
    earlier = VENV / "ready"
    if not (PYTHON.exists() and earlier.is_file() and earlier.read_text() == wanted):
        venv.create(VENV, with_pip=True, clear=True)
    target = ".[dev]" if for_development else "."
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--only-binary", ":all:", "-e", target]
    # A Python that is newer than the pins has wheels only of later versions.
    attempts = [[*pip, "-c", "constraints.txt"], *[pip] * (sys.version_info[:2] > NEWEST_TRIED)]
    if all(subprocess.call(command, cwd=ROOT, stdout=sys.stderr) for command in attempts):
        sys.exit("The packages could not be installed. pip's message is above.")
    # Now, so that the first start is as quick as any other.
    for module in (["compileall", "-q", "app"], ["parlour.cli.quick_pyside"]):
        subprocess.call([str(PYTHON), "-m", *module], cwd=ROOT, stdout=sys.stderr)
    for ready in {stamp, VENV / "ready"}:
        ready.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the one that meets older ones)
        sys.exit("Pixie Parlour needs Python 3.11 or later.")
    python, rest = str(PYTHON), arguments[1:]
    tasks = {
        "test": [[python, "-m", "pytest", *(rest or [*IN_PARALLEL, "-m", "not long"])]],
        "check": [
            [python, "-m", "ruff", "check"],
            [python, "-m", "ruff", "format", "--check"],
            [python, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
        ],
        "build": [[python, "packaging/build.py", *rest]],
    }
    commands = tasks.get(arguments[0] if arguments else "")
    set_up(commands is not None)
    if commands is None:
        app = [python, "-m", "parlour", *arguments]
        return subprocess.call(app) if os.name == "nt" else os.execv(python, app)
    return max(abs(subprocess.call(command, cwd=ROOT)) for command in commands)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
