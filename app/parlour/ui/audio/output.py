"""Feeds the mixer's samples to the sound device, on threads that the window never waits for.

A sound server can hang or restart at any time. So the device is opened afresh for each run of
sounds, and one that stops asking for samples is left behind.
"""

import atexit
import contextlib
import threading
from collections.abc import Generator
from pathlib import Path
from time import monotonic
from typing import Any

from parlour import systems
from parlour.speech import library
from parlour.ui.audio.mixer import RATE, Mixer

_PERIOD_MS, _PERIODS = 20, 3
_IDLE_SECONDS = 1.5  # then the device is let go, and nothing runs
_STALLED_SECONDS = 1.0
_WAKING_SECONDS = 2.0  # more, for a device that was asleep
_RETRY_SECONDS = 2.0
_LONGEST_WAIT_SECONDS = 0.3


def backends() -> list[Any]:
    """Without ALSA where it could only print complaints."""
    kinds = library.miniaudio().Backend
    has_alsa = any(Path("/dev/snd").glob("pcm*"))
    return [kinds[name] for name in systems.current.sound_backends if has_alsa or name != "ALSA"]


class Output:
    def __init__(self) -> None:
        self.gain = 1.0
        self.has_library = True
        self._mixer = Mixer()
        self._lock = threading.Lock()  # never held while the device is called
        self._thread: threading.Thread | None = None
        self._is_open = False  # or being opened
        self._failed_at: float | None = None
        self._tried, self._ending = threading.Event(), threading.Event()
        self._sounded_at = self._asked_at = 0.0
        atexit.register(self._end)
        with self._lock:
            self._open(for_sound=False)

    @property
    def has_device(self) -> bool:
        """As far as is known. Only just after the start does this wait a moment to find out."""
        with self._lock:
            if self._failed_at is not None:
                self._open(for_sound=False)
        return self._tried.wait(_LONGEST_WAIT_SECONDS) and self._failed_at is None

    def play(self, name: str) -> None:
        with self._lock:
            if self._open():
                self._mixer.play(name)

    @property
    def is_speaking(self) -> bool:
        return self._mixer.is_speaking

    def speak(self, samples: bytes) -> None:
        """With no samples, it only stops."""
        with self._lock:
            if not samples or self._open():
                self._mixer.speak(samples)

    def silence(self) -> None:
        with self._lock:
            self._mixer = Mixer()

    def rub(self, surface: str, distance: float) -> None:
        with self._lock:
            if self._open():
                self._mixer.rub(surface, distance)

    def stroke(self, surface: str) -> None:
        with self._lock:
            if self._open():
                self._mixer.stroke(surface)

    def _open(self, for_sound: bool = True) -> bool:
        if for_sound:
            self._sounded_at = monotonic()
        is_resting = self._failed_at is not None and monotonic() < self._failed_at + _RETRY_SECONDS
        if not (self._is_open or is_resting):
            self._is_open = True
            self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()
        return self._is_open

    def _run(self) -> None:
        began, device, samples = monotonic(), None, self._samples()
        next(samples)
        try:
            miniaudio = library.miniaudio()
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                callback_periods=_PERIODS,
                backends=backends(),
                app_name="Pixie Parlour",
            )
            if monotonic() > began + 3 * _STALLED_SECONDS:
                self._mixer = Mixer()  # what was asked for so long ago would only confuse
            device.start(samples)
        except Exception as error:  # whatever is wrong with the sound, play goes on
            self.has_library = not isinstance(error, ImportError)
            with self._lock:
                self._failed_at, self._mixer, self._is_open = monotonic(), Mixer(), False
            self._tried.set()
        else:
            self._failed_at, self._asked_at = None, monotonic() + _WAKING_SECONDS
            self._tried.set()
            while not (self._ending.wait(0.1) or self._lets_go()):
                pass
        if device:
            device.callback_generator = None
            with contextlib.suppress(Exception):
                device.close()

    def _lets_go(self) -> bool:
        with self._lock:
            now = monotonic()
            is_idle = self._mixer.is_silent and now > self._sounded_at + _IDLE_SECONDS
            if is_idle or now > self._asked_at + _STALLED_SECONDS:
                self._mixer, self._is_open = Mixer(), False
            return not self._is_open

    def _samples(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            with self._lock:
                self._asked_at = monotonic()
                if self._mixer.is_silent:
                    samples = bytes(2 * count)
                else:
                    self._sounded_at = self._asked_at
                    samples = self._mixer.render(count, self.gain)
            count = yield samples

    def _end(self) -> None:
        """The device must not call into a Python that is shutting down."""
        self._ending.set()
        if self._thread:
            self._thread.join(_LONGEST_WAIT_SECONDS)
