"""Feeds the mixer's samples to the sound device. Only `sound` imports this, and late."""

from PySide6.QtCore import QCoreApplication, QIODevice, Qt, QTimer
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

from parlour.ui.audio.mixer import RATE, Mixer

_BUFFER_SAMPLES = RATE * 70 // 1000
_SMALLEST_WRITE = RATE * 15 // 1000
_FEED_MS = 15
_IDLE_FEEDS = 100  # then the device is let go, and nothing runs


class Output:
    def __init__(self) -> None:
        self.gain = 1.0
        self._mixer = Mixer()
        self._sink: QAudioSink | None = None
        self._output: QIODevice | None = None
        self._idle = 0
        self._timer = QTimer(interval=_FEED_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._feed)
        # The first look for devices would load the FFmpeg plugin, 13 MB that samples do not need.
        plugin_folders = QCoreApplication.libraryPaths()
        QCoreApplication.setLibraryPaths([])
        QMediaDevices.defaultAudioOutput()
        QCoreApplication.setLibraryPaths(plugin_folders)

    @property
    def has_device(self) -> bool:
        return not QMediaDevices.defaultAudioOutput().isNull()

    def play(self, name: str) -> None:
        if self._open():
            self._mixer.play(name)

    def rub(self, surface: str, distance: float) -> None:
        if self._open():
            self._mixer.rub(surface, distance)

    def _open(self) -> bool:
        self._idle = 0
        if self._output:
            return True
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            return False
        form = QAudioFormat()
        form.setSampleRate(RATE)
        form.setChannelCount(1)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(device, form)
        self._sink.setBufferSize(2 * _BUFFER_SAMPLES)
        self._output = self._sink.start()
        if self._output:
            self._timer.start()
        return bool(self._output)

    def _feed(self) -> None:
        assert self._sink
        assert self._output
        room = self._sink.bytesFree() // 2
        # A device that has been unplugged takes nothing, which counts as idle too.
        self._idle = self._idle + 1 if self._mixer.is_silent or not room else 0
        if self._idle > _IDLE_FEEDS:
            self._timer.stop()
            self._sink.stop()
            self._mixer, self._sink, self._output = Mixer(), None, None
        elif room >= _SMALLEST_WRITE:
            self._output.write(self._mixer.render(room, self.gain))
