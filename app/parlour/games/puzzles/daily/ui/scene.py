"""The daily puzzles on the stage: practice's table, under a race track."""

from PySide6.QtCore import QTimer

from parlour.games.puzzles.daily.state import DailyView
from parlour.games.puzzles.daily.ui.track import Track, TrackRow, track_row
from parlour.games.puzzles.ui.scene import PracticeScene
from parlour.ui.animation import motion
from parlour.ui.models.records import RecordModel
from parlour.ui.play.controller import MatchController
from parlour.ui.play.scene import Host


class DailyScene(PracticeScene):
    def __init__(self, table: MatchController, host: Host) -> None:
        self.progress = RecordModel(TrackRow)
        self.ghosts_answer = QTimer(singleShot=True)
        super().__init__(table, host)
        self._free_place = None  # the track has it
        self.ghosts_answer.timeout.connect(self._show_progress)
        number = table.setup.options.get("rival")
        rival = table.store.family.find(number if isinstance(number, int) else None)
        ghost = rival.as_player() if rival and table.view().ghost else None
        self.track = Track(self, self.players[0], ghost)
        with motion.still():
            self.progress.watch(self.track, lambda: self.track.show_row(self.progress.record()))

    def publish(self) -> None:
        super().publish()
        self._show_progress()

    def cover(self) -> None:
        super().cover()
        self._show_progress()

    def _show_progress(self) -> None:
        """The ghost answers each card after as long as it took them, or else with the player."""
        view: DailyView = self.table.view()
        answered = view.round - (view.phase in ("countdown", "look"))
        self.ghosts_answer.stop()
        if view.phase == "look" and answered < len(view.ghost):
            left = view.ghost[answered].after_ms - self.table.clock.elapsed()
            answered += left <= 0
            if left > 0 and not self.covered:
                self.ghosts_answer.start(left + 1)
        ghost = sum(answer.points for answer in view.ghost[:answered]) if view.ghost else None
        verdicts = [answer.points > 0 for answer in view.run]
        self.progress.publish([track_row(view.round, verdicts, view.seats[0].points, ghost)])
