"""Sound effects, and the sound of rubbing. Without a device or its libraries, all is silent."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, qInstallMessageHandler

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
    speaker = _speaker()
    return NO_LIBRARY if speaker is None else None if speaker.has_device else NO_DEVICE


@functools.cache
def _speaker() -> "Output | None":
    # Having no device is ordinary, and nothing to print warnings about.
    QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")
    handler = qInstallMessageHandler(lambda *_: None)
    try:
        # Late, since it is slow to load, and fails to where libpulse or libva is missing.
        from parlour.ui.audio.output import Output

        return Output()
    except ImportError:
        return None
    finally:
        qInstallMessageHandler(handler)


def prepare() -> None:
    """Load the library while nobody is waiting for it."""
    if _gain:
        _speaker()


def play(name: str) -> None:
    if _gain and (speaker := _speaker()):
        speaker.gain = _gain
        speaker.play(name)


def rub(surface: str, distance: float) -> None:
    """A fingertip has just moved this far. The sound dies away once it stops."""
    if _gain and (speaker := _speaker()):
        speaker.gain = _gain
        speaker.rub(surface, distance)
