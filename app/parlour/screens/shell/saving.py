"""Keeping the family told while something cannot be saved, and trying again."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from parlour.engine.text import phrase
from parlour.screens.models import FamilyModels
from parlour.storage.store import Store
from parlour.ui.canvas.stage import Stage
from parlour.ui.drawing import theme
from parlour.ui.widgets.menu import Choice, Menu
from parlour.ui.widgets.notices import WarningStrip

RETRY_MS = 3000
SAVED_AT_LAST = phrase("storage", "Everything is saved now.")
STAY = phrase("storage", "Stay, and keep trying")
QUIT_ANYWAY = phrase("storage", "Quit, and lose it")


class UnsavedSign(WarningStrip):
    """The warning that stands for as long as anything is unsaved. Meanwhile it keeps trying."""

    def __init__(
        self, stage: Stage, models: FamilyModels, store: Store, saved: Callable[[], object]
    ) -> None:
        super().__init__()
        self._stage, self._model, self._saved = stage, models.saving, saved
        self.retrying = QTimer(stage, interval=RETRY_MS)
        self.retrying.timeout.connect(store.retry)
        stage.add_sign(self)
        self._model.watch(self, self._follow)

    def _follow(self) -> None:
        row, was_up = self._model.record(), self.isVisible()
        self.tell("" if row.is_saved else row.label)
        self._stage.keep_room_above(0 if row.is_saved else self.HEIGHT)
        if not row.is_saved:
            self.retrying.start()
        elif was_up:
            self.retrying.stop()
            self._saved()


class QuitQuestion(Menu):
    """The last chance to keep what could not be saved."""

    def __init__(self, models: FamilyModels, quit_anyway: Callable[[], object]) -> None:
        super().__init__(phrase("storage", "Quit without saving?"), 2, models.saving.record().label)
        self.offer(
            [
                Choice(STAY, "again", self.close, theme.GO),
                Choice(QUIT_ANYWAY, "power", quit_anyway, theme.MISS),
            ]
        )
