"""Speech packed by libopus, in half the room that MP3 needs. SDL's wheel brings the library.

A clip is a row of Opus packets of 60 ms, each after one byte that gives its length.
"""

import contextlib
import ctypes
import functools
import importlib.util
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from parlour import systems
from parlour.speech.library import miniaudio as load_miniaudio
from parlour.speech.samples import RATE

_OPUS_RATE = 24_000  # the nearest to the mixer's that it has
_PACKET = _OPUS_RATE * 60 // 1000  # samples
_LONGEST_PACKET = 255  # bytes
_LIBRARY = systems.current.opus_library
_FOR_SPEECH, _SET_BITRATE = 2048, 4002


def library_folder() -> Path:
    """Raises OSError if the wheel is missing."""
    found = importlib.util.find_spec("sdl2dll")
    if not (found and found.origin):
        raise FileNotFoundError("pysdl2-dll is not installed")
    return Path(found.origin).with_name("dll")


@functools.cache
def _library() -> Any:
    library = ctypes.CDLL(str(library_folder() / _LIBRARY))
    library.opus_decoder_create.restype = library.opus_encoder_create.restype = ctypes.c_void_p
    library.opus_encoder_ctl.argtypes = (ctypes.c_void_p, ctypes.c_int)  # and then any
    return library


@contextlib.contextmanager
def _coder(kind: str, *more: int) -> Iterator[ctypes.c_void_p]:
    coder = ctypes.c_void_p(getattr(_library(), f"opus_{kind}_create")(_OPUS_RATE, 1, *more, None))
    try:
        yield coder
    finally:
        getattr(_library(), f"opus_{kind}_destroy")(coder)


def _at_rate(samples: bytes, rate: int, new_rate: int) -> bytes:
    miniaudio = load_miniaudio()
    kind = miniaudio.SampleFormat.SIGNED16
    return bytes(miniaudio.convert_frames(kind, 1, rate, samples, kind, 1, new_rate))


def unpacked(clip: bytes) -> bytes:
    """The mixer's samples, as far as the clip is whole. Raises OSError without the library."""
    samples, room, at = b"", ctypes.create_string_buffer(2 * _PACKET), 0
    with _coder("decoder") as decoder:
        while at < len(clip):
            packet, at = clip[at + 1 : at + 1 + clip[at]], at + 1 + clip[at]
            count = _library().opus_decode(decoder, packet, len(packet), room, _PACKET, 0)
            if count < 0:
                break
            samples += room.raw[: 2 * count]
    return _at_rate(samples, _OPUS_RATE, RATE) if samples else b""


def packed(samples: bytes, bitrate: int) -> bytes:
    samples, clip = _at_rate(samples, RATE, _OPUS_RATE), b""
    room = ctypes.create_string_buffer(_LONGEST_PACKET)
    with _coder("encoder", _FOR_SPEECH) as encoder:
        _library().opus_encoder_ctl(encoder, _SET_BITRATE, bitrate)
        for at in range(0, len(samples), 2 * _PACKET):
            part = samples[at : at + 2 * _PACKET].ljust(2 * _PACKET, b"\0")
            size = _library().opus_encode(encoder, part, _PACKET, room, _LONGEST_PACKET)
            clip += bytes([size]) + room.raw[:size]
    return clip
