"""Random input at a family's app, with the gate shut: python -m support.toddler INPUTS [SEED]"""

import sys
import tempfile
import traceback
from pathlib import Path
from unittest import mock

from msgspec.structs import replace
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from parlour.screens.lobby.helps_sheet import AGE_NAMES
from parlour.storage.word_lists import Entry, WordList
from parlour.ui.system import file_dialogs
from support.hands import PLATFORM, Hands
from support.monkey import Monkey


def belongings(store):
    """Without scores, and where things stand in a village: playing is meant to change those."""
    players = [
        replace(one, played={}, wins={}, bests={}, notes={}, village={})
        for one in store.family.everyone
    ]
    lists = {number: (one.name, one.entries) for number, one in store.words.all().items()}
    return players, lists, store.words.drafts.all(), store.settings.gate


def toddle(folder, count, seed=1):
    """What went wrong."""
    hands, opened = Hands(folder / "data"), []
    for name, age in zip(("Lily", "Sam", "Mum"), AGE_NAMES.values(), strict=True):
        hands.add_player(name, age)
    hands.window.store.words.keep(WordList("Ours", "en", (Entry("cat"), Entry("dog"))))
    hands.reopen()
    before, monkey = belongings(hands.window.store), Monkey(hands, seed)
    inputs = {
        monkey.click: 50, monkey.key: 20, monkey.letter: 15, monkey.double_click: 5,
        monkey.fingers: 3, monkey.time_passes: 3, monkey.go_home: 3, monkey.drop: 1,
    }  # fmt: skip
    with (
        mock.patch.multiple(
            file_dialogs, to_open=lambda *a: opened.append(a), to_save=lambda *a: opened.append(a)
        ),
        mock.patch.object(QDesktopServices, "openUrl", opened.append),
    ):
        for action in monkey.luck.choices(list(inputs), list(inputs.values()), k=count):
            action()
            hands.settle()
            monkey.visited[type(hands.page).__name__] += 1
    print(dict(monkey.visited))
    after, is_open = belongings(hands.window.store), hands.window.isVisible()
    hands.close()
    return opened + [(before, after)] * (before != after) + ["it quit"] * (not is_open)


if __name__ == "__main__":
    _application = QApplication(["", "-platform", PLATFORM])
    faults = []
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    with tempfile.TemporaryDirectory() as scratch:
        faults += toddle(Path(scratch), *map(int, sys.argv[1:]))
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))
