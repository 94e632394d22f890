"""Asking for a file, with the system's own dialog."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog

from parlour.engine.text import Text, phrase
from parlour.ui.system.language import say

ALL_FILES = phrase("files", "All files")
Place = QStandardPaths.StandardLocation


def to_open(title: Text, kind: Text, patterns: str, place: Place) -> Path | None:
    filters = f"{say(kind)} ({patterns});;{say(ALL_FILES)} (*)"
    folder = QStandardPaths.writableLocation(place)
    name, _ = QFileDialog.getOpenFileName(QApplication.activeWindow(), say(title), folder, filters)
    return Path(name) if name else None


def to_save(title: Text, name: Text, *suffixes: str) -> Path | None:
    folder = Path(QStandardPaths.writableLocation(Place.DocumentsLocation))
    stem = re.sub(r'[\\/:*?"<>|]', " ", say(name)).strip()
    filters = {f"{suffix.upper()} (*.{suffix})": suffix for suffix in suffixes}
    dialog = QFileDialog(QApplication.activeWindow(), say(title), str(folder), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(f"{stem}.{suffixes[0]}")
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
