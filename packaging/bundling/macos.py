"""The .app bundle's description, and the .dmg."""

import platform
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from bundling.product import COMMAND, COPYRIGHT, DIST, FROZEN, NAME, VERSION, WORK
from parlour.words.languages import languages

OLDEST_MACOS = "12.0"
PROGRAM = FROZEN / "Contents/MacOS" / COMMAND


def info_plist() -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "LSMinimumSystemVersion": OLDEST_MACOS,
        # Without these, macOS would tell the app that the family prefers English.
        "CFBundleLocalizations": sorted(languages()),
        "LSApplicationCategoryType": "public.app-category.family-games",
        "NSMicrophoneUsageDescription": "To record your names and words, which stay on this Mac.",
        "NSHumanReadableCopyright": COPYRIGHT,
    }


def oldest_macos_for(path: Path) -> tuple[int, int]:
    """That this program or library runs on. (0, 0) for any other file."""
    from macholib.MachO import MachO

    try:
        commands = [
            command for header in MachO(str(path)).headers for _, command, _ in header.commands
        ]
    except (ValueError, struct.error):
        return 0, 0
    newer = [int(one.minos) for one in commands if hasattr(one, "minos")]
    older = [
        int(one.version) for one in commands if hasattr(one, "sdk") and hasattr(one, "version")
    ]
    return divmod(max(newer + older, default=0) >> 8, 256)


def too_new(folder: Path) -> list[str]:
    """pip takes the wheels for the Mac that builds, which may shut an older one out."""
    oldest = tuple(map(int, OLDEST_MACOS.split(".")))
    files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    return [path.name for path in files if oldest_macos_for(path) > oldest]


def package() -> list[Path]:
    if names := too_new(FROZEN):
        sys.exit(f"These need a later macOS than {OLDEST_MACOS}: {', '.join(names)}")
    volume = WORK / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    subprocess.run(["ditto", FROZEN, volume / FROZEN.name], check=True)  # keeps the signature
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    create = ["hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+", "-volname", NAME]
    subprocess.run([*create, "-srcfolder", str(volume), str(image)], check=True)
    return [image]
