"""Sound effects, and the sound of rubbing. Without a device or its library, all is silent."""

import functools
from typing import TYPE_CHECKING

from parlour.engine.text import Phrase, phrase

if TYPE_CHECKING:
    from parlour.ui.audio.output import Output

NO_LIBRARY = phrase("sound", "There is no sound, because this computer lacks a sound library.")
NO_DEVICE = phrase("sound", "There is no sound, because no speakers or headphones were found.")

_gain = 1.0


def set_volume(share: float) -> None:
    """0 is mute."""
    global _gain
    _gain = share**2  # closer to how loud it seems


def trouble() -> Phrase | None:
    speakers = output()
    return None if speakers.has_device else NO_DEVICE if speakers.has_library else NO_LIBRARY


@functools.cache
def output() -> "Output":
    from parlour.ui.audio.output import Output  # late, for a quick start

    return Output()


def prepare() -> None:
    """Load the library while nobody is waiting for it."""
    if _gain:
        output()


def play(name: str) -> None:
    if _gain:
        output().gain = _gain
        output().play(name)


def speak(samples: bytes) -> None:
    if _gain:
        output().gain = _gain
        output().speak(samples)


def rub(surface: str, distance: float) -> None:
    """Sound a fingertip that has just moved this far. It dies away once the finger stops."""
    if _gain:
        output().gain = _gain
        output().rub(surface, distance)


def stroke(surface: str) -> None:
    """Sound one steady rub, always alike, so that surfaces can be compared by ear."""
    if _gain:
        output().gain = _gain
        output().stroke(surface)
