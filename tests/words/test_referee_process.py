import time

import pytest

from parlour.words import referee_process
from parlour.words.referee import referee
from parlour.words.referee_process import RemoteReferee, _line


@pytest.fixture(autouse=True)
def afresh():
    _line._hang_up()


def test_it_answers_as_the_referee_does_from_another_process(monkeypatch):
    asked = [
        ("frend", (), ()),
        ("zorby", ("zorby",), ()),
        ("wayl", (), ("wail",)),
        ("café", (), ()),
    ]
    wanted = [referee("en").advise(*one) for one in asked]
    monkeypatch.setattr(referee_process, "referee", None)
    remote = RemoteReferee("en")
    assert [remote.advise(*one) for one in asked] == wanted
    assert [remote.knows("ice zorby", own) for own in ((), ("zorby", "x"))] == [False, True]


def test_it_is_started_again_if_it_has_died():
    assert RemoteReferee("en").knows("cat")
    first = _line.process
    first.kill()
    first.wait()
    assert not RemoteReferee("en").knows("frend")
    assert _line.process not in (None, first)


def test_it_ends_when_it_has_been_idle(monkeypatch):
    monkeypatch.setattr(referee_process, "IDLE_SECONDS", 0.5)
    RemoteReferee("en").knows("cat")
    process, give_up_at = _line.process, time.monotonic() + 30
    while process.poll() is None and time.monotonic() < give_up_at:
        time.sleep(0.05)
    assert process.poll() is not None


def test_words_are_still_judged_where_no_process_can_be_started(monkeypatch):
    monkeypatch.setattr(referee_process.sys, "executable", "no such program")
    assert RemoteReferee("en").judge("frend").suggestions[0] == "friend"
