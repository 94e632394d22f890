import os

import pytest
from hypothesis import settings

from support.hands import PLATFORM, Hands

os.environ["QT_QPA_PLATFORM"] = PLATFORM

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--whole-games", action="store_true", help="in tests/e2e, play to the results")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    from parlour.ui.system import language

    monkeypatch.setattr(language, "of_the_system", lambda: "en")
    language.use("en")


@pytest.fixture
def hands(qapp, tmp_path):
    """A window at home, with an empty data folder."""
    hands = Hands(tmp_path / "data")
    yield hands
    hands.close()
