"""Each system's behaviour, tried through `parlour.systems` on whichever machine this is."""

import re
import subprocess
from pathlib import Path
from unittest import mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QInputMethodEvent
from PySide6.QtWidgets import QApplication

import parlour
from parlour import systems
from parlour.screens.dialogs import menus, shortcuts
from parlour.screens.dialogs.about import About
from parlour.ui.audio import output, screen_reader
from support.hands import Key
from support.playing import at_the_face

Modifier = Qt.KeyboardModifier
COMMAND = Modifier.ControlModifier  # as Qt calls a Mac's
# What the keys at S, L, 1 and 9 type.
LAYOUTS = {"Russian": "ыд19", "Turkish F": "im19", "AZERTY": "sl&ç"}
POSITIONS = {"linux": (39, 46, 10, 18), "win32": (31, 38, 2, 10), "darwin": (1, 37, 18, 25)}
every_system = pytest.mark.parametrize(
    "system", [systems.LINUX, systems.WINDOWS, systems.MAC], ids=lambda one: one.name
)


@pytest.fixture
def be(monkeypatch, hands):
    def become(system):
        monkeypatch.setattr(systems, "current", system)
        monkeypatch.setattr(screen_reader, "is_running", lambda: False)
        hands.reopen()

    # Off Windows, no folder can be synced in any other way.
    if not systems.current.can_sync_folders:
        monkeypatch.setattr(parlour.disk, "_sync_folder", lambda folder: None)
    return become


def test_nothing_else_asks_which_system_it_is():
    files = Path(parlour.__file__).parent.rglob("*.py")
    asking = [
        one.name for one in files if re.search(r"sys\.platform|os\.name", one.read_text("utf-8"))
    ]
    assert asking == ["systems.py"]


@every_system
def test_slap_keys_go_by_position_on_any_layout(hands, be, system):
    be(system)
    for typed in LAYOUTS.values():
        for seat, (text, position) in enumerate(zip(typed, POSITIONS[system.name], strict=True)):
            at_the_face(hands, "A,B,C,D")
            hands.key_event(text, position)
            assert hands.state.race.slapper == seat


def test_on_a_mac_a_key_that_an_earlier_version_kept_by_its_letter_still_slaps(hands, be):
    be(systems.MAC)
    kept = {"key-darwin-1": -ord("Q"), "label-1": "Q"}
    hands.window.store.change_settings(habits={"puzzles": kept})
    at_the_face(hands)
    hands.key_event("q", 12)
    assert hands.state.race.slapper == 1


def test_an_accent_from_the_macs_menu_replaces_its_letter(hands):
    hands.click(hands.start("hangman", language="fr").board.side.ready)
    hands.type("cafe")
    queries = (Qt.InputMethodQuery.ImCursorPosition, Qt.InputMethodQuery.ImSurroundingText)
    assert list(map(hands.window.inputMethodQuery, queries)) == [4, "••••"]
    accent = QInputMethodEvent()
    accent.setCommitString("é", -1, 1)
    QApplication.sendEvent(hands.window, accent)
    assert "".join(hands.state.word) == "CAFÉ"


def test_on_a_mac_command_m_minimises_and_f11_is_left_to_the_desktop(hands, be):
    be(systems.MAC)
    window = hands.window
    hands.press(Key.Key_F11)
    assert not window.isFullScreen()
    hands.press(Key.Key_F, modifier=COMMAND | Modifier.MetaModifier)
    assert window.isFullScreen()
    hands.press(Key.Key_M, modifier=COMMAND | Modifier.ShiftModifier)
    assert not window.store.settings.sound
    hands.press(Key.Key_M, modifier=COMMAND)
    assert (window.isMinimized(), window.store.settings.sound) == (True, False)


def test_a_mac_has_its_own_menu_in_the_familys_language(hands, be):
    be(systems.MAC)
    hands.window.set_language("de")
    bar = hands.window.menu_bar
    assert [one.text() for one in bar.actions()] == ["Spiel", "Fenster", "Hilfe"]
    roles = {one.menuRole(): one for one in bar.findChildren(QAction)}
    assert roles[QAction.MenuRole.QuitRole].shortcut().toString() == "Ctrl+Q"
    roles[QAction.MenuRole.AboutRole].trigger()
    assert isinstance(hands.page, About)


@pytest.mark.parametrize(
    ("system", "shown"),
    [(systems.MAC, {"Cmd+Shift+M", "Ctrl+Cmd+F", "Cmd+M"}), (systems.WINDOWS, {"Ctrl+M", "F11"})],
)
def test_the_app_shows_its_systems_keys(hands, be, system, shown):
    be(system)
    hands.click(menus.SETTINGS, shortcuts.SHORTCUTS)
    assert shown <= set(hands.labels())


@pytest.mark.parametrize("system", [systems.LINUX, systems.WINDOWS], ids=lambda one: one.name)
def test_shortcuts_work_with_only_a_russian_layout(hands, be, system):
    be(system)
    hands.key_event("д", POSITIONS[system.name][1], modifier=Modifier.ControlModifier)
    assert isinstance(hands.page, menus.LanguageMenu)


@every_system
def test_each_system_has_a_way_to_sound(monkeypatch, system):
    monkeypatch.setattr(systems, "current", system)
    first = {"linux": "PULSEAUDIO", "win32": "WASAPI", "darwin": "COREAUDIO"}[system.name]
    assert output.backends()[0].name == first


@pytest.mark.parametrize("is_running", [True, False])
def test_a_screen_reader_is_found_on_windows_and_a_mac(monkeypatch, is_running):
    def set_flag(_action, _size, flag, _how):
        flag._obj.value = is_running

    ask = screen_reader._ask_the_system.__wrapped__
    user32 = mock.Mock(SystemParametersInfoW=set_flag)
    monkeypatch.setattr(systems, "windows_library", lambda name: user32)
    monkeypatch.setattr(subprocess, "call", lambda words: 1 - (is_running and "VoiceOver" in words))
    for system in (systems.WINDOWS, systems.MAC):
        monkeypatch.setattr(systems, "current", system)
        assert ask(0) is is_running
