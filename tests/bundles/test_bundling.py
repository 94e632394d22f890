import configparser
import re
import struct
from xml.etree import ElementTree

import pytest
from PIL import Image

from bundling import icons, libraries, licences, linux, macos, product, pruning, windows
from parlour import __version__
from parlour.words.languages import languages

NEEDS = {"app": ["libone.so"], "one": ["libtwo.so"], "two": ["libone.so"], "idle": ["libgone.so"]}
SOURCES = {"app.so": "app", "a/libone.so": "one", "libtwo.so": "two", "libidle.so": "idle"}


def test_a_library_that_nothing_needs_is_left_out():
    reached = libraries.reached_from(["app.so"], SOURCES, NEEDS.get)
    assert reached == {"app.so", "a/libone.so", "libtwo.so"}


def test_an_unresolved_library_fails_the_build():
    with pytest.raises(libraries.UnresolvedError, match=r"libidle\.so needs libgone\.so"):
        libraries.reached_from(SOURCES, SOURCES, NEEDS.get)


@pytest.mark.parametrize("name", ["icuuc.dll", "MSCMS.dll", "ucrtbase.dll"])
def test_what_stands_in_for_windows_is_never_bundled(monkeypatch, name):
    monkeypatch.setattr(libraries.sys, "platform", "win32")
    needs = {"core": [name, "msvcp140.dll"], "runtime": []}
    sources = {"Qt6Core.dll": "core", name: "wine's", "MSVCP140.dll": "runtime"}
    reached = libraries.reached_from(["Qt6Core.dll"], sources, needs.get)
    assert reached == {"Qt6Core.dll", "MSVCP140.dll"}


def test_a_macos_framework_stays_or_goes_whole(monkeypatch):
    def framework(name):
        folder = f"PySide6/Qt/lib/{name}.framework"
        return [
            (f"{folder}/Versions/A/{name}", name, "BINARY"),
            (f"{folder}/Versions/A/Resources/Info.plist", "plist", "DATA"),
            (f"{folder}/Versions/Current", "A", "SYMLINK"),
            (name, f"{folder}/Versions/A/{name}", "SYMLINK"),
        ]

    monkeypatch.setattr(libraries.sys, "platform", "darwin")
    needs = {"module": ["@rpath/QtCore", "/usr/lib/libSystem.B.dylib"], "QtCore": []}
    monkeypatch.setattr(
        pruning, "reached_from", lambda *given: libraries.reached_from(*given, needs.get)
    )
    used = [("PySide6/QtCore.abi3.so", "module", "EXTENSION"), *framework("QtCore")]
    entries = [*used, *framework("QtQuick")]
    binaries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    kept = pruning.prune(binaries, [entry for entry in entries if entry not in binaries])
    assert {*kept[0], *kept[1]} == set(used)


def test_every_icon_comes_from_the_drawing(qapp, tmp_path):
    icons.make_icons(tmp_path)
    for name, side in (("48.png", 48), ("icon.ico", 256), ("icon.icns", 1024)):
        with Image.open(tmp_path / name) as icon:
            assert icon.size == (side, side)
            assert icon.getpixel((0, 0))[3] == 0
            assert icon.getpixel((side // 2, side // 2))[3] == 255


def test_the_packages_speak_every_language():
    entry = configparser.ConfigParser()
    entry.read_string(linux.desktop_entry())
    comments = {words for key, words in entry["Desktop Entry"].items() if "comment" in key}
    component = ElementTree.fromstring(linux.app_stream())
    assert len(comments) == len(languages())
    assert len({one.text for one in component.findall("description/p")}) == len(languages())
    script = windows.installer_script()
    assert all(f'MUI_LANGUAGE "{one.installer}"' in script for one in languages().values())
    assert component.find("releases/release").get("version") == product.VERSION == __version__


def mac_library(major, minor):
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    build_version = struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 15 << 16, 0)
    return header + build_version


def test_a_library_that_would_shut_out_the_oldest_mac_is_named(tmp_path):
    (tmp_path / "old.dylib").write_bytes(mac_library(12, 0))
    (tmp_path / "new.dylib").write_bytes(mac_library(14, 4))
    (tmp_path / "notes.txt").write_text("not a library")
    assert macos.too_new(tmp_path) == ["new.dylib"]
    assert macos.info_plist()["LSMinimumSystemVersion"] == "12.0"


def test_each_pinned_qt_has_notices_of_its_own():
    pins = re.findall(
        r"(?i)pyside6[-_]essentials==([\d.]+)", (product.ROOT / "constraints.txt").read_text()
    )
    assert len({notices for version in pins for notices in licences.qt_notices(version)}) == 2
    assert licences.qt_notices("6.4.2") == []
