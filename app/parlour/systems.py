"""What differs between Linux, Windows and a Mac. Nothing else in the app asks which it is on.

Tests put another system in `current`, and so try each one's behaviour on any machine.
"""

import sys
from typing import Any, NamedTuple


class System(NamedTuple):
    name: str  # as `sys.platform` has it
    scan_code_offset: int | None  # from a PC keyboard's codes; None if Qt gives none
    sound_backends: tuple[str, ...]  # miniaudio's, without its silent one
    qt_plugins: tuple[str, ...]  # that a build must have
    screen_reader: str  # the name of its process, if that is how it is found
    sdl_library: str  # these two are in SDL's wheel
    opus_library: str
    has_menu_bar: bool = False
    can_sync_folders: bool = True
    keeps_freed_memory: bool = False


LINUX = System(
    "linux",
    scan_code_offset=8,
    sound_backends=("PULSEAUDIO", "ALSA"),
    qt_plugins=("platforms/*xcb*", "platforms/*wayland*", "platforminputcontexts/*compose*"),
    screen_reader="orca",
    sdl_library="libSDL2-2.0.so",
    opus_library="libopus.so.0",
    keeps_freed_memory=True,
)
WINDOWS = System(
    "win32",
    scan_code_offset=0,
    sound_backends=("WASAPI", "WINMM"),
    qt_plugins=("platforms/qwindows*",),
    screen_reader="",
    sdl_library="SDL2.dll",
    opus_library="libopus-0.dll",
    can_sync_folders=False,
)
MAC = System(
    "darwin",
    scan_code_offset=None,
    sound_backends=("COREAUDIO",),
    qt_plugins=("platforms/*cocoa*",),
    screen_reader="VoiceOver",
    sdl_library="SDL2.framework/Versions/A/SDL2",
    opus_library="SDL2_mixer.framework/Versions/A/Frameworks/opus.framework/Versions/A/opus",
    has_menu_bar=True,
)

current = {WINDOWS.name: WINDOWS, MAC.name: MAC}.get(sys.platform, LINUX)


def windows_library(name: str) -> Any:
    import ctypes

    return getattr(vars(ctypes)["windll"], name)
