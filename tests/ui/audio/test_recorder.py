import math
import sys
import threading
from array import array

import pytest

from parlour.engine.text import word_in
from parlour.games.hangman.lists import preview
from parlour.screens.lobby import player_editor
from parlour.screens.models import ADD
from parlour.speech.samples import RATE
from parlour.ui.audio import microphone, sound, voice
from parlour.ui.system.language import say
from parlour.ui.widgets import recorder


@pytest.fixture
def played(monkeypatch):
    """A microphone that hears a longer tone each time, and what is played back."""
    takes = iter(range(1, 9))

    def hum(take):
        count = next(takes) * RATE // 4
        take.samples += array("h", (int(9000 * math.sin(n / 8)) for n in range(count))).tobytes()

    def begin(take):
        take.samples, take.has_failed, take.stopped = bytearray(), False, threading.Event()
        hum(take)

    monkeypatch.setattr(microphone.Take, "__init__", begin)
    played = []
    monkeypatch.setattr(sound, "speak", played.append)
    monkeypatch.setattr(voice, "speak", lambda *_, **__: None)
    return played


def test_a_name_is_recorded_heard_back_redone_and_kept(hands, played):
    hands.click(ADD, player_editor.SAY_MY_NAME, recorder.RECORD, recorder.STOP)
    hands.click(recorder.RECORD, recorder.STOP, recorder.HEAR)
    first, second, again = played
    assert len(first) < len(second) == len(again)
    hands.click("Done", "Done", "Big")
    hands.reopen()
    member = hands.window.store.family.members[0]
    assert voice.steps(member.as_player().title)[0][:2] == ("recording", member.recording)
    assert len(list((hands.folder / "recordings").iterdir())) == 1


def test_a_word_of_a_list_is_said_in_the_familys_voice(hands, played, tmp_path):
    (tmp_path / "list.txt").write_text("zorby\ncat")
    hands.drop(tmp_path / "list.txt")
    hands.click(preview.RECORD, "zorby", recorder.RECORD, recorder.STOP, "Done", preview.SAVE)
    hands.reopen()
    assert [step.source for step in voice.steps(word_in("en", "zorby"))] == ["recording"]


def test_with_no_microphone_that_is_explained(hands, qtbot, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    hands.click(ADD, player_editor.SAY_MY_NAME, recorder.RECORD)
    qtbot.waitUntil(lambda: say(recorder.NO_MICROPHONE) in hands.labels())
    hands.click("Done", "Done", "Big")
    assert hands.window.store.family.members[0].recording == ""
