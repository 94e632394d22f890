"""Saying a run of steps, one after another, without the window ever waiting."""

import itertools
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QTimer

from parlour.speech.casting import Step, samples_of
from parlour.ui.audio import sound, system_voice

_LOOK_EVERY_MS = 40
_SYSTEM_STARTS_WITHIN = 8  # looks: it says that it is speaking only once it has begun


class Reciter:
    def __init__(self, ended: Callable[[], None]) -> None:
        self.volume = 1.0
        self.read_recording: Callable[[str], bytes] = lambda name: b""
        self._ended = ended
        self._steps: list[Step] = []
        self._samples: Future[bytes] | None = None
        self._patience = 0
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._timer = QTimer(interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._go_on)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def recite(self, steps: list[Step]) -> None:
        self.stop()
        self._steps = steps
        self._timer.start()
        self._go_on()

    def stop(self) -> None:
        if self.is_busy:
            if self._samples:
                self._samples.cancel()
            self._steps, self._samples, self._patience = [], None, 0
            self._timer.stop()
            sound.output().speak(b"")
            system_voice.stop()

    def _go_on(self) -> None:
        if self._samples:
            if self._samples.done():
                ready, self._samples = self._samples, None
                sound.speak(ready.result())
        elif self._patience:
            self._patience -= 1
        elif not (sound.output().is_speaking or system_voice.is_speaking()):
            self._begin_the_next()

    def _begin_the_next(self) -> None:
        if not self._steps:
            self._timer.stop()
            self._ended()
        elif self._steps[0].source == "system":
            step, self._patience = self._steps.pop(0), _SYSTEM_STARTS_WITHIN
            system_voice.say(step.what, step.language, self.volume)
        else:
            run = list(itertools.takewhile(lambda step: step.source != "system", self._steps))
            del self._steps[: len(run)]
            self._samples = self._worker.submit(
                lambda: b"".join(samples_of(step, self.read_recording) for step in run)
            )
