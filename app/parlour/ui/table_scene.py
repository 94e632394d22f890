"""What every game's scene has: its table, the pause button, hints, sounds and the way out."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QTimer

from parlour.engine.rules import Event, Result
from parlour.engine.text import Text, phrase
from parlour.ui import motion, sound
from parlour.ui.controls import round_button
from parlour.ui.page import Overlay, Page
from parlour.ui.signs import Hint
from parlour.ui.table import Table

PAUSE = phrase("pause", "Pause")


class Host(NamedTuple):
    """What a scene may ask of the window."""

    pause: Callable[[], None]
    finish: Callable[[Result], None]
    lay_over: Callable[[Overlay], None]


class TableScene(Page):
    """A subclass builds its pieces, has them follow its models, and fills those in `publish`."""

    sounds: ClassVar[Mapping[str, str]] = {}  # by event

    def __init__(self, table: Table, host: Host) -> None:
        super().__init__()
        self.table = table
        self.host = host
        self.players = table.setup.players
        self.covered = True
        self.hint = Hint(self, 760)
        self.pause_button = round_button(self, 46, 44, PAUSE, "pause", host.pause)
        self.pause_button.setZValue(850)
        self._ending = QTimer(singleShot=True, interval=motion.BEFORE_RESULTS_MS)
        self._ending.timeout.connect(self._finish)
        table.changed.connect(self._changed)
        table.refused.connect(self.nudge)

    def publish(self) -> None:
        """Pass the table's view to the models."""
        raise NotImplementedError

    def cover(self) -> None:
        """Hide, or show again, whatever is timed or secret, as `covered` says."""
        raise NotImplementedError

    def react(self, event: Event) -> None:
        """After the models have changed."""

    def lay_out(self) -> None:
        with motion.still():
            self.publish()
            self.cover()

    def play(self, action: object) -> bool:
        played = self.table.play(action, self.answering)
        if played:
            self.answering = None  # whatever else this gesture does follows on from here
        return played

    def nudge(self, reason: Text) -> None:
        sound.play("nudge")
        self.hint.tell(reason)

    def moment(self) -> int:
        return self.table.move

    def shown(self) -> None:
        self.covered = False
        self.cover()
        self.table.run(True)
        if self.table.result():
            self._ending.start()

    def hidden(self) -> None:
        self.covered = True
        self._ending.stop()
        self.hint.dismiss()
        self.table.run(False)
        self.cover()

    def escape(self) -> None:
        self.host.pause()

    def window_left(self) -> None:
        if not self.table.result():
            self.host.pause()

    def clicked_nothing(self) -> None:
        if self.answering == self.table.move:
            self._finish()

    def _changed(self, events: tuple[Event, ...]) -> None:
        self.hint.dismiss()
        self.publish()
        for event in events:
            if event.name in self.sounds:
                sound.play(self.sounds[event.name])
            self.react(event)
        if self.table.result():
            self._ending.start()

    def _finish(self) -> None:
        if result := self.table.result():
            self.host.finish(result)
