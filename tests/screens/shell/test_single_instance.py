import os
import socket

import pytest
from PySide6.QtCore import QLockFile

from parlour.screens.shell import single_instance
from parlour.screens.shell.single_instance import SingleInstance

LEFT_BEHIND = {
    "empty": lambda lock: lock.write_bytes(b""),
    "half written": lambda lock: lock.write_bytes(b"41"),
    "zeroed": lambda lock: lock.write_bytes(bytes(80)),
    "another computer's": lambda lock: lock.write_text("812\npython\nattic\nabc\ndef\n"),
    "a number that another program has now": lambda lock: lock.write_text(
        f"{os.getppid()}\n\n{socket.gethostname()}\n"
    ),
    "a folder": lambda lock: (lock / "inside").mkdir(parents=True),
    "a file in place of its folder": lambda lock: (lock.parent.rmdir(), lock.parent.touch()),
}
if hasattr(os, "mkfifo"):
    LEFT_BEHIND |= {"a pipe": os.mkfifo, "a link to nothing": lambda lock: lock.symlink_to("gone")}


@pytest.mark.parametrize("what", LEFT_BEHIND)
def test_whatever_lock_was_left_behind_the_app_opens_and_holds_the_folder(qtbot, tmp_path, what):
    (tmp_path / "running").mkdir()
    LEFT_BEHIND[what](tmp_path / "running/lock")
    first, knocks = SingleInstance(tmp_path), []
    assert first.claim()
    first.answer_with(lambda: knocks.append(1))
    assert not SingleInstance(tmp_path).claim()
    assert knocks == [1]
    first.release()
    assert SingleInstance(tmp_path).claim()


@pytest.mark.qt_log_ignore("Could not remove our own lock", extend=True)  # Qt 6.9, of the loser
def test_a_copy_that_does_not_answer_is_taken_over(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE_SECONDS", 0.1)
    (tmp_path / "running").mkdir()
    hung = QLockFile(str(tmp_path / "running/lock"))
    assert hung.tryLock(0)
    assert SingleInstance(tmp_path).claim()
