"""Sound effects, and the sound of rubbing. Without a device or its libraries, all is silent."""

import functools
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.ui.speaker import Speaker

_enabled = True


def enable(enabled: bool) -> None:
    global _enabled
    _enabled = enabled


@functools.cache
def _speaker() -> "Speaker | None":
    try:
        # Late, since it is slow to load, and fails to where libpulse or libva is missing.
        from parlour.ui.speaker import Speaker
    except ImportError:
        return None
    return Speaker()


def prepare() -> None:
    """Load the library while nobody is waiting for it."""
    if _enabled:
        _speaker()


def play(name: str) -> None:
    if _enabled and (speaker := _speaker()):
        speaker.play(name)


def rub(surface: str, distance: float) -> None:
    """A fingertip has just moved this far. The sound dies away once it stops."""
    if _enabled and (speaker := _speaker()):
        speaker.rub(surface, distance)
