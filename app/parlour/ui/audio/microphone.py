"""Recording a few seconds, on a thread that the window never waits for."""

import contextlib
import threading
from collections.abc import Generator
from typing import Any

from parlour.speech import library
from parlour.speech.samples import RATE
from parlour.ui.audio.output import backends

SECONDS = 3


class Take:
    """One recording. It begins at once, and ends by itself."""

    def __init__(self) -> None:
        self.samples = bytearray()
        self.has_failed = False
        self.stopped = threading.Event()
        threading.Thread(target=self._run, name="microphone", daemon=True).start()

    @property
    def share(self) -> float:
        """How much of its time has been recorded."""
        return min(1, len(self.samples) / (2 * RATE * SECONDS))

    def _run(self) -> None:
        try:
            miniaudio = library.miniaudio()
            device = miniaudio.CaptureDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=50,
                backends=backends(),
                app_name="Pixie Parlour",
            )
            next(listener := self._listen())
            device.start(listener)
        except Exception:  # no microphone, no leave to use it, or no library
            self.has_failed = True
            self.stopped.set()
            return
        self.stopped.wait(2 * SECONDS)
        self.stopped.set()
        with contextlib.suppress(Exception):
            device.close()

    def _listen(self) -> Generator[None, Any, None]:
        while True:
            heard = yield
            if self.share < 1 and not self.stopped.is_set():
                self.samples += bytes(heard)
            else:
                self.stopped.set()
