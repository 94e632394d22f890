"""The .app bundle's description, and the .dmg."""

import platform
import shutil
import subprocess
from pathlib import Path

from bundling.product import COMMAND, COPYRIGHT, DIST, FROZEN, NAME, VERSION, WORK
from parlour.words.languages import languages

PROGRAM = FROZEN / "Contents/MacOS" / COMMAND


def info_plist() -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        # Without these, macOS would tell the app that the family prefers English.
        "CFBundleLocalizations": sorted(languages()),
        "LSApplicationCategoryType": "public.app-category.family-games",
        "NSMicrophoneUsageDescription": "To record your names and words, which stay on this Mac.",
        "NSHumanReadableCopyright": COPYRIGHT,
    }


def package() -> list[Path]:
    volume = WORK / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    volume.mkdir()
    subprocess.run(["ditto", FROZEN, volume / FROZEN.name], check=True)  # keeps the signature
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    create = ["hdiutil", "create", "-ov", "-format", "ULMO", "-fs", "HFS+", "-volname", NAME]
    subprocess.run([*create, "-srcfolder", str(volume), str(image)], check=True)
    return [image]
