"""Leaving out of PyInstaller's collection whatever the app never uses."""

import re
from fnmatch import fnmatch
from pathlib import PurePath

from bundling.libraries import reached_from
from parlour import systems
from parlour.speech.opus import library_folder
from parlour.words.languages import languages

# PyInstaller's own form: the place in the build, the source, and the kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
    *("PIL.ImageQt", "PIL.ImageShow", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    "PySide6.QtMultimediaWidgets",
    *("_hashlib", "_ssl", "ssl", "_uuid", "asyncio", "curses", "doctest", "multiprocessing"),
    *("pdb", "pydoc", "readline", "sqlite3", "tkinter", "unittest", "xmlrpc"),
    *("lxml.html", "lxml.isoschematron", "lxml.objectify", "lxml.sax", "lxml.builder"),
    *("numpy", "setuptools", "pkg_resources", "yaml", "attr", "attrs"),
    *("pip", "sdl2.ext", "sdl2.sdlgfx", "sdl2.sdlimage", "sdl2.sdlmixer", "sdl2.sdlttf"),
]
_PLUGINS = (
    *("platforms/*qxcb*", "platforms/*qwayland*", "platforms/*qwindows*", "platforms/*qcocoa*"),
    *("platforms/*qoffscreen*", "platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("wayland-shell-integration/*xdg-shell*", "wayland-decoration-client/*"),
    *("platformthemes/*xdgdesktopportal*", "iconengines/*", "styles/*"),
    "imageformats/*qsvg*",
    *("texttospeech/*speechd*", "texttospeech/*sapi*", "texttospeech/*winrt*"),
    "texttospeech/*darwin*",
)
_FROM_SDL = (systems.current.sdl_library, systems.current.opus_library)


def from_sdl() -> list[tuple[str, str]]:
    """The two libraries of SDL's wheel that are used, and the folders in which they are sought."""
    folder = library_folder()
    return [(str(folder / name), str(PurePath("sdl2dll/dll", name).parent)) for name in _FROM_SDL]


def prune(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Raises UnresolvedError if something that stays needs a library which nobody has."""
    files = {place: source for place, source, kind in binaries if kind != "SYMLINK"}
    kept = reached_from([entry[0] for entry in binaries if _is_root(entry)], files)
    frameworks = {_framework(place) for place in kept}
    kept |= {place for place, _, kind in datas if kind != "SYMLINK" and _is_used(place, frameworks)}

    def stays(place: str, source: str, kind: str) -> bool:
        if kind != "SYMLINK":
            return place in kept
        # A link at the top leads to a library. Those inside a macOS framework are part of it.
        return _framework(place) in frameworks if _framework(place) else source in kept

    return [one for one in binaries if stays(*one)], [one for one in datas if stays(*one)]


def _is_root(entry: Entry) -> bool:
    """Python, Qt or the app loads it by name."""
    place, _, kind = entry
    path = PurePath(place)
    is_python = re.fullmatch(r"(lib)?python[\d.]*(\.so.*|\.dll|\.dylib)?", path.name, re.IGNORECASE)
    is_plugin = any(fnmatch(path.as_posix(), f"*/plugins/{pattern}") for pattern in _PLUGINS)
    is_sdl = any(path.as_posix() == f"sdl2dll/dll/{name}" for name in _FROM_SDL)
    return kind == "EXTENSION" or (kind == "BINARY" and bool(is_python or is_plugin or is_sdl))


def _framework(place: str) -> str:
    return next((part for part in PurePath(place).parts if part.endswith(".framework")), "")


def _is_used(place: str, frameworks: set[str]) -> bool:
    path = PurePath(place)
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        module, code, *_ = path.stem.split("_")
        return module == "qtbase" and code in languages()
    return not _framework(place) or _framework(place) in frameworks
