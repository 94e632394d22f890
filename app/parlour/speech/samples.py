"""Sound as the mixer takes it: one channel of 16-bit samples, as bytes."""

import io
import wave
from array import array

from parlour.speech import library

RATE = 22050
_QUIET = 0.04  # of the loudest sample
_FAINTEST = 400  # anything less is a microphone that hears nothing
_LOUDNESS = 26000
_EDGE = RATE // 12


def decoded(content: bytes) -> bytes:
    """From an MP3 or a WAV file. Nothing, if it is damaged."""
    miniaudio = library.miniaudio()
    try:
        return bytes(miniaudio.decode(content, nchannels=1, sample_rate=RATE).samples)
    except miniaudio.MiniaudioError:
        return b""


def silence(seconds: float) -> bytes:
    return bytes(2 * round(RATE * seconds))


def as_wav(samples: bytes) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return content.getvalue()


def tidied(samples: bytes) -> bytes:
    """Without the quiet at each end, and as loud as the clips. Nothing, if it is all quiet."""
    values = array("h", samples)
    peak = max(map(abs, values), default=0)
    if peak < _FAINTEST:
        return b""
    loud = [place for place, value in enumerate(values) if abs(value) > _QUIET * peak]
    kept = values[max(0, loud[0] - _EDGE) : loud[-1] + _EDGE]
    return array("h", (value * _LOUDNESS // peak for value in kept)).tobytes()
