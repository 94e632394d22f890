"""Make this platform's packages in dist/. `python run.py build` runs this."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from bundling import icons, linux, macos, product, windows
from bundling.product import COMMAND, FROZEN, WORK

LARGEST_DOWNLOAD = 100 * 10**6
_UNPATCHED = ("msgspec/_core", "_cffi_backend", "_miniaudio")
_LINUX_TOOLS = {
    "patchelf": "patchelf",
    "objdump": "binutils",
    "dpkg-deb": "dpkg",
    "xz": "xz-utils",
    "desktop-file-validate": "desktop-file-utils",
    "appstreamcli": "appstream",
}


def freeze() -> Path:
    """Returns the program that prints."""
    icons.make_icons(product.ICONS)
    places = ["--workpath", str(WORK / "pyinstaller"), "--distpath", str(FROZEN.parent)]
    spec = str(product.PACKAGING / f"{COMMAND}.spec")
    PyInstaller.__main__.run([spec, "--clean", "--noconfirm", "--log-level", "ERROR", *places])
    if sys.platform == "win32":
        windows.write_script()
        return (FROZEN / "console.exe").replace(windows.CONSOLE_PROGRAM)
    if sys.platform == "darwin":
        return macos.PROGRAM
    # Python's own come with debugging symbols. Stripping would break the wheels' patched ones.
    pythons = [*FROZEN.glob("*/libpython*"), *FROZEN.rglob("lib-dynload/*.so")]
    unpatched = [path for name in _UNPATCHED for path in FROZEN.glob(f"*/{name}*.so")]
    subprocess.run(["strip", "--strip-unneeded", *pythons, *unpatched], check=True)
    # Or they would look for libraries where the builder's own Python is.
    subprocess.run(["patchelf", "--remove-rpath", *pythons], check=True)
    return FROZEN / COMMAND


def source_archive() -> Path:
    """About says that it stands beside each download, as the GPL asks."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", str(WORK / "source")]
    subprocess.run(build, cwd=product.ROOT, check=True)
    (made,) = WORK.glob(f"source/*-{product.VERSION}.tar.gz")
    return made.replace(product.DIST / f"{COMMAND}-{product.VERSION}.tar.gz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="stop before the packages")
    arguments = parser.parse_args()
    if sys.platform == "linux":
        absent = [package for tool, package in _LINUX_TOOLS.items() if not shutil.which(tool)]
        if absent:
            sys.exit(f"The build needs some tools: sudo apt-get install {' '.join(absent)}")
    if subprocess.call([freeze(), "doctor"]):
        sys.exit("The build is not whole: see doctor's report above.")
    product.DIST.mkdir(exist_ok=True)
    if arguments.folder_only:
        return
    packagers = {"linux": linux.package, "win32": windows.package, "darwin": macos.package}
    for path in (*packagers[sys.platform](), source_archive()):
        size = path.stat().st_size
        print(f"dist/{path.name}: {size / 10**6:.1f} MB")
        if size > LARGEST_DOWNLOAD:
            sys.exit(f"That is over the limit of {LARGEST_DOWNLOAD // 10**6} MB.")


if __name__ == "__main__":
    main()
