import functools
import sys
from pathlib import Path

from PySide6.QtGui import QDesktopServices

from parlour import __version__
from parlour.screens.dialogs import about, menus
from parlour.ui.audio import sound
from parlour.ui.system.language import say
from support.hands import Key


def test_settings_are_kept(hands):
    hands.click(menus.SETTINGS, "Larger text", "Less motion", "Volume 2 of 5")
    hands.reopen()
    settings = hands.window.store.settings
    assert (settings.larger_text, settings.less_motion, settings.volume) == (True, True, 2)
    hands.click(menus.SETTINGS, "Full screen")
    assert hands.window.isFullScreen()


def test_without_the_sound_library_the_app_plays_on_and_settings_says_why(hands, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    monkeypatch.setattr(sound, "output", functools.cache(sound.output.__wrapped__))
    hands.click(menus.SETTINGS)
    assert say(sound.NO_LIBRARY) in hands.labels()


def test_about_has_the_version_the_licences_and_the_data_folder(hands, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    hands.click(menus.SETTINGS, about.ABOUT, about.OPEN_FOLDER)
    assert __version__ in hands.labels()[0]
    assert [Path(url.toLocalFile()) for url in opened] == [hands.folder]
    hands.click(about.LICENCES)
    for name in (
        "GNU GENERAL PUBLIC LICENSE",
        "Microsoft",
        "SIL OPEN FONT",
        "wordfreq",
        "ru-LICENSE",
    ):
        assert name in hands.page.field.text


def test_the_open_settings_follow_a_shortcut_with_the_same_switches(hands):
    hands.click(menus.SETTINGS)
    switch = hands.find("Full screen, Off")
    hands.press(Key.Key_F11)
    assert hands.find("Full screen, On") is switch
