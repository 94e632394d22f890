"""Write the notices of the work by others that one version of Qt contains.

    python packaging/make_qt_notices.py VERSION SBOM_FOLDER SOURCE_ARCHIVE ...

The folder has that version's own bills of materials (`qtbase-VERSION.spdx`; conda-forge's qt6-main
has them). They list only what a Linux build with the system's libraries holds. So the rest, and the
licence texts, come from Qt's source archives, of that version or the nearest that can be had.
"""

import json
import os
import re
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bundling.product import PACKAGING

_MODULES = ("qtbase", "qtsvg")
_NEVER_BUNDLED = re.compile(
    "(^|/)(tests|examples|cmake|testlib|android|gradle|wasm|sqlite|ffmpeg)/", re.IGNORECASE
)
_HEADER = """\
Qt and Qt for Python are copyright The Qt Company Ltd. and others, under the LGPL, version 3.
Their source is published at https://download.qt.io. The libraries are separate files in this
program's folder, and may be replaced.

Qt contains the following work by others. This list joins Qt {version}'s own bills of
materials to the attribution files, for every system, in these sources:
{sources}
"""


class Notice(NamedTuple):
    name: str
    licence: str
    copyright: str
    text: str = ""  # of a licence of its own


def in_bill(path: Path) -> Iterator[tuple[str, Notice]]:
    for block in path.read_text("utf-8").split("\nPackageName: ")[1:]:
        owner, _, key = block.partition("\n")[0].partition("_Attribution_")
        licence = re.search("PackageLicenseConcluded: (.*)", block)
        holder = re.search("PackageCopyrightText: <text>(.*?)</text>", block, re.DOTALL)
        if key and licence and not owner.startswith(("Test", "Platform")):
            yield key, Notice(key, licence[1], holder[1] if holder else "")


def in_source(files: dict[str, bytes]) -> Iterator[tuple[str, Notice]]:
    def text_of(path: PurePosixPath) -> str:
        return files.get(os.path.normpath(path), b"").decode(errors="replace")

    for name in sorted(one for one in files if one.endswith("/qt_attribution.json")):
        found, folder = json.loads(files[name], strict=False), PurePosixPath(name).parent
        for entry in found if isinstance(found, list) else [found]:
            if not _NEVER_BUNDLED.search(name):
                holders = entry.get("Copyright") or text_of(folder / entry.get("CopyrightFile", ""))
                own = entry.get("LicenseFiles") or [entry.get("LicenseFile", "")]
                yield (
                    entry["Id"],
                    Notice(
                        entry["Name"],
                        entry.get("LicenseId") or entry["License"],
                        holders if isinstance(holders, str) else "\n".join(holders),
                        "\n".join(text_of(folder / one) for one in own).strip(),
                    ),
                )


def small_files(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        wanted = (
            one
            for one in tar
            if re.search("attribution|licen[cs]e|copy|legal|/FTL", one.name, re.IGNORECASE)
        )
        return {one.name: file.read() for one in wanted if (file := tar.extractfile(one))}


def main(version: str, bills: str, *archives: str) -> None:
    files = {name: raw for one in archives for name, raw in small_files(Path(one)).items()}
    notices = dict(in_source(files))
    for module in _MODULES:
        for key, notice in in_bill(Path(bills, f"{module}-{version}.spdx")):
            notices[key] = notices.get(key, notice)._replace(
                licence=notice.licence, copyright=notice.copyright
            )
    standard = {
        Path(name).stem: raw.decode() for name, raw in files.items() if "/LICENSES/" in name
    }
    parts = [_HEADER.format(version=version, sources=", ".join(Path(one).name for one in archives))]
    needed: set[str] = set()
    for notice in notices.values():
        parts.append(
            f"--- {notice.name} ({notice.licence}) ---\n{notice.copyright}\n\n{notice.text}"
        )
        needed |= (
            set()
            if notice.text
            else set(re.findall(r"[\w.+-]+", notice.licence)) - {"OR", "AND", "WITH"}
        )
    parts += [f"=== {name} ===\n{standard[name]}" for name in sorted(needed & standard.keys())]
    print(f"{len(notices)} notices. With no text: {sorted(needed - standard.keys())}")
    minor = version.rpartition(".")[0]
    text = "\n\n".join(part.strip() for part in parts).replace("\r", "") + "\n"
    (PACKAGING / f"licences/Qt-{minor}-third-party.txt").write_bytes(text.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
