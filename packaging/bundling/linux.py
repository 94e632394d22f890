"""The .deb and the portable .tar.xz."""

import gzip
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from email.utils import formatdate
from pathlib import Path
from xml.etree import ElementTree

from bundling import icons, libraries, product
from bundling.product import APP_ID, COMMAND, DIST, FROZEN, ICONS, NAME, VERSION, WORK
from parlour.catalog import SUMMARY
from parlour.engine.text import Phrase
from parlour.words.languages import FALLBACK, languages

_MAINTAINER = f"{product.AUTHORS} <maintainers@pixie-parlour.example>"
_XZ_LEVEL = 3  # higher ones take several times as long, for a few per cent
# For names and hints in scripts that the app has no font for.
_FONTS = ("fonts-noto-color-emoji", "fonts-noto-core", "fonts-noto-cjk | fonts-wqy-microhei")
_FOR_THE_VOICE = {"libspeechd2"}  # the app runs without it
_NOT_LIBRARIES = {"libx11-data", "xkb-data"}  # dead keys and keyboard layouts


def package() -> list[Path]:
    tree = WORK / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(FROZEN, tree / "usr/lib" / COMMAND, symlinks=True)
    _write_shared(tree / "usr/share")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    _write_control(tree, architecture)
    program = tree / "usr/lib" / COMMAND / COMMAND
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    pack = ["dpkg-deb", "--root-owner-group", "-Zxz", f"-z{_XZ_LEVEL}", "--build"]
    subprocess.run([*pack, tree, deb], check=True)
    portable = DIST / f"{COMMAND}-{VERSION}-linux-{platform.machine()}.tar.xz"
    tar = ["tar", "--owner=0", "--group=0", "--numeric-owner", f"-Ixz -T0 -{_XZ_LEVEL}"]
    subprocess.run([*tar, "-cf", str(portable), COMMAND], cwd=tree / "usr/lib", check=True)
    return [deb, portable]


def _put(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def _manual() -> str:
    usage = subprocess.check_output([FROZEN / COMMAND, "--lang", FALLBACK, "--help"], text=True)
    head = f".TH {COMMAND.upper()} 1\n.SH NAME\n{COMMAND} \\- {SUMMARY.source.lower()}\n"
    return f"{head}.SH DESCRIPTION\n{product.DESCRIPTION.source}\n.SH USAGE\n.nf\n{usage}.fi\n"


def _write_shared(share: Path) -> None:
    entry = _put(share / f"applications/{COMMAND}.desktop", desktop_entry())
    subprocess.run(["desktop-file-validate", entry], check=True)
    metainfo = _put(share / f"metainfo/{APP_ID}.metainfo.xml", app_stream())
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)
    _put(share / f"man/man1/{COMMAND}.1.gz", gzip.compress(_manual().encode(), 9, mtime=0))
    _put(
        share / f"lintian/overrides/{COMMAND}",
        (product.PACKAGING / "lintian-overrides").read_text(),
    )
    theme = share / "icons/hicolor"
    _put(theme / f"scalable/apps/{COMMAND}.svg", icons.DRAWING.read_bytes())
    for side in icons.SIDES:
        _put(theme / f"{side}x{side}/apps/{COMMAND}.png", (ICONS / f"{side}.png").read_bytes())
    _put(
        share / f"doc/{COMMAND}/copyright",
        f"Copyright {time.gmtime().tm_year} {product.COPYRIGHT}\n"
        "The licence is in /usr/share/common-licenses/GPL-3. The licences of all that is bundled\n"
        f"are under About, and in /usr/lib/{COMMAND}/_internal/parlour/_data/resources.\n\n"
        + (product.ROOT / "resources/licences/CREDITS.txt").read_text("utf-8"),
    )
    changes = f"{COMMAND} ({VERSION}) stable; urgency=low\n\n  * Version {VERSION}.\n\n"
    changes += f" -- {_MAINTAINER}  {formatdate()}\n"
    _put(share / f"doc/{COMMAND}/changelog.gz", gzip.compress(changes.encode(), mtime=0))


