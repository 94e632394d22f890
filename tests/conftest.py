import gc
import math
import os

import pytest
from hypothesis import settings

from support.hands import PLATFORM, Hands

os.environ["QT_QPA_PLATFORM"] = PLATFORM

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--whole-games", action="store_true", help="in tests/e2e, play to the results")


def pytest_collection_finish():
    """Each window is collected as it closes, and that need not search all that was imported."""
    from parlour.ui.system import garbage

    gc.collect()
    gc.freeze()
    garbage._modules_set_aside = math.inf  # a test's own imports must not keep its page alive


@pytest.fixture(autouse=True)
def english(monkeypatch):
    from parlour.ui.system import language

    monkeypatch.setattr(language, "of_the_system", lambda: "en")
    language.use("en")


@pytest.fixture(autouse=True)
def no_other_voice(monkeypatch):
    """So that a test hears the same on every computer, and none speaks aloud."""
    from parlour.speech import programs
    from parlour.ui.audio import system_voice

    monkeypatch.setattr(system_voice, "voice_of", lambda code: None)
    monkeypatch.setattr(system_voice, "engines", list)
    monkeypatch.setattr(system_voice, "load_a_little", bool)
    monkeypatch.setattr(programs, "has_espeak", lambda: False)


@pytest.fixture
def hands(qapp, tmp_path):
    """A window at home, with an empty data folder."""
    hands = Hands(tmp_path / "data")
    yield hands
    hands.close()


@pytest.fixture
def plug_in(hands):
    """Makes virtual gamepads, and unplugs them afterwards."""
    from support.pads import Pad

    pads = []
    yield lambda **how: pads.append(Pad(hands, **how)) or pads[-1]
    for pad in pads:
        pad.unplug()


@pytest.fixture
def heard(monkeypatch):
    """Every line that the voice is asked to say, from now on."""
    from parlour.ui.audio import voice
    from parlour.ui.system.language import say

    lines, parts = [], voice._parts

    def listen(text):
        found = parts(text)
        lines.extend([say(text)] * bool(found))
        return found

    monkeypatch.setattr(voice, "_parts", listen)
    return lines
