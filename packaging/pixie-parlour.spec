"""One folder for every platform. build.py makes the icons, and then runs this."""

import subprocess
import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from bundling import licences, macos, product, pruning, windows
from bundling.product import COMMAND, ICONS, ROOT
from parlour.cli import quick_pyside

helpers = product.WORK / quick_pyside.KEPT.name
subprocess.run([sys.executable, "-m", quick_pyside.__name__, helpers], check=True)

found = Analysis(
    [str(product.PACKAGING / "launcher.py")],
    pathex=[str(ROOT / "app")],
    binaries=pruning.from_sdl(),
    datas=[
        (str(ROOT / "resources"), "parlour/_data/resources"),
        (str(ROOT / "i18n/*.qm"), "parlour/_data/i18n"),
        (str(ROOT / "LICENSE"), "parlour/_data"),
        (str(helpers), "parlour/cli/__pycache__"),
        *copy_metadata("odfdo"),  # it looks up its own version
        *collect_data_files("odfdo", includes=["templates/text.ott", "templates/*.xml"]),
    ],
    # Card types and gamepads are imported by name. cffi is imported by miniaudio's compiled half.
    hiddenimports=[
        *collect_submodules("parlour.games.puzzles"),
        "parlour.ui.input.sdl_pads",
        "_cffi_backend",
    ],
    runtime_hooks=[str(product.PACKAGING / "before_pyside.py")],
    excludes=[*pruning.UNUSED_MODULES, "parlour._compat.forwarders"],
)
binaries, datas = pruning.prune(found.binaries, found.datas)
datas += licences.licences_for(binaries)
modules = PYZ(found.pure)


def program(name, **how):
    if sys.platform == "win32":
        how |= {"icon": str(ICONS / "icon.ico"), "version": windows.version_information()}
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, **how)


programs = [program(COMMAND, console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("console", console=True))
folder = COLLECT(*programs, binaries, datas, name=COMMAND)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=product.FROZEN.name,
        icon=str(ICONS / "icon.icns"),
        bundle_identifier=product.APP_ID.replace("_", "-"),
        version=product.VERSION,
        info_plist=macos.info_plist(),
    )
