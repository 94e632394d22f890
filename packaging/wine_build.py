"""Build the Windows installer on Linux, under Wine: python packaging/wine_build.py

With `test`, it runs the tests there in place of the build. Further arguments go to pytest.

It needs a display (xvfb-run will do), micromamba, and Debian's wine, wine64, nsis and
binutils-mingw-w64-x86-64. Afterwards, build/wine/run starts any Windows program.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / "build/wine"
PYTHON, RUN = HOME / "python", HOME / "run"
PACKAGES = PYTHON / "Lib/site-packages"
SYSTEM = HOME / "prefix/drive_c/windows/system32"
ICU = 78
_TOOLS = ("wine", "micromamba", "makensis", "x86_64-w64-mingw32-ld")


def call(*command: str | Path, cwd: Path = ROOT) -> None:
    if subprocess.call(command, cwd=cwd):
        sys.exit(f"This failed: {shlex.join(map(str, command))}")


def write_runner() -> None:
    settings = {
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscms=n;mscoree=;mshtml=;winemenubuilder.exe=",
    }
    exports = " ".join(f"{name}={shlex.quote(value)}" for name, value in settings.items())
    # Through a pipe, since Windows' Python cannot write to a file that Linux has opened.
    RUN.write_text(f'#!/bin/bash\nset -o pipefail\n{exports} wine "$@" </dev/null 2>&1 | cat\n')
    RUN.chmod(0o755)


def fetch_for_windows(package: str, folder: Path) -> None:
    source = ["--platform", "win-64", "--channel", "conda-forge"]
    call("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, package)


def install_packages() -> None:
    pip = [sys.executable, "-m", "pip", "--quiet"]
    with tempfile.TemporaryDirectory() as scratch:
        call(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        # pip reads markers as Linux would, so the tools' Windows needs are named here.
        wanted = [*map(str, Path(scratch).iterdir()), "pyinstaller", "pefile", "pywin32-ctypes"]
        wanted += ["colorama", "hypothesis", "macholib", "pytest-qt", "pytest-xdist"]
        how = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:", "--upgrade"]
        call(*pip, "install", "-c", "constraints.txt", *how, "--target", PACKAGES, *wanted)
    shutil.rmtree(PACKAGES / "parlour")  # the checkout's is used, and only its metadata stays
    (PACKAGES / "parlour.pth").write_text(f"Z:{ROOT / 'app'}\n")


def link_library(name: str, exports: list[str], assembly: str = "") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "exports.def").write_text("\n".join(["EXPORTS", *exports, ""]))
        (folder / "code.s").write_text(assembly)
        call("x86_64-w64-mingw32-as", "code.s", "-o", "code.o", cwd=folder)
        link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "code.o", "exports.def"]
        call(*link, "-o", SYSTEM / name, cwd=folder)


def stand_in_for_windows() -> None:
    """Two libraries that Windows 10 has and Wine 8 lacks. They stay in Wine's own folder."""
    fetch_for_windows(f"icu={ICU}", HOME / "icu")
    for part in ("uc", "dt"):
        shutil.copy(HOME / f"icu/Library/bin/icu{part}{ICU}.dll", SYSTEM)
    core = (PACKAGES / "PySide6/Qt6Core.dll").read_bytes()
    converters = {name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+", core)}
    link_library("icuuc.dll", [f"{name}=icuuc{ICU}.{name}_{ICU}" for name in sorted(converters)])
    profiles = ["OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle"]
    failing = [f"{name}=fail" for name in (*profiles, "WcsCreateIccProfile")]
    link_library("mscms.dll", failing, ".globl fail\nfail: mov $0, %eax\nret\n")


def main() -> None:
    if absent := [tool for tool in _TOOLS if not shutil.which(tool)]:
        sys.exit(f"{', '.join(absent)} cannot be found.\n{__doc__}")
    HOME.mkdir(parents=True, exist_ok=True)
    write_runner()
    is_new = not (HOME / "ready").exists()
    if is_new:
        fetch_for_windows("python=3.11", PYTHON)
    install_packages()
    if is_new:
        call(RUN, "wineboot", "--init")
        call(RUN, "winecfg", "-v", "win10")
        stand_in_for_windows()
        (HOME / "ready").touch()
    python = ("env", f"WINEPATH=Z:{PYTHON / 'Library/bin'}", RUN, PYTHON / "python.exe")
    if sys.argv[1:2] == ["test"]:
        call(*python, "-m", "pytest", *(sys.argv[2:] or ["-n", "auto", "--dist", "worksteal"]))
        return
    call(*python, "packaging/build.py", "--folder-only")
    # This Wine runs only 64-bit programs, and the makensis for Windows is a 32-bit one.
    call("makensis", "-V2", "-WX", "-XTarget amd64-unicode", "build/win32/installer.nsi")
    for installer in ROOT.glob("dist/*-setup.exe"):
        print(f"dist/{installer.name}: {installer.stat().st_size / 10**6:.1f} MB")


if __name__ == "__main__":
    main()
