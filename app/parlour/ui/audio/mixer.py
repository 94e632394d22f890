"""Turns effects, speech and a moving fingertip into samples. Free of Qt."""

import functools
import operator
import wave
from array import array

from parlour.paths import RESOURCES
from parlour.speech.samples import RATE as RATE

_STROKE_SECONDS, _STROKE_SPEED = 1.3, 0.6
_DUCKED = 0.35  # of the effects, under speech
_LOUDEST = 32767
_FULL_SPEED = 700  # stage units a second: a brisk rub
_SLOWEST, _FASTEST = 0.6, 1.6  # the loop's pace
_SETTLING = 0.07  # seconds for the sound to follow a change of speed


@functools.cache
def _samples(name: str) -> "array[int]":
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def _scaled(samples: "array[int]", gain: float) -> list[int]:
    return [int(one * gain) for one in samples]


class Mixer:
    def __init__(self) -> None:
        self._effects: dict[str, int] = {}  # how far each has got
        self._speech = array("h")  # what is still to be said
        self._surface = ""
        self._travelled = 0.0
        self._stroking = 0.0  # seconds that are left
        self._speed = 0.0  # as a share of full speed
        self._position = 0.0

    @property
    def is_silent(self) -> bool:
        return (
            not (self._effects or self._speech or self._travelled or self._stroking)
            and self._speed < 0.002
        )

    @property
    def is_speaking(self) -> bool:
        return bool(self._speech)

    def speak(self, samples: bytes) -> None:
        """In place of whatever is being said."""
        self._speech = array("h", samples)

    def play(self, name: str) -> None:
        self._effects[name] = 0

    def rub(self, surface: str, distance: float) -> None:
        self._surface = surface
        self._travelled += distance

    def stroke(self, surface: str) -> None:
        """Rub it steadily for a moment."""
        self._surface, self._stroking = surface, _STROKE_SECONDS

    def render(self, count: int, gain: float = 1) -> bytes:
        """In as few passes as can be, since the window waits for Python meanwhile."""
        said = self._speech[:count]
        del self._speech[:count]
        under = gain * _DUCKED if said else gain
        tracks = [self._rubbing(count, under), _scaled(said, gain)]
        for name, start in list(self._effects.items()):
            tracks.append(_scaled(_samples(name)[start : start + count], under))
            self._effects[name] += count
            if len(tracks[-1]) < count:
                del self._effects[name]
        mixed, *others = sorted(tracks, key=len, reverse=True)
        for track in others:
            mixed[: len(track)] = map(operator.add, mixed, track)
        try:
            samples = array("h", mixed)
        except OverflowError:
            samples = array("h", (max(-_LOUDEST, min(_LOUDEST, one)) for one in mixed))
        return samples.tobytes().ljust(2 * count, b"\0")

    def _rubbing(self, count: int, volume: float) -> list[int]:
        """Faster rubbing is both higher and louder."""
        seconds, before = count / RATE, self._speed
        self._travelled += min(seconds, self._stroking) * _STROKE_SPEED * _FULL_SPEED
        self._stroking = max(0, self._stroking - seconds)
        now = min(1.3, self._travelled / seconds / _FULL_SPEED)
        self._speed += (now - before) * min(1, seconds / _SETTLING)
        self._travelled = 0
        if max(before, self._speed) < 0.002:
            return []
        loop = _samples(f"rub/{self._surface}")
        pace = _SLOWEST + (_FASTEST - _SLOWEST) * min(1, self._speed)
        gain, end_gain = (volume * min(1, 1.6 * speed**0.7) for speed in (before, self._speed))
        ramp = (end_gain - gain) / count
        start, length = self._position, len(loop)
        self._position = (start + count * pace) % length
        # The nearest sample will do for noise, and this runs between the frames of a rub.
        return [int((gain + n * ramp) * loop[int(start + n * pace) % length]) for n in range(count)]
