"""A stopwatch with an alarm, which stands still while the game is paused."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, Qt, QTimer


class Clock:
    def __init__(self, ring: Callable[[], None], elapsed_ms: int = 0) -> None:
        self._banked_ms = elapsed_ms
        self._watch = QElapsedTimer()
        self._alarm_ms: int | None = None
        self._timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(ring)

    @property
    def is_running(self) -> bool:
        return self._watch.isValid()

    @property
    def alarm_ms(self) -> int | None:
        return self._alarm_ms

    def elapsed(self) -> int:
        return self._banked_ms + (self._watch.elapsed() if self.is_running else 0)

    def set_to(self, elapsed_ms: int) -> None:
        self._banked_ms += elapsed_ms - self.elapsed()
        self.set_alarm(self._alarm_ms)

    def set_alarm(self, at_ms: int | None) -> None:
        self._alarm_ms = at_ms
        self._timer.stop()
        if at_ms is not None and self.is_running:
            self._timer.start(max(0, at_ms - self.elapsed()))

    def run(self, running: bool) -> None:
        self._banked_ms = self.elapsed()
        if running:
            self._watch.start()
        else:
            self._watch.invalidate()
        self.set_alarm(self._alarm_ms)