def desktop_entry() -> str:
    comments = "".join(
        f"Comment{'' if code == FALLBACK else f'[{code}]'}={words}\n"
        for code, words in product.in_every_language(SUMMARY).items()
    )
    return (
        f"[Desktop Entry]\nType=Application\nName={NAME}\n{comments}Exec={COMMAND}\n"
        f"Icon={COMMAND}\nTerminal=false\nCategories=Game;KidsGame;BoardGame;\n"
        f"Keywords=hangman;puzzle;family;children;\nStartupWMClass={COMMAND}\n"
    )


def app_stream() -> bytes:
    component = ElementTree.Element("component", type="desktop-application")

    def add(
        parent: ElementTree.Element, tag: str, text: str = "", **how: str
    ) -> ElementTree.Element:
        element = ElementTree.SubElement(parent, tag, how)
        element.text = text
        return element

    def add_worded(parent: ElementTree.Element, tag: str, text: Phrase) -> None:
        for code, words in product.in_every_language(text).items():
            add(parent, tag, words, **({} if code == FALLBACK else {"xml:lang": code}))

    add(component, "id", APP_ID)
    add(component, "name", NAME)
    add_worded(component, "summary", SUMMARY)
    add_worded(add(component, "description"), "p", product.DESCRIPTION)
    add(component, "metadata_license", "CC0-1.0")
    add(component, "project_license", "GPL-3.0-or-later")
    add(component, "launchable", f"{COMMAND}.desktop", type="desktop-id")
    if repository := os.environ.get("GITHUB_REPOSITORY"):
        add(component, "url", f"{os.environ['GITHUB_SERVER_URL']}/{repository}", type="homepage")
    add(add(component, "provides"), "binary", COMMAND)
    add(component, "content_rating", type="oars-1.1")
    spoken = add(component, "languages")
    for code in sorted(languages()):
        add(spoken, "lang", code, percentage="100")
    add(add(component, "releases"), "release", version=VERSION, date=time.strftime("%Y-%m-%d"))
    ElementTree.indent(component)
    text: bytes = ElementTree.tostring(component, "utf-8", xml_declaration=True)
    return text


def _depends(programs: list[Path]) -> list[str]:
    headers = "".join(map(libraries.elf_headers, programs))
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) & libraries.LINUX.keys()
    packages = {libraries.LINUX[name] for name in needed} - {"libc6"} - _FOR_THE_VOICE
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    print(f"This build needs glibc 2.{glibc} or later.")
    if glibc > int(os.environ.get("NEWEST_GLIBC", f"2.{glibc}").partition(".")[2]):
        sys.exit("That is later than NEWEST_GLIBC allows.")
    return [f"libc6 (>= 2.{glibc})", *sorted(packages | _NOT_LIBRARIES)]


def _write_control(tree: Path, architecture: str) -> None:
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    programs = [path for path in files if ".so" in path.name or path.name == COMMAND]
    sentences = product.DESCRIPTION.source.replace(". ", ".\n ")
    fields = {
        "Package": COMMAND,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": _MAINTAINER,
        "Installed-Size": sum(-(-path.stat().st_size // 1024) for path in files),
        "Depends": ", ".join(_depends(programs)),
        "Recommends": ", ".join([*_FOR_THE_VOICE, "speech-dispatcher", "espeak-ng", *_FONTS]),
        "Section": "education",
        "Priority": "optional",
        "Description": f"{SUMMARY.source.lower()}\n {sentences}",
    }
    _put(tree / "DEBIAN/control", "".join(f"{key}: {value}\n" for key, value in fields.items()))
    sums = (
        f"{hashlib.md5(one.read_bytes()).hexdigest()}  {one.relative_to(tree)}" for one in files
    )
    _put(tree / "DEBIAN/md5sums", "\n".join(sums) + "\n")
