"""Asking for a file, with a dialog that cannot delete, rename or move one."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QStorageInfo, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog

from parlour.engine.text import Text, phrase
from parlour.ui.system.language import say

ALL_FILES = phrase("files", "All files")
Place = QStandardPaths.StandardLocation

_USUAL_PLACES = (
    Place.HomeLocation,
    Place.DesktopLocation,
    Place.DocumentsLocation,
    Place.DownloadLocation,
    Place.PicturesLocation,
)


def to_open(title: Text, kind: Text, patterns: str, place: Place) -> Path | None:
    dialog = _dialog(title, place, [f"{say(kind)} ({patterns})", f"{say(ALL_FILES)} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _ask(dialog)


def to_save(title: Text, name: Text, *suffixes: str) -> Path | None:
    stem = re.sub(r'[\\/:*?"<>|]', " ", say(name)).strip()
    filters = {f"{suffix.upper()} (*.{suffix})": suffix for suffix in suffixes}
    dialog = _dialog(title, Place.DocumentsLocation, list(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(f"{stem}.{suffixes[0]}")
    return _ask(dialog)


def _dialog(title: Text, place: Place, filters: list[str]) -> QFileDialog:
    dialog = QFileDialog(QApplication.activeWindow(), say(title))
    # Qt's own, since the systems' dialogs cannot be told to leave files alone.
    dialog.setOptions(QFileDialog.Option.DontUseNativeDialog | QFileDialog.Option.ReadOnly)
    dialog.setDirectory(QStandardPaths.writableLocation(place))
    dialog.setNameFilters(filters)
    sticks = (volume.rootPath() for volume in QStorageInfo.mountedVolumes())
    folders = [
        *map(QStandardPaths.writableLocation, _USUAL_PLACES),
        *(path for path in sticks if path.startswith(("/media/", "/run/media/", "/Volumes/"))),
    ]
    urls = [QUrl.fromLocalFile(folder) for folder in folders if Path(folder).is_dir()]
    dialog.setSidebarUrls([QUrl("file:"), *urls])  # the first is the whole computer
    return dialog


def _ask(dialog: QFileDialog) -> Path | None:
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
