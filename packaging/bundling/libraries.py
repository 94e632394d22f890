"""Which shared libraries go into the build, and which the system is trusted to have."""

import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath

# Every Linux desktop has these, and its own must be used: they talk to its drivers and services.
# With the Debian package that has each.
LINUX = {
    "ld-linux-aarch64.so.1": "libc6",
    "ld-linux-x86-64.so.2": "libc6",
    "libc.so.6": "libc6",
    "libdl.so.2": "libc6",
    "libm.so.6": "libc6",
    "libmvec.so.1": "libc6",
    "libpthread.so.0": "libc6",
    "libresolv.so.2": "libc6",
    "librt.so.1": "libc6",
    "libutil.so.1": "libc6",
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libdrm.so.2": "libdrm2",
    "libEGL.so.1": "libegl1",
    "libexpat.so.1": "libexpat1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "liblzma.so.5": "liblzma5",
    "libpulse.so.0": "libpulse0",
    "libspeechd.so.2": "libspeechd2",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
# Windows 10 has these. Wine's stand-ins for icuuc and mscms are kept out by being named here.
_WINDOWS = re.compile(
    r"(api-ms-win-.*|ext-ms-.*|advapi32|authz|avrt|bcrypt|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11"
    r"|d3d12|dnsapi|dwmapi|dwrite|dxgi|gdi32|icu|icuin|icuuc|imm32|iphlpapi|kernel32|mf|mfplat"
    r"|mfreadwrite|mpr|mscms|msvcrt|ncrypt|netapi32|ntdll|ole32|oleaut32|propsys|rpcrt4|secur32"
    r"|setupapi|shcore|shell32|shlwapi|ucrtbase|uiautomationcore|user32|userenv|uxtheme|version"
    r"|winhttp|winmm|ws2_32|wtsapi32)\.dll",
    re.IGNORECASE,
)


class UnresolvedError(Exception):
    pass


def is_the_systems(library: str) -> bool:
    if sys.platform == "win32":
        return bool(_WINDOWS.fullmatch(library))
    return library in LINUX or library.startswith(("/usr/lib/", "/System/"))


def elf_headers(path: str | PurePath) -> str:
    return subprocess.run(["objdump", "-p", path], capture_output=True, text=True).stdout


def needs_of(path: str | PurePath) -> list[str]:
    """The libraries that a file names itself, without the ones that those need."""
    if sys.platform == "linux":
        return re.findall(r"NEEDED +(\S+)", elf_headers(path))
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _ in get_imports(str(path))]


def reached_from(
    roots: Iterable[str],
    sources: Mapping[str, str],
    needs: Callable[[str], Iterable[str]] = needs_of,
) -> set[str]:
    """The roots and all that they need. `sources` gives a file for each place in the build."""
    places: dict[str, list[str]] = {}
    for place in sources:
        places.setdefault(PurePath(place).name.lower(), []).append(place)
    reached, unresolved = set(roots), set()
    waiting = list(reached)
    while waiting:
        place = waiting.pop()
        for library in needs(sources[place]):
            if is_the_systems(library):
                continue
            found = places.get(PurePath(library).name.lower(), [])
            if not found:
                unresolved.add(f"{place} needs {library}")
            waiting += set(found) - reached
            reached.update(found)
    if unresolved:
        raise UnresolvedError("unresolved shared libraries: " + "; ".join(sorted(unresolved)))
    return reached
