import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QListView, QMessageBox

from parlour.ui.system import file_dialogs

DIALOGS = {
    "open": lambda: file_dialogs.to_open(
        "Photo", "Pictures", "*.csv", file_dialogs.Place.HomeLocation
    ),
    "save": lambda: file_dialogs.to_save("Export", "words", "csv"),
}


@pytest.mark.parametrize("kind", DIALOGS)
def test_no_dialog_can_delete_or_rename_a_file(qtbot, tmp_path, kind):
    (tmp_path / "ours.csv").touch()
    found = {}

    def agree():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            box.button(QMessageBox.StandardButton.Yes).click()

    def meddle():
        dialog = QApplication.activeModalWidget()
        try:
            dialog.setViewMode(QFileDialog.ViewMode.List)
            dialog.setDirectory(str(tmp_path))
            view = dialog.findChild(QListView, "listView")
            qtbot.waitUntil(lambda: view.model().rowCount(view.rootIndex()) == 1)
            view.setCurrentIndex(view.model().index(0, 0, view.rootIndex()))
            QTimer.singleShot(0, agree)
            QTest.keyClick(view, Qt.Key.Key_Delete)
            found["can rename"] = bool(view.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable)
            found["is Qt's own"] = dialog.testOption(QFileDialog.Option.DontUseNativeDialog)
        finally:
            dialog.reject()

    QTimer.singleShot(0, meddle)
    assert DIALOGS[kind]() is None
    assert found == {"can rename": False, "is Qt's own": True}
    assert (tmp_path / "ours.csv").exists()
