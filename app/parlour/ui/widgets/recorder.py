"""Recording a name or a word in the family's own voice."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from parlour.engine.text import Text, phrase
from parlour.speech import samples
from parlour.ui.audio import microphone, narrator, sound, voice
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Drawing
from parlour.ui.drawing import paint, theme
from parlour.ui.widgets.buttons import DONE, Button, close_button
from parlour.ui.widgets.label import Label
from parlour.ui.widgets.prompts import draw_ring

RECORD = phrase("recording", "Record")
STOP = phrase("recording", "Stop")
HEAR = phrase("recording", "Listen")
ERASE = phrase("recording", "Erase")
HOW = phrase("recording", "Press the red button, and say it.")
LISTENING = phrase("recording", "Say it now…")
RECORDED = phrase("recording", "Keep it, or press the red button to record it again.")
NO_MICROPHONE = phrase(
    "recording", "No microphone was found. Plug one in, or let the app use it, and try again."
)
NOTHING_HEARD = phrase(
    "recording", "Nothing was heard. Check that a microphone is on, and try again."
)
_LOOK_EVERY_MS = 60


class Recorder(Overlay):
    """`keep` gets the recording as a WAV file, or nothing if it was erased."""

    def __init__(self, title: Text, content: bytes, keep: Callable[[bytes], object]) -> None:
        super().__init__(title, 900, 560)
        self._content, self._keep = content, keep
        self._take: microphone.Take | None = None
        self._looks = 0
        self._timer = QTimer(interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)
        close_button(self)
        middle, note, foot = layout.column(self.body, 220, layout.REST, 76, gap=14)
        self._ring = Drawing(self, layout.place(middle, 196, 196), self._draw_ring)
        area = layout.place(layout.inset(middle, bottom=6), 150, 150)
        self._record = Button(self, area, RECORD, "microphone", self._toggle, theme.MISS)
        self._note = Label(self, note, "", 27, theme.SOFT_INK, False)
        erase, hear, done = layout.row(foot, *[layout.REST] * 3, gap=20)
        self._erase = Button(self, erase, ERASE, "bin", lambda: self._show(b"", HOW), theme.PAPER)
        self._hear = Button(self, hear, HEAR, "ear", self._play)
        self._done = Button(self, done, DONE, "tick", self._finish, theme.GO)
        self._show(content, RECORDED if content else HOW)

    def prompt_text(self) -> Text:
        return self._note.label

    def hidden(self) -> None:
        if self._take:
            self._end()

    def _show(self, content: bytes, note: Text) -> None:
        self._content = content
        self._note.change(note)
        for button in (self._erase, self._hear):
            button.setVisible(bool(content) and not self._take)
        self._record.change(*((STOP, "stop") if self._take else (RECORD, "microphone")))
        self.suggested = self._done if content and not self._take else self._record
        self._ring.update()
        narrator.tell_screen_reader("" if self._take else note)

    def _toggle(self) -> None:
        if self._take:
            self._end()
            return
        # The microphone must hear neither the voice nor this button's own tap.
        voice.stop()
        sound.output().silence()
        self._take, self._looks = microphone.Take(), 0
        self._timer.start()
        self._show(self._content, LISTENING)

    def _look(self) -> None:
        assert self._take
        voice.stop()
        self._looks += 1
        self._ring.update()
        is_hung = self._looks * _LOOK_EVERY_MS > 2000 * microphone.SECONDS
        if self._take.stopped.is_set() or is_hung:
            self._end()

    def _end(self) -> None:
        take, self._take = self._take, None
        assert take
        self._timer.stop()
        take.stopped.set()
        if heard := samples.tidied(bytes(take.samples)):
            self._show(samples.as_wav(heard), RECORDED)
            self._play()
        else:
            self._show(self._content, NO_MICROPHONE if take.has_failed else NOTHING_HEARD)

    def _play(self) -> None:
        voice.stop()
        sound.speak(samples.decoded(self._content))

    def _finish(self) -> None:
        self.hidden()
        self.close_then(lambda: self._keep(self._content))

    def _draw_ring(self, painter: QPainter) -> None:
        share = self._take.share if self._take else 0
        draw_ring(painter, paint.grown(self._ring.area, -6), share, theme.MISS, 12)
