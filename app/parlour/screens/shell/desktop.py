"""The habits of a desktop window: its size and place, shortcuts, and dropped files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)

from parlour import systems
from parlour.ui.canvas.stage import Stage
from parlour.ui.drawing import theme
from parlour.ui.input.commands import Command, Request, Standard, shortcut_by_position, shortcuts_of

_TITLE_BAR = 40


def _file_in(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class DesktopWindow(Stage):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        for command in Command if not systems.current.has_menu_bar else ():
            self.bind(partial(self.obey, Request(command)), *shortcuts_of(command))

    def obey(self, request: Request) -> None:
        if request.command is Command.QUIT:
            self.close()
        elif request.command is Command.FULL_SCREEN:
            self.toggle_full_screen()
        elif request.command is Command.MINIMISE:
            self.showMinimized()
        else:
            super().obey(request)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = shortcut_by_position(event)
        if command is None:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.obey(Request(command))

    def bind(self, action: Callable[[], object], *keys: Standard | str) -> None:
        # A sequence bound twice would be ambiguous, and do nothing.
        sequences = {
            sequence.toString()
            for key in keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        }
        for sequence in sorted(sequences):
            shortcut = QShortcut(QKeySequence(sequence), self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)

    def place(self, geometry: bytes) -> None:
        """Put the window where it was, or on another screen if its own has gone."""
        if not (geometry and self.restoreGeometry(QByteArray(geometry))):
            wanted, room = theme.STAGE.size().toSize(), self.screen().availableSize()
            self.resize(wanted.boundedTo(room))
            if room.width() < wanted.width() or room.height() < wanted.height() + _TITLE_BAR:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        elif QGuiApplication.screenAt(self.geometry().center()) is None:
            self.move(self.screen().availableGeometry().topLeft())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def take_file(self, path: Path) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(_file_in(event.mimeData()) is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        """The view would warn that it never saw the drag enter."""

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _file_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.take_file(path)
