"""The tour of every screen, at the smallest window. Text that does not fit is a Qt warning."""

import re

import pytest
from PySide6.QtGui import QAccessible

from parlour.catalog import GAMES
from parlour.engine.setup import Setup
from parlour.screens.dialogs.menus import LANGUAGES, LanguageMenu
from parlour.ui.drawing import theme
from parlour.ui.system import language
from parlour.ui.system.language import say
from parlour.words.builtin import builtin_words
from parlour.words.languages import languages
from support.inspecting import contrast, overlaps, writings
from support.tour import seats, tour


@pytest.mark.parametrize(
    ("code", "larger"), [*((code, False) for code in languages()), ("de", True)]
)
def test_no_text_clips_or_overlaps(hands, code, larger):
    hands.window.set_language(code)
    hands.window.change_settings(larger_text=larger)
    faults = []
    for name in tour(hands):
        found = writings(hands.page)
        faults += [(name, pair) for pair in overlaps(found)]
        faults += [(name, one.words) for one in found if not theme.STAGE.contains(one.area)]
    assert not faults, str(faults)


def test_a_longer_pseudo_language_fits_and_no_string_escapes_it(hands, monkeypatch):
    real = language._translate

    def pseudo(context, source, note, count):
        words = real(context, source, note, count) or source
        padding = round(0.4 * len(re.sub(r"\{\w+\}", "", words))) - 2
        return (
            f"«{words}{' ııı' * (padding // 4)}{'ı' * (max(0, padding) % 4)}»" if context else words
        )

    monkeypatch.setattr(language, "_translate", pseudo)
    # What is the same in every language: names of things, and Hangman's words and tiles.
    own = {
        "Pixie Parlour",
        "VWXYZ",
        "VWXYZVWXYZ",
        "αβγ",
        *(one.name for one in languages().values()),
    }
    own |= {word.text for word in builtin_words("en")}
    escaped = set()
    for name in tour(hands):
        shown = [one.words for one in writings(hands.page)]
        for words in (*shown, *hands.labels(), hands.window.windowTitle()):
            outside = re.sub(r"«.*»", "", words)
            parts = {part.strip() for part in outside.split(",")} - own
            escaped |= {(name, part) for part in parts if re.search("[a-z]{2}", part)}
    assert escaped == set()


def test_every_screen_is_legible_named_reachable_and_has_a_globe(hands):
    window, faults = hands.window, set()
    scale = window.transform().m11()
    for name in tour(hands):
        page, screenshot = hands.page, window.grab().toImage()
        faults |= {
            (name, "contrast", one.words)
            for one in writings(page)
            if contrast(one, window, screenshot) < 4.5
        }
        stage = QAccessible.queryAccessibleInterface(window)
        children = [stage.child(index) for index in range(stage.childCount())]
        buttons = [
            one.text(QAccessible.Text.Name)
            for one in children
            if one.role() == QAccessible.Role.Button
        ]
        for piece in page.touchable():
            size = piece.stage_area().size() * scale
            if min(size.width(), size.height()) < 44:
                faults.add((name, "small", say(piece.label)))
            if piece.takes_focus() and say(piece.label) not in buttons:
                faults.add((name, "unnamed", type(piece).__name__))
        if say(LANGUAGES) not in buttons and not isinstance(page, LanguageMenu):
            faults.add((name, "no globe", ""))
    assert not faults, str(sorted(faults))


def test_what_is_on_the_screen_is_never_left_over_from_before(hands):
    for name in tour(hands):
        shown = hands.window.screen().grabWindow(hands.window.winId()).toImage()
        fresh = hands.window.grab().toImage()
        edges = [(x, y) for x in (3, 28, 996, 1020) for y in range(4, 600, 40)]
        assert [shown.pixel(*at) for at in edges] == [fresh.pixel(*at) for at in edges], name


@pytest.mark.parametrize("code", languages())
def test_every_setting_fits_its_button_on_the_fullest_set_up(hands, code):
    hands.window.set_language(code)
    for game in GAMES.values():
        hands.window.set_up(game)
        page = hands.page
        chosen = dict(filter(None, [game.first_unless]))
        page.seating.become(Setup(seats(game.seats[-1], "bot:easy"), options=chosen))
        for option in (option for option in game.options if not option.is_extra):
            for setting in option.settings:
                page.seating.choose(option, setting.value)
                page.shown()
                hands.settle()
                assert say(setting.label) in {one.words for one in writings(page)}
